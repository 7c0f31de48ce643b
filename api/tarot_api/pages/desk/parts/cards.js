// The cards, drawn: whole for a hand or a trick, and as small tiles for the picker and the tables.

import { h } from "../../common/dom.js";
import { cardName, reference } from "../service/reference.js";
import { t } from "../words.js";

// Each sign is drawn around the origin, 20 units high.
const SIGNS = {
  spades:
    "M0-10C3-5.5 9-2.5 9 2.2 9 7 3.5 8 1 4.6 1.2 7 2 8.8 3.6 10H-3.6C-2 8.8-1.2 7-1 4.6-3.5 8-9 7-9 2.2-9-2.5-3-5.5 0-10Z",
  hearts: "M0 9.5C-3 5-9.5 1-9.5-4.2-9.5-10-2-11 0-5 2-11 9.5-10 9.5-4.2 9.5 1 3 5 0 9.5Z",
  diamonds: "M0-10Q3.4-4.5 8 0 3.4 4.5 0 10-3.4 4.5-8 0-3.4-4.5 0-10Z",
  clubs:
    "M-2.4-1.7A4.5 4.5 0 1 1 2.4-1.7 4.5 4.5 0 1 1 1 4Q1.2 8 3.6 10H-3.6Q-1.2 8-1 4A4.5 4.5 0 1 1-2.4-1.7Z",
  star: "M0-10 2.5-3.2 9.7-2.9 4 1.5 6 8.4 0 4.4-6 8.4-4 1.5-9.7-2.9-2.5-3.2Z",
};
// A plumed cap, a horse, a diadem and a crown.
const COURTS = {
  J: "M-12 5C-14-3-5-6 1-5 3-11 9-14 14-13 13-8 10-5 6-3.5 11-2 12 2 10 5ZM-10 7H9V11H-10Z",
  N: "M-8 12C-8 6-2 4-1-1L-5 1-8 4-12 1-7-8-4-10-3-14 0-10.5C9-9 11 2 10 12ZM-5-5.5a1 1 0 1 0 2 0 1 1 0 1 0-2 0Z",
  Q: "M-9 6-13-5Q-7 1-6.5-8-2 0 0-9 2 0 6.5-8 7 1 13-5L9 6ZM-9 8H9V11H-9ZM-2-12a2 2 0 1 0 4 0 2 2 0 1 0-4 0Z",
  K: "M-11 6-13-7-6-1-1-8V-10H-3V-12H-1V-14H1V-12H3V-10H1V-8L6-1 13-7 11 6ZM-11 8H11V12H-11Z",
};
const pairs = (...heights) =>
  heights.flatMap((y) => [
    [21, y],
    [39, y],
  ]);
const PIPS = {
  2: [
    [30, 34],
    [30, 66],
  ],
  3: [
    [30, 32],
    [30, 50],
    [30, 68],
  ],
  4: pairs(36, 64),
  5: [...pairs(34, 66), [30, 50]],
  6: pairs(33, 50, 67),
  7: [...pairs(33, 50, 67), [30, 41.5]],
  8: [...pairs(33, 50, 67), [30, 41.5], [30, 58.5]],
  9: [...pairs(31, 44, 57, 70), [30, 50.5]],
  10: [...pairs(31, 44, 57, 70), [30, 37.5], [30, 63.5]],
};

const shape = (d, x, y, scale, kind) =>
  h("path", { d, class: kind, transform: `translate(${x} ${y}) scale(${scale})` });
const label = (text, x, y, kind) => h("text", { x, y, class: kind }, text);
const indexOf = (code) => (code.slice(1) in COURTS ? t(`index.${code.slice(1)}`) : code.slice(1));
const frame = (y, height) => h("rect.frame", { x: 7, y, width: 46, height, rx: 3 });

function suitFace({ code, suit, rank }) {
  const sign = SIGNS[suit];
  const court = COURTS[code.slice(1)];
  return [
    label(indexOf(code), 6, 19, "index"),
    shape(sign, 47, 13, 0.68),
    court && [frame(25, 58), shape(court, 30, 46, 1.2, "emblem"), shape(sign, 30, 72, 0.68)],
    rank === 1 && [h("circle.frame", { cx: 30, cy: 52, r: 20 }), shape(sign, 30, 52, 1.3)],
    PIPS[rank]?.map(([x, y]) => shape(sign, x, y + 3, rank < 6 ? 0.72 : 0.54)),
  ];
}

// A trump has as many rays as its rank.
function trumpFace({ rank, oudler }) {
  const ray = (_, index) =>
    h("path.ray", {
      d: "M0-8 2-13 0-20-2-13Z",
      transform: `translate(30 58) rotate(${(index * 360) / rank})`,
    });
  return [
    label(rank, 30, 26, "number"),
    frame(33, 50),
    Array.from({ length: rank }, ray),
    oudler ? shape(SIGNS.star, 30, 58, 0.8) : h("circle", { cx: 30, cy: 58, r: 4.5 }),
  ];
}

function excuseFace() {
  const mandolin = h(
    "g",
    { transform: "translate(29 59) rotate(28)" },
    h("path.emblem", { d: "M-2-8V-18H-3V-24H3V-18H2V-8C6-4 11 2 11 9A11 10 0 0 1-11 9C-11 2-6-4-2-8Z" }),
    h("circle", { cy: 5, r: 3.2 }),
    h("rect", { x: -4, y: 12, width: 8, height: 1.6 }),
  );
  return [shape(SIGNS.star, 30, 18, 1.05), frame(33, 50), mandolin];
}

const factsOf = (code) => reference.cards.get(code) ?? { code, suit: "unknown" };

function drawing(kind, facts, viewBox, parts) {
  const name = cardName(facts.code);
  const props = {
    class: [kind, facts.suit ?? "excuse"],
    viewBox,
    role: "img",
    "aria-label": name,
    "data-card": facts.code,
  };
  return h("svg", props, h("title", name), parts);
}

export function face(code) {
  const facts = factsOf(code);
  const draw =
    { trumps: trumpFace, null: excuseFace, unknown: () => label(code, 6, 19, "index") }[facts.suit] ??
    suitFace;
  return drawing("face", facts, "0 0 60 90", draw(facts));
}

export function tile(code) {
  const facts = factsOf(code);
  let parts;
  if (facts.suit in SIGNS)
    parts = [
      label(indexOf(code), 14, 26, indexOf(code).length > 1 ? "tight" : null),
      shape(SIGNS[facts.suit], 33, 19.5, 0.72),
    ];
  else if (facts.suit === null) parts = [shape(SIGNS.star, 22, 14, 0.85), label("Exc", 22, 35, "small")];
  else parts = [label(facts.rank ?? code, 22, 26), facts.oudler && shape(SIGNS.star, 38, 7, 0.4, "ray")];
  return drawing("tile", facts, "0 0 44 40", parts);
}

const BADGES = { fault: "✕", proof: "!", legal: "✓" };

/** A card with a mark that is told by its sign, its outline and its words, and not only by its colour. */
export function marked(drawn, mark) {
  return h(
    "span.card",
    { class: mark && `is-${mark}` },
    drawn,
    mark in BADGES && badge(mark),
    mark && h("span.unseen", ` (${t(`mark.${mark}`)})`),
  );
}

export const badge = (mark) => h("span.badge", { class: `of-${mark}`, "aria-hidden": true }, BADGES[mark]);
