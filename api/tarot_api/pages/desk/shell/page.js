// The frame around a view: its tabs, its heading, the panels of the question and the answer, and the dialog.

import { button, h, patch } from "../../common/dom.js";
import { dialog } from "../parts/picker.js";
import { share } from "../parts/share.js";
import { fragmentOf } from "../state/link.js";
import { withNewHand, withStatedTable } from "../state/seating.js";
import { eveningOf } from "../state/state.js";
import { rulesInForce } from "../state/table.js";
import { TABS } from "../views/all.js";
import { LANGUAGES, language, t } from "../words.js";
import { verdictBar } from "./verdict-bar.js";

const ICON = new URL("../icon.svg", import.meta.url).href;
const byId = (id) => document.getElementById(id);

export function drawPage(desk) {
  const { view, picking, alerts, busy } = desk;
  document.documentElement.lang = language();
  document.title = `${t(`${view.name}.title`)} · ${t("title")}`;
  if (!picking) byId("picker")?.close();
  const banners = alerts.map((alert) => h("p.warning.banner", alert));
  const { edition } = rulesInForce((desk.table ?? eveningOf(desk.state)).rules);
  patch(
    byId("desk"),
    masthead(desk),
    h(
      "main",
      { "aria-busy": busy },
      h("div", { id: "alerts", role: "alert", tabindex: -1 }, banners),
      workspace(desk),
    ),
    h("footer", t("footer", { edition }), " ", links()),
    verdictBar(desk),
    dialog(desk),
  );
  if (picking && !byId("picker").open) byId("picker").showModal();
}

/** Someone who is sent a link comes for the answer, which a narrow screen shows below the question. */
export function showAnswer() {
  const answer = byId("answer");
  if (answer.getBoundingClientRect().top > innerHeight / 2) answer.scrollIntoView();
}

export const showWrittenRow = () =>
  document.querySelector("tbody.written")?.scrollIntoView({ block: "center" });

export function unreachable(retry) {
  return h("div.unreachable", h("p.error", t("unreachable")), button("retry", t("retry"), retry));
}

const links = () => [
  h("a", { id: "organiser", href: "/tournament" }, t("footer.organiser")),
  " · ",
  h("a", { href: "/docs" }, t("footer.api")),
];

function masthead({ view: shown, show, switchLanguage }) {
  const tab = (view) => {
    const onclick = (event) => {
      event.preventDefault();
      show(view.name);
    };
    const current = view.name === (shown.tab ?? shown.name) ? "page" : null;
    const props = { id: `tab-${view.name}`, href: `#${view.name}`, onclick, "aria-current": current };
    return h("a", props, t(`${view.name}.tab`));
  };
  const tongue = ([code, name]) => {
    const props = { lang: code, "aria-label": name, "aria-pressed": code === language() };
    return button(`lang-${code}`, code.toUpperCase(), () => switchLanguage(code), props);
  };
  return h(
    "header.masthead",
    h("p.brand", h("img", { src: ICON, alt: "", width: 32, height: 32 }), t("title")),
    h("div.languages", Object.entries(LANGUAGES).map(tongue)),
    h("nav", { "aria-label": t("views") }, TABS.map(tab)),
  );
}

function workspace(desk) {
  const { view, state, result, notify } = desk;
  const form = view.form(desk); // first, since its fields take their errors
  const answer = result?.answer ? view.answer(desk) : noAnswer(desk);
  const link = new URL(fragmentOf(state, view.name), location.href).href;
  const curls = [result, result?.claim, result?.bestPlay].map((reply) => reply?.curl).filter(Boolean);
  return h(
    "div.workspace",
    { key: view.name },
    h("div.heading", h("h1", t(`${view.name}.title`)), h("div.row", (view.tools ?? handTools)(desk))),
    h("section.panel.question", { "aria-label": t("question") }, form),
    h(
      "div.outcome",
      h("section.panel.answer", { id: "answer", tabindex: -1 }, h("h2.unseen", t("answer")), answer),
      share({ label: t(view.name === "evening" ? "share.evening" : "share.link"), link, curls, notify }),
    ),
  );
}

function handTools({ view, state, change }) {
  const example = ([name, { players, ...question }]) => {
    const load = () =>
      change(withStatedTable(withNewHand(state, view.name, question), view.name, { players }));
    return button(name, t(name), load);
  };
  return [
    Object.entries(view.examples).map(example),
    button("clear", t("clear"), () => change(withNewHand(state, view.name))),
  ];
}

function noAnswer({ view, errors, result, busy, retry, unreachable: isUnreachable }) {
  if (isUnreachable) return unreachable(retry);
  if (errors.all.length) {
    return [h("p.empty", t("refused")), errors.takeRest().map((error) => h("p.error", error.detail))];
  }
  return h("p.empty", busy ? t("asking") : (result?.needed ?? t(`${view.name}.empty`)));
}
