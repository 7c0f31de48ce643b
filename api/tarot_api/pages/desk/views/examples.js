// A question for each view, one tap away.

const cards = (text) => text.split(" ");

export const OVERTRUMP = {
  players: 4,
  trick: cards("HK H4 T9"),
  hand: cards("S3 SQ D7 DN CJ T3 T6 T15 EX"),
  card: "T3",
};

export const GARDE = {
  players: 4,
  contract: "garde",
  taker: 2,
  points: "47",
  oudlers: 2,
  petit_au_bout: "attack",
  handfuls: ["simple"],
};

// East throws a club on trumps at trick 5, and plays a trump at trick 8.
const TRICKS = [
  "H6 H1 H5 H3",
  "SK T17 S4 S8",
  "T19 T20 T15 T1",
  "SQ S5 S10 T2",
  "T6 T8 T13 C3",
  "C2 CN C7 C5",
  "S9 T10 T5 S3",
  "T16 T9 EX T11",
  "H7 HN H9 H2",
  "D7 D6 D1 DN",
  "T7 HJ T3 S6",
  "T12 D4 C8 C6",
  "T18 D10 DK SN",
  "C9 HK CJ C1",
  "D9 D8 T14 DQ",
  "T4 D2 H8 HQ",
  "T21 H4 C10 S1",
  "CK D5 CQ S2",
];

export const REVOKE = {
  players: 4,
  record: {
    players: 4,
    taker: 2,
    contract: "garde",
    tricks: TRICKS.map((trick, index) => ({ leader: index === 0 ? 1 : undefined, cards: cards(trick) })),
  },
};

// South must draw East's last trump with his higher one.
export const ENDING = {
  players: 5,
  hand: {
    taker: 0,
    contract: "garde",
    called: "HK",
    partner: 2,
    remaining: ["SK T12 T20", "S4 H9 T15", "S7 D3 DQ", "H2 C8 CJ", "S9 D6 C5"].map(cards),
  },
  claim_seat: 0,
  claim_leader: 0,
};
