"""The document that an organiser keeps. It holds only what people decided or wrote down."""

from enum import StrEnum, auto
from typing import Annotated, Any, ClassVar

import msgspec
from msgspec import Meta

from tarot_rules.arbitration.duplicate import Format
from tarot_rules.core.bounds import LARGEST_AMOUNT, Amount, Input, Name, Seed
from tarot_rules.core.faults import FieldPath
from tarot_rules.core.ruleset import HouseRules
from tarot_rules.core.table import Side
from tarot_rules.scoring.sheet import SheetRow
from tarot_rules.scoring.summary import Summary

MOST_ENTRANTS, MOST_ROUNDS, MOST_DEALS = 600, 30, 24
LONGEST_LABEL = 80
LARGEST_DOCUMENT = 1_000_000  # in bytes, which leaves room for the rest of a request
ROOT: FieldPath = ("tournament",)  # where a request holds the document

EntrantNumber = Annotated[int, Meta(ge=0, le=MOST_ENTRANTS - 1)]
RoundNumber = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
TableNumber = Annotated[int, Meta(ge=1, le=MOST_ENTRANTS)]
BoardNumber = Annotated[int, Meta(ge=1, le=999)]
Total = Annotated[float, Meta(ge=-LARGEST_AMOUNT, le=LARGEST_AMOUNT)]
Tally = Annotated[int, Meta(ge=0, le=LARGEST_AMOUNT)]
Label = Annotated[str, Meta(min_length=1, max_length=LONGEST_LABEL)]
Keep = Annotated[int, Meta(ge=2, le=MOST_ENTRANTS)]


class Movement(StrEnum):
    """How the room is seated: by the federation's movement, by a draw, or the best with the best."""

    FFT = auto()
    RANDOM = auto()
    BY_RANK = auto()


class Ranking(StrEnum):
    """`general` is by total. `alternated` lists the first of each line, then the seconds, and so on."""

    GENERAL = auto()
    ALTERNATED = auto()


class OddTables(StrEnum):
    """How a field that is not a multiple of four is seated: with tables of `three`, or of `five`."""

    THREE = auto()
    FIVE = auto()


class HeadToHead(Input, frozen=True):
    """What a quadrette took from one opponent."""

    entrant: EntrantNumber
    """The opponent."""
    match_points: Total
    """The sum of their boards."""


class TieBreaks(Input, frozen=True, omit_defaults=True):
    """The figures that break a tie. One that the format does not use, or that is not known, is left out."""

    best_round: Amount | None = None
    """His best balance, in free deals."""
    contracts_made: Tally | None = None
    """How many contracts he made. It is known only if each of his sheets gives its hands."""
    gardes_sans: Tally | None = None
    """How many of them were gardes sans."""
    gardes_contre: Tally | None = None
    """How many of them were gardes contre."""
    tops: Tally | None = None
    """How many of his notes are 100."""
    head_to_head: Annotated[tuple[HeadToHead, ...], Meta(max_length=MOST_ENTRANTS)] | None = None
    """A quadrette's match points against each opponent."""
    best_session: Total | None = None
    """A quadrette's best session, before its weight."""


class Entrant(Input, frozen=True, omit_defaults=True):
    """A player, or a whole triplette, quadrette or team of a match. His number is his index in `entrants`."""

    name: Name
    """His name, which another may share."""
    team: Name | None = None
    """His team, which adds up its members' totals."""
    carried: Total | None = None
    """His total from earlier sessions, or his handicap in a match."""
    left_after: Annotated[int, Meta(ge=0, le=MOST_ROUNDS)] | None = None
    """The last round that he played, if he left. He ranks last, and his later seats are empty."""
    ranked: bool | None = None
    """False for a dummy, who fills a seat and has no standing."""
    licence: Label | None = None
    """His number at the federation, kept as written."""
    club: Label | None = None
    """His club, kept as written."""
    eliminated: Annotated[int, Meta(ge=1, le=MOST_ENTRANTS)] | None = None
    """The rank that he keeps, after a cut. He is not seated, and is listed below those who went on."""
    earlier: TieBreaks | None = None
    """What the tie-breaks need from earlier sessions. `tournaments/next` writes it."""


class Sitting(Input, frozen=True):
    """One table in one round."""

    round: RoundNumber
    """Counted from 1."""
    table: TableNumber
    """Counted from 1."""
    seats: Annotated[tuple[EntrantNumber | None, ...], Meta(min_length=3, max_length=5)]
    """An entrant or null for South, East, North and West, and for a fifth player in free deals. A triplette
    holds both seats of its line. A quadrette attacks from South, or holds the three other seats."""
    boards: Annotated[tuple[BoardNumber, ...], Meta(min_length=1, max_length=MOST_DEALS)] | None = None
    """The boards on this table, in duplicate."""


