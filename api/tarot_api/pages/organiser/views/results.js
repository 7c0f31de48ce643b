// The Results view: a round's tables, or in duplicate a board's travelling sheet.

import { button, h } from "../../common/dom.js";
import { listed, signed, t } from "../../common/words.js";
import { figure, primary, seatName } from "../parts/pieces.js";
import { progressOf, roundInPlay } from "../parts/progress.js";
import { seatAgain, warnings } from "../parts/proposal.js";
import { movementReply, scoreReply } from "../state/answers.js";
import { boardsOf, isDuplicate, playsOf, roundsOf, seatsUpTo, slotOf } from "../state/document.js";
import { clearSlot, figureIn, isVacant, textsOf, typeFigure } from "../state/figures.js";
import { choose, memo, screen } from "../state/screen.js";

const MOST_LISTED = 12;

export function resultsView(record) {
  const { tournament } = record;
  const progress = progressOf(record);
  const plays = playsOf(tournament);
  const unit = isDuplicate(tournament) ? "board" : "round";
  const pages = unit === "board" ? boardsOf(plays) : roundsOf(tournament);
  // It is fixed on arrival, so that the last figure of a round does not turn the page.
  if (!pages.includes(screen[unit])) screen[unit] = firstPage(record, unit, pages);
  const page = screen[unit];
  const shown = plays.filter((play) => play[unit] === page);
  const next = pages[pages.indexOf(page) + 1];
  const turn = () => {
    choose({ [unit]: next });
    scrollTo(0, 0);
    enter(document.querySelector(".figure"));
  };
  const { answer } = scoreReply(tournament);
  const cardOf = unit === "board" ? boardLines(record, page) : tableCard;
  const card = (play) => {
    const entry = entryOf(play, record, progress);
    return cardOf(play, entry);
  };
  return [
    pageButtons(unit, pages, plays, progress),
    h("div.heading", h("h2", t(unit, { [unit]: page })), shown.length > 0 && awaited(unit, page, progress)),
    shown.length === 0 && unit === "round" && seatAgain("seat-next", page, t("seat.round", { round: page })),
    h(
      "div",
      { id: "sheets", class: unit === "board" ? "lines" : "cards", onkeydown: moveOn },
      shown.map(card),
    ),
    next && primary("next-page", `${t(unit, { [unit]: next })} →`, turn),
    strays(plays, progress),
    warnings(answer?.warnings),
    h("p.hint", t(`results.hint.${unit}`)),
  ];
}

function firstPage(record, unit, pages) {
  if (unit === "round") return roundInPlay(record);
  return boardsOf(progressOf(record).missing)[0] ?? pages[0];
}

function pageButtons(unit, pages, plays, { missing, faults }) {
  const tally = (some) => {
    const counts = new Map();
    for (const play of some) counts.set(play[unit], 1 + (counts.get(play[unit]) ?? 0));
    return (page) => counts.get(page) ?? 0;
  };
  const [due, lacking, wrong] = [plays, missing, plays.filter(({ slot }) => faults.has(slot))].map(tally);
  const one = (page) => {
    const isDone = due(page) > 0 && lacking(page) === 0;
    const [tone, mark] = wrong(page) > 0 ? ["bad", " ✗"] : isDone ? ["good", " ✓"] : ["plain", ""];
    const label = [h("strong", page), h("small", `${due(page) - lacking(page)}/${due(page)}${mark}`)];
    const props = { class: tone, "aria-pressed": page === screen[unit], title: t(unit, { [unit]: page }) };
    return button(`page-${page}`, label, () => choose({ [unit]: page }), props);
  };
  return h("div.pages", { role: "group", "aria-label": t(`column.${unit}`) }, pages.map(one));
}

function awaited(unit, page, { missing }) {
  const plays = missing.filter((play) => play[unit] === page);
  const count = plays.length;
  if (count === 0) return h("p", { id: "awaited" }, t("awaited.none"));
  const tables = listed(plays.map(({ table }) => String(table)));
  const isListed = unit === "round" && count <= MOST_LISTED;
  return h("p", { id: "awaited" }, t(isListed ? "awaited.tables" : "awaited", { count, tables }));
}

/** The faults of results that have no place in the grid, which can only be removed. */
function strays(plays, { faults }) {
  const due = new Set(plays.map(({ slot }) => slot));
  const stray = ([slot, said]) =>
    h(
      "div.error",
      h("p", said.join(" ")),
      button(`remove-${slot}`, t("remove"), () => clearSlot(slot)),
    );
  return [...faults].filter(([slot]) => !due.has(slot)).map(stray);
}

