"""Single questions, as plain functions. Their arguments are the fields of the service's requests."""

from collections.abc import Collection, Iterable, Sequence
from typing import Annotated

from msgspec import Meta

from tarot_rules.arbitration.dispute import Dispute, Settlement, settle
from tarot_rules.book import play
from tarot_rules.book.deal import Deal
from tarot_rules.book.score import Score
from tarot_rules.core.bounds import Amounts, Cards, Players, Seat, Seats, SheetSeats, TrickCards
from tarot_rules.core.cards import Card, cards_in
from tarot_rules.core.faults import Fault
from tarot_rules.core.table import TABLES
from tarot_rules.library.checking import Data, checked, checked_rules
from tarot_rules.questions import Resolution, judge_deal, resolve, turn_to_play
from tarot_rules.scoring.sheet import ScoredRow, SheetRow, check_by_seat, check_totals, score_rows
from tarot_rules.scoring.slips import with_claimed_scores
from tarot_rules.scoring.summary import Summary, score_summary

_Hands = Annotated[tuple[Cards, ...], Meta(min_length=3, max_length=5)]
_HeldCards = Annotated[tuple[Card, ...], Meta(min_length=1)]
_PlayedCards = Annotated[tuple[Card, ...], Meta(min_length=1, max_length=5)]


def validate_deal(
    hands: Iterable[Collection[str]],
    dog: Iterable[str],
    *,
    pack: Iterable[str] | None = None,
    dealer: int | None = None,
    rules: Data | None = None,
) -> tuple[Fault, ...]:
    """The faults of a deal: none if it may be played. `pack` and `dealer` check the dealing too."""
    deal = Deal.of(checked(hands, _Hands, ("hands",)), checked(dog, Cards, ("dog",)))
    faults = judge_deal(
        deal,
        TABLES[len(deal.hands)],
        checked_rules(rules),
        pack=checked(pack, Cards | None, ("pack",)),
        dealer=checked(dealer, Seat | None, ("dealer",)),
    )
    return tuple(faults)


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
    on_table = checked(trick, TrickCards, ("trick",))
    turn = turn_to_play(
        checked(hand, _HeldCards, ("hand",)),
        on_table,
        checked_rules(rules),
        players=checked(players, Players | None, ("players",)),
        called=checked(called, Card | None, ("called",)),
        first_trick=checked(first_trick, bool | None, ("first_trick",)),
    )
    return cards_in(play.legal_cards(turn.hand, on_table, turn.barred))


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
    return resolve(
        checked(cards, _PlayedCards, ("cards",)),
        TABLES[checked(players, Players, ("players",))],
        checked_rules(rules),
        leader=checked(leader, Seat, ("leader",)),
        attack=checked(attack, Seats | None, ("attack",)),
        last=checked(last, bool, ("last",)),
        leader_side_won_all=checked(leader_side_won_all, bool, ("leader_side_won_all",)),
    )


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
