// Two tabs keep one evening, and hear of each other only now and then: node evening.js URL WALKS
// Every hand and every warning gets a number of its own, by which it is followed.

import assert from "node:assert/strict";
import process from "node:process";
import * as entries from "../../../api/tarot_api/pages/desk/state/entries.js";
import * as evenings from "../../../api/tarot_api/pages/desk/state/evening.js";
import { fragmentOf, opened } from "../../../api/tarot_api/pages/desk/state/link.js";
import * as people from "../../../api/tarot_api/pages/desk/state/people.js";
import { synchronise } from "../../../api/tarot_api/pages/desk/state/saved.js";
import * as seating from "../../../api/tarot_api/pages/desk/state/seating.js";
import { sheetOf } from "../../../api/tarot_api/pages/desk/state/sheet.js";
import * as states from "../../../api/tarot_api/pages/desk/state/state.js";
import { Store } from "../../../api/tarot_api/pages/desk/state/store.js";
import { namesOf } from "../../../api/tarot_api/pages/desk/state/table.js";
import { chanceOf, useService } from "./chance.js";

const STEPS = 120;
const { eveningOf, withEvening } = states;
const { tableOf, withPersonAt, withQuestion } = seating;

const numberOf = (row) => row.summary?.points ?? (row.note && Number(row.note));
const numbersIn = (list) => list.flatMap(({ rows }) => rows.map(numberOf).filter(Boolean));

class Walk {
  /** What the user saw when he named the people of each hand or warning: {who, players?}. */
  named = new Map();
  /** The numbers that were written, and that nobody has removed. */
  due = new Set();
  links = [];
  /** The links of hands that were written, each with the id of its evening. */
  handLinks = [];
  done = {};

  constructor(seed) {
    this.chance = chanceOf(seed);
    const storage = new Map();
    this.storage = storage;
    globalThis.window = {
      localStorage: {
        getItem: (key) => storage.get(key) ?? null,
        setItem: (key, text) => storage.set(key, text),
      },
    };
    this.tabs = [0, 1].map(() => ({ store: new Store(states.blankState()), past: [], future: [] }));
    const names = ["Anne", "Bruno", "Chloé", "Denis"];
    const { store } = this.tabs[0];
    store.change(withEvening(store.state, evenings.eveningAt({ players: 4, names, rules: {} })));
    this.tabs[0].past.push([]);
    this.tabs.forEach(this.synchronise);
  }

  synchronise = ({ store }) => assert.deepEqual(synchronise(store), { isSaved: true, isUnreadable: false });

  nextNumber(facts) {
    this.named.set(this.named.size + 1, facts);
    return this.named.size;
  }

  change(tab, state, removed = []) {
    const { store } = tab;
    const [before, lastStep] = [numbersIn(store.state.evenings), store.lastStep];
    store.change(state);
    if (store.lastStep === lastStep) return;
    const added = numbersIn(state.evenings).filter((number) => !before.includes(number));
    Object.assign(tab, { past: [...tab.past, added], future: [] });
    for (const number of added) this.due.add(number);
    for (const number of removed) this.due.delete(number);
    tab.removed = [...(tab.removed ?? []), ...removed];
  }

  /** Names a taker in a view's form, as its choices are shown. */
  draft(tab, view, state) {
    const names = namesOf(tableOf(state, view));
    const taker = this.chance.below(names.length);
    const points = String(this.nextNumber({ who: names[taker], players: names.toSorted() }));
    this.change(tab, withQuestion(state, view, { taker, points }));
  }

  write(tab, view) {
    const { state } = tab.store;
    const { taker, points, id } = state[view];
    if (taker === null || entries.obstacleTo(state, view)) return false;
    const replaced = eveningOf(state).rows.filter((row) => row.id === id);
    const mayPlay = [...people.presentAt(eveningOf(state)), ...(replaced[0]?.players ?? [])];
    assert.ok(
      tableOf(state, view).people.every((each) => mayPlay.includes(each)),
      "a leaver is seated",
    );
    this.handLinks.push({ link: fragmentOf(state, view), id });
    const summary = { contract: "garde", taker, points: Number(points), oudlers: 2 };
    this.change(tab, entries.withScoredHand(state, view, { summary }), replaced.map(numberOf));
  }

