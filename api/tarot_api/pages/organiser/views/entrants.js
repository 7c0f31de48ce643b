// The list of players: adding to it, correcting one, and marking who has left.

import { nullIfUnreachable, post, postFile } from "../../common/api.js";
import { button, h, reveal } from "../../common/dom.js";
import { checkbox, errorList, input, select } from "../../common/fields.js";
import { listed, t } from "../../common/words.js";
import { openDocument, opener } from "../parts/document-file.js";
import { panel, primary, table } from "../parts/pieces.js";
import { propose } from "../parts/proposal.js";
import { isSeated, namesOf, roundsOf } from "../state/document.js";
import { choose, memo, screen, tell } from "../state/screen.js";
import { change, changeForm, store } from "../state/store.js";

const LONGEST = { name: 40, licence: 80, club: 80, team: 40 };
const MOST_NAMED = 5;

export function entrantsPanel(record) {
  const { tournament, forms } = record;
  const onkeydown = (event) => {
    const { value, selectionStart } = event.target;
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || selectionStart < value.length) return;
    event.preventDefault();
    addTyped();
  };
  const oninput = (event) => changeForm("names", event.target.value);
  const box = {
    id: "names",
    rows: 3,
    value: forms.names,
    oninput,
    onkeydown,
    "aria-describedby": "names-hint",
  };
  const open = (file) => (/\.json$/i.test(file.name) ? openDocument(file) : addFile(file));
  return panel(
    "entrants",
    t("entrants", { count: tournament.entrants.length }),
    h(
      "div.field",
      h("label", { for: "names" }, t(isSeated(tournament) ? "names.late" : "names")),
      h("textarea", box),
      h("p.hint", { id: "names-hint" }, t("names.hint")),
      errorList("names", screen.listErrors),
    ),
    h("div.row", primary("add", t("add"), addTyped, !forms.names?.trim()), opener(t("list.open"), open)),
    tournament.entrants[forms.entrant?.number] && editor(record),
    memo("entrants", [tournament.entrants], () => list(tournament)),
  );
}

function refuse(errors) {
  const withLine = ({ line, detail }) => ({ detail: line ? t("list.line", { line, detail }) : detail });
  choose({ listErrors: errors.map(withLine) });
}

/** The line is ended first, so that the next name can be typed while the service reads this one, or is away. */
function addTyped() {
  const text = store.record.forms.names?.trimEnd();
  if (!text) return;
  changeForm("names", `${text}\n`);
  if (!screen.isReading) addEndedLines();
}

const endedLines = (text = "") => text.slice(0, text.lastIndexOf("\n") + 1);

async function addEndedLines() {
  const text = endedLines(store.record.forms.names);
  choose({ isReading: true });
  await add(post("/v1/entrants/parse", { text }).catch(nullIfUnreachable), text);
  const waiting = endedLines(store.record.forms.names);
  if (waiting.trim() && !waiting.startsWith(text)) return addEndedLines();
  choose({ isReading: false });
}

const addFile = (file) => add(postFile("/v1/entrants/parse", file), null);

async function add(parsing, typed) {
  const { id } = store;
  const reply = await parsing;
  if (!reply?.answer) return refuse(reply?.errors ?? [{ detail: t("list.away") }]);
  const { entrants, warnings } = reply.answer;
  const amend = (tournament) => ({ ...tournament, entrants: [...tournament.entrants, ...entrants] });
  const amended = amend(store.record.tournament);
  if (amended.entrants.length >= 2) {
    const check = await post("/v1/tournaments/score", { tournament: amended }).catch(nullIfUnreachable);
    // A list that is opened twice is refused here, since its names could only be removed one by one.
    const first = amended.entrants.length - entrants.length;
    const isOfTheNew = ({ pointer }) => pointer?.match(/^\/tournament\/entrants\/(\d+)/)?.[1] >= first;
    if (check?.isMalformed || check?.errors.some(isOfTheNew)) return refuse(check.errors);
  }
  if (store.id !== id) return;
  screen.listErrors = [];
  tell(...screen.notices, ...warnings.map(({ message }) => message));
  const rest = (text = "") => (typed && text.startsWith(typed) ? text.slice(typed.length) : text);
  const tidy = (forms) => ({ ...forms, names: rest(forms.names) });
  if (!isSeated(store.record.tournament))
    return change(({ tournament, forms }) => ({ tournament: amend(tournament), forms: tidy(forms) }));
  const names = entrants.map(({ name }) => name);
  const who = names.length > MOST_NAMED ? t("entrants", { count: names.length }) : listed(names);
  propose({ title: t("list.add", { who }), amend, tidy });
}

