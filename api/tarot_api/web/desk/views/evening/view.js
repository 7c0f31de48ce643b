// The evening's sheet. The service scores it, checks it, and reads and writes its files.

import { together, verdict } from "../../parts/answers.js";
import { button, h } from "../../parts/dom.js";
import { fileButton, saveCsv } from "../../parts/files.js";
import { post, Unreachable } from "../../service/api.js";
import { eveningOfSheet, sheetOf, withRows } from "../../state/evening.js";
import { eveningOf, withOtherEvening } from "../../state/state.js";
import { t } from "../../words.js";
import { chart } from "./chart.js";
import { nextHand, peopleFold, rulesFold, shelfFold } from "./people-form.js";
import { figuresDialog, rowDialog } from "./row-dialogs.js";
import { rowsTable } from "./rows.js";
import { standings } from "./standings.js";

const DIALOGS = { row: rowDialog, figures: figuresDialog };

export default {
  name: "evening",
  tools,
  ask,
  headline,
  form,
  answer,
  dialog: (desk, picking) => DIALOGS[picking.name](desk, picking),
};

async function ask({ evening }) {
  if (!evening?.rows.length) return {};
  return { ...(await post("/v1/sheets/score", sheetOf(evening))), evening };
}

function tools(desk) {
  const { state, change, now, warn } = desk;
  const evening = eveningOf(state);
  const onRead = ({ sheet, warnings }) => {
    const latest = now().state;
    change(withOtherEvening(latest, eveningOfSheet(sheet, latest.table.rules)));
    if (warnings.length) warn(warnings.map((warning) => warning.message));
  };
  const beginAnother = () => change(withOtherEvening(state, withRows(evening, [])));
  return [
    fileButton({ label: t("evening.open"), path: "/v1/sheets/parse", onRead }, desk),
    evening.rows.length > 0 && [
      button("save-csv", t("evening.save_csv"), () => save(evening, warn)),
      button("new-evening", t("evening.new"), beginAnother),
    ],
  ];
}

async function save(evening, warn) {
  // A warning alone is no line of figures.
  const rows = evening.rows.filter((row) => !row.adjustment || row.adjustment.some(Boolean));
  try {
    const { answer: file, errors } = await post("/v1/sheets/format", {
      sheet: sheetOf({ ...evening, rows }),
    });
    if (file) saveCsv("tarot.csv", file.text);
    else warn(errors.map((error) => error.detail));
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    warn([t("unreachable")]);
  }
}

function form(desk) {
  const evening = eveningOf(desk.state);
  const hasBegun = evening.rows.length > 0;
  return [
    !hasBegun && peopleFold(desk, evening),
    nextHand(desk, evening),
    hasBegun && [rowsTable(desk, evening), peopleFold(desk, evening)],
    rulesFold(desk, evening),
    shelfFold(desk),
  ];
}

function headline({ result: { answer: sheet } }) {
  const wrongRows = sheet.rows.filter((row) => row.faults.length);
  const firstWrong = `row-${sheet.rows.indexOf(wrongRows[0])}`;
  const mistakes = [
    wrongRows.length > 0 && {
      tone: "bad",
      title: t("evening.wrong_rows", { count: wrongRows.length }),
      at: firstWrong,
    },
    sheet.faults.length > 0 && {
      tone: "bad",
      title: t("evening.wrong_totals", { count: sheet.faults.length }),
    },
  ];
  if (mistakes.some(Boolean)) return together(...mistakes);
  const leaders = sheet.standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
  return { tone: "plain", title: t("evening.leads", { count: leaders.length, names: leaders.join(", ") }) };
}

function answer(desk) {
  const { answer: sheet, request, evening } = desk.result;
  return [
    verdict(headline(desk), ...sheet.faults.map((fault) => fault.message)),
    h("h4", t("evening.standings")),
    standings(sheet, evening),
    chart(sheet, request.names),
  ];
}
