// What the service publishes: the 78 cards, the presets and the house rules.

import { get } from "./api.js";
import { language } from "./words.js";

export const reference = { cards: null, presets: null, options: null };
const ruleBooks = new Map();

export async function loadReference() {
  const wanted = language();
  const [deck, book] = await Promise.all([
    reference.cards ? null : get("/v1/cards"),
    ruleBooks.get(wanted) ?? get("/v1/rules"),
  ]);
  ruleBooks.set(wanted, book);
  if (deck) reference.cards = new Map(deck.cards.map((card) => [card.code, card]));
  const { presets, options } = ruleBooks.get(language()) ?? book;
  Object.assign(reference, { presets, options });
}

export const cardName = (code) => reference.cards.get(code)?.[`name_${language()}`] ?? code;

export function inDeckOrder(codes) {
  const order = [...reference.cards.keys()];
  return [...codes].sort((one, other) => order.indexOf(one) - order.indexOf(other));
}
