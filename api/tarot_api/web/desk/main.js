// The desk: it keeps a question for each view, asks the service when one changes, and draws the page.
//
// A view is {name, blank(), shape, examples, ask(question), headline(desk), form(desk), answer(desk),
// evidence(desk)?, target(desk, name)?}. `ask` gives a result: {answer, errors, curl} and whatever else the view needs.

import { Unreachable } from "./api.js";
import { h, patch, reveal, unfold } from "./dom.js";
import { Errors } from "./errors.js";
import { BadLink, forget, fragmentOf, readFragment, remember } from "./link.js";
import { picker } from "./picker.js";
import { loadReference, reference } from "./reference.js";
import { share } from "./share.js";
import audit from "./views/audit.js";
import legal from "./views/legal.js";
import score from "./views/score.js";
import { LANGUAGES, language, speak, t } from "./words.js";

const VIEWS = [legal, score, audit];
const TYPING_PAUSE_MS = 350;
const NOTICE_MS = 3000;
const byId = (id) => document.getElementById(id);

const pages = new Map(VIEWS.map((view) => [view, { question: view.blank(), result: null, undo: [] }]));
const state = {
  view: VIEWS[0],
  busy: false,
  unreachable: false,
  badLink: false,
  picking: null,
  notice: null,
};
const page = () => pages.get(state.view);
let latest = 0;
// Someone who is sent a link comes for the answer, which a phone shows below the question.
let sentHere = !history.state && location.hash.includes("/") && matchMedia("(max-width: 56rem)").matches;
let pause;
let noticeEnd;

function ask(delay = 0) {
  const turn = ++latest;
  state.busy = true;
  clearTimeout(pause);
  pause = setTimeout(() => fetchAnswer(turn), delay);
  draw();
}

async function fetchAnswer(turn) {
  let result = null;
  try {
    await loadReference();
    result = await state.view.ask(page().question);
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
  }
  if (turn !== latest) return; // the question has changed since
  page().result = result;
  Object.assign(state, { busy: false, unreachable: !result });
  draw();
  document.querySelectorAll("details .error").forEach(unfold);
  if (sentHere && result?.answer) byId("answer").scrollIntoView();
  sentHere = false;
}

function save() {
  const drafts = Object.fromEntries(
    VIEWS.map((view) => [view.name, fragmentOf(view, pages.get(view).question)]),
  );
  remember(drafts[state.view.name], { language: language(), drafts: Object.values(drafts) });
}

function change(question, delay) {
  page().question = question;
  state.badLink = false;
  save();
  ask(delay);
}

/** A change that sweeps away what was there, and so can be undone. */
function replace(question) {
  const { question: before, undo } = page();
  if (![state.view.blank(), question].some((each) => JSON.stringify(each) === JSON.stringify(before)))
    undo.push(before);
  page().result = null;
  change(question);
}

function show(view) {
  Object.assign(state, { view, picking: null, badLink: false });
  save();
  ask();
}

function switchLanguage(code) {
  speak(code);
  if (!state.badLink) save();
  ask();
}

function pick(name) {
  state.picking = name;
  draw();
}

function notify(notice) {
  state.notice = notice;
  clearTimeout(noticeEnd);
  if (notice) noticeEnd = setTimeout(notify, NOTICE_MS, null);
  draw();
}

function open(fragment) {
  try {
    const { view, question } = readFragment(fragment, VIEWS);
    const before = pages.get(view);
    if (question && fragmentOf(view, before.question) !== fragmentOf(view, question)) {
      if (fragmentOf(view, before.question).includes("/")) before.undo.push(before.question);
      Object.assign(before, { question, result: null });
    }
    Object.assign(state, { view, badLink: false, picking: null });
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    state.badLink = true;
  }
}

function followAddress() {
  forget();
  open(location.hash);
  if (!state.badLink) save();
  ask();
}

/** What a view may know and do. */
function deskOf(view) {
  const current = pages.get(view);
  const set = (changes, delay) => change({ ...current.question, ...changes }, delay);
  return {
    question: current.question,
    result: current.result,
    errors: new Errors(current.result?.errors),
    busy: state.busy,
    set,
    type: (changes) => set(changes, TYPING_PAUSE_MS),
    replace,
    /** Whether nothing has been changed since this desk was drawn. */
    isCurrent: (
      (question) => () =>
        state.view === view && current.question === question
    )(current.question),
    pick,
    redraw: draw,
  };
}

