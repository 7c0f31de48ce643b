"""What the tables wrote down, each result checked by itself. A wrong one is a fault, never a refusal."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.arbitration.duplicate import Format
from tarot_rules.book.declarations import HandfulSize
from tarot_rules.book.score import Result, Score, Stakes, score_hand, shares
from tarot_rules.core.faults import Fault, FaultCode, FieldPath, Impossible
from tarot_rules.core.ruleset import Contract, RuleSet
from tarot_rules.core.table import TABLES, Side
from tarot_rules.scoring.figures import check_figures_alone
from tarot_rules.scoring.sheet import SheetRow, check_totals, score_rows
from tarot_rules.scoring.slips import check_claimed_scores
from tarot_rules.scoring.summary import Summary, score_summary
from tarot_rules.tournament.document import ROOT, Sitting, TableResult, Tournament
from tarot_rules.tournament.room import FREE_DEALS, Remark, Slot, board_seats, can_play

_FOUR_PLAY = TABLES[4].everybody_plays
_MATCH_CONTRACTS = (Contract.GARDE, Contract.GARDE_SANS, Contract.GARDE_CONTRE)
# Any other two handfuls would take more trumps than there are.
_HANDFULS = ((), *((size,) for size in HandfulSize), (HandfulSize.SIMPLE, HandfulSize.SIMPLE))
# A balance beyond this many points for each deal is more likely a slip. One slam can pay three times as many.
_FAR_OUT_FOR_A_DEAL, _FEWEST_DEALS = 1000, 3


class TableSheet(Struct, frozen=True):
    """What counts for one table of free deals, by seat. `made` is None unless every hand is given."""

    balances: Sequence[int]
    made: Sequence[Counter[Contract]] | None = None


class Results:
    """The results that count, by their slot. Each fault has its `slot` among its facts."""

    def __init__(self, tournament: Tournament, sittings: Sequence[Sitting], rules: RuleSet) -> None:
        self._tournament, self._rules = tournament, rules
        self.sheets: dict[Slot, TableSheet] = {}
        self.scores: dict[Slot, int] = {}
        self.faults: list[Fault] = []
        self.warnings: list[Remark] = []
        due = {
            Slot(sitting.round, sitting.table, board): sitting
            for sitting in sittings
            if can_play(sitting, tournament.format)
            for board in sitting.boards or [None]
        }
        self.due = list(due)
        self._slams: list[Slot] = []  # the scores, given without their hand, that only a slam explains

        entries: dict[Slot, list[tuple[int, TableResult]]] = {}
        for index, result in enumerate(tournament.results or ()):
            entries.setdefault(Slot(result.round, result.table, result.board), []).append((index, result))
        for slot in sorted(entries):
            *earlier, (index, result) = entries[slot]
            path = (*ROOT, "results", index)
            faults = [Fault(FaultCode.ENTERED_TWICE)] if earlier else []
            faults += self._read(result, slot, due[slot]) if slot in due else [Fault(FaultCode.NOT_SCHEDULED)]
            self.faults += [replace(each.at(path), facts={**each.facts, "slot": slot}) for each in faults]
        slams_by_board = Counter(slot.board for slot in self._slams)
        self.warnings += [
            Remark("far_out", slot=slot, facts={"score": self.scores[slot]}, case="board")
            for slot in self._slams
            if slams_by_board[slot.board] == 1
        ]

    def _read(self, result: TableResult, slot: Slot, sitting: Sitting) -> list[Fault]:
        """Hands that cannot be true are a fault too, and then the figures beside them count."""
        read = self._read_sheet if result.board is None else self._read_board
        try:
            return list(read(result, slot, sitting))
        except Impossible as error:
            faults = [
                Fault(FaultCode.IMPOSSIBLE_SCORE, cause.path, case="hand", facts={"cause": cause})
                for cause in error.causes
            ]
        if result.balances is not None or result.score is not None:
            faults += read(replace(result, rows=None, summary=None), slot, sitting)
        return faults

    def _read_sheet(self, result: TableResult, slot: Slot, sitting: Sitting) -> Iterator[Fault]:
        empty = [seat for seat, entrant in enumerate(sitting.seats) if entrant is None]
        deals = self._tournament.deals or FREE_DEALS
        if result.rows is None:
            sheet = TableSheet(result.balances or ())
            for fault in check_figures_alone(sheet.balances, self._rules):
                yield replace(_with_a_likely_sign(fault, sheet.balances), path=("balances",))
            if abs(largest := max(sheet.balances, key=abs)) > _FAR_OUT_FOR_A_DEAL * max(deals, _FEWEST_DEALS):
                self.warnings.append(Remark("far_out", slot=slot, facts={"score": largest}))
        else:
            rows = [_with_empty_seats(row, empty) for row in result.rows]
            scored = score_rows(len(sitting.seats), rows, self._rules)
            yield from (fault for row in scored for fault in row.faults)
            for fault in check_totals(result.balances, rows, scored) if result.balances else ():
                yield replace(fault, path=("balances", *fault.path[1:]))
            hands = [row.hand for row in scored if row.hand]
            figures_alone = sum(bool(row.claimed_scores and not (row.summary or row.record)) for row in rows)
            made = None if figures_alone else _contracts_made(hands, len(sitting.seats))
            sheet = TableSheet(scored[-1].totals, made)
            self._warn_of(hands, slot)
            played = len(hands) + figures_alone
            if played > deals:
                self.warnings.append(
                    Remark("too_many_deals", slot=slot, facts={"count": played, "most": deals})
                )
        self.sheets[slot] = sheet
        for seat in empty:
            if sheet.balances[seat]:
                path: FieldPath = ("rows",) if result.rows else ("balances", seat)
                yield Fault(
                    FaultCode.NOT_SCHEDULED, path, seat, case="seat", facts={"sum": sheet.balances[seat]}
                )

    def _read_board(self, result: TableResult, slot: Slot, sitting: Sitting) -> Iterator[Fault]:
        format, written = self._tournament.format, result.score
        contracts = _MATCH_CONTRACTS if format is Format.MATCH else (Contract.GARDE,)
        if result.summary is None:
            assert written is not None
            self.scores[slot] = written
            readings = {_possible_units(contract, self._rules).get(written) for contract in contracts} - {
                None
            }
            if not readings:
                yield Fault(FaultCode.IMPOSSIBLE_SCORE, ("score",), facts={"score": written})
            elif all(readings):
                self._slams.append(slot)
            return
        try:
            score = score_summary(result.summary, self._rules, _FOUR_PLAY)
        except Impossible as error:
            raise error.under("summary") from None
        stakes = score.stakes
        self.scores[slot] = score.unit
        self._warn_of([score], slot)
        if stakes.contract not in contracts:
            facts = {"contract": stakes.contract}
            yield Fault(FaultCode.IMPOSSIBLE_SCORE, ("summary", "contract"), case="contract", facts=facts)
        if stakes.taker != (taker := board_seats(slot.board or 0, format).taker):
            yield Fault(
                FaultCode.IMPOSSIBLE_SCORE, ("summary", "taker"), stakes.taker, case="taker", due_seat=taker
            )
        if written is not None and written != score.unit:
            (fault,) = check_claimed_scores(shares(written, stakes, self._rules, _FOUR_PLAY), score)
            figures = {"score": written, "right": score.unit}
            yield replace(fault, path=("score",), case="board", facts={**fault.facts, **figures})

    def _warn_of(self, hands: Sequence[Score], slot: Slot) -> None:
        self.warnings += [
            Remark(odd.code, slot=slot, facts=odd.facts) for hand in hands for odd in hand.warnings
        ]


def _with_a_likely_sign(fault: Fault, balances: Sequence[int]) -> Fault:
    """The balances of several hands fit no single hand, but a wrong sign shows: the sum is twice that one."""
    seats = [seat for seat, balance in enumerate(balances) if 2 * balance == sum(balances)]
    return replace(fault, seat=seats[0], case="sign") if fault.seat is None and len(seats) == 1 else fault


def _with_empty_seats(row: SheetRow, empty: Sequence[int]) -> SheetRow:
    if not empty or not (row.summary or row.record):
        return row
    stated = row.sitting_out or ()
    return replace(row, sitting_out=(*stated, *(seat for seat in empty if seat not in stated)))


def _contracts_made(hands: Sequence[Score], seats: int) -> list[Counter[Contract]]:
    made = [hand.stakes for hand in hands if hand.made]
    return [Counter(stakes.contract for stakes in made if stakes.taker == seat) for seat in range(seats)]


@lru_cache(maxsize=12)
def _possible_units(contract: Contract, rules: RuleSet) -> Mapping[int, bool]:
    """Every score of that contract, and whether it takes a slam, made or announced.

    It tries each count that a hand can give, with each set of bonuses.
    """
    counts: dict[object, Result] = {}  # one for each margin and slam
    for points, oudlers, slam_by in product(range(92), range(4), (None, *Side)):
        summary = Summary(contract=contract, taker=0, points=points, oudlers=oudlers, slam_by=slam_by)
        with suppress(Impossible):
            score = score_summary(summary, rules, _FOUR_PLAY)
            counts[score.margin, score.result.slam_by] = score.result
    bonuses = product(_HANDFULS, (False, True), (None, *Side))
    units: dict[int, bool] = {}
    for count, (handfuls, announced, petit_au_bout) in product(counts.values(), bonuses):
        stakes = Stakes(contract, taker=0, slam_announced=announced, handfuls=handfuls)
        unit = score_hand(stakes, replace(count, petit_au_bout=petit_au_bout), rules, _FOUR_PLAY).unit
        units[unit] = units.get(unit, True) and (announced or count.slam_by is not None)
    return units
