// Opening and saving files. The service reads a file's bytes, whatever their encoding or format.

import { t } from "./words.js";
import { h } from "./dom.js";

/** A button that hands a file to `open`, and says that it is being read until `open` is done. */
export function fileButton({ label, open }, page) {
  const onchange = async ({ target: chooser }) => {
    const [file] = chooser.files;
    if (!file) return;
    await page.whileReading(() => open(file));
    chooser.value = "";
  };
  const accept = ".txt,.csv,.tsv,.json,.xls,.xlsx,.xlsm,.ods,text/*";
  const chooser = h("input.unseen", { id: "file", type: "file", accept, onchange, disabled: page.isReading });
  return h("label.button", chooser, page.isReading ? t("file.reading") : label);
}

export function saveFile(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export function saveCsv(name, text) {
  // Without the byte-order mark, Excel misreads accents.
  saveFile(name, text.startsWith("\uFEFF") ? text : `\uFEFF${text}`, "text/csv");
}
