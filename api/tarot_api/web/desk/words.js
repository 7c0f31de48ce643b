// The page's own words. Sentences about the game come from the service, in the same language.

import en from "./words/en.js";
import fr from "./words/fr.js";

export const LANGUAGES = { fr: "Français", en: "English" };
const WORDS = { en, fr };
let current = "en";

export const language = () => current;

/** Takes the first of these language tags that the page speaks. */
export function speak(...tags) {
  const codes = tags.map((tag) => String(tag).slice(0, 2).toLowerCase());
  current = codes.find((code) => Object.hasOwn(WORDS, code)) ?? "en";
}

/** A key that is missing, such as a house rule newer than this page, shows as its last part. */
export function t(key, facts = {}) {
  if (!Object.hasOwn(WORDS[current], key)) return key.split(".").at(-1).replaceAll("_", " ");
  return WORDS[current][key].replace(/\{(\w+)\}/g, (_, name) => facts[name]);
}

export const signed = (amount) => (amount > 0 ? `+${amount}` : String(amount).replace("-", "−"));
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
