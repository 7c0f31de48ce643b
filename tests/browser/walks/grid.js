// Legal hands are tapped in with mistakes, which are then mended: node grid.js URL < HANDS
// A hand is {players, taker, contract, tricks: [{leader, cards in the order played}]}.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import process from "node:process";
import { post } from "../../../api/tarot_api/pages/common/api.js";
import { reference } from "../../../api/tarot_api/pages/desk/service/reference.js";
import * as grids from "../../../api/tarot_api/pages/desk/state/grid.js";
import { recordOf } from "../../../api/tarot_api/pages/desk/state/hand.js";
import { BLANK_TABLE } from "../../../api/tarot_api/pages/desk/state/table.js";
import { range, same } from "../../../api/tarot_api/pages/desk/state/values.js";
import { onTheEvidence } from "../../../api/tarot_api/pages/desk/views/audit/evidence.js";
import { nextCell, withTappedCard } from "../../../api/tarot_api/pages/desk/views/audit/tapping.js";
import { chanceOf, useService } from "./chance.js";

const WAYS = [
  "inOrderWithASkip",
  "bySeatInAnyOrder",
  "withALeaderNamedAfterAGap",
  "fromAWrongLeader",
  "bySeatWithAWrongLeader",
];
const offersTaken = { same_order: 0, same_players: 0 };

class Tapper {
  grid = [];

  constructor({ players, tricks, ...hand }, seed) {
    Object.assign(this, {
      players,
      tricks,
      hand,
      chance: chanceOf(seed),
      table: { ...BLANK_TABLE, players },
    });
  }

  bySeat({ leader, cards }) {
    return range(this.players).map((seat) => cards.at(seat - leader));
  }

  tap(cell, card) {
    this.grid = withTappedCard(this, cell, card).grid;
  }

  sometimesWrong(card) {
    return this.chance.oneIn(12) ? this.chance.among([...reference.cards.keys()]) : card;
  }

  /** The page goes on from the trick before if it can. Otherwise it asks who led, and is told the truth. */
  async cellToBegin(number, { leader }) {
    const isAfterATrick =
      grids.inOrderPlayed(grids.rowAt(this.grid, number - 1), this.players).length === this.players;
    const next = isAfterATrick && (await nextCell(this.grid, { number: number - 1, seat: 0 }, this.players));
    return next || { number, seat: leader, first: leader, isStated: true };
  }

  /** He copies a list of the cards in the order played, and does not look at whose cell it is. */
  async inOrder(number, trick, cardFor) {
    const cell = await this.cellToBegin(number, trick);
    for (const [place, seat] of grids.seatsFrom(cell.first, this.players).entries()) {
      this.tap({ ...cell, seat }, cardFor(trick.cards[place]));
    }
  }

  async inOrderWithASkip() {
    const skipped = this.chance.below(this.tricks.length - 1);
    for (const [index, trick] of this.tricks.toSpliced(skipped, 1).entries()) {
      await this.inOrder(index + 1, trick, (card) => this.sometimesWrong(card));
    }
    this.grid = grids.withGapAt(this.grid, skipped + 1, this.players);
    await this.inOrder(skipped + 1, this.tricks[skipped], (card) => card);
    for (const [index, { cards }] of this.tricks.entries()) {
      const seats = grids.seatsFrom(grids.firstOf(this.grid[index]), this.players);
      for (const [place, seat] of seats.entries()) this.tap({ number: index + 1, seat }, cards[place]);
    }
  }

  /** He copies a table by seat, in any order, and now and then empties a cell that he began in error. */
  async bySeatInAnyOrder() {
    const { chance } = this;
    const indices = range(this.tricks.length);
    for (const index of chance.oneIn(2) ? chance.shuffled(indices) : indices) {
      if (chance.oneIn(4)) {
        const seat = chance.below(this.players);
        this.tap({ number: index + 1, seat, first: seat, isStated: true }, "S1");
        this.grid = grids.withCard(this.grid, { number: index + 1, seat }, null);
      }
      const cell = await this.cellToBegin(index + 1, this.tricks[index]);
      const cards = this.bySeat(this.tricks[index]);
      for (const seat of chance.shuffled(range(this.players))) {
        this.tap({ ...cell, seat }, this.sometimesWrong(cards[seat]));
      }
    }
    for (const [index, trick] of this.tricks.entries()) {
      for (const [seat, card] of this.bySeat(trick).entries()) this.tap({ number: index + 1, seat }, card);
    }
  }

  audited() {
    const audit = async (tricks) => ({
      reply: await post("/v1/games/audit", { record: recordOf(this.table, this.hand, tricks) }),
    });
    return onTheEvidence(this, this.players, audit);
  }

  /** He copies the cards in order but skips a trick. He makes room for it, and names the next one's leader. */
  async withALeaderNamedAfterAGap() {
    const skipped = 1 + this.chance.below(this.tricks.length - 2);
    for (const [index, trick] of this.tricks.toSpliced(skipped, 1).entries()) {
      await this.inOrder(index + 1, trick, (card) => card);
    }
    this.grid = grids.withGapAt(this.grid, skipped + 1, this.players);
    await this.nameTheLeader(skipped + 2, "order");
    await this.inOrder(skipped + 1, this.tricks[skipped], (card) => card);
  }

  /** He copies the cards in order, from a wrong leader of the first trick. */
  async fromAWrongLeader() {
    for (const [index, trick] of this.tricks.entries()) {
      await this.inOrder(index + 1, { ...trick, leader: (trick.leader + 1) % this.players }, (card) => card);
    }
    await this.nameTheLeader(1, "order");
  }

  /** He copies a table by seat, but names a wrong leader for the first trick. */
  async bySeatWithAWrongLeader() {
    await this.bySeatInAnyOrder();
    this.grid = grids.withLeader(this.grid, 1, (this.tricks[0].leader + 1) % this.players);
    await this.nameTheLeader(1, "players");
  }

  async nameTheLeader(number, stays) {
    const { leader } = this.tricks[number - 1];
    this.grid = grids.withOtherLeader(this.grid, { number, leader, stays }, this.players);
    assert.deepEqual((await this.audited()).reply.answer.faults, []);
  }

  /** Nobody may be accused, before or after any of the offers that he takes. */
  async takeTheOffers() {
    for (let offers = 0; offers <= this.tricks.length; offers += 1) {
      const { reply, leftOut, hadTheLead } = await this.audited();
      const { answer } = reply;
      assert.deepEqual(answer.faults, []);
      if (!leftOut.size) return assert.equal(answer.complete, true);
      const [[number, reason]] = leftOut;
      assert.equal(reason, "order");
      const due = hadTheLead.get(number);
      const isRightBySeat = same(this.grid[number - 1].cards, this.bySeat(this.tricks[number - 1]));
      offersTaken[isRightBySeat ? "same_players" : "same_order"] += 1;
      this.grid = (isRightBySeat ? grids.withFirst : grids.withSameOrderFrom)(
        this.grid,
        number,
        due,
        this.players,
      );
    }
    assert.fail("the offers never end");
  }
}

await useService(process.argv[2]);
for (const [seed, hand] of JSON.parse(readFileSync(0, "utf-8")).entries()) {
  for (const way of WAYS) {
    const tapper = new Tapper(hand, seed);
    await tapper[way]();
    await tapper.takeTheOffers();
    const cards = tapper.grid.map((row) => row.cards);
    assert.deepEqual(
      cards,
      hand.tricks.map((trick) => tapper.bySeat(trick)),
      `hand ${seed}, ${way}`,
    );
  }
}
console.log(JSON.stringify(offersTaken));
