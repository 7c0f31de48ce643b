// The errors of a refused request, put in the desk's words.

import { t } from "../words.js";

// The service tells a programmer of types, field names and bytes. These are the cases that a form can cause.
const REWORDED = [
  { code: "body_too_large", at: /^/, words: "error.too_large" },
  { code: "invalid_request", at: /\/points$/, words: "error.points" },
  { code: "invalid_request", at: /^\/claimed_scores/, words: "error.figure" },
  { code: "invalid_request", at: /^(\/record)?\/rules\/./, words: "error.rule" },
  { code: "missing_field", at: /\/partner$/, words: "needed.partner" },
  { code: "invalid_request", at: /^\/won_so_far\/tricks$/, words: "error.tricks" },
  { code: "missing_field", at: /^\/won_so_far\/tricks$/, words: "needed.won_so_far.tricks" },
  { code: "missing_field", at: /^\/won_so_far/, words: "needed.won_so_far" },
  { code: "contradiction", at: /^\/won_so_far$/, words: "error.won_so_far" },
  { code: "no_such_seat", at: /^/, words: "error.no_such_seat" },
];

const RULE_NAMES = /(?:rules\.)?(partner_call|misere_value)/g;

export function inOwnWords(error, code) {
  const known = REWORDED.find((each) => each.code === code && each.at.test(error.pointer));
  return { ...error, detail: known ? t(known.words) : error.detail.replace(RULE_NAMES, ruleInWords) };
}

const ruleInWords = (_, name) => t("rules.quoted", { label: t(`rule.${name}`) });
