// The dialog, and the picker in it from which cards are tapped. Arrow keys move among the cards.

import { button, h } from "../../common/dom.js";
import { reference } from "../service/reference.js";
import { t } from "../words.js";
import { tile } from "./cards.js";

/** The cards are one tab stop: the one that had the focus last. */
let cursor = "S1";

/**
 * The view says what its dialog holds: {title, hint?, content?, deck?}. `deck` makes it a picker: {shown (the
 * cards in the heading), tools? (beside them), chosen, taken? (the cards that are elsewhere), tap(code)}.
 */
export function dialog(desk) {
  const { view, picking, inTurn } = desk;
  const close = () => inTurn(desk.close);
  const props = {
    id: "picker",
    "aria-labelledby": "picker-title",
    oncancel: close,
    onclick: (event) => {
      const isOnBackdrop = event.target === event.currentTarget;
      if (isOnBackdrop) close();
    },
  };
  return h("dialog", props, picking && sheet(view.dialog(desk, picking), desk, close));
}

function sheet({ title, hint, content, deck }, { lastStep, undo, inTurn }, close) {
  const canUndo = Boolean(lastStep?.place.picking?.takesCards);
  const undoProps = { "aria-label": t("undo"), title: t("undo"), disabled: !canUndo };
  return h(
    "div.sheet",
    h(
      "header",
      h(
        "div",
        { "aria-live": "polite" },
        h("h2", { id: "picker-title" }, title),
        h("p.hint", { id: "picker-hint" }, hint),
      ),
      deck && button("picker-undo", "↶", () => inTurn(undo), undoProps),
      button("picker-done", t(deck ? "picker.done" : "picker.close"), close, { class: deck && "primary" }),
      deck && h("div.shown", h("div.strip", deck.shown.map(tile)), deck.tools),
    ),
    content && h("div.sheet-content", content),
    deck && [keys(deck, inTurn), h("p.hint.keys", t("picker.keys"))],
  );
}

function keys(deck, inTurn) {
  const suits = new Map();
  for (const { code, suit } of reference.cards.values()) {
    const row = suit ?? "trumps";
    suits.set(row, [...(suits.get(row) ?? []), code]);
  }
  const row = ([suit, codes]) => {
    const buttons = codes.map((code) => key(code, deck, inTurn));
    return h("div.suit", { class: `of-${suit}`, role: "group", "aria-label": t(`suit.${suit}`) }, buttons);
  };
  return h("div.deck", { onkeydown: move }, [...suits].map(row));
}

function key(code, deck, inTurn) {
  const chosen = deck.chosen.includes(code);
  const taken = !chosen && Boolean(deck.taken?.includes(code));
  const props = {
    id: `pick-${code}`,
    class: taken && "taken",
    "aria-pressed": chosen,
    tabindex: code === cursor ? 0 : -1,
    autofocus: code === cursor,
    onfocus: ({ target }) => becomeCursor(target, code),
    onclick: () => inTurn(() => deck.tap(code)),
  };
  return h("button.key.once", props, tile(code), taken && h("span.unseen", ` (${t("picker.taken")})`));
}

function becomeCursor(focused, code) {
  for (const other of focused.closest(".deck").querySelectorAll("button")) {
    other.tabIndex = other === focused ? 0 : -1;
  }
  cursor = code;
}

function move(event) {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const at = buttons.indexOf(event.target);
  const moves = {
    ArrowLeft: () => buttons[at - 1],
    ArrowRight: () => buttons[at + 1],
    ArrowUp: () => nearest(event.target, buttons, -1),
    ArrowDown: () => nearest(event.target, buttons, 1),
    Home: () => buttons[0],
    End: () => buttons.at(-1),
  };
  if (!(event.key in moves)) return;
  event.preventDefault();
  moves[event.key]()?.focus();
}

/** The closest key of the next row up (-1) or down (1), however many columns the screen has. */
function nearest(from, buttons, direction) {
  const rows = (to) => (to.offsetTop - from.offsetTop) * direction;
  const columns = (to) => Math.abs(to.offsetLeft - from.offsetLeft);
  return buttons
    .filter((to) => rows(to) > 0)
    .sort((one, other) => rows(one) - rows(other) || columns(one) - columns(other))[0];
}

/** The dialog for one card, or none. It closes once the card is chosen. */
export function oneCardDialog({ title, card, set, close }) {
  const chosen = card ? [card] : [];
  const tap = (code) => {
    set(code === card ? null : code);
    close();
  };
  return { title, deck: { shown: chosen, chosen, tap } };
}
