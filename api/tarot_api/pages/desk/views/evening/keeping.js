// Whether the evening is safe, and the files that it is saved to.

import { post, Unreachable } from "../../../common/api.js";
import { button, h } from "../../../common/dom.js";
import { saveCsv, saveFile } from "../../../common/files.js";
import { VERSION } from "../../state/formats.js";
import { sheetOf } from "../../state/sheet.js";
import { asFiled, isFiled } from "../../state/state.js";
import { including } from "../../state/values.js";
import { t } from "../../words.js";

export function keeping({ state, isSaved, amend, draw, warn }, evening) {
  const saveWhole = () => {
    const name = ["tarot", evening.begun].filter(Boolean).join("-");
    saveFile(`${name}.json`, JSON.stringify({ version: VERSION, evening }), "application/json");
    amend({ ...state, evenings: including(state.evenings, asFiled(evening)) });
    draw();
  };
  return h(
    "div.field",
    { id: "keeping", tabindex: -1 },
    !isSaved && h("p.error", t("evening.not_saved")),
    isFiled(evening) ? h("p.hint", t("evening.filed")) : h("p.warning", t("evening.not_filed")),
    h(
      "div.row",
      button("save-evening", t("evening.save"), saveWhole),
      button("save-csv", t("evening.save_csv"), () => saveSheet(evening, warn)),
    ),
  );
}

async function saveSheet(evening, warn) {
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
