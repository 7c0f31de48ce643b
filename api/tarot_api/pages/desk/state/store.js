// The one store. A state is never changed in place. Undo and redo move between this tab's own states, and
// reverse only its own operations on the evenings. They end when another tab changes which evening is in hand,
// since they would then reach one that is out of sight.

import { undone } from "./operations.js";
import { same } from "./values.js";

const MOST_STEPS = 500;

export class Store {
  /** A step is {state (the one before it), evenings (as it left them), place}. */
  #past = [];
  #future = [];
  #typingIn = null;
  /** The evenings as they were last seen in the browser's storage. */
  saved = [];
  /** The operations that this tab wrote there last, each with its `stamp`. */
  writes = [];

  constructor(state) {
    this.state = state;
  }

  get lastStep() {
    return this.#past.at(-1);
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** `place` is where the change was made. Keystrokes in one field, `typingIn`, make a single step. */
  change(state, { place, typingIn = null } = {}) {
    if (same(state, this.state)) return;
    const goesOnTyping = typingIn !== null && typingIn === this.#typingIn;
    const step = goesOnTyping ? this.#past.pop() : { state: this.state, place };
    this.#past = [...this.#past, { ...step, evenings: state.evenings }].slice(-MOST_STEPS);
    this.#future = [];
    this.#typingIn = typingIn;
    this.state = state;
  }

  /** Completes the last change with what the service made of it, without a step of its own. */
  amend(state) {
    this.state = state;
  }

  /** Takes in what other tabs have done, which is no step of this one. */
  follow(evenings) {
    if (same(evenings, this.state.evenings)) return;
    this.#becomes(this.state, evenings);
  }

  /** Gives the place of the change that was undone. */
  undo() {
    return this.#travel(this.#past, this.#future);
  }

  /** Gives the place of the change that was made again. */
  redo() {
    return this.#travel(this.#future, this.#past);
  }

  #travel(from, to) {
    const step = from.pop();
    const evenings = undone(this.state.evenings, { from: step.state.evenings, to: step.evenings });
    to.push({ state: this.state, evenings, place: step.place });
    this.#becomes(step.state, evenings);
    return step.place;
  }

  #becomes(state, evenings) {
    const isSameEvening = state.evenings.at(-1)?.id === evenings.at(-1)?.id;
    if (!isSameEvening) [this.#past, this.#future] = [[], []];
    this.#typingIn = null;
    this.state = { ...state, evenings };
  }
}
