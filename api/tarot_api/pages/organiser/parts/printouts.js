// What can be printed. A card or a slip is never cut by the end of a page, and names its tournament.

import { h } from "../../common/dom.js";
import { t } from "../../common/words.js";
import { movementReply, scoreReply, standingsReply } from "../state/answers.js";
import {
  alphabetical,
  boardsOf,
  isDuplicate,
  namesOf,
  playsOf,
  routesOf,
  seatsUpTo,
  sessionOf,
  upTo,
} from "../state/document.js";
import { screen } from "../state/screen.js";
import { boardsText, figure, seatName, staleness, table } from "./pieces.js";
import { ranking, rankingTitle } from "./ranking.js";
import { announcement, byName, byTable, seatsText } from "./seating.js";

const MOST_COLUMNS = 16; // beyond that, the rounds do not fit across a page
const MOST_LINES = 40; // beyond that, an entrant's boards need two columns to fit on a page

export const PRINTOUTS = {
  by_table: { isByRound: true, pages: seating(byTable) },
  by_name: { isByRound: true, pages: seating(byName) },
  routes: { pages: routeCards },
  table_sheets: { only: "free", isByRound: true, pages: tableSheets },
  travelling_sheets: { only: "duplicate", pages: travellingSheets },
  standings: { pages: standings },
  own_boards: { only: "duplicate", pages: ownBoards },
};

function occasion(tournament) {
  const session = sessionOf(tournament);
  return [tournament.title, session > 1 && t("session", { session })].filter(Boolean).join(" · ");
}

const heading = (tournament, title) => h("header", h("h2", title), h("p", occasion(tournament)));
const slip = (tournament, title, ...content) => h("section.slip", heading(tournament, title), content);
const blanks = (count) => Array(count).fill("");

function seating(layout) {
  return (tournament, round) => {
    const { answer, isFresh } = movementReply(tournament);
    const move = isFresh && announcement(answer, round);
    return [heading(tournament, t("round", { round })), move, layout(tournament, round)];
  };
}

function routeCards(tournament) {
  const [names, routes] = [namesOf(tournament), routesOf(tournament)];
  const hasBoards = isDuplicate(tournament);
  const columns = ["round", "table", "seat", hasBoards ? "boards" : "score"];
  const row = (place) => [
    place.round,
    place.table,
    seatsText(place.held),
    hasBoards ? boardsText(place) : "",
  ];
  const card = (entrant) => slip(tournament, names[entrant], table(columns, routes[entrant].map(row)));
  const seated = alphabetical(names).filter((entrant) => routes[entrant].length > 0);
  return h("div.slips.small", seated.map(card));
}

function tableSheets(tournament, round) {
  const deals = tournament.deals ?? movementReply(tournament).answer?.tournament.deals ?? 0;
  const sheet = (play) => {
    const player = (seat) => ({
      name: "player",
      heading: [h("small", seatName(seat)), play.names[seat] ?? "—"],
    });
    const columns = ["deal", "contract", "oudlers", "points", ...seatsUpTo(play.seats.length).map(player)];
    const row = (label) => [label, ...blanks(columns.length - 1)];
    const rows = [...upTo(deals), t("column.total"), t("column.initials")].map(row);
    return slip(tournament, t("place", play), table(columns, rows));
  };
  const plays = playsOf(tournament).filter((play) => play.round === round);
  return plays.length > 0
    ? h("div.slips.to-fill", plays.map(sheet))
    : h("p", t("round.not_seated", { round }));
}

function travellingSheets(tournament) {
  const reply = movementReply(tournament);
  if (!reply.answer) return staleness(reply);
  const plays = playsOf(tournament);
  const sheet = (board) => {
    const { dealer, taker } = reply.answer.boards.find(({ number }) => number === board) ?? {};
    const row = ({ round, table: number, names }) => {
      const defenders = new Set(names.filter((name) => name !== names[taker]));
      return [round, number, names[taker], [...defenders].join(", "), ...blanks(3)];
    };
    const rows = plays.filter((play) => play.board === board).map(row);
    const title = t("print.board", { board, dealer: seatName(dealer), taker: seatName(taker) });
    return slip(
      tournament,
      title,
      table(["round", "table", "taker", "defenders", "oudlers", "points", "score"], rows),
    );
  };
  return h("div.slips.to-fill", boardsOf(plays).map(sheet));
}

function standings(tournament) {
  const reply = standingsReply(tournament, screen.afterRound);
  if (!reply.answer) return staleness(reply);
  const { columns } = reply.answer;
  const leftOut = columns.length > MOST_COLUMNS ? ["licence", "in_round"] : ["licence"];
  const list = ranking(reply, (name) => !leftOut.includes(name));
  return [heading(tournament, rankingTitle(reply)), staleness(reply), list];
}

function ownBoards(tournament) {
  const reply = scoreReply(tournament);
  if (!reply.answer) return staleness(reply);
  const names = namesOf(reply.request.tournament);
  const players = reply.answer.standings.filter(({ boards }) => boards.length > 0);
  const isLong = players.some(({ boards }) => boards.length > MOST_LINES);
  const row = ({ board, round, side, score, mark }) => [
    board,
    round,
    t(`side.${side}`),
    ...[score, mark].map(figure),
  ];
  const lines = (boards) => table(["board", "round", "side", "score", "mark"], boards.map(row));
  const sideBySide = (boards) => {
    const half = Math.ceil(boards.length / 2);
    return h("div.slips.small", lines(boards.slice(0, half)), lines(boards.slice(half)));
  };
  const sheet = ({ entrant, rank, total, penalties, boards }) => {
    const summary = h("p", t("print.own", { rank, total: figure(total), penalties: figure(penalties) }));
    return slip(
      tournament,
      names[entrant],
      summary,
      staleness(reply),
      isLong ? sideBySide(boards) : lines(boards),
    );
  };
  return h("div.slips", { class: !isLong && "small" }, players.map(sheet));
}
