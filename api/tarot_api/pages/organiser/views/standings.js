// The Standings view: the ranking after any round, its CSV, and the cut to the next session.

import { button, h } from "../../common/dom.js";
import { input, select } from "../../common/fields.js";
import { saveCsv } from "../../common/files.js";
import { t } from "../../common/words.js";
import { fileName } from "../parts/document-file.js";
import { figure, panel, primary, sentences, staleness, table } from "../parts/pieces.js";
import { progressOf } from "../parts/progress.js";
import { warnings } from "../parts/proposal.js";
import { ranking, rankingTitle } from "../parts/ranking.js";
import { ask, scoreReply, standingsReply } from "../state/answers.js";
import { namesOf, roundsOf, sessionOf } from "../state/document.js";
import { figureIn } from "../state/figures.js";
import { choose, memo, screen, show } from "../state/screen.js";
import { recordOf } from "../state/storage.js";
import { begin } from "../state/store.js";

export function afterRoundField(tournament) {
  const earlier = roundsOf(tournament).slice(0, -1);
  if (!earlier.includes(screen.afterRound)) screen.afterRound = null;
  return select({
    id: "after-round",
    label: t("standings.when"),
    value: screen.afterRound,
    choices: [
      [null, t("standings.now")],
      ...earlier.map((round) => [round, t("standings.round", { round })]),
    ],
    set: (afterRound) => choose({ afterRound }),
  });
}

export function standingsView(record) {
  const { tournament } = record;
  const when = afterRoundField(tournament);
  const reply = standingsReply(tournament, screen.afterRound);
  const score = scoreReply(tournament);
  const csv = () => saveCsv(fileName(tournament, "csv"), reply.answer.text);
  const count = progressOf(record).missing.filter(
    ({ round }) => round <= (screen.afterRound ?? round),
  ).length;
  return [
    panel(
      "standings",
      reply.answer ? rankingTitle(reply) : t("tab.standings"),
      h(
        "div.row.tools",
        when,
        button("csv", t("standings.csv"), csv, { disabled: !(reply.isFresh && reply.answer) }),
        button("to-print", t("tab.print"), () => show("print", { printout: "standings" })),
      ),
      staleness(reply),
      count > 0 && h("p.hint", t("awaited", { count })),
      sentences("error", score.answer?.faults),
      warnings(score.answer?.warnings),
      reply.answer && memo("ranking", [reply.answer], () => ranking(reply)),
    ),
    panel(
      "next-session",
      t("next"),
      score.answer?.final ? cut(tournament, score.answer) : h("p.hint", t("next.not_yet")),
    ),
  ];
}

function cut(tournament, score) {
  const text = screen.keep.trim();
  const keep = text ? figureIn(text) : null;
  const isUnreadable = text !== "" && keep === null;
  const reply = ask("next", "/v1/tournaments/next", { tournament, keep });
  const errors = isUnreadable ? [{ detail: t("not_a_figure") }] : reply.isFresh ? reply.errors : [];
  const set = (typed) => choose({ keep: typed });
  const suggestion = (count) =>
    button(`keep-${count}`, t("next.keep_these", { count: Number(count) }), () => set(count));
  return [
    input({
      id: "keep",
      label: t("next.keep"),
      value: screen.keep,
      set,
      errors,
      placeholder: t("next.all"),
      inputmode: "numeric",
    }),
    h("div.row", errors.flatMap((error) => error.suggestions ?? []).map(suggestion)),
    staleness({ ...reply, answer: null }),
    reply.isFresh && reply.answer && !isUnreadable && nextSession(reply.answer, tournament, score),
  ];
}

function nextSession({ tournament: next, warnings: said }, tournament, { standings }) {
  const names = namesOf(next);
  const isCut = ({ entrant }) =>
    next.entrants[entrant].eliminated && !tournament.entrants[entrant].eliminated;
  const rows = standings
    .filter(isCut)
    .map(({ rank, entrant, total }) => [rank, names[entrant], figure(total)]);
  const facts = { session: sessionOf(next), weight: next.weight ?? 1, count: rows.length };
  return [
    h("p", t("next.weight", facts), " ", t(rows.length > 0 ? "next.cut" : "next.nobody", facts)),
    rows.length > 0 && h("div", { id: "cut" }, table(["rank", "name", "total"], rows)),
    sentences("warning", said),
    primary("begin-next", t("next.begin", facts), () => begin(recordOf(next)) && show("players")),
  ];
}
