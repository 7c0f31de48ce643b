// Two tabs keep one evening, and hear of each other only now and then: node evening.js URL WALKS
// Every hand and every warning gets a number of its own, by which it is followed.

import assert from "node:assert/strict";
import process from "node:process";
import * as entries from "../../../api/tarot_api/pages/desk/state/entries.js";
import * as evenings from "../../../api/tarot_api/pages/desk/state/evening.js";
import { fragmentOf, opened } from "../../../api/tarot_api/pages/desk/state/link.js";
import * as people from "../../../api/tarot_api/pages/desk/state/people.js";
import { synchronise } from "../../../api/tarot_api/pages/desk/state/saved.js";
import { tableOf, withPersonAt, withQuestion } from "../../../api/tarot_api/pages/desk/state/seating.js";
import { sheetOf } from "../../../api/tarot_api/pages/desk/state/sheet.js";
import * as states from "../../../api/tarot_api/pages/desk/state/state.js";
import { Store } from "../../../api/tarot_api/pages/desk/state/store.js";
import { namesOf } from "../../../api/tarot_api/pages/desk/state/table.js";
import { chanceOf, useService } from "./chance.js";

const STEPS = 120;
const { eveningOf, withEvening } = states;

const numberOf = (row) => row.summary?.points ?? (row.note && Number(row.note));
const numbersIn = (list) => list.flatMap(({ rows }) => rows.map(numberOf).filter(Boolean));

class Walk {
  /** What the user saw when he named the people of each hand or warning: {who, players?}. */
  named = new Map();
  /** The numbers that were written, and that nobody has removed. */
  due = new Set();
  links = [];
  done = {};

  constructor(seed) {
    this.chance = chanceOf(seed);
    const storage = new Map();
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

  synchronise = ({ store }) => assert.equal(synchronise(store), null);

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
    const { taker, points, row } = state[view];
    if (taker === null || entries.obstacleTo(state, tableOf(state, view))) return false;
    const replaced = eveningOf(state).rows.filter(({ id }) => id === row);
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
      sitOut: () => update(people.withSittingOutToggled(evening, somebody.id)),
      share: () => this.links.push(fragmentOf(state, "evening")),
      openLink: () => {
        if (!this.links.length) return false;
        this.synchronise(tab);
        this.change(tab, opened(store.state, chance.among(this.links)).state);
      },
      begin: () =>
        chance.oneIn(4) && this.change(tab, states.withNewEvening(state, evenings.eveningAfter(evening))),
      reopen: () => Boolean(past) && this.change(tab, states.withOtherEvening(state, past)),
      forget: () =>
        Boolean(past) && this.change(tab, states.withoutEvening(state, past.id), numbersIn([past])),
      undo: () => {
        if (tab.past.length < 2) return false;
        this.synchronise(tab);
        store.undo();
        tab.future.push(tab.past.pop());
        for (const number of tab.future.at(-1)) this.due.delete(number);
      },
      redo: () => {
        if (!store.canRedo) return false;
        this.synchronise(tab);
        store.redo();
        tab.past.push(tab.future.pop());
        for (const number of tab.removed ?? []) this.due.delete(number);
      },
    };
  }

  warn(tab) {
    const { state } = tab.store;
    const table = tableOf(state, "incident");
    if (entries.obstacleTo(state, table)) return false;
    const seat = this.chance.below(table.players);
    const warnings = table.warnings.with(seat, table.warnings[seat] + 1);
    const ruling = { warnings, penalties: warnings.map(() => 0) };
    const audit = { answer: { ruling, faults: [] }, request: { earlier_warnings: table.warnings } };
    const number = this.nextNumber({ who: namesOf(table)[seat] });
    this.change(tab, entries.withRuling(state, "incident", audit, String(number)));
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
    const table = tableOf(state, "incident");
    const warned = eveningOf(state).rows.map((row) => row.note && this.named.get(numberOf(row)).who);
    const counted = namesOf(table).map((name) => warned.filter((who) => who === name).length);
    assert.deepEqual(table.warnings, counted, `the warnings are wrong after ${action}`);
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