function remarkOn({ left_after: round, eliminated, ranked }) {
  if (round === 0) return t("left.absent");
  if (round) return t("left.after", { round });
  if (eliminated) return t("eliminated");
  return ranked === false && t("dummy");
}

function list(tournament) {
  const { entrants } = tournament;
  const names = namesOf(tournament);
  const details = ["licence", "club", "team"].filter((field) => entrants.some((entrant) => entrant[field]));
  const row = (entrant, number) => {
    const edit = () => {
      changeForm("entrant", { number, ...entrant }, null);
      reveal(document.getElementById("entrant-name"));
    };
    const remark = remarkOn(entrant);
    const name = button(`entrant-${number}`, names[number], edit, { class: "link" });
    return [[name, remark && h("span.aside", remark)], ...details.map((field) => entrant[field])];
  };
  if (entrants.length === 0) return null;
  return h("div.list", h("p.hint", t("list.hint")), table(["name", ...details], entrants.map(row)));
}

const closed = (forms) => ({ ...forms, entrant: undefined });

function changeEntrants(amend, tidy = closed) {
  change(({ tournament, forms }) => ({
    tournament: { ...tournament, entrants: amend(tournament.entrants) },
    forms: tidy(forms),
  }));
}

/** Only a departure, or a return, can move anybody. */
function saveEntrant(number, entrant) {
  const round = entrant.left_after ?? null;
  const roundBefore = store.record.tournament.entrants[number].left_after ?? null;
  if (round === roundBefore) return changeEntrants((all) => all.with(number, entrant));
  const amend = (before) => ({ ...before, entrants: before.entrants.with(number, entrant) });
  const title = `${entrant.name} · ${remarkOn(entrant) || t("left.not")}`;
  propose({ title, amend, earliest: (round ?? 0) + 1, tidy: closed });
}

function editor({ tournament, forms }) {
  const { number, ...edited } = forms.entrant;
  const set = (field) => (value) =>
    changeForm("entrant", { ...forms.entrant, [field]: value }, `entrant ${field}`);
  const text = ([field, maxlength]) => {
    const label = t(`column.${field}`);
    return input({ id: `entrant-${field}`, label, value: edited[field], set: set(field), maxlength });
  };
  const trimmed = Object.keys(LONGEST).map((field) => [field, edited[field]?.trim() || undefined]);
  const entrant = { ...edited, ...Object.fromEntries(trimmed) };
  // A ruling that was begun would now name the next in the list.
  const tidy = (kept) => ({ ...closed(kept), ruling: undefined });
  const remove = () => changeEntrants((all) => all.toSpliced(number, 1), tidy);
  const departures = roundsOf(tournament).map((round) => round - 1);
  const left = {
    id: "entrant-left",
    label: t("left"),
    value: edited.left_after,
    choices: [[null, t("left.not")], ...departures.map((round) => [round, remarkOn({ left_after: round })])],
    set: (round) => set("left_after")(round ?? undefined),
  };
  const dummy = { id: "entrant-dummy", label: t("dummy.is"), value: edited.ranked === false };
  // Seats, rulings and earlier sessions name an entrant by his place in the list.
  const isRemovable = !isSeated(tournament) && !tournament.earlier_tables && !tournament.rulings?.length;
  return h(
    "div.editor",
    h("div.grid.wide", Object.entries(LONGEST).map(text), isSeated(tournament) && select(left)),
    checkbox({ ...dummy, set: (isDummy) => set("ranked")(isDummy ? false : undefined) }),
    h(
      "div.row",
      primary("entrant-save", t("confirm"), () => saveEntrant(number, entrant), !entrant.name),
      button("entrant-cancel", t("cancel"), () => changeForm("entrant", undefined, null)),
      isRemovable && button("entrant-remove", t("remove"), remove),
    ),
  );
}