  actionsOf(tab) {
    const { chance } = this;
    const { store } = tab;
    const { state } = store;
    const evening = eveningOf(state);
    const update = (changed, removed) => this.change(tab, withEvening(state, changed), removed);
    const somebody = chance.among(evening.people);
    const row = chance.among(evening.rows);
    const past = chance.among(states.pastEvenings(state));
    const canSpare = people.presentAt(evening).length > 3 && !somebody.has_left;
    const isNamed = evenings.isOnTheSheet(evening, somebody.id);
    return {
      draft: () => this.draft(tab, "score", state),
      write: () => this.write(tab, "score"),
      score: () => {
        this.draft(tab, "score", state);
        return this.write(tab, "score");
      },
      correct: () => {
        if (!row?.summary) return false;
        const correcting = entries.withRowToCorrect(state, row);
        this.draft(tab, "correction", withPersonAt(correcting, "correction", 0, somebody.id));
      },
      replace: () => this.write(tab, "correction"),
      warn: () => this.warn(tab),
      pass: () => update(evenings.withDeal(evening, { passed: true })),
      remove: () => Boolean(row) && update(evenings.withoutRow(evening, row.id), [numberOf(row)]),
      arrive: () => update(people.withArrival(evening, people.newPerson(`Guest ${this.nextNumber({})}`))),
      leave: () => canSpare && update(people.withDeparture(evening, somebody.id)),
      comeBack: () => Boolean(somebody.has_left) && update(people.withArrival(evening, somebody)),
      takeOut: () => canSpare && !isNamed && update(people.withoutPerson(evening, somebody.id)),
      move: () => somebody !== evening.people[0] && update(people.withPersonMovedUp(evening, somebody.id)),
      seats: () => update(people.withTurn(evening, { seats: 3 + chance.below(3) })),
      ownRules: () => {
        const changed = seating.withRules(state, "incident", { base: chance.below(50) });
        assert.deepEqual(changed.evenings, state.evenings);
      },
      reopenHand: () => this.reopenHand(tab),
      together: () => this.writeTogether(),
      share: () => this.links.push(fragmentOf(state, "evening")),
      openLink: () => {
        if (!this.links.length) return false;
        this.synchronise(tab);
        this.change(tab, opened(store.state, chance.among(this.links)).state);
        if (states.offerIn(store.state) && chance.oneIn(2))
          this.change(tab, states.withOfferTaken(store.state));
      },
      begin: () =>
        chance.oneIn(4) && this.change(tab, states.withNewEvening(state, evenings.eveningAfter(evening))),
      reopen: () => Boolean(past) && this.change(tab, states.withOtherEvening(state, past)),
      forget: () =>
        Boolean(past) && this.change(tab, states.withoutEvening(state, past.id), numbersIn([past])),
      undo: () => {
        this.synchronise(tab);
        if (!store.lastStep || tab.past.length < 2) return false;
        const before = store.state;
        store.undo();
        this.checkShelf(before, store.state);
        tab.future.push(tab.past.pop());
        for (const number of tab.future.at(-1)) this.due.delete(number);
      },
      redo: () => {
        this.synchronise(tab);
        if (!store.canRedo) return false;
        store.redo();
        tab.past.push(tab.future.pop());
        for (const number of tab.removed ?? []) this.due.delete(number);
      },
    };
  }

  warn(tab) {
    const { state: blank } = tab.store;
    const state = withQuestion(blank, "incident", {});
    const table = tableOf(state, "incident");
    if (entries.obstacleTo(state, "incident")) return false;
    const seat = this.chance.below(table.players);
    const warned_for = [{ seat, code: "card_exposed" }];
    const ruling = { warned_for, penalties: table.people.map(() => 0), dealer_penalty: 0, barred: [] };
    const number = this.nextNumber({ who: namesOf(table)[seat] });
    const written = entries.withRuling(state, "incident", { ruling, faults: [] }, String(number));
    this.change(tab, written);
    const reopened = opened(written, fragmentOf(state, "incident")).state;
    assert.deepEqual(tableOf(reopened, "incident").warnings, table.warnings, "a ruling repeats itself");
  }

