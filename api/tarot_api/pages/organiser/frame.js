// What surrounds a view: the tabs above it, and below it the bar that says what is kept.

import { button, h } from "../common/dom.js";
import { saveLanguage } from "../common/storage.js";
import { LANGUAGES, language, speak, t } from "../common/words.js";
import { canBeSaved, saveDocument } from "./parts/document-file.js";
import { roundsIn } from "./parts/progress.js";
import { proposalView } from "./parts/proposal.js";
import { formatsReply, isServiceAway, isWaiting, scoreReply } from "./state/answers.js";
import { isSeated } from "./state/document.js";
import { redraw, screen, show } from "./state/screen.js";
import { redo, store, undo } from "./state/store.js";
import { filesView } from "./views/files.js";
import { playersView } from "./views/players.js";
import { printView } from "./views/print.js";
import { resultsView } from "./views/results.js";
import { rulingsView } from "./views/rulings.js";
import { standingsView } from "./views/standings.js";
import { wallView } from "./views/wall.js";

const VIEWS = {
  players: playersView,
  results: resultsView,
  rulings: rulingsView,
  standings: standingsView,
  print: printView,
  wall: wallView,
  files: filesView,
};
const BEFORE_SEATING = ["players", "files"];

export function frame() {
  const { record } = store;
  const name = Object.hasOwn(VIEWS, screen.view) ? screen.view : "players";
  const address = `#${name}/${store.id}`;
  if (location.hash !== address) history.replaceState(null, "", address);
  document.title = `${t(`tab.${name}`)} · ${record.tournament.title || t("title")}`;
  formatsReply(); // asked now, so that a ruling can be entered while the service is away
  const content = [viewOf(name, record)];
  const status = bar(record);
  const refusals = isSeated(record.tournament) ? scoreReply(record.tournament).errors : [];
  const alerts = [
    refusals.map(({ detail }) => h("p.error", detail)),
    screen.notices.map((notice) => h("p.warning", notice)),
  ];
  return [
    masthead(name, record.tournament),
    h(
      "main",
      { "aria-busy": isWaiting() || screen.isReading },
      h("h1.unseen", t(`tab.${name}`)),
      h("div.alerts", { id: "alerts", role: "alert" }, alerts),
      h("div.view", { key: screen.proposal ? "proposal" : name }, content),
    ),
    status,
  ];
}

function viewOf(name, record) {
  if (screen.proposal) return proposalView(record);
  if (isSeated(record.tournament) || BEFORE_SEATING.includes(name)) return VIEWS[name](record);
  const back = button("to-players", t("tab.players"), () => show("players"));
  return h("section.panel", h("p", t("not_seated")), back);
}

function masthead(shown, tournament) {
  const tab = (name) => {
    const props = {
      id: `tab-${name}`,
      href: `#${name}/${store.id}`,
      "aria-current": name === shown && "page",
    };
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      show(name);
    };
    return h("a", { ...props, onclick }, t(`tab.${name}`));
  };
  const tongue = ([code, name]) => {
    const choose = () => {
      speak(code);
      saveLanguage(code);
      redraw();
    };
    const props = { lang: code, "aria-label": name, "aria-pressed": code === language() };
    return button(`lang-${code}`, code.toUpperCase(), choose, props);
  };
  return h(
    "header.top",
    h("p.brand", tournament.title || t("title")),
    h("div.tongues", h("a", { href: "/" }, t("desk")), Object.entries(LANGUAGES).map(tongue)),
    h("nav", Object.keys(VIEWS).map(tab)),
  );
}

function bar(record) {
  const [tone, message] = keeping(record);
  const step = (id, sign, act, steps) =>
    button(id, sign, act, { disabled: steps.length === 0, "aria-label": t(id), title: t(id) });
  const save = { class: tone !== "plain" && "primary", disabled: !canBeSaved(record.tournament) };
  return h(
    "footer.bar",
    { class: tone },
    step("undo", "↶", undo, store.past),
    step("redo", "↷", redo, store.future),
    h("p", { id: "status", role: "status" }, isServiceAway() && h("strong", t("away"), " "), message),
    button("save", t("file.save"), saveDocument, save),
  );
}

function keeping(record) {
  const { file, tournament } = record;
  if (!store.isKept) return ["bad", t(file.isCurrent ? "kept.file_only" : "kept.not")];
  if (file.isCurrent) return ["plain", t("kept.file")];
  const rounds = roundsIn(record);
  if (rounds > file.rounds) return ["open", t("kept.round", { round: rounds })];
  return ["plain", tournament.entrants.length > 0 ? t("kept.browser") : ""];
}
