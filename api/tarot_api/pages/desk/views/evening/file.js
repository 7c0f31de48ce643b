// A sheet from a file: reading it, showing how it was read, and reading it again as the user states.

import { postFile } from "../../../common/api.js";
import { button, h } from "../../../common/dom.js";
import { fold, input, select } from "../../../common/fields.js";
import { fileButton } from "../../../common/files.js";
import { eveningSentAs } from "../../state/formats.js";
import { everybodyOf } from "../../state/people.js";
import { eveningOfFile } from "../../state/sheet.js";
import {
  asFiled,
  eveningOf,
  withNewEvening,
  withoutEvening,
  withReceivedEvening,
} from "../../state/state.js";
import { parsed, same, withId, withoutUnknowns } from "../../state/values.js";
import { t } from "../../words.js";

const PATH = "/v1/sheets/parse";

/**
 * The file that was chosen last, which no state can hold: {file, stated, errors, evening (the one made of it),
 * over (the id of the evening then in hand), othersNames (those of another file that was in hand)}.
 */
let chosen = null;

export function checkFileButton(desk) {
  const open = async (file) => {
    const whole = eveningSentAs(parsed(await file.text().catch(() => "")));
    const { state } = desk.now();
    const othersNames = eveningOf(state).file && everybodyOf(eveningOf(state));
    chosen = whole ? null : { file, othersNames, stated: {}, errors: [], evening: null };
    return whole ? desk.change(withReceivedEvening(state, asFiled(whole))) : readChosen(desk);
  };
  return fileButton({ label: t("evening.open"), open }, desk);
}

export const fileRefusals = (evening) => (chosen?.over === evening.id ? chosen.errors : []);

/** The names in the evening as it is now, unless they are blank or are only another file's. */
function namesFor(evening) {
  const names = everybodyOf(evening);
  const areGiven = evening.people.some(({ name }) => name.trim());
  return areGiven && !same(names, chosen.othersNames) ? names : null;
}

/** A file's own players prevail. The evening's are sent for one that cannot do without them. */
async function readWith({ file, stated }, names) {
  const alone = await postFile(PATH, file, stated);
  if (alone.answer || !names) return alone;
  const withNames = await postFile(PATH, file, { ...stated, names });
  if (withNames.answer) return { ...withNames, usesNames: true };
  // With the names, the reader may have gone further, and found a row that is wrong.
  return withNames.errors[0].line > alone.errors[0].line ? withNames : alone;
}

async function readChosen({ now, change, retry }) {
  const { answer, errors, usesNames } = await readWith(chosen, namesFor(eveningOf(now().state)));
  const { state } = now();
  Object.assign(chosen, { errors, over: eveningOf(state).id });
  if (!answer) return retry();
  const { sheet, reading, warnings } = answer;
  const file = withoutUnknowns({
    name: chosen.file.name,
    ...reading,
    remarks: [usesNames && "names", !sheet.rules && "rules"].filter(Boolean),
    warnings: warnings.map(({ message }) => message),
  });
  // The last reading of this file gives way to the new one, unless it has been worked on.
  const isUntouched = chosen.evening && same(chosen.evening, withId(state.evenings, chosen.evening.id));
  const before = isUntouched ? withoutEvening(state, chosen.evening.id) : state;
  const read = withNewEvening(before, eveningOfFile(sheet, file, eveningOf(before)));
  Object.assign(chosen, { evening: eveningOf(read), over: eveningOf(read).id });
  change(read);
}

export function readingSection(desk, evening) {
  const isAtHand = chosen?.over === evening.id;
  const errors = fileRefusals(evening);
  if (!evening.file && !errors.length) return null;
  const refusals = errors.map(({ detail }) => h("p.error", `${chosen.file.name} — ${detail}`));
  const isOfThisFile = isAtHand && chosen.evening?.id === evening.id;
  return h(
    "section.part",
    { id: "reading", tabindex: -1 },
    errors.length ? h("div.errors", { role: "alert" }, refusals) : howItWasRead(evening.file),
    isAtHand && statementFold(desk, isOfThisFile ? evening.file : null),
  );
}

function howItWasRead({ name, layout, running_totals, tab, columns, remarks, warnings }) {
  const sentences = [
    t(`reading.${layout}`, { name }),
    running_totals && t("reading.running_totals"),
    tab && t("reading.tab", { tab }),
    ...remarks.map((remark) => t(`reading.no_${remark}`)),
  ];
  const column = ({ heading, role }) =>
    h("li", h("bdi", heading || "…"), h("span.role", t(`column.${role}`)));
  return [
    h("p", sentences.filter(Boolean).join(" ")),
    h("ul.columns", { "aria-label": t("reading.columns") }, columns.map(column)),
    warnings.map((warning) => h("p.warning", warning)),
  ];
}

/** `reading` is null while the file has not been read, and so its tabs are not known. */
function statementFold(desk, reading) {
  const field = (name) => ({
    id: `stated-${name}`,
    label: t(`stated.${name}`),
    value: chosen.stated[name],
    set: (value) => {
      chosen.stated = { ...chosen.stated, [name]: value === "" ? null : value };
      desk.draw();
    },
  });
  const choice = (name, values, label) =>
    select({
      ...field(name),
      choices: [[null, t("stated.nothing")], ...values.map((each) => [each, label(each)])],
    });
  const isWorkbook = /\.(xls.|ods)$/i.test(chosen.file.name);
  return fold(
    { id: "stated", title: t("stated"), open: chosen.errors.length > 0 },
    h(
      "div.grid.wide",
      choice("layout", ["row_per_hand", "row_per_player"], (each) => t(`stated.${each}`)),
      choice("running_totals", [true, false], (each) => t(`choice.${each}`)),
      reading?.other_tabs.length > 0 &&
        choice("tab", [reading.tab, ...reading.other_tabs].toSorted(), String),
      !reading && isWorkbook && input({ ...field("tab"), maxlength: 100 }),
    ),
    button("read-again", t("stated.read"), () => desk.whileReading(() => readChosen(desk)), {
      disabled: desk.busy,
    }),
  );
}
