// The sheet itself: each row's figures and the running totals, with whatever is wrong beneath it.

import { amount, resultInWords } from "../../parts/answers.js";
import { button, h } from "../../parts/dom.js";
import { errorList } from "../../parts/fields.js";
import { everybodyOf } from "../../state/evening.js";
import { isGiven } from "../../state/values.js";
import { signed, t } from "../../words.js";

/** A row in a few words. `score` is its hand as the service scored it, if that is known. */
export function rowInWords(row, names, score) {
  if (row.passed) return t("evening.passed");
  if (row.adjustment) {
    const warned = names.filter((_, somebody) => row.warned?.[somebody] > 0);
    const warnings = warned.map((name) => t("incident.warning", { name }));
    const penalty = row.adjustment.some(Boolean) && t("evening.adjustment");
    return [row.note, penalty, ...warnings].filter(Boolean).join(" · ");
  }
  const summary = row.summary ?? score?.summary;
  if (!summary) return t("evening.claimed_scores");
  const { taker, partner } = summary;
  const attack = isGiven(partner) && partner !== taker ? `${names[taker]} + ${names[partner]}` : names[taker];
  const contract = t(`contract.${summary.contract}`);
  return `${attack} · ${score ? resultInWords(contract, score) : contract}`;
}

/** Until the next answer comes, the sheet stays as it was last scored, so that the page does not jump. */
export function rowsTable(desk, latest) {
  const evening = desk.result?.evening ?? latest;
  const scored = desk.result?.answer;
  const names = everybodyOf(evening);
  const headings = names.map((name) => h("th", { scope: "col" }, h("bdi.name", { title: name }, name)));
  const totals = scored?.totals.map((total) => h("td", amount(total)));
  const rows = evening.rows.map((row, index) =>
    rowGroup(desk, { row, index, names, line: scored?.rows[index] }),
  );
  return h(
    "div.scrolls",
    h(
      "table.rows",
      { id: "rows" },
      h("thead", h("tr", headings)),
      rows,
      totals && h("tfoot", h("tr", { id: "totals", "aria-label": t("evening.totals") }, totals)),
    ),
  );
}

function rowGroup({ errors, pick }, { row, index, names, line }) {
  const refusals = errors.take(`/rows/${index}`);
  const remarks = [
    errorList(`row-${index}`, refusals),
    line?.faults.map((fault) => h("p.error", fault.message)),
    line?.score?.warnings.map((warning) => h("p.warning", warning.message)),
  ];
  const isWrong = refusals.length > 0 || line?.faults.length > 0;
  const title = [
    h("b", index + 1),
    h("span", rowInWords(row, names, line?.score)),
    h("i", { "aria-hidden": true }, "✎"),
  ];
  const open = button(`row-${index}`, title, () => pick({ name: "row", index }), {
    "aria-haspopup": "dialog",
  });
  const figure = (value, somebody) => {
    const written = row.claimed_scores?.[somebody] ?? value;
    return h(
      "td",
      written !== value && h("s", signed(written)),
      row.sitting_out?.includes(somebody) ? h("span.out", "–") : amount(value),
      h("span.total", signed(line.totals[somebody])),
    );
  };
  return h(
    "tbody",
    { class: isWrong && "faulty" },
    h("tr", h("th", { colspan: names.length, scope: "rowgroup" }, h("div.row-title", open, remarks))),
    line?.amounts.some(Boolean) && h("tr", line.amounts.map(figure)),
  );
}
