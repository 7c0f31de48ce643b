// A link is #view/content. The content is JSON, in UTF-8 and base64url: a `version`, with the `evening` or
// else with the hand's `id` and the fields of the table and of the view's question that are not blank.

import { rowNumberOf } from "./evening.js";
import { eveningSentAs, questionSentAs, VERSION } from "./formats.js";
import { QUESTIONS } from "./questions.js";
import { tableOf, withNewHand, withQuestion, withStatedTable } from "./seating.js";
import { eveningOf, hasBegun, withReceivedEvening } from "./state.js";
import { BLANK_TABLE, TABLE_SHAPES } from "./table.js";
import { newId, same } from "./values.js";

const LINKED_VIEWS = ["legal", "score", "audit", "incident", "evening"];

export class BadLink extends Error {}

export function fragmentOf(state, view) {
  const content = view === "evening" ? eveningContent(state) : questionContent(state, view);
  const name = view === "correction" ? "score" : view;
  return content ? `#${name}/${encoded({ version: VERSION, ...content })}` : `#${name}`;
}

const eveningContent = (state) => hasBegun(state) && { evening: { ...eveningOf(state), filed: undefined } };

function questionContent(state, view) {
  if (!state[view].table) return null;
  const { blank, shapes } = QUESTIONS[view];
  // A text says all that was read from it.
  const question = state[view].text ? { ...state[view], hand: null, grid: [], doubts: [] } : state[view];
  const { names, warnings, ...table } = tableOf(state, view);
  const unlessBlank = (bySeat) => (bySeat.some((each) => each.length) ? bySeat : []);
  const told = { ...table, names: unlessBlank(names), warnings: unlessBlank(warnings) };
  const filled = (values, blanks, fields) =>
    fields.filter((name) => !same(values[name], blanks[name])).map((name) => [name, values[name]]);
  return Object.fromEntries([
    ["id", question.id],
    ...filled(told, BLANK_TABLE, Object.keys(TABLE_SHAPES)),
    ...filled(question, blank, Object.keys(shapes)),
  ]);
}

/**
 * Gives {view, state, remarks}, where the remarks are the keys of what the user must be told. A fragment that
 * only names a view leaves the state as it is.
 */
export function opened(state, fragment) {
  const [name, ...rest] = fragment.slice(1).split("/");
  const view = name || "legal";
  if (!LINKED_VIEWS.includes(view)) throw new BadLink();
  if (!rest.length) return { view, state, remarks: [] };
  const content = decoded(rest.join("/"));
  if (view !== "evening") return openedQuestion(state, view, content);
  const evening = eveningSentAs(content);
  if (!evening) throw new BadLink();
  const inHand = eveningOf(state);
  const remarks = inHand.id !== evening.id && inHand.rows.length > 0 ? ["link.other_evening"] : [];
  return { view, state: withReceivedEvening(state, evening), remarks };
}

function openedQuestion(state, linkedView, content) {
  const fields = questionSentAs(content, linkedView);
  if (!fields) throw new BadLink();
  const { id = newId() } = fields;
  const view = linkedView === "score" && rowNumberOf(eveningOf(state), id) ? "correction" : linkedView;
  const question = Object.fromEntries(
    Object.keys(QUESTIONS[view].shapes).map((name) => [name, fields[name]]),
  );
  const asked = withStatedTable(withNewHand(state, view, { ...question, id }), view, fields);
  // A link may count other warnings than the evening's sheet does. The higher count is used.
  const moreOnTheSheet = tableOf(asked, view).warnings.map(
    (codes, seat) => codes.length - (fields.warnings[seat]?.length ?? 0),
  );
  const warnings = moreOnTheSheet.map((more, seat) => (more < 0 ? fields.warnings[seat] : null));
  const { table } = asked[view];
  const remarks = [
    moreOnTheSheet.some((more) => more > 0) && "link.warned_since",
    moreOnTheSheet.some((more, seat) => more < 0 && table.people[seat]) && "link.warned_elsewhere",
  ];
  const isARuling = hasBegun(state) && (view === "audit" || view === "incident");
  return {
    view,
    state: withQuestion(asked, view, { table: { ...table, warnings } }),
    remarks: isARuling ? remarks.filter(Boolean) : [],
  };
}

function encoded(content) {
  const bytes = new TextEncoder().encode(JSON.stringify(content));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function decoded(base64url) {
  try {
    const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (cause) {
    throw new BadLink("", { cause });
  }
}
