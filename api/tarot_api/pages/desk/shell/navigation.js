// Moving about: between views, into and out of the dialog, along the browser's history, and by a link.

import { BadLink, opened } from "../state/link.js";
import { askToKeepStorage } from "../state/saved.js";
import { withNewHand } from "../state/seating.js";
import { eveningOf } from "../state/state.js";
import { newId, same, withId } from "../state/values.js";
import { t } from "../words.js";
import { goBack, ownEntry, pushEntry, replaceEntry } from "./address.js";
import { address, afterChange, ask, asking, draw, mark, place, said, save, store } from "./loop.js";
import { showAnswer, showWrittenRow } from "./page.js";

let lastTap = Promise.resolve();
let tapsWaiting = 0;
let isClosing = false;
let afterClosing = null;

export const isDialogBusy = () => isClosing || tapsWaiting > 0;

function enter(view) {
  if (view !== place.view) asking.result = null;
  Object.assign(place, { view, picking: null });
  Object.assign(said, { alerts: [], isFailure: false });
}

/** Shows a view, with a change of state if one is given. */
export function show(view, state = store.state, options = {}) {
  store.change(state, { place: { ...place } });
  if (view !== place.view) {
    enter(view);
    pushEntry(mark(), address());
    scrollTo(0, 0);
  }
  afterChange(options);
}

/** Shows the evening after a change to its rows, with the row that was written in sight. */
export function showWritten(state) {
  const before = eveningOf(store.state).rows;
  const written = eveningOf(state).rows.findLast((row) => !same(row, withId(before, row.id)))?.id;
  show("evening", state, { written, onAnswer: showWrittenRow });
  askToKeepStorage();
}

/** Undo and redo go to where the change was made, so that nothing changes out of sight. */
export function returnTo({ view, picking }) {
  if (place.picking) place.picking = picking;
  asking.result = null;
  show(view);
}

export function pick(picking) {
  const wasOpen = place.picking !== null;
  place.picking = picking;
  if (!wasOpen) pushEntry(mark(), address());
  draw();
}

/** The dialog closes by going back, as it does for the Back button. */
export function close(then = null) {
  if (!place.picking || isClosing) return;
  isClosing = true;
  afterClosing = then;
  goBack();
  draw();
}

/** A tap in the dialog may wait for the service, and those behind it wait their turn. */
export function inTurn(action) {
  const run = () => place.picking && !isClosing && action();
  const done = () => {
    tapsWaiting -= 1;
    draw();
  };
  tapsWaiting += 1;
  lastTap = lastTap.then(run).catch(reportError).then(done);
  draw();
}

/** `entry` is given where the address is one of the tab's own, from before another link was opened. */
export function openLink(entry = null) {
  let link;
  save(); // the link is compared with the evenings as they are now
  try {
    link = opened(entry ? withNewHand(store.state, entry.view) : store.state, location.hash);
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    place.picking = null;
    replaceEntry(mark(), location.hash);
    said.alerts = [t("bad_link")];
    ask();
    return;
  }
  const bringsAQuestion = link.state !== store.state;
  enter(link.view);
  asking.result = null;
  const arrivals = { ...link.state.arrivals, [link.view]: entry ? entry.arrival : newId() };
  const isAHand = bringsAQuestion && link.view !== "evening";
  store.change(isAHand ? { ...link.state, arrivals } : link.state, { place: { ...place } });
  replaceEntry(mark(), address());
  said.alerts = link.remarks.map((key) => t(key));
  save();
  if (said.alerts.length) scrollTo(0, 0);
  ask({ onAnswer: bringsAQuestion && !said.alerts.length ? showAnswer : null });
}

/**
 * Back, Forward and a reload change the view and not the state, since the entry's address may be out of date.
 * Only where a link has since taken the place of the entry's hand is the address opened again.
 */
export function arrive() {
  const entry = ownEntry();
  const then = afterClosing;
  isClosing = false;
  afterClosing = null;
  if (!entry || entry.arrival !== store.state.arrivals[entry.view]) {
    openLink(entry);
    return;
  }
  const onlyClosesTheDialog = place.picking !== null && entry.view === place.view;
  enter(entry.view);
  replaceEntry(mark(), address());
  if (onlyClosesTheDialog) draw();
  else ask();
  then?.();
}
