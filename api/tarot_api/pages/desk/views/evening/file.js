// A file that is opened as an evening: one that was saved whole, or a sheet, which the service reads.

import { postFile } from "../../../common/api.js";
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
 * The sheet that was chosen last, which no state can hold: {file, stated (the options), roles (by column),
 * errors, reading (the last that succeeded), evening (the one made of it), over (the id of the evening then in
 * hand), othersNames (those of another file that was in hand)}.
 */
let chosen = null;

/** The chosen sheet, while this is the evening that it made or was refused over; or null. */
export const sheetOver = (evening) => (chosen?.over === evening.id ? chosen : null);

export function checkFileButton(desk) {
  const open = async (file) => {
    const whole = eveningSentAs(parsed(await file.text().catch(() => "")));
    const { state } = desk.now();
    const othersNames = eveningOf(state).file && everybodyOf(eveningOf(state));
    chosen = whole ? null : { file, othersNames, stated: {}, roles: {}, errors: [] };
    return whole ? desk.change(withReceivedEvening(state, asFiled(whole))) : readChosen(desk);
  };
  return fileButton({ label: t("evening.open"), open }, desk);
}

/** The names in the evening as it is now, unless they are blank or are only another file's. */
function namesFor(evening) {
  const names = everybodyOf(evening);
  const areGiven = evening.people.some(({ name }) => name.trim());
  return areGiven && !same(names, chosen.othersNames) ? names : null;
}

/** A file's own players prevail. The evening's are sent where the reader asks who plays. */
async function readWith({ file, stated, roles }, names) {
  const column = Object.entries(roles).map(([name, role]) => `${name}:${role}`);
  const alone = await postFile(PATH, file, { ...stated, column });
  if (alone.errors[0]?.pointer !== "/names" || stated.names || !names) return alone;
  return { ...(await postFile(PATH, file, { ...stated, column, names })), usesNames: true };
}

export async function readChosen({ now, change, retry }) {
  const { answer, errors, usesNames } = await readWith(chosen, namesFor(eveningOf(now().state)));
  const { state } = now();
  Object.assign(chosen, { errors, over: eveningOf(state).id });
  if (!answer) return retry();
  const { sheet, reading, warnings } = answer;
  const file = withoutUnknowns({
    name: chosen.file.name,
    ...reading,
    columns: reading.columns.map(({ heading, letter, role }) => ({ heading: heading || letter, role })),
    remarks: [usesNames && "names", !sheet.rules && "rules"].filter(Boolean),
    warnings: warnings.map(({ code, message }) =>
      code === "other_tabs" ? t("reading.other_tabs") : message,
    ),
  });
  // The last reading of this file gives way to the new one, unless it has been worked on.
  const isUntouched = chosen.evening && same(chosen.evening, withId(state.evenings, chosen.evening.id));
  const before = isUntouched ? withoutEvening(state, chosen.evening.id) : state;
  const read = withNewEvening(before, eveningOfFile(sheet, file, eveningOf(before)));
  Object.assign(chosen, { reading, evening: eveningOf(read), over: eveningOf(read).id });
  change(read);
}
