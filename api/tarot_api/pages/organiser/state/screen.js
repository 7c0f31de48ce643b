// What is on the screen and need not be kept, and the drawing of it.

import { patch } from "../../common/dom.js";
import { language } from "../../common/words.js";

const CHOICES = { round: null, board: null, afterRound: null, printout: "by_table", keep: "" };
const PASSING = { proposal: null, notices: [], listErrors: [] };

export const screen = { view: "players", isReading: false, ...CHOICES, ...PASSING };
let describe = () => [];
let memos = new Map();
let earlierMemos = new Map();

export function drawWith(page) {
  describe = page;
}

export function redraw() {
  [earlierMemos, memos] = [memos, new Map()];
  document.documentElement.lang = language();
  patch(document.getElementById("organiser"), describe());
}

export function choose(choices) {
  Object.assign(screen, choices);
  redraw();
}

export function show(view, choices) {
  choose({ view, ...PASSING, round: null, board: null, ...choices });
  scrollTo(0, 0);
}

export function tell(...notices) {
  choose({ notices });
  if (notices.length > 0) scrollTo(0, 0);
}

export const forgetChoices = () => Object.assign(screen, CHOICES, PASSING);

/** What `make` gave at the last drawing, while `inputs` are the same. `patch` passes over such a part. */
export function memo(name, inputs, make) {
  const given = [language(), ...inputs];
  const known = memos.get(name) ?? earlierMemos.get(name);
  const isSame = known?.given.every((input, index) => input === given[index]);
  const entry = isSame ? known : { given, made: make() };
  memos.set(name, entry);
  return entry.made;
}
