// How a sheet was read, the reader's questions, and what the user states to have it read another way.

import { button, h } from "../../../common/dom.js";
import { fold, input, select } from "../../../common/fields.js";
import { listed, t } from "../../words.js";
import { readChosen, sheetOver } from "./file.js";

const ROLES = `passed_over player name series total adjustment taker partner contract points oudlers counted
  cards handfuls petit_au_bout slam_announced slam_by miseres sitting_out record entry`.split(/\s+/);

const roleInWords = (role) => t(`column.${role}`);

/** The words for an answer, by the option that it is stated in. */
const ANSWERS = {
  columns: roleInWords,
  layout: (layout) => t(`stated.${layout}`),
  running_totals: (isSo) => t(`choice.${isSo}`),
  tab: String,
};

export function readingSection(desk, evening) {
  const sheet = sheetOver(evening);
  const errors = sheet?.errors ?? [];
  if (!evening.file && !errors.length) return null;
  const questions = errors.map((error, index) => question(desk, sheet, error, index));
  return h(
    "section.part",
    { id: "reading", tabindex: -1 },
    errors.length ? h("div.errors", { role: "alert" }, questions) : howItWasRead(evening.file),
    sheet ? [columnFields(desk, sheet), statementFold(desk, sheet)] : columnList(evening.file),
  );
}

/** Has the sheet read again, with one more thing stated. Another tab or layout has other columns. */
function restate(desk, sheet, option, value, column = null) {
  if (option === "columns") sheet.roles = { ...sheet.roles, [column]: value };
  else sheet.stated = { ...sheet.stated, [option]: value };
  if (option === "tab" || option === "layout") sheet.roles = {};
  desk.whileReading(() => readChosen(desk));
}

function question(desk, sheet, { detail, pointer = "", suggestions, excerpt }, index) {
  const option = pointer.slice(1);
  const answer = (id, label, value) =>
    button(`answer-${index}-${id}`, label, () => restate(desk, sheet, option, value, excerpt), {
      disabled: desk.busy,
    });
  const { othersNames: names } = sheet;
  return [
    h("p.error", `${sheet.file.name} — ${detail}`),
    h(
      "div.row",
      Object.hasOwn(ANSWERS, option) && suggestions.map((each) => answer(each, ANSWERS[option](each), each)),
      option === "names" && names && answer("names", t("evening.seat", { names: listed(names) }), names),
    ),
  ];
}

function howItWasRead({ name, layout, running_totals, tab, remarks, warnings }) {
  const sentences = [
    t(`reading.${layout}`, { name }),
    running_totals && t("reading.running_totals"),
    tab && t("reading.tab", { tab }),
    ...remarks.map((remark) => t(`reading.no_${remark}`)),
  ];
  return [h("p", sentences.filter(Boolean).join(" ")), warnings.map((warning) => h("p.warning", warning))];
}

/** Without the file itself, as after a reload, the roles can only be shown. */
function columnList({ columns }) {
  const column = ({ heading, role }) => h("li", h("bdi", heading), h("span.role", roleInWords(role)));
  return h("ul.columns", { "aria-label": t("reading.columns") }, columns.map(column));
}

/** A role that was stated can be changed again, even while the file is refused because of it. */
function columnFields(desk, sheet) {
  const read =
    sheet.reading?.columns ?? Object.keys(sheet.roles).map((column) => ({ column, heading: column }));
  const field = ({ column, heading, letter, role: found }, index) => {
    const role = sheet.roles[column] ?? found;
    const others = ROLES.filter((each) => roleInWords(each) !== roleInWords(role));
    return select({
      id: `column-${index}`,
      label: heading || t("reading.column", { letter }),
      value: role,
      choices: [role, ...others].map((each) => [each, roleInWords(each)]),
      set: (stated) => restate(desk, sheet, "columns", stated, column),
    });
  };
  return (
    read.length > 0 &&
    h("fieldset.field", h("legend", t("reading.columns")), h("div.grid.pairs", read.map(field)))
  );
}

function statementFold(desk, sheet) {
  const { stated, reading, file, errors } = sheet;
  const field = (option) => ({ id: `stated-${option}`, label: t(`stated.${option}`), value: stated[option] });
  const choice = (option, values) =>
    select({
      ...field(option),
      choices: [[null, t("stated.nothing")], ...values.map((each) => [each, ANSWERS[option](each)])],
      set: (value) => restate(desk, sheet, option, value),
    });
  const typed = (option) => {
    const set = (text) => {
      sheet.stated = { ...sheet.stated, [option]: text || null };
      desk.draw();
    };
    return input({ ...field(option), maxlength: 500, set });
  };
  const isWorkbook = /\.(xls.?|ods)$/i.test(file.name);
  return fold(
    { id: "stated", title: t("stated"), open: errors.some(({ suggestions }) => !suggestions?.length) },
    h(
      "div.grid.wide",
      typed("names"),
      choice("layout", ["row_per_hand", "row_per_player"]),
      choice("running_totals", [true, false]),
      reading?.other_tabs.length > 0 && choice("tab", [reading.tab, ...reading.other_tabs].toSorted()),
      !reading && isWorkbook && typed("tab"),
    ),
    button("read-again", t("stated.read"), () => desk.whileReading(() => readChosen(desk)), {
      disabled: desk.busy,
    }),
  );
}
