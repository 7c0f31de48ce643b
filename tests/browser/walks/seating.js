// Who is seated as people come and go, told step by step: node seating.js URL

import assert from "node:assert/strict";
import process from "node:process";
import { findingsToSend } from "../../../api/tarot_api/pages/desk/state/count.js";
import { eveningAt, withDeal } from "../../../api/tarot_api/pages/desk/state/evening.js";
import { eveningSentAs } from "../../../api/tarot_api/pages/desk/state/formats.js";
import * as people from "../../../api/tarot_api/pages/desk/state/people.js";
import { tableOf } from "../../../api/tarot_api/pages/desk/state/seating.js";
import { eveningOfFile } from "../../../api/tarot_api/pages/desk/state/sheet.js";
import * as states from "../../../api/tarot_api/pages/desk/state/state.js";
import { useService } from "./chance.js";

const eveningFor = (letters) => eveningAt({ players: letters.length, names: [...letters], rules: {} });
const lettersOf = (evening, ids) => ids.map((id) => people.nameOf(evening, id)).join("");
const afterADeal = (evening) => withDeal(evening, { claimed_scores: {} });
const without = (evening, name) => people.withDeparture(evening, people.personCalled(evening, name));

/** The next deals, each as its dealer and then those who sit out. */
function nextDeals(evening, count) {
  const { dealer, sitting_out } = people.turnOf(evening);
  const deal = `${lettersOf(evening, [dealer])}:${lettersOf(evening, sitting_out)}`;
  return count > 1 ? `${deal} ${nextDeals(afterADeal(evening), count - 1)}` : deal;
}

const STORIES = {
  "a sixth joins five at a table of four, and the next dealer leaves"() {
    const five = afterADeal(people.withTurn(eveningFor("ABCDE"), { seats: 4 }));
    const six = people.withArrival(five, people.newPerson("F"));
    assert.equal(nextDeals(six, 6), "B:BE C:CF D:AD E:BE F:CF A:AD");
    assert.equal(nextDeals(without(six, "B"), 6), "C:C D:D E:E F:F A:A C:C");
  },

  "a table of three makes room for a fourth, and not for a fifth"() {
    const four = people.withArrival(afterADeal(eveningFor("ABC")), people.newPerson("D"));
    assert.equal(nextDeals(four, 2), "B: C:");
    assert.equal(nextDeals(people.withArrival(four, people.newPerson("E")), 2), "B:B C:C");
  },

  "those who were ticked in version 2 sit out the next deal"() {
    const evening = eveningFor("ABCDE");
    const turn = { dealer: evening.people[0].id, sitting_out: [evening.people[2].id] };
    assert.equal(nextDeals(eveningSentAs({ version: 2, evening: { ...evening, turn } }), 3), "A:C B:A C:B");
  },

  "the service is told of a dealer who sits out, unless the hand names its own"() {
    const state = states.withEvening(states.blankState(), people.withTurn(eveningFor("ABCDE"), { seats: 4 }));
    const sent = (hand) => findingsToSend({ ...state.audit, hand }, tableOf(state, "audit")).dealer_sits_out;
    assert.deepEqual([sent({}), sent({ dealer: 2 })], [true, undefined]);
  },

  "a file seats nobody who missed its last deal, or who had left"() {
    const sheet = { names: [..."ABCDE"], rows: [{ passed: true, sitting_out: [1] }] };
    const opened = eveningOfFile(sheet, {}, without(eveningFor("ABCDE"), "E"));
    assert.equal(lettersOf(opened, people.presentAt(opened)), "ACD");
  },

  "the evening after a club's file is for the last table"() {
    const names = Array.from({ length: 36 }, (_, index) => `Member ${index}`);
    const own = states.withEvening(states.blankState(), afterADeal(eveningFor("ABCD")));
    const club = eveningOfFile({ names, rows: [{ adjustment: [] }] }, {}, states.eveningOf(own));
    const next = states.eveningOf(states.withNextEvening(states.withNewEvening(own, club)));
    assert.deepEqual(people.everybodyOf(next), [..."ABCD"]);
  },
};

await useService(process.argv[2]);
for (const story of Object.values(STORIES)) story();
console.log(JSON.stringify(Object.keys(STORIES)));
