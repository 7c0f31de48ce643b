// The house rules' form, built from the presets and options that the service publishes.

import { button, h } from "../../common/dom.js";
import { errorList, fold, input, select } from "../../common/fields.js";
import { reference } from "../service/reference.js";
import { isFederations, presetOf, rulesInForce } from "../state/table.js";
import { same } from "../state/values.js";
import { t } from "../words.js";

const BY_CONTRACT = ["multipliers", "contract_values"];

const isGroup = (value) => typeof value === "object" && value !== null;

function isEmpty(value) {
  return value === "" || value === null || (isGroup(value) && Object.values(value).every(isEmpty));
}

function withoutEmpty(object) {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => !isEmpty(value)));
}

/** The contracts to offer: those that the rule set gives a multiplier, and the one already chosen. */
export function contractChoices(rules, chosen) {
  return Object.entries(presetOf(rules).multipliers)
    .filter(([contract, usual]) => (rules.multipliers?.[contract] ?? usual) || contract === chosen)
    .map(([contract]) => [contract, t(`contract.${contract}`)]);
}

/** `pointer` is where the rules are in the request, for their errors. */
export function houseRules({ rules, set, errors, pointer }) {
  const change = (name, value) => set(withoutEmpty({ ...rules, [name]: value }));
  const preset = presetOf(rules);
  const changed = Object.keys(rules).filter((name) => name !== "preset" && !same(rules[name], preset[name]));
  const option = ({ name, description, choices }) => {
    const field = {
      id: `rule-${name}`,
      label: t(`rule.${name}`),
      hint: description,
      value: rules[name],
      set: (value) => change(name, value),
    };
    const usual = name === "contract_values" ? (preset[name] ?? noAmounts(preset)) : preset[name];
    const errorsAt = (part = "") => errors.take(`${pointer}/${name}${part}`);
    if (isGroup(usual)) return group(name, field, usual, errorsAt);
    return (choices.length ? choice : amount)({ ...field, errors: errorsAt() }, usual, choices);
  };
  const holds = [
    preset !== presetOf({}) && t(`preset.${preset.preset}`),
    changed.length > 0 && t("rules.changed", { count: changed.length }),
  ];
  return fold(
    { id: "house-rules", title: t("rules"), holds },
    select({
      id: "rule-preset",
      label: t("rules.preset"),
      value: preset.preset,
      choices: reference.presets.map((each) => [each.preset, t(`preset.${each.preset}`)]),
      set: (name) => set(withPreset(rules, name)),
      errors: errors.take(`${pointer}/preset`),
    }),
    reference.options.map(option),
    errorList("rules", errors.take(pointer)),
    button("rules-reset", t("rules.reset"), () => set({})),
  );
}

/** The federation's presets are its editions. Any other leaves the edition as it was. */
function withPreset(rules, preset) {
  const { edition } = rulesInForce(rules);
  const keepsEdition = !isFederations(preset) && edition !== presetOf({ preset }).edition;
  return withoutEmpty({ ...rules, preset, edition: keepsEdition ? edition : null });
}

const noAmounts = ({ multipliers }) =>
  Object.fromEntries(Object.keys(multipliers).map((each) => [each, null]));

function choice(field, usual, choices) {
  const typed = (each) => (typeof usual === "string" ? each : JSON.parse(each));
  return select({
    ...field,
    value: field.value ?? usual,
    choices: choices.map((each) => [typed(each), t(`choice.${each}`)]),
    set: (value) => field.set(value === usual ? null : value),
  });
}

function amount(field, usual) {
  const set = (typed) => field.set(/^\d+$/.test(typed) ? Number(typed) : typed.trimStart() || null);
  return input({ ...field, value: field.value ?? "", placeholder: usual, inputmode: "numeric", set });
}

function group(name, { id, label, hint, value, set }, usual, errorsAt) {
  const changed = (part, figure) => {
    if (!Array.isArray(usual)) return withoutEmpty({ ...value, [part]: figure });
    return usual.map((_, index) => (String(index) === part ? figure : (value?.[index] ?? null)));
  };
  const partField = (part) => ({
    id: `${id}-${part}`,
    label: t(BY_CONTRACT.includes(name) ? `contract.${part}` : `${name}.${part}`),
    value: value?.[part],
    set: (figure) => set(changed(part, figure)),
    errors: errorsAt(`/${part}`),
  });
  const parts = Object.keys(usual).map((part) => amount(partField(part), usual[part]));
  return h(
    "fieldset.field",
    h("legend", label),
    h("div.grid", parts),
    h("p.hint", hint),
    errorList(id, errorsAt()),
  );
}
