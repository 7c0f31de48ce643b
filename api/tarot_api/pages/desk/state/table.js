// A table: how many play, their names, their rules, the codes of their earlier warnings by seat, and the name
// of a dealer who sits out.

import { reference } from "../service/reference.js";
import { t } from "../words.js";
import * as is from "./shapes.js";
import { isGiven, numberOf, range } from "./values.js";

/** Rules that name no preset are the API's default: the code in force. */
export const BLANK_TABLE = { players: 4, names: [], rules: {}, warnings: [], dealer_out: null };

export const TABLE_SHAPES = {
  players: is.players,
  names: is.bySeat(is.text),
  rules: is.rules,
  warnings: is.bySeat(is.warnings),
  dealer_out: is.maybe(is.text),
};

/** What a seat is called until it is given a name. */
export function placeName(players, seat) {
  if (players > 5) return t("player.number", { number: seat + 1 });
  return t(`compass.${players}`).split(",")[seat];
}

/** Whoever has no name is called after his place or, if somebody else has that name, by a number. */
export function namesOf({ players, names }) {
  const called = range(players).map((seat) => names[seat]?.trim());
  for (const seat of range(players).filter((each) => !called[each])) {
    const numbered = range(players).map((more) => t("player.number", { number: seat + 1 + more }));
    called[seat] = [placeName(players, seat), ...numbered].find((name) => !called.includes(name));
  }
  return called;
}

/** The seat, or null if a table of that many players lacks it. */
export const seatAmong = (players, seat) => (seat >= players ? null : seat);

export const trickCount = (players) => reference.tables.find((table) => table.players === players).tricks;

export function presetOf(rules) {
  return reference.presets.find(({ preset }) => preset === rules.preset) ?? reference.presets[0];
}

/** Every rule's value, whether it is the preset's or the house's own. */
export const rulesInForce = (rules) => ({ ...presetOf(rules), ...rulesToSend(rules), preset: undefined });

export const isFederations = (preset) => String(preset).startsWith("fft-");

/** What the house itself chose, without the edition of the code. */
export function withoutEdition({ edition: _, preset, ...rules }) {
  return preset && !isFederations(preset) ? { preset, ...rules } : rules;
}

export const hasPartner = ({ players, rules }) => players === 5 && rulesInForce(rules).partner_call;
export const hasMiseres = ({ rules }) => Boolean(rulesInForce(rules).misere_value);

/** The kinds of incident, with what each needs in the table's edition. */
export function incidentsAt({ rules }) {
  return (
    reference.incidents.get(rulesInForce(rules).edition) ?? reference.incidents.get(presetOf({}).edition)
  );
}

export const incidentOf = (table, kind) => incidentsAt(table).find((incident) => incident.kind === kind);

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
  if (typeof value === "string") return typeof usual === "string" ? value : numberOf(value);
  if (Array.isArray(value)) return value.map((each, index) => optionToSend(each ?? usual?.[index]));
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([part, each]) => [part, optionToSend(each)]));
}
