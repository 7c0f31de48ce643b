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
    """About absences: `not_seated`, `table_cannot_play`, `uneven_teams` or `left_in_duplicate`. Of a plan:
    `drawn_again`, `results_awaited`, `meet_again`, `short_table_twice`, `teammates_meet`, `no_tables_of_five`
    or `cut_too_deep`. Of the standings: `far_out`, `may_forfeit`, `too_many_deals`, `no_return`,
    `too_few_boards`, `points_of_one_session`, or a score's own warning. More may come."""
    message: str
    """What it is, in a sentence that names the first few."""
    entrants: list[list[int]]
    """Every pair, or every single entrant, that it is about."""
    round: int | None
    """The round, if it is about one table."""
    table: int | None
    """That table."""
    from_round: int | None
    """The `from_round` with which a plan would mend it."""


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


def _first_few(items: list[str], words: Translator) -> list[str]:
    others = len(items) - _MOST_NAMED
    return [*items[:_MOST_NAMED], words.phrase("tournament.more", count=others)] if others > 0 else items


def describe_remark(remark: Remark, names: Sequence[str], words: Translator) -> TournamentWarning:
    named = [" / ".join(names[each] for each in group) for group in remark.entrants]
    facts = {"count": len(named), "names": words.listed(_first_few(named, words)), **remark.facts}
    facts["from_round"] = remark.from_round
    if isinstance(slots := facts.get("slots"), list):
        facts["slots"] = words.phrase("word.semicolon").join(
            _first_few([describe_slot(each, words) for each in slots], words)
        )
    if isinstance(rounds := facts.get("rounds"), list):
        facts |= {"rounds": words.listed(list(map(str, rounds))), "count": len(rounds)}
    key = f"warning.{remark.code}" + (f".{remark.case}" if remark.case else "")
    message = words.say(key, **facts)
    round, table, _ = remark.slot or (None, None, None)
    if remark.slot:
        message = placed(message, remark.slot, words)
    entrants = [list(group) for group in remark.entrants]
    return TournamentWarning(remark.code, message, entrants, round, table, remark.from_round)
