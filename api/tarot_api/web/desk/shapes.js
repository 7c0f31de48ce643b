// A link can hold anything. A shape is a test that a value is safe to draw; the service judges the rest.

const isObject = (value) => value?.constructor === Object;
const isScalar = (value) => value === null || typeof value !== "object";

export const text = (value) => typeof value === "string" && value.length <= 100_000;
export const flag = (value) => typeof value === "boolean";
export const card = (value) => text(value) && /^[A-Z][A-Z0-9]{1,2}$/.test(value);
export const whole = (least, most) => (value) => Number.isInteger(value) && value >= least && value <= most;
export const oneOf =
  (...choices) =>
  (value) =>
    choices.includes(value);
export const maybe = (shape) => (value) => value === null || shape(value);
export const list =
  (shape, most = 78) =>
  (value) =>
    Array.isArray(value) && value.length <= most && value.every(shape);

/** No field but these, and all those that are `needed`. */
export const fields =
  (shapes, needed = []) =>
  (value) =>
    isObject(value) &&
    needed.every((name) => name in value) &&
    Object.entries(value).every(([name, each]) => Object.hasOwn(shapes, name) && shapes[name](each));

export const cards = list(card);
export const players = whole(3, 5);
export const seat = whole(0, 7);
export const bySeat = (shape) => list(shape, 5);
const isFigure = ([name, value]) => /^[a-z0-9_]+$/.test(name) && isScalar(value);
export const rules = (value) =>
  isObject(value) &&
  Object.values(value).every((each) => isScalar(each) || Object.entries(each).every(isFigure));

export const record = fields(
  {
    players,
    names: bySeat(text),
    rules,
    dealer: seat,
    hands: bySeat(maybe(cards)),
    dog: cards,
    bids: list(text),
    taker: seat,
    contract: text,
    called: card,
    partner: seat,
    discard: cards,
    slam_announced: flag,
    handfuls: list(fields({ seat, cards, size: text }, ["seat"])),
    miseres: list(fields({ seat, kind: text }, ["seat", "kind"])),
    tricks: list(fields({ trick_number: whole(1, 24), leader: seat, cards }, ["cards"])),
    remaining: bySeat(maybe(cards)),
  },
  ["players"],
);
