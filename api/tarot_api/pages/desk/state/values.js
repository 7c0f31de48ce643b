// Small tools for the plain values that the state is made of. None changes its argument.

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const isGiven = (value) => value !== null && value !== undefined;
export const range = (count) => Array.from({ length: count }, (_, index) => index);
export const unlessEmpty = (list) => (list?.length ? list : undefined);

/** A copy of a list with one item changed. A list that is too short is padded with the filler. */
export function withItem(list, index, item, filler = null) {
  const length = Math.max(list?.length ?? 0, index + 1);
  return range(length).map((each) => (each === index ? item : (list?.[each] ?? filler)));
}

export function toggled(list, item) {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
}

/** A deep copy without the fields that say "unknown". A list keeps its nulls, which hold a seat's place. */
export function withoutUnknowns(value) {
  return JSON.parse(JSON.stringify(value, (_, each) => each ?? undefined));
}

/** What a text holds as JSON, or null. */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** What was typed, as a number if it is one. Anything else goes as it is, for the service to refuse. */
export function numberOf(typed) {
  const plain = typed
    .trim()
    .replace(/\s*½$|\s+1\/2$/, ".5")
    .replace(",", ".")
    .replace(/^[−–-]\s*/, "-");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : typed;
}

/** The identity of a person, a row or an evening. It is short, since links carry many. */
const idOfNumber = (number) => `id${number.toString(36)}`;
export const newId = () => idOfNumber(crypto.getRandomValues(new Uint32Array(1))[0]);

/** An identity that is the same wherever it is made from this value. */
export function idFrom(value) {
  const mixed = (hash, letter) => Math.imul(hash ^ letter.codePointAt(0), 16777619) >>> 0;
  return idOfNumber([...JSON.stringify(value)].reduce(mixed, 2166136261));
}

export const idsOf = (items) => items.map(({ id }) => id);
export const withId = (items, id) => items.find((item) => item.id === id);
export const withoutId = (items, id) => items.filter((item) => item.id !== id);

/** The list with this item in place of the one that has its id, or else at the end. */
export function including(items, item) {
  if (!withId(items, item.id)) return [...items, item];
  return items.map((each) => (each.id === item.id ? item : each));
}
