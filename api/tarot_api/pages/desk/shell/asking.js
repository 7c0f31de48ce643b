// Asks the service whenever the state changes, and keeps only the answer to the latest question.

import { nullIfUnreachable } from "../../common/api.js";
import { loadReference } from "../service/reference.js";

export class Asking {
  result = null;
  busy = false;
  unreachable = false;
  #turn = 0;
  #pause;

  /**
   * `question` is given `isCurrent()`, and gives a result. `onSettled` is called when that result is the
   * latest. A result may be marked `isStale`: it stands in for one that could not be had.
   */
  start(question, { delay, onSettled }) {
    this.#turn += 1;
    const turn = this.#turn;
    const isCurrent = () => turn === this.#turn;
    this.busy = true;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(async () => {
      const result = await resultOf(question, isCurrent);
      if (!isCurrent()) return;
      Object.assign(this, { result, busy: false, unreachable: result === null || Boolean(result.isStale) });
      onSettled();
    }, delay);
  }
}

async function resultOf(question, isCurrent) {
  // The reference in the other language will do while this one's cannot be had.
  await loadReference().catch(nullIfUnreachable);
  return question(isCurrent).catch(nullIfUnreachable);
}
