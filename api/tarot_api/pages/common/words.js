// A page's own words. Sentences about the game come from the service, in the same language.

export const LANGUAGES = { fr: "Français", en: "English" };
let catalogue = { en: {} };
let current = "en";

/**
 * Takes a page's words, by language and then by key. The common modules use `unknown`, `choice.true`,
 * `choice.false`, `file.reading`, `file.failed` and `search.unanswered`.
 */
export function learn(words) {
  catalogue = words;
}

export const language = () => current;

/** Takes the first of these language tags that the page speaks. */
export function speak(...tags) {
  const codes = tags.map((tag) => String(tag).slice(0, 2).toLowerCase());
  current = codes.find((code) => Object.hasOwn(catalogue, code)) ?? "en";
}

/**
 * A key that is missing, such as a house rule newer than this page, shows as its last part.
 * Where the facts have a `count` in the singular, the key's `.one` form is used if it has one.
 */
export function t(key, facts = {}) {
  const words = catalogue[current];
  const isSingular =
    typeof facts.count === "number" && new Intl.PluralRules(current).select(facts.count) === "one";
  const form = isSingular && Object.hasOwn(words, `${key}.one`) ? `${key}.one` : key;
  if (!Object.hasOwn(words, form)) return key.split(".").at(-1).replaceAll("_", " ");
  return words[form].replace(/\{(\w+)\}/g, (_, name) => written(facts[name]));
}

const written = (fact) => (typeof fact === "number" ? fact.toLocaleString(current) : fact);

export const listed = (names) => new Intl.ListFormat(current === "en" ? "en-GB" : current).format(names);
export const signed = (amount) => (amount > 0 ? `+${amount}` : String(amount).replace("-", "−"));
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
