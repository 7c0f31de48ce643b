"""A tournament as it stood after an earlier round."""

from msgspec.structs import replace

from tarot_rules.core.faults import Impossible
from tarot_rules.tournament.checks import check_document
from tarot_rules.tournament.document import Decision, Entrant, Tournament
from tarot_rules.tournament.offences import offences_of
from tarot_rules.tournament.room import has_left, plays_of, rounds_of, sittings_of
from tarot_rules.tournament.standings import ranking_of


def after_round(tournament: Tournament, round: int) -> Tournament:
    """The document without the seats, results, rulings and departures that came after that round."""
    check_document(tournament)
    rounds = rounds_of(tournament)
    if round > rounds:
        raise Impossible("contradiction.rounds", ("after_round",), rounds=rounds)
    if round == rounds:
        return tournament
    return replace(
        tournament,
        rounds=rounds,
        ranking=ranking_of(tournament),  # a shorter schedule might seem to keep everybody in his line
        entrants=tuple(_as_in(round, entrant) for entrant in tournament.entrants),
        schedule=tuple(sitting for sitting in tournament.schedule or () if sitting.round <= round),
        results=tuple(result for result in tournament.results or () if result.round <= round),
        rulings=_rulings_until(round, tournament),
    )


def _as_in(round: int, entrant: Entrant) -> Entrant:
    return entrant if has_left(entrant, round) else replace(entrant, left_after=None)


def _rulings_until(round: int, tournament: Tournament) -> tuple[Decision, ...]:
    """A ruling on a board falls in the round in which each offender plays it."""
    plays = list(plays_of(sittings_of(tournament), tournament.format))
    later = {
        (offence.ruling, offence.entrant)
        for offence in offences_of(tournament, plays)
        if offence.play and offence.play.round > round
    }
    kept = []
    for index, ruling in enumerate(tournament.rulings or ()):
        offenders = tuple(entrant for entrant in ruling.entrants if (index, entrant) not in later)
        if offenders and (ruling.round or 1) <= round:
            kept.append(replace(ruling, entrants=offenders))
    return tuple(kept)
