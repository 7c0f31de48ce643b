// The wall: a second window in large type, and the view that tells it what to show.

import { button, h } from "../../common/dom.js";
import { numberChoices, radios, select } from "../../common/fields.js";
import { t } from "../../common/words.js";
import { panel, primary, staleness } from "../parts/pieces.js";
import { roundInPlay } from "../parts/progress.js";
import { ranking, rankingTitle } from "../parts/ranking.js";
import { announcement, byName, byTable } from "../parts/seating.js";
import { movementReply, standingsReply } from "../state/answers.js";
import { isSeated, roundsOf, upTo } from "../state/document.js";
import { memo, redraw, tell } from "../state/screen.js";
import { savedWall, saveWall } from "../state/storage.js";
import { store } from "../state/store.js";

const MINUTE = 60_000;
const LONGEST_ROUND = 120;
const PAGE_MS = 10_000;
const ON_THE_WALL = ["rank", "name", "line", "total"];
const STOPPED = { endsAt: null, left: null };

const timeLeft = ({ endsAt, left, minutes }) =>
  endsAt ? Math.max(0, endsAt - Date.now()) : (left ?? minutes * MINUTE);

function clockText(wall) {
  const seconds = Math.ceil(timeLeft(wall) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

const clock = (wall) =>
  h("p.clock", { id: "clock", role: "timer", class: timeLeft(wall) === 0 && "over" }, clockText(wall));

/** Keeps a clock that is on the screen going. On the wall, a list too long for it is shown page by page. */
export function keepTime(isTheWall) {
  setInterval(() => {
    const shown = document.getElementById("clock");
    if (shown && shown.textContent !== clockText(savedWall())) redraw();
  }, 250);
  if (isTheWall) setInterval(turnThePage, PAGE_MS);
}

function turnThePage() {
  const list = document.getElementById("posted");
  const isAtTheEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 2;
  list.scrollTo({ top: isAtTheEnd ? 0 : list.scrollTop + 0.7 * list.clientHeight, behavior: "smooth" });
}

export function wallView(record) {
  const saved = savedWall();
  const wall = saved.id === store.id ? saved : { ...saved, id: store.id, round: null };
  const set = (changes) => (saveWall({ ...wall, ...changes }) ? tell() : tell(t("wall.not_kept")));
  const openWindow = () => {
    set({});
    open("#wall-window", "tarot-wall", "popup,width=1280,height=720");
  };
  const shows = ["by_table", "by_name", "standings"].map((name) => [name, t(`print.${name}`)]);
  const round = {
    id: "wall-round",
    label: t("column.round"),
    value: wall.round,
    choices: [[null, t("wall.in_play")], ...numberChoices(roundsOf(record.tournament))],
    set: (chosen) => set({ round: chosen }),
  };
  const minutes = {
    id: "minutes",
    label: t("wall.minutes"),
    value: wall.minutes,
    choices: numberChoices(upTo(LONGEST_ROUND)),
    set: (chosen) => set({ minutes: chosen, ...STOPPED }),
  };
  const run = wall.endsAt
    ? button("clock-run", t("wall.pause"), () => set({ endsAt: null, left: timeLeft(wall) }))
    : primary("clock-run", t("wall.start"), () => set({ endsAt: Date.now() + timeLeft(wall), left: null }));
  return h(
    "div.halves",
    panel(
      "wall",
      t("wall"),
      radios({
        id: "shows",
        label: t("wall.shows"),
        value: wall.shows,
        choices: shows,
        set: (name) => set({ shows: name }),
      }),
      select(round),
      primary("open-wall", t("wall.open"), openWindow),
      h("p.hint", t("wall.hint")),
    ),
    panel(
      "timing",
      t("wall.clock"),
      clock(wall),
      select(minutes),
      h(
        "div.row",
        run,
        button("clock-reset", t("wall.reset"), () => set(STOPPED)),
      ),
    ),
  );
}

export function wallWindow() {
  const { tournament } = store.record;
  const wall = savedWall();
  document.title = t("wall");
  const posted = wall.shows === "standings" ? postedStandings : postedSeating;
  const [title, above, list] = isSeated(tournament) ? posted(tournament, wall) : [t("not_seated")];
  return h(
    "main.wall",
    h("header", h("div", h("p", tournament.title), h("h1", title)), clock(wall)),
    h("div", above),
    h("div", { id: "posted" }, list),
  );
}

function postedSeating(tournament, { shows, round: chosen }) {
  const round = chosen ?? roundInPlay(store.record);
  const { answer, isFresh } = movementReply(tournament);
  const layout = shows === "by_name" ? byName : byTable;
  const list = memo("seating", [tournament, shows, round], () => layout(tournament, round));
  return [t("round", { round }), isFresh && announcement(answer, round), list];
}

function postedStandings(tournament) {
  const reply = standingsReply(tournament, null);
  if (!reply.answer) return [t("tab.standings"), staleness(reply)];
  const list = memo("ranking", [reply.answer], () => ranking(reply, (name) => ON_THE_WALL.includes(name)));
  return [rankingTitle(reply), reply.isAway && staleness(reply), list];
}
