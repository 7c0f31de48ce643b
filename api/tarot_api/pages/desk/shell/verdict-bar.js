// The bar that stays in sight: undo, redo, and the verdict in a line, which leads to the answer.

import { button, h, reveal } from "../../common/dom.js";
import { together } from "../parts/answers.js";
import { t } from "../words.js";

/** Gives {tone, title, at?}, or null. `at` is the id of what the line leads to, if not the answer. */
function lineOf(desk) {
  const { notice, alerts, isFailure, busy, isReading, unreachable, errors, result, view } = desk;
  if (busy) return { tone: "awaited", title: t(isReading ? "file.reading" : "asking") };
  if (unreachable) return { tone: "bad", title: t("unreachable.short") };
  if (notice) return { tone: "notice", title: notice };
  if (isFailure && alerts.length) return { tone: "bad", title: alerts[0], at: "alerts" };
  if (errors.all.length) return { tone: "open", title: errors.all[0].detail };
  if (result?.needed) return { tone: "open", title: result.needed, at: result.neededAt };
  return result?.answer ? view.headline(desk) : null;
}

function goTo({ at }) {
  const error = document.querySelector("main .errors");
  const field = error?.parentElement.querySelector("input, select, textarea, button");
  reveal(field ?? document.getElementById(at) ?? document.getElementById("answer"));
}

export function verdictBar(desk) {
  const { lastStep, canRedo, undo, redo } = desk;
  const unsaved = { tone: "bad", title: t("evening.not_saved.short"), at: "keeping" };
  const line = desk.isSaved ? lineOf(desk) : together(unsaved, lineOf(desk));
  const step = (id, sign, action, isPossible) =>
    button(id, sign, action, { class: "step", "aria-label": t(id), title: t(id), disabled: !isPossible });
  return h(
    "div.bar",
    { class: line?.tone },
    (lastStep || canRedo) && [step("undo", "↶", undo, lastStep), step("redo", "↷", redo, canRedo)],
    h(
      "div.status",
      { id: "status", role: "status" },
      line && button("to-answer", h("span", line.title), () => goTo(line)),
    ),
  );
}
