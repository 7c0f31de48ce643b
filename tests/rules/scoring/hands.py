"""Summaries for the tests of scoring, which call the rules without the service."""

import msgspec

from tarot_rules.core.ruleset import HouseRules, rule_set
from tarot_rules.scoring.summary import Summary, score_summary


def rules_of(house_rules):
    return rule_set(msgspec.convert(house_rules or {}, HouseRules))


def score(players=4, rules=None, contract="garde", taker=0, **summary):
    summary = msgspec.convert({"contract": contract, "taker": taker, **summary}, Summary)
    return score_summary(summary, rules_of(rules), [True] * players)
