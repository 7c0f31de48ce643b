// A link is #view/content. The content is JSON, in UTF-8 and base64url: a `version`, with the `evening` or
// else with the fields of the table and of the view's question that are not blank.

import { countToSend } from "./count.js";
import { warningsOf } from "./evening.js";
import { eveningLinkedAs, VERSION } from "./formats.js";
import { partnerAsShown } from "./hand.js";
import { QUESTIONS } from "./questions.js";
import { tableOf, withNewHand, withStatedTable } from "./seating.js";
import * as is from "./shapes.js";
import { eveningOf, hasBegun, withLinkedEvening } from "./state.js";
import { BLANK_TABLE, TABLE_SHAPES } from "./table.js";
import { same } from "./values.js";

const LINKED_VIEWS = ["legal", "score", "audit", "incident", "evening"];

export class BadLink extends Error {}

export function fragmentOf(state, view) {
  const content = view === "evening" ? eveningContent(state) : questionContent(state, view);
  const name = view === "correction" ? "score" : view;
  return content ? `#${name}/${encoded({ version: VERSION, ...content })}` : `#${name}`;
}

const eveningContent = (state) => hasBegun(state) && { evening: eveningOf(state) };

function questionContent(state, view) {
  if (!state[view].table) return null;
  const { blank, shapes } = QUESTIONS[view];
  // A text says all that was read from it.
  const question = state[view].text ? { ...state[view], hand: null, grid: [], doubts: [] } : state[view];
  const { names, warnings, ...table } = tableOf(state, view);
  const unlessBlank = (bySeat) => (bySeat.some(Boolean) ? bySeat : []);
  const told = { ...table, names: unlessBlank(names), warnings: unlessBlank(warnings) };
  const filled = (values, blanks, fields) =>
    fields.filter((name) => !same(values[name], blanks[name])).map((name) => [name, values[name]]);
  return Object.fromEntries([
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
  if (view !== "evening") return { view, ...withQuestionLink(state, view, content) };
  const evening = eveningLinkedAs(content);
  if (!evening) throw new BadLink();
  return { view, ...withLinkedEvening(state, evening) };
}

function withQuestionLink(state, view, content) {
  const { shapes, blank } = QUESTIONS[view];
  // A link of version 1 has no `version`, and may say which `entry` form was on show.
  const linkShape = is.fields({ ...TABLE_SHAPES, ...shapes, version: is.oneOf(VERSION), entry: is.text });
  if (!linkShape(content)) throw new BadLink();
  const table = only(Object.keys(TABLE_SHAPES), { ...BLANK_TABLE, ...content });
  const fields = { ...blank, ...(content.version ? content : fromFirstVersion(view, content, table)) };
  const asked = withStatedTable(withNewHand(state, view, only(Object.keys(shapes), fields)), view, table);
  const isARuling = view === "audit" || view === "incident";
  return { state: asked, remarks: isARuling && hasBegun(state) ? warningsRemarks(asked, view, table) : [] };
}

/** A link of the evening's people may count other warnings than its sheet does. The higher count is used. */
function warningsRemarks(state, view, linked) {
  const moreOnTheSheet = (id, seat) =>
    id ? warningsOf(eveningOf(state), id) - (linked.warnings[seat] ?? 0) : 0;
  const differences = tableOf(state, view).people.map(moreOnTheSheet);
  return [
    differences.some((more) => more > 0) && "link.warned_since",
    differences.some((more) => more < 0) && "link.warned_elsewhere",
  ].filter(Boolean);
}

const only = (names, values) => Object.fromEntries(names.map((name) => [name, values[name]]));

/**
 * Version 1 leaves out what its forms took for granted. It names a lone taker as his own partner, and keeps
 * unused what was on a lost seat.
 */
function fromFirstVersion(view, content, { players }) {
  const isCounted = Boolean(content.count && countToSend(content.count));
  if (view === "audit") return { play_went_on: isCounted, claimant_leads: true, ...content };
  if (view !== "score") return content;
  const question = { taker: 0, partner: null, miseres: [], claimed: [], ...content };
  return {
    ...question,
    partner: partnerAsShown(question),
    miseres: question.miseres.filter(({ seat }) => seat < players),
    claimed: question.claimed.slice(0, players),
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
