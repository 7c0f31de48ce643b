// What the service publishes: the 78 cards, the tables, the presets, the house rules and the incidents.

import { get } from "../../common/api.js";
import { language } from "../words.js";

/** `incidents` is a map by edition. */
export const reference = { cards: null, tables: null, presets: null, options: null, incidents: null };
const ruleBooks = new Map();

export async function loadReference() {
  const wanted = language();
  const [deck, book] = await Promise.all([
    reference.cards ? null : get("/v1/cards"),
    ruleBooks.get(wanted) ?? ruleBook(),
  ]);
  ruleBooks.set(wanted, book);
  if (deck) reference.cards = new Map(deck.cards.map((card) => [card.code, card]));
  Object.assign(reference, ruleBooks.get(language()) ?? book);
}

async function ruleBook() {
  const { tables, presets, options, incidents } = await get("/v1/rules");
  const incidentsOf = async (edition) =>
    edition === presets[0].edition ? incidents : (await get("/v1/rules", { edition })).incidents;
  const editions = options.find(({ name }) => name === "edition").choices;
  const byEdition = await Promise.all(editions.map(async (edition) => [edition, await incidentsOf(edition)]));
  return { tables, presets, options, incidents: new Map(byEdition) };
}

export const cardName = (code) => reference.cards.get(code)?.[`name_${language()}`] ?? code;

export function inDeckOrder(codes) {
  const order = [...reference.cards.keys()];
  return codes.toSorted((one, other) => order.indexOf(one) - order.indexOf(other));
}
