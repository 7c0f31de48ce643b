// What a table counts or writes down after a hand, as it is typed and as it is sent.

import * as is from "./shapes.js";
import { isGiven, numberOf, range, unlessEmpty } from "./values.js";

export const BLANK_COUNT = {
  counted: "attack",
  points: "",
  oudlers: null,
  petit_au_bout: null,
  slam_by: null,
};

export const COUNT_SHAPES = {
  counted: is.side,
  points: is.text,
  oudlers: is.maybe(is.oudlers),
  petit_au_bout: is.maybe(is.side),
  slam_by: is.maybe(is.side),
};

export const countShape = is.allFields(COUNT_SHAPES);

export const isCountBegun = ({ points, oudlers }) => points.trim() !== "" || oudlers !== null;

/** Undefined until both the points and the oudlers are given. */
export function countToSend({ counted, points, oudlers, petit_au_bout, slam_by }) {
  if (!points.trim() || oudlers === null) return undefined;
  return {
    counted,
    points: numberOf(points),
    oudlers,
    petit_au_bout: petit_au_bout ?? undefined,
    slam_by: slam_by ?? undefined,
  };
}

/** `name` is the question's field for the pile. */
export function wonSoFarToSend(question, name) {
  const [pile, tricks] = [countToSend(question[name]), question[`${name}_tricks`]];
  return pile && { ...pile, tricks: tricks.trim() ? numberOf(tricks) : undefined };
}

const bonusHolder = is.maybe(is.oneOf("attack", "defence", "nobody"));

/** What the referee adds to a record or to an incident. */
export const BLANK_FINDINGS = {
  count: BLANK_COUNT,
  returned_points: "",
  returned_oudlers: 0,
  returned_petit_au_bout: null,
  returned_slam_by: null,
  taker_accepts: null,
};

export const FINDINGS_SHAPES = {
  count: countShape,
  returned_points: is.text,
  returned_oudlers: is.oudlers,
  returned_petit_au_bout: bonusHolder,
  returned_slam_by: bonusHolder,
  taker_accepts: is.maybe(is.flag),
};

export function returnedToSend(question) {
  const points = question.returned_points.trim();
  const { returned_oudlers: oudlers, returned_petit_au_bout: petit, returned_slam_by: slam } = question;
  if (!points && !oudlers && !petit && !slam) return undefined;
  return {
    points: numberOf(points || "0"),
    oudlers,
    petit_au_bout: petit ?? undefined,
    slam_by: slam ?? undefined,
  };
}

/** The fields that say a return, as the API gives one. */
export function returnedAsTyped({ points = 0, oudlers, petit_au_bout = null, slam_by = null }) {
  return {
    returned_points: String(points),
    returned_oudlers: oudlers ?? 0,
    returned_petit_au_bout: petit_au_bout,
    returned_slam_by: slam_by,
  };
}

/** The parts of an audit's request that a record and an incident share. */
export function findingsToSend(question, { warnings, dealer_out }) {
  const faults = warnings.flatMap((codes, seat) => codes.map((code) => ({ seat, code })));
  // A hand that names its dealer among the players is taken at its word.
  const dealerSitsOut = dealer_out !== null && !isGiven(question.hand?.dealer);
  const lacksAKind = faults.some(({ code }) => code === null);
  return {
    count: countToSend(question.count),
    returned: returnedToSend(question),
    taker_accepts: question.taker_accepts ?? undefined,
    play_went_on: question.play_went_on ?? undefined,
    earlier_faults: unlessEmpty(faults.filter(({ code }) => code !== null)),
    earlier_warnings: lacksAKind ? warnings.map((codes) => codes.length) : undefined,
    dealer_sits_out: dealerSitsOut || undefined,
  };
}

/** The figures that the table wrote, or undefined until every seat has one. */
export function claimedToSend(typed, players) {
  const row = range(players).map((seat) => typed[seat]?.trim() ?? "");
  return row.every(Boolean) ? row.map(numberOf) : undefined;
}

export const isClaimedBegun = (typed) => typed.some((figure) => figure.trim());
