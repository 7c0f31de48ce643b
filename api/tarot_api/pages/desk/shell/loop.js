// The desk's loop: every change goes to the store, is saved, is put to the service, and is drawn.

import { unfold } from "../../common/dom.js";
import { fragmentOf } from "../state/link.js";
import { saveTab, synchronise } from "../state/saved.js";
import { blankState, eveningOf } from "../state/state.js";
import { Store } from "../state/store.js";
import { VIEWS } from "../views/all.js";
import { t } from "../words.js";
import { showFragment } from "./address.js";
import { Asking } from "./asking.js";

const TYPING_PAUSE_MS = 350;
const RETRY_MS = 10_000;

export const asking = new Asking();
export const store = new Store(blankState());
/** Where the user is. `picking` says what the open dialog is for, in the view's own terms. */
export const place = { view: "legal", picking: null };
/**
 * What the page says besides the answer. The alerts and the id of the row just `written` last until the next
 * change, and the notice a moment. `isFailure` marks alerts that say why something could not be done.
 */
export const said = {
  alerts: [],
  isFailure: false,
  notice: null,
  written: null,
  isReading: false,
  isSaved: true,
};

let painter;
let nextTry;

export const draw = () => painter();

export function drawWith(paint) {
  painter = paint;
}

// An address that the browser brings back later must not bring back an old evening.
export const address = () => (place.view === "evening" ? "#evening" : fragmentOf(store.state, place.view));
export const mark = () => ({ view: place.view, arrival: store.state.arrivals[place.view] });
export const showAddress = () => showFragment(mark(), address());

export function save() {
  const before = eveningOf(store.state);
  const { isSaved, isUnreadable } = synchronise(store);
  const isReplaced = before.rows.length > 0 && before.id !== eveningOf(store.state).id;
  if (isUnreadable || isReplaced) said.alerts = [t(isUnreadable ? "evening.unreadable" : "evening.replaced")];
  said.isSaved = isSaved;
  saveTab(store.state);
}

/** Completes the last change, without a step of its own. */
export function amend(state) {
  store.amend(state);
  save();
  showAddress();
}

/** `onAnswer` is called if this question is still the latest when its answer is drawn. */
export function ask({ delay = 0, onAnswer } = {}) {
  const question = (isCurrent) => {
    const showSoFar = (result) => {
      if (!isCurrent()) return;
      asking.result = result;
      draw();
    };
    return VIEWS[place.view].ask(store.state, { amend: (state) => isCurrent() && amend(state), showSoFar });
  };
  const onSettled = () => {
    draw();
    document.querySelectorAll("details .error").forEach(unfold);
    if (asking.result?.answer) onAnswer?.();
    if (asking.unreachable) nextTry = setTimeout(ask, RETRY_MS);
  };
  clearTimeout(nextTry);
  asking.start(question, { delay, onSettled });
  draw();
}

export function afterChange({ written = null, ...options } = {}) {
  Object.assign(said, { alerts: [], isFailure: false, written });
  save();
  showAddress();
  ask(options);
}

export function change(state) {
  store.change(state, { place: { ...place } });
  afterChange();
}

export function typeIn(state) {
  store.change(state, { place: { ...place }, typingIn: document.activeElement.id });
  afterChange({ delay: TYPING_PAUSE_MS });
}
