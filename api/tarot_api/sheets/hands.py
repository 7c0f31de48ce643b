"""The hand on one row of a sheet, from its cells."""

import re
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from tarot_api.common.decoding import read_word
from tarot_api.common.language import spelling
from tarot_api.files.mistakes import mistake
from tarot_api.files.rows import filled
from tarot_api.records.cards import cards_in
from tarot_api.records.seats import Seats
from tarot_api.records.vocabulary import MISERE_KINDS, SWITCHES
from tarot_api.sheets.figures import number_in
from tarot_api.sheets.vocabulary import ALONE, Role, plain, says_nothing
from tarot_rules.book.declarations import HANDFUL_CARDS, HandfulSize, Misere, MisereKind, tier_reached
from tarot_rules.core.cards import OUDLERS, TOTAL_HALF_POINTS, as_points, size
from tarot_rules.core.ruleset import Contract, RuleSet
from tarot_rules.core.table import ATTACK, DEFENCE, TABLES, Side, Table, attack_of, side_of
from tarot_rules.scoring.summary import Summary

_SIDE_OF_ROLE = {"preneur": ATTACK, "taker": ATTACK, "defenseur": DEFENCE, "defender": DEFENCE}
_YES = {"1", "x", *(word for word, value in SWITCHES.items() if value)}
_TRUMPS_SHOWN = re.compile(r"([0-9]{1,2})(?:[.,]0)? ?(atouts?|trumps?)?")
_SIMPLE_HANDFUL_VALUE = 20  # as a bare number, it may be the value or the trumps
_SLAM = re.compile(
    r"(?:(?:grand )?chelem |slam )?"
    r"(?:(?P<unannounced>(?:non|sans) annonce|unannounced|not announced)|(?P<announced>announced|annonce))?"
    r"(?:^|$|,? (?:et |mais |and |but )?)"
    r"(?:(?P<made>reussi|realise|made)|(?P<missed>chute|manque|rate|non reussi|non realise|missed|failed))?"
)


def listed_in(cell: str) -> list[str]:
    """The items of a cell that may hold several."""
    return [] if says_nothing(cell) else filled(item.strip() for item in re.split(r"[,;+]", cell))


