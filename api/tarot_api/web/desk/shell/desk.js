// The desk at work: every change goes to the store, is saved, is put to the service, and is drawn.
//
// A view is {name, examples or tools(desk), ask(state, amend), headline(desk), form(desk), answer(desk),
// dialog(desk, picking)?}. `ask` gives a result: {answer, errors, curl}, and whatever else the view needs.

import { unfold } from "../parts/dom.js";
import { Errors } from "../service/errors.js";
import { BadLink, fragmentOf, opened } from "../state/link.js";
import * as saved from "../state/saved.js";
import { BLANK_STATE, withQuestion, withTable } from "../state/state.js";
import { Store } from "../state/store.js";
import { namesOf } from "../state/table.js";
import { VIEWS } from "../views/all.js";
import { speak, t } from "../words.js";
import { goBack, onArrival, ownEntry, pushEntry, replaceEntry, showFragment } from "./address.js";
import { Asking } from "./asking.js";
import { drawPage, showAnswer } from "./page.js";

const TYPING_PAUSE_MS = 350;
const NOTICE_MS = 3000;

const asking = new Asking();
const store = new Store(BLANK_STATE);
/** Where the user is. `picking` says what the open dialog is for, in the view's own terms. */
const place = { view: "legal", picking: null };
/** What the page says besides the answer. The alerts last until the next change, and the notice a moment. */
const said = { alerts: [], notice: null };
let noticeEnd;
let eveningsAsSaved;
let lastTap = Promise.resolve();
let tapsWaiting = 0;
let isClosing = false;
let afterClosing = null;
let cameForTheAnswer = false;

// An address that the browser brings back later must not bring back an old evening.
const address = () => (place.view === "evening" ? "#evening" : fragmentOf(store.state, place.view));
const mark = () => ({ view: place.view });

function draw() {
  const { state } = store;
  drawPage({
    ...actions,
    ...said,
    state,
    table: state.table,
    names: namesOf(state.table),
    view: VIEWS[place.view],
    question: state[place.view],
    picking: place.picking,
    result: asking.result,
    errors: new Errors(asking.result?.errors),
    busy: asking.busy || isClosing || tapsWaiting > 0,
    unreachable: asking.unreachable,
    lastStep: store.lastStep,
    canRedo: store.canRedo,
  });
}

function save() {
  const { evening, shelf } = store.state;
  saved.saveTab(store.state);
  if (evening === eveningsAsSaved.evening && shelf === eveningsAsSaved.shelf) return;
  eveningsAsSaved = { evening, shelf };
  if (!saved.saveEvenings(eveningsAsSaved)) said.alerts = [t("evening.not_saved")];
}

function ask(delay = 0) {
  const question = (isCurrent) => {
    const amend = (state) => {
      if (!isCurrent()) return;
      store.amend(state);
      save();
      showFragment(address());
    };
    return VIEWS[place.view].ask(store.state, amend);
  };
  asking.start(question, { delay, onSettled });
  draw();
}

function onSettled() {
  draw();
  document.querySelectorAll("details .error").forEach(unfold);
  if (cameForTheAnswer && asking.result?.answer) showAnswer();
  cameForTheAnswer = false;
}

function afterChange(delay) {
  said.alerts = [];
  save();
  showFragment(address());
  ask(delay);
}

function change(state) {
  store.change(state, { place: { ...place } });
  afterChange();
}

function typeIn(state) {
  store.change(state, { place: { ...place }, typingIn: document.activeElement.id });
  afterChange(TYPING_PAUSE_MS);
}

function enter(view) {
  if (view !== place.view) asking.result = null;
  Object.assign(place, { view, picking: null });
  said.alerts = [];
}

/** Shows a view, with a change of state if one is given. */
function show(view, state = store.state) {
  store.change(state, { place: { ...place } });
  if (view !== place.view) {
    enter(view);
    pushEntry(mark(), address());
    scrollTo(0, 0);
  }
  afterChange();
}

/** Undo and redo go to where the change was made, so that nothing changes out of sight. */
function returnTo({ view, picking }) {
  if (place.picking) place.picking = picking;
  asking.result = null;
  show(view);
}

function pick(picking) {
  const wasOpen = place.picking !== null;
  place.picking = picking;
  if (!wasOpen) pushEntry(mark(), address());
  draw();
}

/** The dialog closes by going back, as it does for the Back button. */
function close(then = null) {
  if (!place.picking || isClosing) return;
  isClosing = true;
  afterClosing = then;
  goBack();
  draw();
}

/** A tap in the dialog may wait for the service, and those behind it wait their turn. */
function inTurn(action) {
  const run = () => place.picking && !isClosing && action();
  const done = () => {
    tapsWaiting -= 1;
    draw();
  };
  tapsWaiting += 1;
  lastTap = lastTap.then(run).catch(reportError).then(done);
  draw();
}

function notify(notice) {
  said.notice = notice;
  clearTimeout(noticeEnd);
  if (notice) noticeEnd = setTimeout(notify, NOTICE_MS, null);
  draw();
}

function warn(alerts) {
  said.alerts = alerts;
  scrollTo(0, 0);
  draw();
}

function switchLanguage(code) {
  speak(code);
  saved.saveLanguage(code);
  ask();
}

/** What a view may do. `now()` gives the state and the place as they are after a wait. */
const actions = {
  now: () => ({ state: store.state, ...place }),
  change,
  typeIn,
  set: (changes) => change(withQuestion(store.state, place.view, changes)),
  type: (changes) => typeIn(withQuestion(store.state, place.view, changes)),
  setTable: (changes) => change(withTable(store.state, changes)),
  typeTable: (changes) => typeIn(withTable(store.state, changes)),
  undo: () => store.lastStep && returnTo(store.undo()),
  redo: () => store.canRedo && returnTo(store.redo()),
  retry: () => ask(),
  show,
  pick,
  close,
  inTurn,
  notify,
  warn,
  switchLanguage,
};

function openLink() {
  try {
    const { view, state } = opened(store.state, location.hash);
    enter(view);
    cameForTheAnswer = state !== store.state;
    asking.result = null;
    store.change(state, { place: { ...place } });
    replaceEntry(mark(), address());
    save();
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    place.picking = null;
    replaceEntry(mark(), location.hash);
    said.alerts = [t("bad_link")];
  }
  ask();
}

/** Back and Forward change the view, never the state: the entry's address may be out of date. */
function arrive() {
  const entry = ownEntry();
  const then = afterClosing;
  isClosing = false;
  afterClosing = null;
  if (!entry) return openLink();
  const isSameView = entry.view === place.view;
  enter(entry.view);
  replaceEntry(mark(), address());
  if (isSameView) draw();
  else ask();
  then?.();
}

function followOtherTab({ key }) {
  const evenings = key === saved.EVENINGS_KEY && saved.savedEvenings();
  if (!evenings) return;
  const state = saved.withSavedEvenings(store.state, evenings);
  store.change(state, { place: { view: "evening", picking: null } });
  eveningsAsSaved = store.state;
  if (place.view === "evening") close();
  afterChange();
}

export function open() {
  const tab = saved.savedTab();
  const evenings = saved.savedEvenings();
  store.amend(saved.withSavedEvenings(tab ?? BLANK_STATE, evenings ?? BLANK_STATE));
  eveningsAsSaved = store.state;
  onArrival(arrive);
  addEventListener("storage", followOtherTab);
  const entry = ownEntry();
  if (tab && entry) {
    enter(entry.view);
    replaceEntry(mark(), address());
    ask();
  } else {
    openLink();
  }
  if (!evenings) warn([t("evening.unreadable")]);
}
