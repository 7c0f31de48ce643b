// The desk's loop: every change goes to the store, is saved, is put to the service, and is drawn.

import { unfold } from "../parts/dom.js";
import { fragmentOf } from "../state/link.js";
import { saveEvenings, saveTab } from "../state/saved.js";
import { BLANK_STATE } from "../state/state.js";
import { Store } from "../state/store.js";
import { VIEWS } from "../views/all.js";
import { t } from "../words.js";
import { showFragment } from "./address.js";
import { Asking } from "./asking.js";

const TYPING_PAUSE_MS = 350;

export const asking = new Asking();
export const store = new Store(BLANK_STATE);
/** Where the user is. `picking` says what the open dialog is for, in the view's own terms. */
export const place = { view: "legal", picking: null };
/** What the page says besides the answer. The alerts last until the next change, and the notice a moment. */
export const said = { alerts: [], notice: null };

let painter;
let eveningsAsSaved;

export const draw = () => painter();

export function drawWith(paint) {
  painter = paint;
}

// An address that the browser brings back later must not bring back an old evening.
export const address = () => (place.view === "evening" ? "#evening" : fragmentOf(store.state, place.view));

/** The evenings in the store are those in the browser's storage, so they need not be written back. */
export function noteEveningsAsSaved() {
  eveningsAsSaved = store.state;
}

export function save() {
  const { evening, shelf } = store.state;
  saveTab(store.state);
  if (evening === eveningsAsSaved.evening && shelf === eveningsAsSaved.shelf) return;
  if (saveEvenings(store.state)) noteEveningsAsSaved();
  else said.alerts = [t("evening.not_saved")];
}

/** `onAnswer` is called if this question is still the latest when its answer is drawn. */
export function ask({ delay = 0, onAnswer } = {}) {
  const question = (isCurrent) => {
    const amend = (state) => {
      if (!isCurrent()) return;
      store.amend(state);
      save();
      showFragment(address());
    };
    return VIEWS[place.view].ask(store.state, amend);
  };
  const onSettled = () => {
    draw();
    document.querySelectorAll("details .error").forEach(unfold);
    if (asking.result?.answer) onAnswer?.();
  };
  asking.start(question, { delay, onSettled });
  draw();
}

export function afterChange(delay) {
  said.alerts = [];
  save();
  showFragment(address());
  ask({ delay });
}

export function change(state) {
  store.change(state, { place: { ...place } });
  afterChange();
}

export function typeIn(state) {
  store.change(state, { place: { ...place }, typingIn: document.activeElement.id });
  afterChange(TYPING_PAUSE_MS);
}
