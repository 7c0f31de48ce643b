// The desk that is handed to a view: what it may know, and what it may do.
//
// A view is {name, examples or tools(desk), ask(state, {amend, showSoFar}), headline(desk), form(desk),
// answer(desk), dialog(desk, picking)?}. `ask` gives a result: {answer, errors, curl}, and whatever else the
// view needs.

import { Errors } from "../../common/errors.js";
import { saveLanguage } from "../../common/storage.js";
import { EVENINGS_KEY, savedTab } from "../state/saved.js";
import { tableOf, withQuestion } from "../state/seating.js";
import { namesOf } from "../state/table.js";
import { VIEWS } from "../views/all.js";
import { speak } from "../words.js";
import { onArrival } from "./address.js";
import {
  amend,
  ask,
  asking,
  change,
  draw,
  drawWith,
  place,
  said,
  save,
  showAddress,
  store,
  typeIn,
} from "./loop.js";
import {
  arrive,
  close,
  inTurn,
  isDialogBusy,
  openLink,
  pick,
  returnTo,
  show,
  showWritten,
} from "./navigation.js";
import { drawPage } from "./page.js";

const NOTICE_MS = 3000;
let noticeEnd;

function notify(notice) {
  said.notice = notice;
  clearTimeout(noticeEnd);
  if (notice) noticeEnd = setTimeout(notify, NOTICE_MS, null);
  draw();
}

function warn(alerts) {
  Object.assign(said, { alerts, isFailure: true });
  scrollTo(0, 0);
  draw();
}

async function whileReading(read) {
  said.isReading = true;
  draw();
  try {
    await read();
  } finally {
    said.isReading = false;
    draw();
  }
}

function switchLanguage(code) {
  speak(code);
  saveLanguage(code);
  ask();
}

/** Undo and redo must know what other tabs have done, to leave it alone. */
function travel(step) {
  save();
  const where = step();
  if (where) returnTo(where);
  else ask();
}

/** What a view may do. `now()` gives the state and the place as they are after a wait. */
const actions = {
  now: () => ({ state: store.state, ...place }),
  change,
  amend,
  typeIn,
  set: (changes) => change(withQuestion(store.state, place.view, changes)),
  type: (changes) => typeIn(withQuestion(store.state, place.view, changes)),
  undo: () => travel(() => store.lastStep && store.undo()),
  redo: () => travel(() => store.canRedo && store.redo()),
  draw,
  retry: () => ask(),
  show,
  showWritten,
  pick,
  close,
  inTurn,
  notify,
  warn,
  whileReading,
  switchLanguage,
};

function deskNow() {
  const { state } = store;
  const table = place.view === "evening" ? null : tableOf(state, place.view);
  return {
    ...actions,
    ...said,
    state,
    table,
    names: table && namesOf(table),
    view: VIEWS[place.view],
    question: state[place.view],
    picking: place.picking,
    result: asking.result,
    errors: new Errors(asking.result?.errors),
    busy: asking.busy || said.isReading || isDialogBusy(),
    unreachable: asking.unreachable,
    saved: store.saved,
    lastStep: store.lastStep,
    canRedo: store.canRedo,
  };
}

/** A tab that was asleep has missed the others' news, so it also looks when it comes back into sight. */
function followOtherTabs() {
  const before = store.state;
  save();
  if (store.state === before) return;
  showAddress();
  ask();
}

export function open() {
  const tab = savedTab();
  store.amend({ ...store.state, ...tab });
  save();
  const troubles = said.alerts;
  drawWith(() => drawPage(deskNow()));
  onArrival(arrive);
  addEventListener("storage", ({ key }) => key === EVENINGS_KEY && followOtherTabs());
  document.addEventListener("visibilitychange", followOtherTabs);
  addEventListener("online", () => asking.unreachable && ask());
  if (tab) arrive();
  else openLink();
  if (troubles.length) warn(troubles);
}
