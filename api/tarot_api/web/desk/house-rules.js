// The house rules' form, built from the presets and options that the service publishes.

import { h } from "./dom.js";
import { errorList, fold, input, select } from "./fields.js";
import { reference } from "./reference.js";
import { t } from "./words.js";

const presetOf = (rules) =>
  reference.presets.find(({ preset }) => preset === rules?.preset) ?? reference.presets[0];
const isGroup = (value) => typeof value === "object" && value !== null;
const isEmpty = (value) =>
  value === "" || value === null || (isGroup(value) && Object.values(value).every(isEmpty));
const withoutEmpty = (object) =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => !isEmpty(value)));

export const ruleInForce = (rules, name) => rules?.[name] ?? presetOf(rules)[name];

/** The contracts to offer: those that the rule set gives a multiplier, and the one already chosen. */
export function contractChoices(rules, chosen) {
  const multipliers = Object.entries(presetOf(rules).multipliers);
  return multipliers
    .filter(([contract, usual]) => (rules?.multipliers?.[contract] ?? usual) || contract === chosen)
    .map(([contract]) => [contract, t(`contract.${contract}`)]);
}

/** The rules as they are sent. A list goes whole, so its blanks take the preset's values. */
export function rulesToSend(rules) {
  if (!rules || isEmpty(rules)) return undefined;
  const whole = (name, list) => list.map((each, index) => each ?? presetOf(rules)[name]?.[index]);
  return Object.fromEntries(
    Object.entries(rules).map(([name, value]) => [name, Array.isArray(value) ? whole(name, value) : value]),
  );
}

export function houseRules(rules, set, errors, pointer) {
  const change = (name, value) => set(withoutEmpty({ ...rules, [name]: value }));
  const changes = Object.keys(rules ?? {}).filter((name) => name !== "preset").length;
  const preset = presetOf(rules);
  return fold(
    "house-rules",
    [t("rules"), h("span.aside", t(`preset.${preset.preset}`), changes > 0 && ` + ${changes}`)],
    select({
      id: "rule-preset",
      label: t("rules.preset"),
      value: preset.preset,
      choices: reference.presets.map((each) => [each.preset, t(`preset.${each.preset}`)]),
      set: (name) => change("preset", name),
      errors: errors.take(`${pointer}/preset`),
    }),
    reference.options.map(({ name, description, choices }) => {
      const field = {
        id: `rule-${name}`,
        label: t(`rule.${name}`),
        hint: description,
        value: rules?.[name],
        set: (value) => change(name, value),
      };
      const usual = preset[name];
      if (isGroup(usual))
        return group(name, field, usual, (part) => errors.take(`${pointer}/${name}${part}`));
      field.errors = errors.take(`${pointer}/${name}`);
      return choices.length ? choice(field, usual, choices) : amount(field, usual);
    }),
    errorList("rules", errors.take(pointer)),
    h("button", { id: "rules-reset", onclick: () => set({}) }, t("rules.reset")),
  );
}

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
  const set = (typed) => field.set(/^\d+$/.test(typed) ? Number(typed) : typed || null);
  return input({ ...field, value: field.value ?? "", placeholder: usual, inputmode: "numeric", set });
}

function group(name, { id, label, hint, value, set }, usual, errorsAt) {
  const changed = (part, figure) =>
    Array.isArray(usual)
      ? usual.map((_, index) => (String(index) === part ? figure : (value?.[index] ?? null)))
      : withoutEmpty({ ...value, [part]: figure });
  const parts = Object.keys(usual).map((part) =>
    amount(
      {
        id: `${id}-${part}`,
        label: t(name === "multipliers" ? `contract.${part}` : `${name}.${part}`),
        value: value?.[part],
        set: (figure) => set(changed(part, figure)),
        errors: errorsAt(`/${part}`),
      },
      usual[part],
    ),
  );
  return h(
    "fieldset.field",
    h("legend", label),
    h("div.grid", parts),
    h("p.hint", hint),
    errorList(id, errorsAt("")),
  );
}
