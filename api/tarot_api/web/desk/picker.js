// The sheet from which cards are tapped. Arrow keys move among the cards, which are one tab stop.

import { tile } from "./cards.js";
import { h } from "./dom.js";
import { reference } from "./reference.js";
import { t } from "./words.js";

let cursor = "S1";

/**
 * `target` says what is being filled: {title, hint?, shown (cards in the heading), chosen, taken? (cards
 * that are elsewhere), tap(code), back?(), single? (close after one card)}. Null while the sheet is closed.
 */
export function picker(target, close, errors) {
  const onclick = (event) => event.target === event.currentTarget && close();
  const props = { id: "picker", "aria-labelledby": "picker-title", oncancel: close, onclick };
  return h("dialog", props, target && sheet(target, close, errors));
}

function sheet(target, close, errors) {
  const suits = new Map();
  for (const { code, suit } of reference.cards.values()) {
    const row = suit ?? "trumps";
    suits.set(row, [...(suits.get(row) ?? []), code]);
  }
  return h(
    "div.sheet",
    h(
      "header",
      h(
        "div",
        { "aria-live": "polite" },
        h("h2", { id: "picker-title" }, target.title),
        h("p.hint", { id: "picker-hint" }, target.hint),
      ),
      target.back && h("button", { id: "picker-back", onclick: target.back }, t("picker.back")),
      h("button.primary", { id: "picker-done", onclick: close }, t("picker.done")),
      h("div.strip", target.shown.map(tile)),
      errors.length > 0 && h("p.error", { role: "alert" }, errors[0].detail),
    ),
    h(
      "div.deck",
      { onkeydown: move },
      [...suits].map(([suit, codes]) =>
        h(
          "div.suit",
          { role: "group", "aria-label": t(`suit.${suit}`) },
          codes.map((code) => key(code, target, close)),
        ),
      ),
    ),
    h("p.hint.keys", t("picker.keys")),
  );
}

function key(code, target, close) {
  const chosen = target.chosen.includes(code);
  const taken = !chosen && Boolean(target.taken?.includes(code));
  const props = {
    id: `pick-${code}`,
    class: taken && "taken",
    "aria-pressed": chosen,
    tabindex: code === cursor ? 0 : -1,
    autofocus: code === cursor,
    onfocus: ({ target: button }) => {
      for (const other of button.closest(".deck").querySelectorAll("button"))
        other.tabIndex = other === button ? 0 : -1;
      cursor = code;
    },
    onclick: () => {
      target.tap(code);
      if (target.single) close();
    },
  };
  return h("button.key", props, tile(code), taken && h("span.unseen", ` (${t("picker.taken")})`));
}

function move(event) {
  const keys = [...event.currentTarget.querySelectorAll("button")];
  const at = keys.indexOf(event.target);
  const moves = {
    ArrowLeft: () => keys[at - 1],
    ArrowRight: () => keys[at + 1],
    ArrowUp: () => nearest(event.target, keys, -1),
    ArrowDown: () => nearest(event.target, keys, 1),
    Home: () => keys[0],
    End: () => keys.at(-1),
  };
  if (!(event.key in moves)) return;
  event.preventDefault();
  moves[event.key]()?.focus();
}

/** The closest key of the next row up (-1) or down (1), however many columns the screen has. */
function nearest(from, keys, direction) {
  const rows = (to) => (to.offsetTop - from.offsetTop) * direction;
  const columns = (to) => Math.abs(to.offsetLeft - from.offsetLeft);
  return keys
    .filter((to) => rows(to) > 0)
    .sort((one, other) => rows(one) - rows(other) || columns(one) - columns(other))[0];
}

export const toggled = (codes, code) =>
  codes.includes(code) ? codes.filter((each) => each !== code) : [...codes, code];

/** The target for the card called at five: one card, or none. */
export function calledTarget(called, set) {
  const chosen = called ? [called] : [];
  const tap = (code) => set({ called: code === called ? null : code });
  return { title: t("called"), shown: chosen, chosen, single: true, tap };
}
