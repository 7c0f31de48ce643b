// The one store. A state is never changed in place, so undo and redo only move between states.

import { same } from "./values.js";

const MOST_STEPS = 500;

export class Store {
  #past = [];
  #future = [];
  #typingIn = null;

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
  change(state, { place, typingIn = null }) {
    if (same(state, this.state)) return;
    const goesOnTyping = typingIn !== null && typingIn === this.#typingIn;
    if (!goesOnTyping) this.#past = [...this.#past, { state: this.state, place }].slice(-MOST_STEPS);
    this.#future = [];
    this.#typingIn = typingIn;
    this.state = state;
  }

  /** Completes the last change with what the service made of it, without a step of its own. */
  amend(state) {
    this.state = state;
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
    const { state, place } = from.pop();
    to.push({ state: this.state, place });
    this.#typingIn = null;
    this.state = state;
    return place;
  }
}
