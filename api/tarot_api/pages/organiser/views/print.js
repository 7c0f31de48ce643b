// The Print view: the choice of a printout, which is shown as it will be printed.

import { h } from "../../common/dom.js";
import { select } from "../../common/fields.js";
import { t } from "../../common/words.js";
import { primary, roundField } from "../parts/pieces.js";
import { PRINTOUTS } from "../parts/printouts.js";
import { roundInPlay } from "../parts/progress.js";
import { isDuplicate } from "../state/document.js";
import { choose, screen } from "../state/screen.js";
import { afterRoundField } from "./standings.js";

export function printView(record) {
  const { tournament } = record;
  const kind = isDuplicate(tournament) ? "duplicate" : "free";
  const names = Object.keys(PRINTOUTS).filter((name) => (PRINTOUTS[name].only ?? kind) === kind);
  const name = names.includes(screen.printout) ? screen.printout : names[0];
  const { isByRound, pages } = PRINTOUTS[name];
  const round = screen.round ?? roundInPlay(record);
  const which = select({
    id: "printout",
    label: t("print.what"),
    value: name,
    choices: names.map((each) => [each, t(`print.${each}`)]),
    set: (printout) => choose({ printout }),
  });
  const when = name === "standings" && afterRoundField(tournament);
  return [
    h(
      "div.panel.row.tools",
      which,
      isByRound && roundField("print-round", tournament, round, (chosen) => choose({ round: chosen })),
      when,
      primary("print", t("print"), () => print()),
    ),
    h("div.paper", { id: "paper", key: name }, pages(tournament, round)),
  ];
}
