"""A tournament's plan and standings as they are sent: the rules' figures, with their sentences."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from tarot_api.language.words import Translator, after_colon
from tarot_api.wire.duplicate import booklet_page, cited_clause, describe_sanction, in_units, name_of_kind
from tarot_api.wire.faults import Fault, describe_faults
from tarot_api.wire.problems import problem_of
from tarot_rules.arbitration.duplicate import BOOKLET, CODE, REFEREE_DECIDES, Effect, Format
from tarot_rules.core import faults
from tarot_rules.tournament.charts import BOARDS
from tarot_rules.tournament.document import Tournament
from tarot_rules.tournament.offences import Offence
from tarot_rules.tournament.plan import Move, Plan
from tarot_rules.tournament.room import EAST, NORTH, SEATS, SOUTH, WEST, BoardSeats, Remark, Slot
from tarot_rules.tournament.score import MissingResult, Scoreboard, TravellingSheet
from tarot_rules.tournament.standings import EntrantStanding, TeamStanding

_MOST_NAMED = 12  # in a warning's sentence
_MOVEMENT_PAGES = {
    Format.FREE: "24-27",
    Format.INDIVIDUAL: "14-21",
    Format.TRIPLETTES: "6-20",
    Format.QUADRETTES: "7-17",
    Format.MATCH: "3",
}


class TournamentWarning(Struct):
    """Something that the organiser should know, though nothing is wrong."""

    code: str
    """Of a plan: `meet_again`, `short_table_twice`, `teammates_meet` or `table_cannot_play`. Of the
    standings: `too_many_deals`, `no_return`, or a score's own warning. More may come."""
    message: str
    """What it is, in a sentence that names the first few."""
    entrants: list[list[int]]
    """Every pair, or every single entrant, that it is about."""


class TournamentPlan(Struct):
    """Who sits where."""

    tournament: Tournament
    """The document, with the rounds that its `schedule` lacked. Store it."""
    moves: list[str]
    """What to announce at each change of round."""
    boards: list[BoardSeats]
    """The dealer and the taker of each board, in duplicate."""
    warnings: list[TournamentWarning]
    """What the seating could not avoid."""
    source: str
    """The document and the pages of this format's movements."""


class TournamentRemedy(Struct):
    """What one ruling did."""

    ruling: int
    """Its index in `rulings`."""
    explanation: str
    """What it did to the board, and to whom."""
    source: str
    """The rule's document and page."""


class TournamentScore(Struct):
    """The standings so far."""

    final: bool
    """True when nothing is missing and there is no fault."""
    missing: list[MissingResult]
    """The results that are still awaited."""
    faults: list[Fault]
    """The wrong results, by round and table: `not_zero_sum`, `score_mismatch`, `total_mismatch`,
    `not_scheduled`, `entered_twice` or `impossible_score`. A fault's `seat` is at that table."""
    warnings: list[TournamentWarning]
    """What deserves a second look."""
    ranking: str
    """The one that was used: `general` or `alternated`."""
    standings: list[EntrantStanding]
    """Best first."""
    teams: list[TeamStanding]
    """Best first; empty if no entrant has a `team`."""
    boards: list[TravellingSheet]
    """Each board's results, in duplicate."""
    remedies: list[TournamentRemedy]
    """One for each ruling."""


def distinct_names(tournament: Tournament) -> list[str]:
    """By entrant. Two who share a name are told apart by their numbers."""
    names = [entrant.name for entrant in tournament.entrants]
    bearers = Counter(names)
    return [name if bearers[name] == 1 else f"{name} ({number})" for number, name in enumerate(names)]


def describe_plan(plan: Plan, words: Translator) -> TournamentPlan:
    format, names = plan.document.format, distinct_names(plan.document)
    moves = [_describe_move(move, format, words) for move in plan.moves]
    if plan.awaited is not None:
        moves.append(words.say("tournament.move.awaited", round=plan.awaited + 1))
    warnings = [_describe_remark(remark, names, words) for remark in plan.warnings]
    source = booklet_page(BOOKLET[format], _MOVEMENT_PAGES[format])
    return TournamentPlan(plan.document, moves, list(plan.boards), warnings, source)


def _describe_move(move: Move, format: Format, words: Translator) -> str:
    if not move.steps.keys() >= set(SEATS):
        return words.say("tournament.move.posted", round=move.round)
    steps = []
    for seat in (NORTH, SOUTH, EAST, WEST):
        step = move.steps[seat]
        steps.append(
            words.phrase(
                "tournament.move." + ("step" if step else "stays"), compass=str(seat), step=f"{step:+}"
            )
        )
    if move.steps.get(BOARDS):
        steps.append(words.phrase("tournament.move.boards", step=f"{move.steps[BOARDS]:+}"))
    elif format is not Format.FREE:
        steps.append(words.phrase("tournament.move.boards_posted"))
    return words.say("tournament.move.steps", round=move.round, steps=", ".join(steps))


