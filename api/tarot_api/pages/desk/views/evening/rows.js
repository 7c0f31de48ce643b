// The sheet itself: each row's figures and the running totals, with whatever is wrong beneath it.

import { button, h } from "../../../common/dom.js";
import { errorList } from "../../../common/fields.js";
import { amount, resultInWords } from "../../parts/answers.js";
import { retold } from "../../state/evening.js";
import { everybodyOf, nameOf } from "../../state/people.js";
import { idsOf, isGiven, same, withId } from "../../state/values.js";
import { signed, t } from "../../words.js";

/** A row as the service last scored it, if it has. */
export const lineOf = (result, id) => result?.answer?.rows[idsOf(result.evening.rows).indexOf(id)];

/** A row in a few words. `score` is its hand as the service scored it, if that is known. */
export function rowInWords(evening, row, score) {
  const name = (id) => nameOf(evening, id);
  if (row.passed) return t("evening.passed");
  if (row.adjustment) {
    const warnings = Object.keys(row.warned ?? {}).map((id) => t("incident.warning", { name: name(id) }));
    const penalty = Object.keys(row.adjustment).length > 0 && t("evening.adjustment");
    const bans = row.barred?.map((id) => t("incident.barred", { name: name(id) })) ?? [];
    return [row.note, penalty, ...warnings, ...bans].filter(Boolean).join(" · ");
  }
  const summary = row.summary ?? (score && retold(score.summary, (seat) => evening.people[seat].id));
  if (!summary) return t("evening.claimed_scores");
  const { taker, partner } = summary;
  const attack = isGiven(partner) && partner !== taker ? `${name(taker)} + ${name(partner)}` : name(taker);
  const contract = t(`contract.${summary.contract}`);
  return `${attack} · ${score ? resultInWords(contract, score) : contract}`;
}

function namesRow(evening) {
  const heading = (name) => h("th.player", { scope: "col" }, h("bdi.name", { title: name }, name));
  return h("tr", everybodyOf(evening).map(heading));
}

/**
 * Until the next answer comes, the sheet stays as it was last scored, so that the page does not jump. During a
 * cut it has the latest rows, with figures for those that were scored.
 */
export function rowsTable(desk, latest) {
  const evening = desk.result?.evening ?? latest;
  const shown = desk.unreachable ? latest : evening;
  const totals = desk.result?.answer?.totals.map((total) => h("td", amount(total)));
  return h(
    "div.scrolls",
    h(
      "table.rows",
      { id: "rows", class: evening.people.length > 5 && "crowded" },
      h("thead", namesRow(evening)),
      shown.rows.map((row, index) => rowGroup(desk, shown, row, index)),
      totals &&
        h("tfoot", namesRow(evening), h("tr", { id: "totals", "aria-label": t("evening.totals") }, totals)),
    ),
  );
}

function rowGroup({ result, errors, written, unreachable, isSaved, saved, pick }, evening, row, index) {
  const isAsIn = (copy) => same(row, withId(copy?.rows ?? [], row.id));
  const line = isAsIn(result?.evening) ? lineOf(result, row.id) : null;
  const refusals = errors.take(`/rows/${index}`);
  const remarks = [
    errorList(`row-${index}`, refusals),
    !isSaved && !isAsIn(withId(saved, evening.id)) && h("p.error", t("row.not_saved")),
    unreachable && !line && h("p.warning", t("row.not_counted")),
    line?.faults.map((fault) => h("p.error", fault.message)),
    line?.score?.warnings.map((warning) => h("p.warning", warning.message)),
  ];
  const isWrong = refusals.length > 0 || line?.faults.length > 0;
  const title = [
    h("b", index + 1),
    h("span", rowInWords(evening, row, line?.score)),
    h("i", { "aria-hidden": true }, "✎"),
  ];
  const open = button(`row-${index}`, title, () => pick({ name: "row", id: row.id }), {
    "aria-haspopup": "dialog",
  });
  const figure = (value, place) => {
    const { id } = result.evening.people[place];
    const asWritten = row.claimed_scores ? (row.claimed_scores[id] ?? 0) : value;
    return h(
      "td",
      asWritten !== value && h("s", signed(asWritten)),
      row.players && !row.players.includes(id) ? h("span.out", "–") : amount(value),
      h("span.total", signed(line.totals[place])),
    );
  };
  // The last row has the names of the totals beneath it.
  const needsNames = row.id === written && row !== evening.rows.at(-1);
  return h(
    "tbody",
    { class: [isWrong && "faulty", row.id === written && "written"] },
    h(
      "tr",
      h("th", { colspan: evening.people.length, scope: "rowgroup" }, h("div.row-title", open, remarks)),
    ),
    line?.amounts.some(Boolean) && [
      needsNames && namesRow(result.evening),
      h("tr", line.amounts.map(figure)),
    ],
  );
}