class TableResult(Input, frozen=True):
    """What a table wrote down. In free deals: `balances`, `rows` or both. In duplicate: `board`, with
    `score`, `summary` or both.
    """

    one_of: ClassVar = (
        ("balances",),
        ("rows",),
        ("balances", "rows"),
        ("board", "score"),
        ("board", "summary"),
        ("board", "score", "summary"),
    )

    round: RoundNumber
    """Its round."""
    table: TableNumber
    """Its table."""
    balances: Annotated[tuple[Amount, ...], Meta(max_length=5)] | None = None
    """Each seat's total for the round, with 0 for an empty seat."""
    rows: Annotated[tuple[SheetRow, ...], Meta(min_length=1, max_length=100)] | None = None
    """The table's sheet, as `sheets/score` takes it. An empty seat sits out every hand."""
    board: BoardNumber | None = None
    """The board that was played."""
    score: Amount | None = None
    """The taker's score on the travelling sheet: the unit, which is negative if he pays."""
    summary: Summary | None = None
    """The board's hand, from which its score is worked out."""


class Decision(Input, frozen=True):
    """One of the referee's rulings. `GET /v1/rules` lists the kinds of each format, with their needs."""

    kind: Annotated[str, Meta(max_length=40)]
    """An irregularity, such as `revoke_consumed`; an effect (`neutralised`, `zero`, `adjusted`); or `late`,
    `penalty` or `award`."""
    entrants: Annotated[tuple[EntrantNumber, ...], Meta(min_length=1, max_length=50)]
    """The offenders, or those who get the award."""
    board: BoardNumber | None = None
    """The board on which it happened."""
    side: Side | None = None
    """Whether he offended in attack or in defence, in free deals and for a quadrette. The defence by
    default."""
    minutes: Annotated[int, Meta(ge=1, le=600)] | None = None
    """How late they were, for `late`."""
    amount: Annotated[float, Meta(ge=0, le=LARGEST_AMOUNT)] | None = None
    """For `penalty` and `award`, in the format's unit: points, per cent or match points."""
    round: RoundNumber | None = None
    """The round in which it happened. The standings after an earlier round leave it out."""


class Tournament(Input, frozen=True, kw_only=True):
    """A tournament's one document. Store it; to correct anything, edit it and ask again."""

    version: Annotated[int, Meta(ge=1, le=1)] | None = None
    """The version of this document's layout: 1."""
    title: Annotated[str, Meta(max_length=200)] | None = None
    """The heading of its printed tables."""
    format: Format
    """What is played."""
    rounds: RoundNumber | None = None
    """How many rounds: five in free deals, and in duplicate the movement's."""
    deals: Annotated[int, Meta(ge=1, le=MOST_DEALS)] | None = None
    """The deals or boards of each round: five in free deals, and in duplicate the movement's."""
    movement: Movement | None = None
    """By default `fft` where it serves, and else `random`. Duplicate has only `fft`."""
    odd_tables: OddTables | None = None
    """For `random` and `by_rank`: `three` by default. With `five`, 13 players sit at 5, 4 and 4, and the
    dealer sits out. Where fives cannot seat the field, threes do."""
    seed: Seed | None = None
    """Draws the starting places, and the rounds of `random`. Without it, entrants start in their order."""
    rules: HouseRules | None = None
    """The house rules by which hands are scored. Pages are always those of 2025."""
    weight: Annotated[float, Meta(ge=0, le=100)] | None = None
    """What this session is multiplied by, before `carried` is added. 1 by default."""
    ranking: Ranking | None = None
    """By default `alternated` for a single session of individual or triplettes in which everybody keeps his
    line, and else `general`."""
    earlier_tables: Annotated[tuple[TableNumber, ...], Meta(max_length=30)] | None = None
    """The number of tables of each earlier session. A Howell counts one for each triplette."""
    index: Annotated[float, Meta(ge=1, le=10)] | None = None
    """What the national points are multiplied by: 1 by default, 1.8 for a regional final."""
    entrants: Annotated[tuple[Entrant, ...], Meta(min_length=2, max_length=MOST_ENTRANTS)]
    """Who takes part."""
    schedule: Annotated[tuple[Sitting, ...], Meta(max_length=6000)] | None = None
    """Each table of each round."""
    results: Annotated[tuple[TableResult, ...], Meta(max_length=10_000)] | None = None
    """What the tables wrote down, in any order."""
    rulings: Annotated[tuple[Decision, ...], Meta(max_length=1000)] | None = None
    """What the referee decided, in the order in which it happened."""


def as_data(tournament: Tournament) -> dict[str, Any]:
    """The document as JSON data, without its null fields."""
    return dict(_without_nulls(msgspec.to_builtins(tournament)))


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _without_nulls(item) for name, item in value.items() if item is not None}
    return [_without_nulls(item) for item in value] if isinstance(value, tuple | list) else value
