// A link is #view/content. The content is JSON, in UTF-8 and base64url: the fields of the table and of the
// view's question that are not blank or, for the evening, {version, evening}.

import { eveningShape } from "./evening.js";
import { partnerAsShown } from "./hand.js";
import { QUESTIONS } from "./questions.js";
import * as is from "./shapes.js";
import { withNewHand, withOtherEvening, withVisitingTable } from "./state.js";
import { BLANK_TABLE, TABLE_SHAPES } from "./table.js";
import { same } from "./values.js";

const EVENING_VERSION = 1;
const eveningLinkShape = is.fields({ version: is.oneOf(EVENING_VERSION), evening: eveningShape }, [
  "version",
  "evening",
]);

export class BadLink extends Error {}

export function fragmentOf(state, view) {
  const content = view === "evening" ? eveningContent(state) : questionContent(state, view);
  return Object.keys(content).length ? `#${view}/${encoded(content)}` : `#${view}`;
}

function eveningContent({ evening }) {
  return evening ? { version: EVENING_VERSION, evening } : {};
}

function questionContent(state, view) {
  const { blank, shapes } = QUESTIONS[view];
  // A text says all that was read from it.
  const question = state[view].text ? { ...state[view], hand: null, grid: [] } : state[view];
  const filled = (values, blanks, names) =>
    names.filter((name) => !same(values[name], blanks[name])).map((name) => [name, values[name]]);
  return Object.fromEntries([
    ...filled(state.table, BLANK_TABLE, Object.keys(TABLE_SHAPES)),
    ...filled(question, blank, Object.keys(shapes)),
  ]);
}

/** Gives {view, state}. A fragment that only names a view leaves the state as it is. */
export function opened(state, fragment) {
  const [name, ...rest] = fragment.slice(1).split("/");
  const view = name || "legal";
  if (view !== "evening" && !Object.hasOwn(QUESTIONS, view)) throw new BadLink();
  if (!rest.length) return { view, state };
  const content = decoded(rest.join("/"));
  return {
    view,
    state: view === "evening" ? withEveningLink(state, content) : withQuestionLink(state, view, content),
  };
}

function withEveningLink(state, content) {
  if (!eveningLinkShape(content)) throw new BadLink();
  return withOtherEvening(state, content.evening);
}

function withQuestionLink(state, view, content) {
  const { shapes, blank } = QUESTIONS[view];
  // A link of version 1.0 may say which `entry` form was on show.
  if (!is.fields({ ...TABLE_SHAPES, ...shapes, entry: is.text })(content)) throw new BadLink();
  const table = only(Object.keys(TABLE_SHAPES), { ...BLANK_TABLE, ...content });
  const question = only(Object.keys(shapes), { ...blank, ...content });
  const given = view === "score" ? tidiedScore(question, table) : question;
  return withNewHand(withVisitingTable(state, table), view, given);
}

const only = (names, values) => Object.fromEntries(names.map((name) => [name, values[name]]));

/** Version 1.0 names a lone taker as his own partner, and keeps unused what was on a lost seat. */
function tidiedScore(question, { players }) {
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
