// Form controls. Each takes {id, label, value, set, errors?, hint?} and shows its errors beside it.

import { tile } from "./cards.js";
import { h } from "./dom.js";
import { t } from "./words.js";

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

const notes = ({ id, hint, errors }) => [
  hint && h("p.hint", { id: `${id}-hint` }, hint),
  errorList(id, errors),
];

function described({ id, hint, errors = [] }) {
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

/** A few cards, as one button that opens the picker. */
export function cardsField(field) {
  const { id, label, value, open } = field;
  const props = {
    id,
    onclick: open,
    "aria-haspopup": "dialog",
    "aria-labelledby": `${id}-label ${id}`,
    ...described(field),
  };
  const cards = value?.length ? value.map(tile) : h("span.hint", t("cards.choose"));
  return h(
    "div.field",
    { key: id },
    h("span.label", { id: `${id}-label` }, label),
    h("button.strip", props, cards),
    notes(field),
  );
}

export const fold = (id, title, ...content) =>
  h("details", { id }, h("summary", title), h("div.folded", content));

export const playersField = (value, set, errors) =>
  radios({
    id: "players",
    label: t("players"),
    value,
    set,
    errors,
    choices: [3, 4, 5].map((count) => [count, count]),
  });

/** What was typed, as a number if it is one. Anything else goes as it is, for the service to explain. */
export function numberOf(typed) {
  const plain = typed.trim().replace(",", ".").replace("−", "-");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : typed;
}

/** A copy of a by-seat list with one seat changed. */
export function withSeat(list, seat, value, filler) {
  return Array.from({ length: Math.max(list?.length ?? 0, seat + 1) }, (_, each) =>
    each === seat ? value : (list?.[each] ?? filler),
  );
}
