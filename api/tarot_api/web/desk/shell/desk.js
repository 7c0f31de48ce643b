// The desk that is handed to a view: what it may know, and what it may do.
//
// A view is {name, examples or tools(desk), ask(state, amend), headline(desk), form(desk), answer(desk),
// dialog(desk, picking)?}. `ask` gives a result: {answer, errors, curl}, and whatever else the view needs.

import { Errors } from "../service/errors.js";
import { EVENINGS_KEY, savedEvenings, savedTab, saveLanguage, withSavedEvenings } from "../state/saved.js";
import { BLANK_STATE, withQuestion, withTable } from "../state/state.js";
import { namesOf } from "../state/table.js";
import { VIEWS } from "../views/all.js";
import { speak, t } from "../words.js";
import { onArrival } from "./address.js";
import {
  afterChange,
  ask,
  asking,
  change,
  draw,
  drawWith,
  noteEveningsAsSaved,
  place,
  said,
  store,
  typeIn,
} from "./loop.js";
import { arrive, close, inTurn, isDialogBusy, openLink, pick, returnTo, show } from "./navigation.js";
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
  said.alerts = alerts;
  scrollTo(0, 0);
  draw();
}

function switchLanguage(code) {
  speak(code);
  saveLanguage(code);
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

function deskNow() {
  const { state } = store;
  return {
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
    busy: asking.busy || isDialogBusy(),
    unreachable: asking.unreachable,
    lastStep: store.lastStep,
    canRedo: store.canRedo,
  };
}

function followOtherTab({ key }) {
  const evenings = key === EVENINGS_KEY && savedEvenings();
  if (!evenings) return;
  store.change(withSavedEvenings(store.state, evenings), { place: { view: "evening", picking: null } });
  noteEveningsAsSaved();
  if (place.view === "evening") close();
  afterChange();
}

export function open() {
  const tab = savedTab();
  const evenings = savedEvenings();
  store.amend(withSavedEvenings(tab ?? BLANK_STATE, evenings ?? BLANK_STATE));
  noteEveningsAsSaved();
  drawWith(() => drawPage(deskNow()));
  onArrival(arrive);
  addEventListener("storage", followOtherTab);
  if (tab) arrive();
  else openLink();
  if (!evenings) warn([t("evening.unreadable")]);
}