class HandCells:
    """Reads the cells of a row that describe its hand. `playing` are the seats that do not sit out."""

    def __init__(self, cells: Mapping[Role, str], seats: Seats, playing: Sequence[int], rules: RuleSet):
        if len(playing) not in TABLES:
            raise mistake("sheet.playing", count=len(playing))
        self._cells, self._seats, self._playing, self._rules = cells, seats, playing, rules
        self._table: Table = TABLES[len(playing)]

    def summary(self, figures: Sequence[int]) -> Summary:
        taker = self._seats.of(self._needed(Role.TAKER))
        partner = self._partner(taker, figures)
        attack = attack_of(taker, partner)
        announced, slam_by = self._slam(attack)
        return replace(
            self._counted(Summary(contract=self._contract(), taker=taker, partner=partner)),
            handfuls=tuple(map(self._handful, listed_in(self._cell(Role.HANDFULS)))) or None,
            counted=self._side(Role.COUNTED, attack),
            petit_au_bout=self._side(Role.PETIT_AU_BOUT, attack),
            slam_announced=announced or None,
            slam_by=slam_by,
            miseres=tuple(map(self._misere, listed_in(self._cell(Role.MISERES)))) or None,
        )

    def _cell(self, column: Role) -> str:
        return self._cells.get(column, "")

    def _needed(self, column: Role) -> str:
        if not self._cell(column):
            raise mistake("sheet.empty_cell", column=column)
        return self._cell(column)

    def _contract(self) -> Contract:
        cell, has_pousse = self._needed(Role.CONTRACT), self._rules.multiplier(Contract.POUSSE) > 0
        contract = spelling.read_contract(plain(cell), p_is_petite=not has_pousse)
        return contract or read_word(cell, Contract, ())

    def _counted(self, summary: Summary) -> Summary:
        if pile := self._cell(Role.CARDS):
            return replace(summary, cards=() if says_nothing(pile) else cards_in([pile]))
        points_cell, oudlers_cell = self._needed(Role.POINTS), self._needed(Role.OUDLERS)
        points, oudlers = number_in(points_cell), 0 if says_nothing(oudlers_cell) else number_in(oudlers_cell)
        if points is None or 2 * points not in range(TOTAL_HALF_POINTS + 1):
            raise mistake("sheet.points", text=points_cell)
        if oudlers is None or oudlers not in range(size(OUDLERS) + 1):
            raise mistake("sheet.oudlers", text=oudlers_cell)
        return replace(summary, points=as_points(int(2 * points)), oudlers=int(oudlers))

    def _partner(self, taker: int, figures: Sequence[int]) -> int | None:
        """Where no cell names him, he is the other seat whose figure has the taker's sign."""
        cell, alone = self._cell(Role.PARTNER), taker if self._rules.has_call(self._table) else None
        if cell and self._seats.find(cell) is None and (says_nothing(cell) or plain(cell) in ALONE):
            return alone
        if cell:
            return self._seats.of(cell)
        if alone is None or (not figures and Role.PARTNER in self._cells):
            return alone
        if not figures or not (takers := figures[taker]):
            raise mistake("sheet.partner")
        with_him = [seat for seat in self._playing if seat != taker and figures[seat] * takers > 0]
        # One wrong sign may hide the partner, or make a defender look like him.
        sign_slips = [seat for seat in self._playing if 2 * figures[seat] == sum(figures) != 0]
        if len(with_him) > 1 or set(sign_slips) - {taker}:
            raise mistake("sheet.partner")
        return with_him[0] if with_him else alone

    def _side(self, column: Role, attack: Sequence[int]) -> Side | None:
        """A side, or a player who stands for his."""
        cell = self._cell(column)
        if side := spelling.read_side(cell) or _SIDE_OF_ROLE.get(plain(cell)):
            return side
        seat = self._seats.find(cell)
        if seat is not None and seat in self._playing:
            return side_of(seat, tuple(attack))
        if says_nothing(cell):
            return None
        raise mistake("sheet.slam" if column is Role.SLAM_BY else "sheet.side", text=cell, column=column)

    def _slam(self, attack: Sequence[int]) -> tuple[bool, Side | None]:
        """Whether a slam was announced, and which side made one."""
        flag = self._cell(Role.SLAM_ANNOUNCED)
        announced = plain(flag) in _YES
        if not announced and not says_nothing(flag):
            raise mistake("sheet.yes_or_no", text=flag)
        told = _SLAM.fullmatch(plain(self._cell(Role.SLAM_BY)))
        if told is None or not any(told.groups()) or (told["unannounced"] and told["missed"]):
            return announced, self._side(Role.SLAM_BY, attack)
        made = told["made"] or told["unannounced"]
        return announced or bool(told["announced"] or told["missed"]), ATTACK if made else None

    def _handful(self, item: str) -> HandfulSize:
        """Its size, or its number of trumps."""
        found = spelling.read_handful_size(item)
        if shown := _TRUMPS_SHOWN.fullmatch(plain(item)):
            trumps, has_unit = int(shown[1]), bool(shown[2])
            if trumps <= size(HANDFUL_CARDS) and (has_unit or trumps != _SIMPLE_HANDFUL_VALUE):
                found = tier_reached(trumps, self._table)
        if found is None:
            raise mistake("sheet.handful", text=item, least=self._table.handful_sizes[0])
        return found

    def _misere(self, item: str) -> Misere:
        """`Ana: trumps`. Both kinds are worth the same, so a name alone will do."""
        name, _, kind = (part.strip() for part in item.partition(":"))
        if kind and plain(kind) not in MISERE_KINDS:
            raise mistake("sheet.misere", text=item)
        return Misere(self._seats.of(name), MISERE_KINDS.get(plain(kind), MisereKind.TRUMPS))
