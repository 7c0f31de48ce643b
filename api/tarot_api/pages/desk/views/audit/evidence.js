// Which of the grid's tricks are sent as evidence.
//
// Where nobody has said who led, the service gives the lead to the winner of the trick before. If the cards
// were entered from another seat, either their order or their players must be wrong, and only the user knows
// which.

import { firstOf, rowAt, tricksOf } from "../../state/grid.js";
import { isGiven } from "../../state/values.js";

/**
 * `audit(tricks)` asks the service, and gives {reply} with anything else. This gives the same for the tricks
 * that can be judged, with `leftOut`, and with `hadTheLead`: a map of seats by trick.
 */
export async function onTheEvidence({ grid, hand }, players, audit) {
  const isDealerKnown = isGiven(hand.dealer);
  const entered = tricksOf(grid, players, { isDealerKnown });
  const audited = await audit(entered.tricks);
  const judged = audited.reply.answer?.tricks.filter(({ cards }) => cards.length) ?? [];
  const hadTheLead = new Map(judged.map((trick) => [trick.trick_number, trick.leader]));
  const isMisplaced = (number) => hadTheLead.get(number) !== firstOf(rowAt(grid, number));
  const misplaced = [...hadTheLead.keys()].filter(isMisplaced);
  const { tricks, leftOut } = tricksOf(grid, players, { isDealerKnown, misplaced });
  return { ...(misplaced.length ? await audit(tricks) : audited), leftOut, hadTheLead };
}
