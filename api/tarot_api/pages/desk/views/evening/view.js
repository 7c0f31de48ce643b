// The evening's sheet. The service scores it, checks it, and reads and writes its files.

import { post, Unreachable } from "../../../common/api.js";
import { button, h } from "../../../common/dom.js";
import { saveCsv } from "../../../common/files.js";
import { together, verdict } from "../../parts/answers.js";
import { houseRules } from "../../parts/house-rules.js";
import { eveningAfter } from "../../state/evening.js";
import { sheetOf } from "../../state/sheet.js";
import { eveningOf, withEvening, withNewEvening } from "../../state/state.js";
import { listed, t } from "../../words.js";
import { chart } from "./chart.js";
import { checkFileButton, readingSection } from "./file.js";
import { nextHand } from "./next-hand.js";
import { forgetDialog, pastFold } from "./past.js";
import { peopleFold } from "./people-form.js";
import { figuresDialog, rowDialog } from "./row-dialogs.js";
import { rowsTable } from "./rows.js";
import { standings } from "./standings.js";

const DIALOGS = { row: rowDialog, figures: figuresDialog, forget: forgetDialog };

export default {
  name: "evening",
  tools,
  ask,
  headline,
  form,
  answer,
  dialog: (desk, picking) => DIALOGS[picking.name](desk, picking),
};

/** It stays on the screen while the service cannot be reached. */
let lastScored = null;

async function ask(state) {
  const evening = eveningOf(state);
  if (!evening.rows.length) return {};
  try {
    const result = { ...(await post("/v1/sheets/score", sheetOf(evening))), evening };
    if (result.answer) lastScored = result;
    return result;
  } catch (error) {
    if (!(error instanceof Unreachable) || lastScored?.evening.id !== evening.id) throw error;
    return { ...lastScored, isStale: true };
  }
}

function tools(desk) {
  const { state, change, warn } = desk;
  const evening = eveningOf(state);
  return [
    checkFileButton(desk),
    evening.rows.length > 0 && [
      button("save-csv", t("evening.save_csv"), () => save(evening, warn)),
      button("new-evening", t("evening.new"), () => change(withNewEvening(state, eveningAfter(evening)))),
    ],
  ];
}

async function save(evening, warn) {
  // A warning alone is no line of figures.
  const rows = evening.rows.filter((row) => !row.adjustment || Object.keys(row.adjustment).length);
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
  const { state, result, errors, typeIn, retry } = desk;
  const evening = eveningOf(state);
  const hasRows = evening.rows.length > 0;
  const setRules = (rules) => typeIn(withEvening(state, { ...evening, rules }));
  return [
    readingSection(desk, evening),
    hasRows ? rowsTable(desk, evening) : peopleFold(desk, evening),
    result?.isStale &&
      h("div.warning", { id: "stale" }, h("p", t("evening.stale")), button("retry", t("retry"), retry)),
    nextHand(desk, evening),
    hasRows && peopleFold(desk, evening),
    houseRules({ rules: evening.rules, set: setRules, errors, pointer: "/rules" }),
    pastFold(desk),
  ];
}

function mistakesIn(sheet) {
  const wrongRows = sheet.rows.filter((row) => row.faults.length);
  const at = `row-${sheet.rows.indexOf(wrongRows[0])}`;
  return [
    wrongRows.length > 0 && { tone: "bad", title: t("evening.wrong_rows", { count: wrongRows.length }), at },
    sheet.faults.length > 0 && {
      tone: "bad",
      title: t("evening.wrong_totals", { count: sheet.faults.length }),
    },
  ].filter(Boolean);
}

function headline({ result: { answer: sheet, evening } }) {
  const doubt = evening.file?.warnings.length > 0 && {
    tone: "open",
    title: t("reading.doubts"),
    at: "reading",
  };
  const mistakes = mistakesIn(sheet);
  if (mistakes.length) return together(...mistakes, doubt);
  const leaders = sheet.standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
  const lead = t("evening.leads", { count: leaders.length, names: listed(leaders) });
  const checked = doubt || (evening.file && { tone: "good", title: t("evening.right") });
  return together(checked, { tone: "plain", title: lead });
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