/** All that a card shows beside its names. A card is drawn again only when this changes. */
function entryOf(play, { figures }, { results, faults }) {
  const result = results.get(play.slot);
  return {
    texts: textsOf(play, result, figures[play.slot]),
    isIn: Boolean(result),
    hasHands: Boolean(result?.rows ?? result?.summary),
    sum: result?.balances?.reduce((sum, balance) => sum + balance, 0) ?? 0,
    faults: faults.get(play.slot) ?? [],
  };
}

function enter(field) {
  field?.focus();
  field?.select?.();
}

function moveOn(event) {
  const step = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || !event.target.matches(".figure")) return;
  event.preventDefault();
  const stops = [...document.querySelectorAll(".figure:enabled, #next-page")];
  enter(stops[stops.indexOf(event.target) + step]);
}

const isUnreadable = (text) => !/^\s*[-+−–]?$/.test(text) && figureIn(text) === null;

function figureField(play, index, { texts, hasHands }, label) {
  const id = `figure-${play.slot.replaceAll("/", "-")}-${index}`;
  const text = texts[index];
  const field = h("input.figure", {
    id,
    value: text,
    disabled: hasHands,
    inputmode: "numeric",
    enterkeyhint: "next",
    autocomplete: "off",
    "aria-invalid": isUnreadable(text) || null,
    oninput: (event) => typeFigure(play, index, event.target.value),
  });
  // A phone's keypad may have no minus.
  const flip = () => {
    typeFigure(play, index, /^[-−–]/.test(text) ? text.slice(1) : `-${text.replace("+", "")}`);
    document.getElementById(id).focus();
  };
  const sign = { class: "sign", tabindex: -1, disabled: hasHands, "aria-label": t("sign") };
  return h("div.entry", h("label", { for: id }, label), button(`${id}-sign`, "±", flip, sign), field);
}

function card(play, entry, ...content) {
  const { texts, isIn, hasHands, sum, faults } = entry;
  const said = [...faults];
  if (sum !== 0 && said.length === 0) said.push(t("sum", { sum: signed(sum) }));
  if (texts.some(isUnreadable)) said.push(t("not_a_figure"));
  const tone = said.length > 0 ? "bad" : isIn ? "good" : texts.some(Boolean) && "open";
  const retype = () => button(`retype-${play.slot}`, t("hands.retype"), () => clearSlot(play.slot));
  return h(
    "section.card",
    { id: `sheet-${play.slot.replaceAll("/", "-")}`, class: tone },
    content,
    h("p.said", { "aria-live": "polite" }, said.join(" ")),
    hasHands && [h("p.hint", t("hands")), retype()],
  );
}

function tableCard(play, entry) {
  const seat = (index) => {
    const label = [h("span.seat", seatName(index)), h("span", play.names[index] ?? "—")];
    if (isVacant(play, index, entry.texts[index])) return h("div.entry", h("p", label));
    return figureField(play, index, entry, label);
  };
  return memo(play.slot, [play, JSON.stringify(entry)], () =>
    card(play, entry, h("h3", t("table", play)), seatsUpTo(play.seats.length).map(seat)),
  );
}

/** Gives the function that draws one line of this board's travelling sheet. */
function boardLines({ tournament }, board) {
  const taker = movementReply(tournament).answer?.boards.find(({ number }) => number === board)?.taker;
  const { answer, isFresh } = scoreReply(tournament);
  const lines = answer?.boards.find(({ number }) => number === board)?.results ?? [];
  const notes = new Map(lines.map((line) => [slotOf({ ...line, board }), line]));
  return (play, entry) => {
    const { attack = null, defence = null } = (isFresh && notes.get(play.slot)) || {};
    return memo(play.slot, [play, JSON.stringify(entry), taker, attack, defence], () => {
      const defenders = new Set(play.names.filter((name) => name !== play.names[taker]));
      const who = taker !== undefined && h("strong", `${play.names[taker]} (${seatName(taker)})`);
      const label = h("span", h("span.seat", t("place", play)), who, h("small", [...defenders].join(", ")));
      const marks = (attack ?? defence) !== null && `${figure(attack) || "—"} / ${figure(defence) || "—"}`;
      return card(
        play,
        entry,
        figureField(play, 0, entry, label),
        h("p.marks", { title: t("marks") }, marks),
      );
    });
  };
}
