// The table: what stays the same from hand to hand, and is shared by every view.

import { reference } from "../service/reference.js";
import { t } from "../words.js";
import * as is from "./shapes.js";
import { isGiven, numberOf, range } from "./values.js";

/**
 * `warnings` are by seat. `people` says who of the evening sits in each seat, or is null at another table.
 */
export const BLANK_TABLE = { players: 4, names: [], rules: {}, warnings: [], people: null };

export const TABLE_SHAPES = {
  players: is.players,
  names: is.bySeat(is.text),
  rules: is.rules,
  warnings: is.bySeat(is.whole(0, 1000)),
};

/** What a seat is called until it is given a name. */
export function placeName(players, seat) {
  if (players > 5) return t("player.number", { number: seat + 1 });
  return t(`compass.${players}`).split(",")[seat];
}

export function namesOf({ players, names }) {
  return range(players).map((seat) => names[seat]?.trim() || placeName(players, seat));
}

/** The seat, or null if a table of that many players lacks it. */
export const seatAmong = (players, seat) => (seat >= players ? null : seat);

export const trickCount = (players) => reference.tables.find((table) => table.players === players).tricks;

export function presetOf(rules) {
  return reference.presets.find(({ preset }) => preset === rules.preset) ?? reference.presets[0];
}

const ruleInForce = (rules, name) => rules[name] ?? presetOf(rules)[name];
export const hasPartner = ({ players, rules }) => players === 5 && ruleInForce(rules, "partner_call");
export const hasMiseres = ({ rules }) =>
  Boolean(rulesToSend(rules)?.misere_value ?? presetOf(rules).misere_value);

/**
 * The rules as they are sent: what was typed becomes numbers, and a list's blanks take the preset's values.
 */
export function rulesToSend(rules) {
  const options = Object.entries(rules).filter(([, value]) => isGiven(value));
  if (!options.length) return undefined;
  const preset = presetOf(rules);
  return Object.fromEntries(options.map(([name, value]) => [name, optionToSend(value, preset[name])]));
}

function optionToSend(value, usual) {
  if (typeof value === "string") return numberOf(value);
  if (Array.isArray(value)) return value.map((each, index) => optionToSend(each ?? usual?.[index]));
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([part, each]) => [part, optionToSend(each)]));
}
