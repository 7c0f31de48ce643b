// Which of the grid's tricks are sent as evidence.
//
// Where nobody has said who led, the service gives the lead to the winner of the trick before. If the cards
// were entered from another seat, either their order or their players must be wrong, and only the user knows
// which.

import { post } from "../../../common/api.js";
import { firstOf, rowAt, tricksOf } from "../../state/grid.js";
import { recordOf } from "../../state/hand.js";
import { isGiven } from "../../state/values.js";

/** Gives {tricks, leftOut, hadTheLead}, where the last is a map of seats by trick; or else {refusal}. */
export async function evidenceOf(table, { grid, hand }) {
  const { dealer, bids, taker, slam_announced } = hand;
  const isDealerKnown = isGiven(dealer);
  const { tricks } = tricksOf(grid, table.players, { isDealerKnown });
  const reply = await post("/v1/games/audit", {
    record: recordOf(table, { dealer, bids, taker, slam_announced }, tricks),
  });
  if (!reply.answer) return { refusal: reply };
  const hadTheLead = new Map(reply.answer.tricks.map((trick) => [trick.trick_number, trick.leader]));
  const isMisplaced = (number) => hadTheLead.get(number) !== firstOf(rowAt(grid, number));
  const misplaced = [...hadTheLead.keys()].filter(isMisplaced);
  return { ...tricksOf(grid, table.players, { isDealerKnown, misplaced }), hadTheLead };
}
