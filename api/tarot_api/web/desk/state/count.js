// What a table counts or writes down after a hand, as it is typed and as it is sent.

import * as is from "./shapes.js";
import { numberOf, range } from "./values.js";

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

export const countShape = is.fields(COUNT_SHAPES, Object.keys(COUNT_SHAPES));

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

export const BLANK_RETURNED = { returned_points: "", returned_oudlers: 0 };
export const RETURNED_SHAPES = { returned_points: is.text, returned_oudlers: is.oudlers };

export function returnedToSend({ returned_points: points, returned_oudlers: oudlers }) {
  if (!points.trim() && !oudlers) return undefined;
  return { points: numberOf(points.trim() || "0"), oudlers };
}

/** The figures that the table wrote, or undefined until every seat has one. */
export function claimedToSend(typed, players) {
  const row = range(players).map((seat) => typed[seat]?.trim() ?? "");
  return row.every(Boolean) ? row.map(numberOf) : undefined;
}

export const isClaimedBegun = (typed) => typed.some((figure) => figure.trim());
