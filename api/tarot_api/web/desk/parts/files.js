// Opening and saving files. The service reads a file's bytes, whatever their encoding or format.

import { postFile, Unreachable } from "../service/api.js";
import { t } from "../words.js";
import { h } from "./dom.js";

/** A button that sends a file to `path`. `onRead` is given the answer; a refusal is shown as alerts. */
export function fileButton({ label, path, onRead }, { now, warn, view }) {
  const onchange = async ({ target: chooser }) => {
    const [file] = chooser.files;
    if (!file) return;
    const { answer, errors } = await read(path, file);
    chooser.value = "";
    if (now().view !== view.name) return;
    if (answer) onRead(answer);
    else warn(errors.map(({ detail }) => `${file.name} — ${detail}`));
  };
  const accept = ".txt,.csv,.tsv,.json,.xlsx,text/*";
  return h("label.button", h("input.unseen", { id: "file", type: "file", accept, onchange }), label);
}

async function read(path, file) {
  try {
    return await postFile(path, file);
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    return { errors: [{ detail: t("file.failed") }] };
  }
}

export function saveCsv(name, text) {
  // Without the byte-order mark, Excel misreads accents.
  const marked = text.startsWith("\uFEFF") ? text : `\uFEFF${text}`;
  const href = URL.createObjectURL(new Blob([marked], { type: "text/csv;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
