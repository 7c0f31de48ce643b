// The evening's sheet. The service scores it, checks it, and reads and writes its files.

import { post, Unreachable } from "../../../common/api.js";
import { button, h } from "../../../common/dom.js";
import { together, verdict } from "../../parts/answers.js";
import { houseRules } from "../../parts/house-rules.js";
import { sheetOf } from "../../state/sheet.js";
import { eveningOf, offerIn, withEvening, withNextEvening } from "../../state/state.js";
import { listed, t } from "../../words.js";
import { chart } from "./chart.js";
import { checkFileButton, sheetOver } from "./file.js";
import { keeping } from "./keeping.js";
import { nextHand } from "./next-hand.js";
import { offerSection } from "./offer.js";
import { forgetDialog, pastFold } from "./past.js";
import { peopleFold } from "./people-form.js";
import { readingSection } from "./reading.js";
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

const scored = async (evening) => ({ ...(await post("/v1/sheets/score", sheetOf(evening))), evening });

async function ask(state) {
  const [evening, offered] = [eveningOf(state), offerIn(state)];
  const open = {
    ...(sheetOver(evening)?.errors.length > 0 && { needed: t("reading.refused"), neededAt: "reading" }),
    ...(offered && { needed: t("offer.choose"), neededAt: "offer" }),
  };
  if (!evening.rows.length) return open;
  try {
    const result = await scored(evening);
    if (result.answer) lastScored = result;
    return { ...result, ...open, offered: offered && (await scored(offered)) };
  } catch (error) {
    if (!(error instanceof Unreachable) || lastScored?.evening.id !== evening.id) throw error;
    return { ...lastScored, isStale: true };
  }
}

function tools(desk) {
  const { state, change } = desk;
  const begin = () => change(withNextEvening(state));
  return [
    checkFileButton(desk),
    eveningOf(state).rows.length > 0 && button("new-evening", t("evening.new"), begin),
  ];
}

function form(desk) {
  const { state, result, errors, typeIn, retry } = desk;
  const evening = eveningOf(state);
  const hasRows = evening.rows.length > 0;
  const setRules = (rules) => typeIn(withEvening(state, { ...evening, rules }));
  return [
    offerSection(desk, evening),
    readingSection(desk, evening),
    hasRows ? rowsTable(desk, evening) : peopleFold(desk, evening),
    result?.isStale &&
      h("div.warning", { id: "stale" }, h("p", t("evening.stale")), button("retry", t("retry"), retry)),
    nextHand(desk, evening),
    hasRows && [keeping(desk, evening), peopleFold(desk, evening)],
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

function headline({ result: { answer: sheet, evening, needed, isStale } }) {
  const doubt = evening.file?.warnings.length > 0 && {
    tone: "open",
    title: t("reading.doubts"),
    at: "reading",
  };
  const mistakes = mistakesIn(sheet);
  if (mistakes.length) return together(...mistakes, doubt);
  const leaders = sheet.standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
  const lead = t("evening.leads", { count: leaders.length, names: listed(leaders) });
  // The sheet in hand may not be the one that the user has just brought or changed.
  const isRight = evening.file && !needed && !isStale;
  const checked = doubt || (isRight && { tone: "good", title: t("evening.right") });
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
