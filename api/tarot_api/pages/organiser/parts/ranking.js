// The standings as the service wrote them, for the screen, the paper and the wall.

import { h } from "../../common/dom.js";
import { t } from "../../common/words.js";
import { namesOf } from "../state/document.js";
import { figure, table } from "./pieces.js";

export function rankingTitle({ answer, request }) {
  const round = request.after_round;
  return round ? t("standings.after", { title: answer.title, round }) : answer.title;
}

/** `isShown` chooses among the columns, by name. */
export function ranking({ answer, request }, isShown = () => true) {
  const names = namesOf(request.tournament);
  const columns = answer.columns.map((column, index) => ({ ...column, index }));
  const number = columns.find(({ name }) => name === "number");
  const shown = columns.filter((column) => column !== number && isShown(column.name));
  const cells = (row) =>
    shown.map(({ name, index }) => (name === "name" ? names[row[number.index]] : row[index]));
  const teams = answer.teams.map(({ rank, team, total }) => [rank, team, figure(total)]);
  return h(
    "div.ranking",
    teams.length > 0 && h("div", { id: "teams" }, table(["rank", "team", "total"], teams)),
    h("div", { id: "ranking" }, table(shown, answer.rows.map(cells))),
  );
}
