// A link can hold anything. A shape is a test that a value is safe to draw; the service judges the rest.

const isObject = (value) => value?.constructor === Object;
const isScalar = (value) => value === null || typeof value !== "object";

export const text = (value) => typeof value === "string" && value.length <= 100_000;
export const flag = (value) => typeof value === "boolean";
export const number = (value) => Number.isFinite(value);
export const id = (value) => text(value) && /^id[a-z0-9]{1,12}$/.test(value);
export const day = (value) => text(value) && /^\d{4}-\d\d-\d\d$/.test(value) && number(Date.parse(value));
export const card = (value) => text(value) && /^[A-Z][A-Z0-9]{1,2}$/.test(value);

export function whole(least, most) {
  return (value) => Number.isInteger(value) && value >= least && value <= most;
}

export function oneOf(...choices) {
  return (value) => choices.includes(value);
}

export function maybe(shape) {
  return (value) => value === null || shape(value);
}

export function list(shape, most = 78) {
  return (value) => Array.isArray(value) && value.length <= most && value.every(shape);
}

/** No field but these, and all those that are `needed`. */
export function fields(shapes, needed = []) {
  const fits = ([name, value]) => Object.hasOwn(shapes, name) && shapes[name](value);
  return (value) =>
    isObject(value) && needed.every((name) => name in value) && Object.entries(value).every(fits);
}

export const allFields = (shapes) => fields(shapes, Object.keys(shapes));

/** An object that has a value for some people, by their ids. */
export function byId(shape) {
  return (value) => isObject(value) && Object.entries(value).every(([key, each]) => id(key) && shape(each));
}

export const cards = list(card);
export const players = whole(3, 5);
export const seat = whole(0, 7);
export const side = oneOf("attack", "defence");
export const oudlers = whole(0, 3);
export const trickNumber = whole(1, 24);
export const warnings = list(maybe(text), 1000);
export const bySeat = (shape) => list(shape, 5);

export function rules(value) {
  const isFigure = ([name, figure]) => /^[a-z0-9_]+$/.test(name) && isScalar(figure);
  const isOption = (option) => isScalar(option) || Object.entries(option).every(isFigure);
  return isObject(value) && Object.values(value).every(isOption);
}
