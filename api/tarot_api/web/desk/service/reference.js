// What the service publishes: the 78 cards, the tables, the presets, the house rules and the incidents.

import { language } from "../words.js";
import { get } from "./api.js";

export const reference = { cards: null, tables: null, presets: null, options: null, incidents: null };
const ruleBooks = new Map();

export async function loadReference() {
  const wanted = language();
  const [deck, book] = await Promise.all([
    reference.cards ? null : get("/v1/cards"),
    ruleBooks.get(wanted) ?? get("/v1/rules"),
  ]);
  ruleBooks.set(wanted, book);
  if (deck) reference.cards = new Map(deck.cards.map((card) => [card.code, card]));
  const { tables, presets, options, incidents } = ruleBooks.get(language()) ?? book;
  Object.assign(reference, { tables, presets, options, incidents });
}

export const cardName = (code) => reference.cards.get(code)?.[`name_${language()}`] ?? code;
export const incidentOf = (kind) => reference.incidents.find((incident) => incident.kind === kind);

export function inDeckOrder(codes) {
  const order = [...reference.cards.keys()];
  return codes.toSorted((one, other) => order.indexOf(one) - order.indexOf(other));
}
