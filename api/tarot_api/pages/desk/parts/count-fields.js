// The fields for what is counted, given back and written down after a hand.

import { h } from "../../common/dom.js";
import { errorList, fold, input, numberChoices, radios, select } from "../../common/fields.js";
import { isClaimedBegun, returnedToSend } from "../state/count.js";
import { same, withItem } from "../state/values.js";
import { t } from "../words.js";

const OUDLERS = numberChoices([0, 1, 2, 3]);
const RETURNED_BONUSES = ["petit_au_bout", "slam_by"];
const sides = () => ["attack", "defence"].map((side) => [side, t(`side.${side}`)]);

/** A count is described by {prefix (of its ids), pointer, count, set, type, errors}. */
function fieldOf({ prefix, pointer, count, set, errors }, name) {
  return {
    id: `${prefix}${name}`,
    label: t(`score.${name}`),
    value: count[name],
    set: (value) => set({ [name]: value }),
    errors: errors.take(`${pointer}/${name}`),
  };
}

/** The description of a count that the question holds under a name, as the request does. */
export function countNamed(name, { question, set, type, errors }) {
  const count = question[name];
  return {
    prefix: `${name}-`,
    pointer: `/${name}`,
    count,
    errors,
    set: (changes) => set({ [name]: { ...count, ...changes } }),
    type: (changes) => type({ [name]: { ...count, ...changes } }),
  };
}

/** One side's points and oudlers. */
export function pileFields(described) {
  const typePoints = (points) => described.type({ points });
  return [
    radios({ ...fieldOf(described, "counted"), choices: sides() }),
    h(
      "div.count",
      input({ ...fieldOf(described, "points"), inputmode: "decimal", set: typePoints }),
      radios({ ...fieldOf(described, "oudlers"), choices: OUDLERS }),
    ),
  ];
}

export function petitField(described) {
  return radios({ ...fieldOf(described, "petit_au_bout"), choices: [[null, t("side.none")], ...sides()] });
}

export function slamField(described) {
  return radios({ ...fieldOf(described, "slam_by"), choices: [[null, t("side.nobody")], ...sides()] });
}

/** The whole count of a finished hand. */
export function countFields(described) {
  const { errors, pointer } = described;
  return [
    pileFields(described),
    petitField(described),
    slamField(described),
    errorList("count", errors.take(pointer)),
  ];
}

export const scoreWarnings = (score) => score.warnings.map(({ message }) => h("p.warning", message));

/** What the referee gives back, in a few words, or undefined. */
export function returnedInWords(question) {
  const returned = returnedToSend(question);
  if (!returned) return undefined;
  const points = t("returned.points", { count: returned.points });
  const oudlers = returned.oudlers > 0 && t("returned.oudlers", { count: returned.oudlers });
  const bonuses = RETURNED_BONUSES.filter((bonus) => returned[bonus]).map((bonus) =>
    t(`returned.${bonus}.to`, { side: t(`side.${returned[bonus]}`).toLowerCase() }),
  );
  return [points, oudlers, ...bonuses].filter(Boolean).join(", ");
}

export function returnedFold({ question, errors, set, type }) {
  const bonusField = (bonus) =>
    select({
      id: `returned-${bonus}`,
      label: t(`returned.${bonus}`),
      value: question[`returned_${bonus}`],
      choices: [[null, t("returned.as_played")], ...sides(), ["nobody", t("side.nobody")]],
      set: (holder) => set({ [`returned_${bonus}`]: holder }),
      errors: errors.take(`/returned/${bonus}`),
    });
  return fold(
    { id: "returned", title: t("returned"), holds: [returnedInWords(question)] },
    h("p.hint", t("returned.hint")),
    h(
      "div.count",
      input({
        id: "returned-points",
        label: t("score.points"),
        value: question.returned_points,
        inputmode: "decimal",
        set: (typed) => type({ returned_points: typed }),
        errors: errors.take("/returned/points"),
      }),
      radios({
        id: "returned-oudlers",
        label: t("score.oudlers"),
        value: question.returned_oudlers,
        choices: OUDLERS,
        set: (count) => set({ returned_oudlers: count }),
      }),
    ),
    h("div.grid.pairs", RETURNED_BONUSES.map(bonusField)),
    errorList("returned", errors.take("/returned")),
  );
}

export function claimedFold({ question: { claimed }, names, errors, type }) {
  const field = (name, seat) =>
    input({
      id: `claimed-${seat}`,
      label: name,
      value: claimed[seat] ?? "",
      set: (figure) => type({ claimed: withItem(claimed, seat, figure, "") }),
      errors: errors.take(`/claimed_scores/${seat}`),
    });
  const written = isClaimedBegun(claimed) && names.map((_, seat) => claimed[seat]?.trim() || "?").join(" ");
  return fold(
    { id: "claimed", title: t("claimed"), holds: [written] },
    h("p.hint", t("claimed.hint")),
    h("div.grid", names.map(field)),
    errorList("claimed", errors.take("/claimed_scores")),
  );
}

/**
 * What to say of the figures that the table wrote, if it gave any. `faults` is null where there is no score
 * yet. Figures that fit the hand as it was played are right only once the `ruling` has the same.
 */
export function claimedHeadline({ question, result }, faults, ruling = null) {
  const written = result.request.claimed_scores;
  if (!isClaimedBegun(question.claimed)) return null;
  if (!written) return { tone: "open", title: t("claimed.unfinished"), at: "claimed-0" };
  if (!faults) return { tone: "open", title: t("claimed.unchecked") };
  if (faults.some(({ code }) => code === "score_mismatch")) return { tone: "bad", title: t("claimed.wrong") };
  if (!ruling || same(written, ruling.scores)) return { tone: "good", title: t("claimed.right") };
  return ruling.scores
    ? { tone: "bad", title: t("claimed.overruled") }
    : { tone: "open", title: t("claimed.awaits") };
}
