// A round's seating, by table and by name, for the screen, the paper and the wall.

import { h } from "../../common/dom.js";
import { t } from "../../common/words.js";
import { alphabetical, isDuplicate, namesOf, routesOf, seatsUpTo, sittingsOf } from "../state/document.js";
import { boardsText, seatName } from "./pieces.js";

export const seatsText = (held) => (held.length === 3 ? t("side.defence") : held.map(seatName).join("-"));
export const placeText = ({ table, held }) => `${t("table", { table })}, ${seatsText(held)}`;

export function byTable(tournament, round) {
  const card = (sitting) => {
    const seat = (each) => h("li", h("span.seat", seatName(each)), h("span", sitting.names[each] ?? "—"));
    const boards = isDuplicate(tournament) && !sitting.isRelay && `${t("column.boards")} `;
    const aside = sitting.boards && h("small", boards, boardsText(sitting));
    return h(
      "section.card",
      h("h3", t("table", sitting), aside),
      h("ul", seatsUpTo(sitting.seats.length).map(seat)),
    );
  };
  const sittings = sittingsOf(tournament).filter((sitting) => sitting.round === round);
  return sittings.length > 0 ? h("div.cards.room", sittings.map(card)) : notSeated(round);
}

export function byName(tournament, round) {
  const names = namesOf(tournament);
  const routes = routesOf(tournament);
  const lines = alphabetical(names).flatMap((entrant) =>
    routes[entrant]
      .filter((place) => place.round === round)
      .map((place) => h("li", h("span", names[entrant]), h("strong", placeText(place)))),
  );
  return lines.length > 0 ? h("ul.directory", lines) : notSeated(round);
}

const notSeated = (round) => h("p", t("round.not_seated", { round }));

/** What to announce for the move into a round. The first round has none. */
export function announcement(plan, round) {
  const move = plan?.moves[round - 2];
  return move && h("p.move", move);
}
