// What a ruling still needs. The service lists it as pointers, and the page asks for just that.

import { post } from "../../common/api.js";
import { button, h, reveal } from "../../common/dom.js";
import { radios } from "../../common/fields.js";
import { isGiven } from "../state/values.js";
import { t } from "../words.js";

const FIELD_OF = { count: "count-points", handfuls: "handful-size" };

/**
 * Asks for a ruling, and gives {reply, question}. An answer does not outlive its question: where the service
 * finds that nothing asks for it any more, it is taken out of the question.
 */
export async function ruledOn(question, requestOf) {
  const reply = await post("/v1/games/audit", requestOf(question));
  const rest = withoutAnswerAt(reply.errors[0]?.pointer, question);
  return rest ? ruledOn(rest, requestOf) : { reply, question };
}

function withoutAnswerAt(pointer, question) {
  const field = ["taker_accepts", "play_went_on"].find(
    (each) => pointer === `/${each}` && isGiven(question[each]),
  );
  if (field) return { ...question, [field]: null };
  const index = question.incidents?.findIndex((_, each) => pointer === `/incidents/${each}/taker_accepts`);
  if (!isGiven(question.incidents?.[index]?.taker_accepts)) return null;
  return {
    ...question,
    incidents: question.incidents.with(index, { ...question.incidents[index], taker_accepts: null }),
  };
}

export const needsOf = (result) => result?.answer?.ruling.needs ?? [];

/** A need as a headline, which leads to its field. That of an incident has the incident's index in its id. */
function questionFor(pointer) {
  const [name, index] = pointer.split("/").toReversed();
  const at = pointer.startsWith("/incidents/") ? `${name}-${index}` : (FIELD_OF[name] ?? name);
  return { tone: "open", title: t(`needed.${name}`), at };
}

export const needsHeadline = ({ result }) => needsOf(result).slice(0, 1).map(questionFor)[0];

/** The taker's last choice is asked for here, beside the ruling. Each other question leads to its field. */
export function stillToSay(desk) {
  const needs = needsOf(desk.result);
  const ask = (pointer) => {
    const { title, at } = questionFor(pointer);
    if (pointer === "/incidents") return h("p.warning", title);
    return button(`need-${at}`, title, () => reveal(document.getElementById(at)), { class: "need" });
  };
  const asksTheTaker = needs.includes("/taker_accepts") || desk.question.taker_accepts !== null;
  return [
    needs.filter((pointer) => pointer !== "/taker_accepts").map(ask),
    asksTheTaker && takersChoice(desk),
  ];
}

export const takersAnswers = () =>
  [true, false, null].map((answer) => [answer, t(`taker_accepts.${answer}`)]);

function takersChoice({ question, set }) {
  return radios({
    id: "taker_accepts",
    label: t("needed.taker_accepts"),
    value: question.taker_accepts,
    choices: takersAnswers(),
    set: (taker_accepts) => set({ taker_accepts }),
  });
}
