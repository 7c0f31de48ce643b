// The Tournaments view: starting one, opening a file, and those that this browser keeps.

import { button, h } from "../../common/dom.js";
import { saveFile } from "../../common/files.js";
import { language, t } from "../../common/words.js";
import { openDocument, opener } from "../parts/document-file.js";
import { panel } from "../parts/pieces.js";
import { sessionOf } from "../state/document.js";
import { redraw, show } from "../state/screen.js";
import { erase, shelf } from "../state/storage.js";
import { begin, blankRecord, keep, resume, store } from "../state/store.js";

export function filesView() {
  const start = button("new", t("files.new"), () => begin(blankRecord()) && show("players"));
  return panel(
    "files",
    t("tab.files"),
    h("div.row", start, opener(t("files.open"), openDocument)),
    h("p.hint", t("files.hint")),
    h("div.cards", shelf().map(card)),
  );
}

function card({ id, text, record }) {
  const title = record ? record.tournament.title || t("files.untitled") : t("files.unreadable");
  const remove = () => {
    if (!confirm(t(record?.file.isCurrent ? "files.erase" : "files.erase_unsaved", { title }))) return;
    erase(id);
    if (!store.isKept) keep(); // there may be room for it now
    redraw();
  };
  const reopen = () => {
    resume(id);
    show("players");
  };
  const rescue = () => saveFile(`${t("file.name")}-${id}.txt`, text, "text/plain");
  const actions = [
    record ? button(`open-${id}`, t("files.resume"), reopen) : button(`rescue-${id}`, t("file.save"), rescue),
    button(`erase-${id}`, t("remove"), remove),
  ];
  return h(
    "section.card",
    { key: id, class: id === store.id && "good" },
    h("h3", title),
    record && summaryOf(record),
    id === store.id ? h("p", t("files.in_hand")) : h("div.row", actions),
  );
}

function summaryOf({ tournament, changedAt, file }) {
  const facts = [
    t(`format.${tournament.format}`),
    t("entrants", { count: tournament.entrants.length }),
    t("files.results", { count: tournament.results?.length ?? 0 }),
    sessionOf(tournament) > 1 && t("session", { session: sessionOf(tournament) }),
    new Date(changedAt).toLocaleString(language() === "en" ? "en-GB" : "fr", {
      dateStyle: "medium",
      timeStyle: "short",
    }),
  ];
  return [
    h("p", facts.filter(Boolean).join(" · ")),
    h("p.hint", t(file.isCurrent ? "kept.file" : "kept.browser")),
  ];
}
