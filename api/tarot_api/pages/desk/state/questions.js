// What each view holds about the hand in question: its blank form, the shapes that a link may give its
// fields, and what becomes of it `among` another number of players. Each also comes to hold its `table`,
// and an `id` by which the evening's sheet knows the hand.

import { BLANK_COUNT, BLANK_FINDINGS, COUNT_SHAPES, countShape, FINDINGS_SHAPES } from "./count.js";
import { gridAmong, gridShape } from "./grid.js";
import { handAmong, handShape, miseresShape, partnerShape, recordShape } from "./hand.js";
import * as is from "./shapes.js";
import { seatAmong } from "./table.js";
import { unlessEmpty } from "./values.js";

const legal = {
  blank: { trick: [], hand: [], card: null, called: null, first_trick: null },
  shapes: {
    trick: is.cards,
    hand: is.cards,
    card: is.maybe(is.card),
    called: is.maybe(is.card),
    first_trick: is.maybe(is.flag),
  },
  among: () => ({ called: null, first_trick: null }),
};

const score = {
  blank: {
    contract: "garde",
    taker: null,
    partner: null,
    ...BLANK_COUNT,
    handfuls: [],
    slam_announced: false,
    miseres: [],
    claimed: [],
  },
  shapes: {
    contract: is.text,
    taker: is.maybe(is.seat),
    partner: is.maybe(partnerShape),
    ...COUNT_SHAPES,
    handfuls: is.list(is.text, 5),
    slam_announced: is.flag,
    miseres: miseresShape,
    claimed: is.bySeat(is.text),
  },
  among: (players, question) => ({
    taker: seatAmong(players, question.taker),
    partner: null,
    miseres: question.miseres.filter(({ seat }) => seat < players),
    claimed: question.claimed.slice(0, players),
  }),
};

// A hand arrives as `text` or as a whole `record`. Once the service has read it, it is `hand` and `grid`.
const audit = {
  blank: {
    text: "",
    record: null,
    hand: null,
    grid: [],
    doubts: [], // the warnings of the service that read it
    table_unread: null, // the table before the text stated its own
    ...BLANK_FINDINGS,
    play_went_on: null, // after the last trick entered
    claimed: [],
    claim_seat: null,
    claim_before: null,
    claim_leader: null,
    claimant_leads: false, // as links of version 1 take for granted
    won_so_far: BLANK_COUNT,
    won_so_far_tricks: "",
    won_before_fault: BLANK_COUNT,
    won_before_fault_tricks: "",
    best_play: null, // the trick and the seat whose choice is to be valued
  },
  shapes: {
    text: is.text,
    record: is.maybe(recordShape),
    hand: is.maybe(handShape),
    grid: gridShape,
    doubts: is.list(is.allFields({ code: is.text, message: is.text, line: is.number })),
    ...FINDINGS_SHAPES,
    play_went_on: is.maybe(is.flag),
    claimed: is.bySeat(is.text),
    claim_seat: is.maybe(is.seat),
    claim_before: is.maybe(is.trickNumber),
    claim_leader: is.maybe(is.seat),
    claimant_leads: is.flag,
    won_so_far: countShape,
    won_so_far_tricks: is.text,
    won_before_fault: countShape,
    won_before_fault_tricks: is.text,
    best_play: is.maybe(is.allFields({ trick_number: is.trickNumber, seat: is.seat })),
  },
  among: (players, question) => ({
    hand: question.hand && handAmong(players, question.hand),
    grid: gridAmong(players, question.grid),
    claimed: question.claimed.slice(0, players),
    claim_seat: seatAmong(players, question.claim_seat),
    claim_before: null,
    claim_leader: seatAmong(players, question.claim_leader),
    best_play: null,
  }),
};

/** In place of an offender's seat: the dealer, who sits out. */
export const DEALER = "dealer";

const incidentShape = is.fields({
  kind: is.text,
  seat: is.maybe((seat) => seat === DEALER || is.seat(seat)),
  handful: is.maybe(is.text), // the size of the handful that it is about
  due_seat: is.maybe(is.seat),
  card: is.maybe(is.card),
  wrong_hands: is.maybe(is.bySeat(is.seat)),
  repeat: is.maybe(is.flag),
  taker_accepts: is.maybe(is.flag),
});

const incident = {
  blank: { incidents: [{}], hand: {}, ...BLANK_FINDINGS },
  shapes: { incidents: is.list(incidentShape, 20), hand: handShape, ...FINDINGS_SHAPES },
  among: (players, question) => ({
    incidents: question.incidents.map((each) => ({
      ...each,
      seat: seatAmong(players, each.seat),
      due_seat: seatAmong(players, each.due_seat),
      wrong_hands: unlessEmpty(each.wrong_hands?.filter((seat) => seat < players)),
    })),
    hand: handAmong(players, question.hand),
  }),
};

// A correction has a form of its own, so that the next hand is never typed at an earlier hand's table.
export const QUESTIONS = { legal, score, correction: score, audit, incident };

export const isUnread = ({ text, record, hand }) => hand === null && (record !== null || text.trim() !== "");