function draw() {
  document.documentElement.lang = language();
  document.title = `${t(`${state.view.name}.title`)} · ${t("title")}`;
  const desk = reference.cards && deskOf(state.view);
  const target = desk && state.picking ? state.view.target(desk, state.picking) : null;
  if (!target) byId("picker")?.close();
  patch(
    byId("desk"),
    masthead(),
    h(
      "main",
      { "aria-busy": state.busy },
      state.badLink && h("p.error.banner", { id: "bad-link", role: "alert" }, t("bad_link")),
      desk ? workspace(desk) : state.unreachable && unreachable(),
    ),
    h("footer", t("footer"), " ", h("a", { href: "/docs" }, t("footer.api"))),
    statusBar(desk),
    picker(target, () => pick(null), page().result?.errors ?? []),
  );
  if (target && !byId("picker").open) byId("picker").showModal();
}

function masthead() {
  const tab = (view) => {
    const onclick = (event) => {
      event.preventDefault();
      show(view);
    };
    const href = fragmentOf(view, pages.get(view).question);
    return h(
      "a",
      { id: `tab-${view.name}`, href, onclick, "aria-current": view === state.view ? "page" : null },
      t(`${view.name}.tab`),
    );
  };
  const tongue = ([code, name]) =>
    h(
      "button",
      {
        id: `lang-${code}`,
        lang: code,
        "aria-label": name,
        "aria-pressed": code === language(),
        onclick: () => switchLanguage(code),
      },
      code.toUpperCase(),
    );
  return h(
    "header.masthead",
    h("p.brand", h("img", { src: "/desk/icon.svg", alt: "", width: 32, height: 32 }), t("title")),
    h("div.languages", Object.entries(LANGUAGES).map(tongue)),
    h("nav", { "aria-label": t("views") }, VIEWS.map(tab)),
  );
}

function workspace(desk) {
  const { view } = state;
  const { result, question, undo } = page();
  const example = ([name, make]) =>
    h("button", { id: name, onclick: () => replace({ ...view.blank(), ...make() }) }, t(name));
  const form = view.form(desk); // first, since its fields take their errors
  const answer = result?.answer && view.answer(desk);
  const evidence = answer && view.evidence?.(desk);
  return h(
    "div.workspace",
    { key: view.name },
    h(
      "div.heading",
      h("h1", t(`${view.name}.title`)),
      h(
        "div.row",
        Object.entries(view.examples).map(example),
        h("button", { id: "clear", onclick: () => replace(view.blank()) }, t("clear")),
        undo.length > 0 && h("button", { id: "undo", onclick: () => change(undo.pop()) }, t("undo")),
      ),
    ),
    h("section.panel.question", { "aria-label": t("question") }, form),
    h(
      "div.outcome",
      h(
        "section.panel.answer",
        { id: "answer", tabindex: -1 },
        h("h2.unseen", t("answer")),
        answer || noAnswer(desk),
      ),
      share(
        new URL(fragmentOf(view, question), location.href).href,
        [result?.curl, result?.claim?.curl].filter(Boolean),
        notify,
      ),
    ),
    evidence && h("section.panel.evidence", { "aria-label": t("table") }, evidence),
  );
}

function noAnswer({ errors }) {
  if (state.unreachable) return unreachable();
  if (!errors.all.length) return h("p.empty", t(state.busy ? "asking" : `${state.view.name}.empty`));
  return [h("p.empty", t("refused")), errors.takeRest().map((error) => h("p.error", error.detail))];
}

function unreachable() {
  return h(
    "div",
    { id: "unreachable" },
    h("p.error", t("unreachable")),
    h("button", { id: "retry", onclick: () => ask() }, t("retry")),
  );
}

/** The verdict in a line. Screen readers announce it; on a phone it stays in sight and leads to the answer. */
function statusBar(desk) {
  let line = null;
  if (state.notice) line = { tone: "notice", title: state.notice };
  else if (state.unreachable) line = { tone: "bad", title: t("unreachable.short") };
  else if (desk?.errors.all.length) line = { tone: "bad", title: desk.errors.all[0].detail };
  else if (desk?.result?.answer) line = state.view.headline(desk);
  const onclick = () => {
    const error = document.querySelector("main .errors");
    reveal(
      error?.parentElement.querySelector("input, select, textarea, button") ?? byId(line.at ?? "answer"),
    );
  };
  return h(
    "div.status",
    { id: "status", role: "status", class: line?.tone },
    line && h("button", { id: "to-answer", onclick }, h("span", line.title)),
  );
}

speak(history.state?.language, ...navigator.languages);
history.state?.drafts?.forEach(open);
addEventListener("hashchange", followAddress);
followAddress();
