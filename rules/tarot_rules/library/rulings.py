"""Single questions, as plain functions. Their arguments are the fields of the service's requests."""

from collections.abc import Collection, Iterable, Sequence

from tarot_rules.arbitration.dispute import Dispute, Settlement, settle
from tarot_rules.book.score import Score
from tarot_rules.core.bounds import Amounts, Players, SheetSeats
from tarot_rules.core.cards import Card, cards_in
from tarot_rules.core.faults import Fault
from tarot_rules.core.ruleset import rule_set
from tarot_rules.core.table import TABLES
from tarot_rules.library.checking import Data, checked, checked_rules, question
from tarot_rules.questions import (
    DealAsDealt,
    Resolution,
    TrickAsPlayed,
    Turn,
    cards_to_play,
    judge_deal,
    resolve,
)
from tarot_rules.scoring.sheet import ScoredRow, SheetRow, check_by_seat, check_totals, score_rows
from tarot_rules.scoring.slips import with_claimed_scores
from tarot_rules.scoring.summary import Summary, score_summary


def validate_deal(
    hands: Iterable[Collection[str]],
    dog: Iterable[str],
    *,
    pack: Iterable[str] | None = None,
    dealer: int | None = None,
    rules: Data | None = None,
) -> tuple[Fault, ...]:
    """The faults of a deal: none if it may be played. `pack` and `dealer` check the dealing too."""
    dealt = question(DealAsDealt, hands=hands, dog=dog, pack=pack, dealer=dealer, rules=rules)
    return tuple(judge_deal(dealt, rule_set(dealt.rules)))


def legal_cards(
    hand: Iterable[str],
    trick: Iterable[str] = (),
    *,
    players: int | None = None,
    called: str | None = None,
    first_trick: bool | None = None,
    rules: Data | None = None,
) -> tuple[Card, ...]:
    """The cards of `hand` that may be played to `trick`, in the order of the deck."""
    turn = question(
        Turn, hand=hand, trick=trick, players=players, called=called, first_trick=first_trick, rules=rules
    )
    return cards_in(cards_to_play(turn, rule_set(turn.rules)).legal)


def resolve_trick(
    players: int,
    cards: Iterable[str],
    *,
    leader: int = 0,
    attack: Iterable[int] | None = None,
    last: bool = False,
    leader_side_won_all: bool = False,
    rules: Data | None = None,
) -> Resolution:
    """Who wins a trick, or is winning it. With the `attack`'s seats, what each side gets from it."""
    played = question(
        TrickAsPlayed,
        players=players,
        cards=cards,
        leader=leader,
        attack=attack or None,
        last=last,
        leader_side_won_all=leader_side_won_all,
        rules=rules,
    )
    return resolve(played, rule_set(played.rules))


def score_hand(
    players: int, *, rules: Data | None = None, claimed_scores: Iterable[int] | None = None, **summary: object
) -> Score:
    """A hand's score, from the fields of its summary: `contract`, `taker`, `points`, `oudlers` and so on."""
    everybody_plays = TABLES[checked(players, Players, ("players",))].everybody_plays
    score = score_summary(checked(summary, Summary, ()), checked_rules(rules), everybody_plays)
    return with_claimed_scores(score, checked(claimed_scores, Amounts | None, ("claimed_scores",)))


def audit(record: Data, **stated: object) -> Settlement:
    """Every fault that the record proves or the referee states, and the ruling on them.

    The keywords are the other fields of the service's request, such as `count` and `incidents`.
    """
    return settle(checked({"record": record, **stated}, Dispute, ()))


class Sheet(list[tuple[int, ...]]):
    """The running totals, by seat, after each row of a score sheet, with all that was found in it."""

    def __init__(self, rows: Sequence[ScoredRow], wrong_totals: Iterable[Fault]) -> None:
        super().__init__(row.totals for row in rows)
        self.rows = tuple(rows)
        self.faults = (*(fault for row in rows for fault in row.faults), *wrong_totals)
        self.warnings = {
            index: row.hand.warnings for index, row in enumerate(rows) if row.hand and row.hand.warnings
        }

    def __repr__(self) -> str:
        return f"Sheet({super().__repr__()}, faults={self.faults}, warnings={self.warnings})"


def score_sheet(
    seats: int,
    rows: Iterable[Data],
    rules: Data | None = None,
    *,
    claimed_totals: Iterable[int] | None = None,
) -> Sheet:
    """A score sheet, totalled and checked."""
    seats, written = checked(seats, SheetSeats, ("seats",)), checked(rows, tuple[SheetRow, ...], ("rows",))
    totals = checked(claimed_totals, Amounts | None, ("claimed_totals",))
    check_by_seat(totals, seats, ("claimed_totals",))
    scored = score_rows(seats, written, checked_rules(rules))
    return Sheet(scored, check_totals(totals, written, scored) if totals else ())
