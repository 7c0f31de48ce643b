"""A tournament's warnings in words, with their entrants and their place."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from tarot_api.common.language.words import Translator, after_colon
from tarot_rules.tournament.document import Tournament
from tarot_rules.tournament.room import Remark, Slot

_MOST_NAMED = 12  # in a warning's sentence


class TournamentWarning(Struct):
    """Something that the organiser should know, though nothing is wrong."""

    code: str
    """Of a plan: `meet_again`, `short_table_twice`, `teammates_meet` or `table_cannot_play`. Of the
    standings: `too_many_deals`, `no_return`, or a score's own warning. More may come."""
    message: str
    """What it is, in a sentence that names the first few."""
    entrants: list[list[int]]
    """Every pair, or every single entrant, that it is about."""


def distinct_names(tournament: Tournament) -> list[str]:
    """By entrant. Two who share a name are told apart by their numbers."""
    names = [entrant.name for entrant in tournament.entrants]
    bearers = Counter(names)
    return [name if bearers[name] == 1 else f"{name} ({number})" for number, name in enumerate(names)]


def describe_slot(slot: Slot, words: Translator) -> str:
    return words.phrase(
        "tournament.at_table" if slot.board is None else "tournament.at_board", **slot._asdict()
    )


def placed(sentence: str, slot: Slot, words: Translator) -> str:
    return words.say(
        "tournament.placed", place=describe_slot(slot, words), text=after_colon(sentence, words.names)
    )


def describe_remark(remark: Remark, names: Sequence[str], words: Translator) -> TournamentWarning:
    named = [" / ".join(names[each] for each in group) for group in remark.entrants[:_MOST_NAMED]]
    if others := len(remark.entrants) - len(named):
        named.append(words.phrase("tournament.more", count=others))
    facts = {"count": len(remark.entrants), "names": words.listed(named), **remark.facts}
    message = words.say(f"warning.{remark.code}", **facts)
    if remark.slot:
        message = placed(message, remark.slot, words)
    return TournamentWarning(remark.code, message, [list(group) for group in remark.entrants])