def describe_slot(slot: Slot, words: Translator) -> str:
    return words.phrase(
        "tournament.at_table" if slot.board is None else "tournament.at_board", **slot._asdict()
    )


def _placed(sentence: str, slot: Slot, words: Translator) -> str:
    return words.say(
        "tournament.placed", place=describe_slot(slot, words), text=after_colon(sentence, words.names)
    )


def _describe_remark(remark: Remark, names: Sequence[str], words: Translator) -> TournamentWarning:
    named = [" / ".join(names[each] for each in group) for group in remark.entrants[:_MOST_NAMED]]
    if others := len(remark.entrants) - len(named):
        named.append(words.phrase("tournament.more", count=others))
    facts = {"count": len(remark.entrants), "names": words.listed(named), **remark.facts}
    message = words.say(f"warning.{remark.code}", **facts)
    if remark.slot:
        message = _placed(message, remark.slot, words)
    return TournamentWarning(remark.code, message, [list(group) for group in remark.entrants])


def describe_scoreboard(scored: Scoreboard, tournament: Tournament, words: Translator) -> TournamentScore:
    names = distinct_names(tournament)
    by_ruling: dict[int, list[Offence]] = {}
    for offence in scored.offences:
        by_ruling.setdefault(offence.ruling, []).append(offence)
    remedies = []
    for index, offences in by_ruling.items():
        explanation = " ".join(_what_a_ruling_did(offences, scored, tournament, names, words))
        remedies.append(
            TournamentRemedy(index, explanation, cited_clause(offences[0].kind, tournament.format, words))
        )
    return TournamentScore(
        final=scored.final,
        missing=scored.missing,
        faults=list(_describe_faults(scored, tournament, names, words)),
        warnings=[_describe_remark(remark, names, words) for remark in scored.warnings],
        ranking=scored.ranking,
        standings=scored.standings,
        teams=scored.teams,
        boards=scored.boards,
        remedies=remedies,
    )


def _describe_faults(
    scored: Scoreboard, tournament: Tournament, names: Sequence[str], words: Translator
) -> Iterator[Fault]:
    seats_at = {(sitting.round, sitting.table): sitting.seats for sitting in tournament.schedule or ()}
    for fault in scored.faults:
        slot, cause = fault.facts["slot"], fault.facts.get("cause")
        assert isinstance(slot, Slot)
        seats = enumerate(seats_at.get((slot.round, slot.table), ()))
        at_table = words.naming(
            [words.phrase(f"term.compass.{seat}") if each is None else names[each] for seat, each in seats]
        )
        (described,) = describe_faults([fault], scored.rules, at_table)
        if isinstance(cause, faults.Cause):
            described.message += " " + problem_of(faults.Impossible.of([cause]), at_table).detail
        described.message = _placed(described.message, slot, at_table)
        yield described


def _what_a_ruling_did(
    offences: Iterable[Offence],
    scored: Scoreboard,
    tournament: Tournament,
    names: Sequence[str],
    words: Translator,
) -> Iterator[str]:
    """A passage for each group of its offenders who fare alike."""
    format = tournament.format
    alike: dict[object, list[Offence]] = {}
    for offence in offences:
        alike.setdefault((offence.play, offence.sanction, offence.is_waived), []).append(offence)
    for group in alike.values():
        first = group[0]
        play, sanction = first.play, first.sanction
        heading = {
            "name": name_of_kind(first.kind, words),
            "names": words.listed([names[each.entrant] for each in group]),
        }
        if play:
            yield words.say("tournament.ruling.on_board", **heading, place=describe_slot(play.slot, words))
        else:
            yield words.say("tournament.ruling.heading", **heading)
        if first.is_mutual:
            yield words.say("tournament.ruling.mutual")
        if first.kind not in CODE[format]:
            yield words.say("duplicate.no_clause")
        elif sanction == REFEREE_DECIDES or (play and not first.clause.figure):
            yield describe_sanction(sanction, format, words)
        else:
            key = "tournament.ruling.award" if first.kind == "award" else "duplicate.penalty"
            yield words.say(key, amount=in_units(abs(sanction.penalty), format, words))
        if first.is_waived and sanction.penalty:
            yield words.say("tournament.ruling.waived")
        changes_marks = sanction.effect not in (Effect.NONE, Effect.REFEREE)
        if play and changes_marks and (marks := scored.marks[play]):
            got = [f"{names[each]} {in_units(mark, format, words)}" for each, mark in marks.items()]
            yield words.say("tournament.ruling.marks", marks=words.phrase("word.semicolon").join(got))
