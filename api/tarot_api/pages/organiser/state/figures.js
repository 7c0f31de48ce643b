// The figures of one table or one board, as they are typed. They become a result once they are all there.

import { playsOf, resultsBySlot, slotOf } from "./document.js";
import { change } from "./store.js";

/** Null unless the text is a whole number. */
export function figureIn(text) {
  const plain = text.trim().replace(/^[−–]/, "-");
  return /^[+-]?\d{1,6}$/.test(plain) ? Number(plain) : null;
}

/** Null unless the text is a number with no sign. Its decimals may follow a comma. */
export function decimalIn(text = "") {
  const plain = text.trim().replace(",", ".");
  return /^\d{1,6}(\.\d+)?$/.test(plain) ? Number(plain) : null;
}

/** A board has one figure, and a table one for each seat. */
export function textsOf(play, result, typed) {
  const figures = play.board ? [result?.score] : play.seats.map((_, seat) => result?.balances?.[seat]);
  return figures.map((figure, index) => typed?.[index] ?? String(figure ?? ""));
}

/** An empty seat takes no figure. A leaver's is kept, and stays in sight, until somebody erases it. */
export const isVacant = (play, seat, text) => play.seats[seat] === null && ["", "0"].includes(text);

function resultOf(play, texts) {
  const { round, table, board } = play;
  const figures = texts.map((text, seat) => (isVacant(play, seat, text) ? 0 : figureIn(text)));
  if (figures.includes(null)) return null;
  return board ? { round, table, board, score: figures[0] } : { round, table, balances: figures };
}

function withSlot({ tournament, figures }, slot, result, texts) {
  const results = (tournament.results ?? []).filter((each) => slotOf(each) !== slot);
  const { [slot]: _, ...others } = figures;
  const isUntouched = !result && results.length === (tournament.results?.length ?? 0);
  return {
    tournament: isUntouched
      ? tournament
      : { ...tournament, results: result ? [...results, result] : results },
    figures: texts ? { ...others, [slot]: texts } : others,
  };
}

export function typeFigure(play, index, text) {
  const amend = (record) => {
    const before = textsOf(play, resultsBySlot(record.tournament).get(play.slot), record.figures[play.slot]);
    const texts = before.with(index, text);
    const result = resultOf(play, texts);
    // "-0" on the way to "-50" must stay as typed, so the texts go only once the result spells them.
    const spelled = textsOf(play, result);
    const isSpelled = texts.every((each, seat) => each === spelled[seat] || isVacant(play, seat, each));
    return withSlot(record, play.slot, result, isSpelled ? null : texts);
  };
  change(amend, `${play.slot} ${index}`);
}

/** A table that lacked only the figure of somebody who has since left now has its result. */
export function completed(record) {
  const complete = (now, play) => {
    const texts = now.figures[play.slot];
    const result = texts && resultOf(play, texts);
    return result ? withSlot(now, play.slot, result, null) : now;
  };
  return playsOf(record.tournament).reduce(complete, record);
}

export const clearSlot = (slot) => change((record) => withSlot(record, slot, null, null));
