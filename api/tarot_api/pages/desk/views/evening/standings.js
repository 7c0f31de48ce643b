// The players, best first.

import { h } from "../../../common/dom.js";
import { amount } from "../../parts/answers.js";
import { warningsOf } from "../../state/evening.js";
import { t } from "../../words.js";

export function standings(sheet, evening) {
  const line = ({ seat, name, rank, total, taken, made }) => {
    const { id, has_left } = evening.people[seat];
    const warnings = warningsOf(evening, id).length;
    const lastRow = evening.rows.findLastIndex((row) => row.players?.includes(id)) + 1;
    const notes = [
      taken > 0 && t("evening.taken", { count: taken, made }),
      warnings > 0 && t("evening.warnings", { count: warnings }),
      has_left &&
        !evening.file &&
        (lastRow ? t("evening.left_after", { number: lastRow }) : t("person.has_left")),
    ];
    return h(
      "tr",
      h("td", rank),
      h("th", { scope: "row" }, h("bdi", name), h("span.role", notes.filter(Boolean).join(" · "))),
      h("td", amount(total)),
    );
  };
  return h("table.standings", { id: "standings" }, h("tbody", sheet.standings.map(line)));
}
