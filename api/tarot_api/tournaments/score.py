"""`/v1/tournaments/score`: the results checked, and the standings."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from tarot_api.common.faults import Fault, describe_faults
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_api.common.problems import problem_of
from tarot_api.disputes.duplicate import cited_clause, describe_sanction, in_units, name_of_kind
from tarot_api.tournaments.remarks import (
    TournamentWarning,
    describe_remark,
    describe_slot,
    distinct_names,
    placed,
)
from tarot_api.tournaments.request import EXAMPLE, TournamentRequest
from tarot_rules.arbitration.duplicate import NOTHING, REFEREE_DECIDES, Effect
from tarot_rules.core import faults
from tarot_rules.tournament import score
from tarot_rules.tournament.code import CODE
from tarot_rules.tournament.document import Tournament
from tarot_rules.tournament.offences import Offence
from tarot_rules.tournament.room import Slot
from tarot_rules.tournament.score import MissingResult, Scoreboard, TravellingSheet
from tarot_rules.tournament.standings import EntrantStanding, TeamStanding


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
    """True when nothing is missing, there is no fault, and every entrant has been seated."""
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
    """Best first, then those who left, then those who were cut. One who is in no round has none."""
    teams: list[TeamStanding]
    """Best first; empty if no entrant has a `team`."""
    boards: list[TravellingSheet]
    """Each board's results, in duplicate."""
    remedies: list[TournamentRemedy]
    """One for each ruling."""


@operation("/v1/tournaments/score", EXAMPLE, slow=True)
def score_tournament(request: TournamentRequest, words: Translator) -> TournamentScore:
    """Check a tournament's results, and rank it

    It reads `schedule` and never `movement`, so any seating can be scored, after any round. A wrong result is
    a fault beside the standings. A document that cannot be true is a 422, with up to 20 errors.
    """
    if request.from_round:
        raise faults.Impossible("contradiction.only_for_a_plan", ("from_round",))
    return describe_scoreboard(score.score_tournament(request.tournament), request.tournament, words)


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
        warnings=[describe_remark(remark, names, words) for remark in scored.warnings],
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
        described.message = placed(described.message, slot, at_table)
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
        alike.setdefault((offence.play, offence.sanction, offence.is_waived, offence.is_warning), []).append(
            offence
        )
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
        elif first.is_warning:
            amount = in_units(first.clause.against(first.side).penalty, format, words)
            yield words.say("tournament.ruling.warning", amount=amount)
        elif first.clause.warns_first and sanction.penalty:
            yield words.say("tournament.ruling.repeat", amount=in_units(sanction.penalty, format, words))
        elif sanction == REFEREE_DECIDES or (play and not first.clause.figure):
            yield describe_sanction(sanction, format, words)
        elif sanction == NOTHING and not first.clause.figure:
            yield words.say("tournament.ruling.no_penalty")
        else:
            key = "tournament.ruling.award" if first.kind == "award" else "duplicate.penalty"
            yield words.say(key, amount=in_units(abs(sanction.penalty), format, words))
        if first.is_waived and sanction.penalty:
            yield words.say("tournament.ruling.waived")
        changes_marks = sanction.effect not in (Effect.NONE, Effect.REFEREE)
        if play and changes_marks and (marks := scored.marks[play]):
            got = [f"{names[each]} {in_units(mark, format, words)}" for each, mark in marks.items()]
            yield words.say("tournament.ruling.marks", marks=words.phrase("word.semicolon").join(got))
