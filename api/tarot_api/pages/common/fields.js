// Form controls. Each takes {id, label, value, set, errors?, hint?} and shows its errors beside it.

import { t } from "./words.js";
import { h } from "./dom.js";

export function errorList(id, errors = []) {
  return (
    errors.length > 0 &&
    h(
      "div.errors",
      { id: `${id}-errors` },
      errors.map((error) => h("p.error", error.detail)),
    )
  );
}

export const notes = ({ id, hint, errors }) => [
  hint && h("p.hint", { id: `${id}-hint` }, hint),
  errorList(id, errors),
];

export function described({ id, hint, errors = [] }) {
  const ids = [hint && `${id}-hint`, errors.length > 0 && `${id}-errors`].filter(Boolean);
  return { "aria-describedby": ids.join(" ") || null, "aria-invalid": errors.length > 0 || null };
}

const labelled = (field, control) =>
  h("div.field", { key: field.id }, h("label", { for: field.id }, field.label), control, notes(field));

export function input(field) {
  const { id, value, set, placeholder, inputmode, maxlength = 12 } = field;
  const props = {
    id,
    type: "text",
    value,
    placeholder,
    inputmode,
    maxlength,
    autocomplete: "off",
    spellcheck: "false",
  };
  return labelled(
    field,
    h("input", { ...props, ...described(field), oninput: (event) => set(event.target.value) }),
  );
}

/** `choices` are [value, label] pairs; values keep their type. */
export function select(field) {
  const { id, value, set, choices } = field;
  const onchange = (event) => set(choices[event.target.selectedIndex][0]);
  const options = choices.map(([each, label]) => h("option", { value: String(each) }, label));
  return labelled(
    field,
    h("select", { id, value: String(value ?? null), onchange, ...described(field) }, options),
  );
}

export function radios(field) {
  const { id, label, value, set, choices } = field;
  const radio = ([each, text]) =>
    h(
      "label",
      { key: String(each) },
      h("input", {
        id: `${id}-${each}`,
        type: "radio",
        name: id,
        checked: each === value,
        onchange: () => set(each),
      }),
      h("span", text),
    );
  return h(
    "fieldset.field",
    { id, role: "radiogroup", ...described(field) },
    h("legend", label),
    h("div.choices", choices.map(radio)),
    notes(field),
  );
}

export function checkbox(field) {
  const { id, label, value, set } = field;
  const box = h("input", {
    id,
    type: "checkbox",
    checked: value,
    onchange: (event) => set(event.target.checked),
    ...described(field),
  });
  return h("div.field", { key: id }, h("label.check", box, label), notes(field));
}

/** `holds` tells what is in the fold, so that nothing counts unseen while it is closed. */
export function fold({ id, title, holds = [], open = false }, ...content) {
  const told = holds.filter(Boolean).join(" · ");
  const summary = h("summary", title, told && h("span.aside", told));
  // Only the user closes a fold: it must not snap shut when the reason to open it passes.
  const isOpen = open || Boolean(document.getElementById(id)?.open);
  return h("details", { id, open: isOpen }, summary, h("div.folded", content));
}

export const numberChoices = (numbers) => numbers.map((number) => [number, number]);
export const seatChoices = (names) => names.map((name, seat) => [seat, name]);
export const yesOrNo = () => [true, false].map((each) => [each, t(`choice.${each}`)]);
export const orUnknown = (choices) => [[null, t("unknown")], ...choices];