  /** A hand's link is opened once the hand is on the sheet, and written again. */
  reopenHand({ store }) {
    const { link, id } = this.chance.among(this.handLinks) ?? {};
    const { rows } = eveningOf(store.state);
    if (!rows.some((row) => row.id === id)) return false;
    const { view, state } = opened(store.state, link);
    if (entries.obstacleTo(state, view)) return false;
    const again = entries.withScoredHand(state, view, { summary: { contract: "garde", taker: 0 } });
    assert.equal(eveningOf(again).rows.length, rows.length, "a hand counts twice");
  }

  /** Each tab writes before it has seen the other's text, and the browser keeps the second. */
  writeTogether() {
    const [first, second] = this.chance.shuffled(this.tabs);
    this.tabs.forEach(this.synchronise);
    const before = new Map(this.storage);
    this.warn(first);
    this.synchronise(first);
    for (const [key, text] of before) this.storage.set(key, text);
    this.warn(second);
    [second, first].forEach(this.synchronise);
  }

  /** An undo changes no evening that is out of sight both before and after it. */
  checkShelf(before, after) {
    const isOutOfSight = ({ id }) => ![eveningOf(before).id, eveningOf(after).id].includes(id);
    for (const evening of before.evenings.filter(isOutOfSight)) {
      const now = after.evenings.find(({ id }) => id === evening.id);
      if (now) assert.deepEqual(now, evening, "an undo reached the shelf");
    }
  }

  step() {
    const tab = this.chance.among(this.tabs);
    if (this.chance.oneIn(2)) this.synchronise(tab);
    const actions = this.actionsOf(tab);
    const name = this.chance.among([...Object.keys(actions), "score", "score", "warn", "undo"]);
    if (actions[name]() !== false) this.done[name] = (this.done[name] ?? 0) + 1;
    this.synchronise(tab);
    this.check(tab.store.state, name);
  }

  check(state, action) {
    const kept = numbersIn(state.evenings);
    const lost = [...this.due].filter((number) => !kept.includes(number));
    assert.deepEqual(lost, [], `rows are lost by ${action}`);
    for (const evening of state.evenings) this.checkPeople(evening);
    const { dealer, players, sitting_out } = people.turnOf(eveningOf(state));
    assert.ok(!sitting_out.length || !players.includes(dealer), `the dealer plays after ${action}`);
    const table = tableOf(state, "incident");
    const warned = eveningOf(state).rows.map((row) => row.note && this.named.get(numberOf(row)).who);
    const counted = namesOf(table).map((name) => warned.filter((who) => who === name).length);
    assert.deepEqual(
      table.warnings.map((codes) => codes.length),
      counted,
      `the warnings are wrong after ${action}`,
    );
  }

  /** It looks at the sheet as the service would get it. */
  checkPeople(evening) {
    const { names, rows } = sheetOf(evening);
    for (const { summary, sitting_out } of rows.filter((row) => row.summary)) {
      const players = names.filter((_, seat) => !sitting_out.includes(seat)).toSorted();
      assert.deepEqual({ who: names[summary.taker], players }, this.named.get(summary.points));
    }
  }
}

const [url, walks] = process.argv.slice(2);
await useService(url);
const done = {};
for (let seed = 1; seed <= walks; seed += 1) {
  const walk = new Walk(seed);
  try {
    for (let step = 0; step < STEPS; step += 1) walk.step();
  } catch (cause) {
    throw new Error(`seed ${seed}`, { cause });
  }
  for (const [name, count] of Object.entries(walk.done)) done[name] = (done[name] ?? 0) + count;
}
console.log(JSON.stringify(done));
