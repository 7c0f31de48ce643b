"""The duplicate code (Fascicules 3 to 6, 2025), as one table: by format, then by kind of irregularity.

To read it, take `CODE[format].get(kind)`; an `IncidentKind` of the same name finds the same row. With no
row, that booklet says nothing and the referee decides. A row is a `Clause`: its page, and what it
prescribes. `clause.against(side)` is the `Sanction` for an offender of that side, and is `NOTHING` where
the clause binds only the defenders and he is the taker. `sanction.is_entered` says whether the
tournament's `rulings` need an entry, and `sanction.handful` what becomes of a handful. A deal is never
void, except for a misdeal at its first table, and the points that a fault gained always go back first.
"""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.core.table import ATTACK, Side


class Format(StrEnum):
    """`free` deals, or one of the four formats of duplicate, where several tables play the same deals."""

    FREE = "free"
    INDIVIDUAL = "individual"
    TRIPLETTES = "triplettes"
    QUADRETTES = "quadrettes"
    MATCH = "match"


BOOKLET = {Format.FREE: 2, Format.INDIVIDUAL: 3, Format.TRIPLETTES: 4, Format.QUADRETTES: 5, Format.MATCH: 6}
IN_MATCH_POINTS = (Format.QUADRETTES, Format.MATCH)  # the other two formats of duplicate give notes, in %


class Effect(StrEnum):
    """What a sanction does to the board."""

    NONE = auto()
    REFEREE = auto()  # the code leaves it to him
    NEUTRALISED = auto()  # no note, or 0 PM each
    ZERO = auto()  # a note of 0 for the offenders, and none for the others
    ADJUSTED = auto()  # at most 40 against at least 60, or at least 4 PM for the other team
    FLAT = auto()  # the sanction's `marks`


class HandfulFate(StrEnum):
    COUNTS = auto()
    COUNTS_IF_HIS_SIDE_LOSES = auto()
    DOES_NOT_COUNT = auto()


class Sanction(Struct, frozen=True):
    """What a clause prescribes. The penalty falls on each offender, in the format's own unit."""

    effect: Effect = Effect.NONE
    penalty: float = 0
    marks: tuple[int, int | None] = (0, 0)  # the offender's and the other side's; None is no note
    handful: HandfulFate | None = None

    @property
    def is_entered(self) -> bool:
        return self.penalty > 0 or self.effect not in (Effect.NONE, Effect.REFEREE)


class Clause(Struct, frozen=True):
    """One row of one booklet. `sanction` holds for anybody, unless one of the cases after it applies."""

    page: str
    sanction: Sanction
    for_taker: Sanction | None = None
    if_both: Sanction | None = None  # both sides commit it on one board
    if_other_attacker_revokes: Sanction | None = None
    at_half_way: Sanction | None = None  # on the boards with which quadrettes turn back
    side: Side | None = None  # the offender's, where it is always the same
    whole_table: bool = False  # everybody at the table offends
    once_a_board: bool = False  # an offender pays only the heaviest penalty of its family
    never_added: bool = False  # he does not pay it if he pays for any other fault on that board
    warns_first: bool = False  # the penalty is for a repeat: the first fault of its kind draws a warning
    figure: str | None = None  # the field of a ruling that sets the penalty
    each_later_quarter_hour: float = 0  # what lateness costs after its first 15 minutes, where that differs
    booklet: int | None = None  # where it is not the format's own
    ours: bool = False  # this project's choice, made after that page

    def against(self, side: Side) -> Sanction:
        if self.side not in (None, side):
            return REFEREE_DECIDES
        return self.for_taker if side is ATTACK and self.for_taker else self.sanction

    @property
    def needs(self) -> tuple[str, ...]:
        """The fields that a ruling in duplicate must give, beside `kind` and `entrants`."""
        changes_marks = self.sanction.effect not in (Effect.NONE, Effect.REFEREE)
        if changes_marks or self.for_taker or self.if_both or self.whole_table or self.once_a_board:
            return ("board",)
        return (self.figure,) if self.figure else ()


def _penalty(amount: float) -> Sanction:
    return Sanction(penalty=amount)


def _neutralised(penalty: float = 0) -> Sanction:
    return Sanction(Effect.NEUTRALISED, penalty)


def _zero(penalty: float = 0) -> Sanction:
    return Sanction(Effect.ZERO, penalty)


def _adjusted(penalty: float = 0) -> Sanction:
    return Sanction(Effect.ADJUSTED, penalty)


def _flat(offender: int, other_side: int | None, penalty: float = 0) -> Sanction:
    return Sanction(Effect.FLAT, penalty, (offender, other_side))


NOTHING = Sanction()
REFEREE_DECIDES = Sanction(Effect.REFEREE)
_COUNTS, _IF_HE_LOSES, _DOES_NOT_COUNT = HandfulFate

EXPOSED_CARDS = ("card_exposed", "revoke_in_time", "played_out_of_turn", "led_out_of_turn")
BEYOND_REPAIR = ("revoke_consumed", "important_card_exposed")
WRONG_REBUILDING = ("board_misrebuilt", "board_spoiled", "board_unplayable", "board_unchecked")
# The kinds that count as one fault, for `once_a_board` and for `if_both`.
FAMILY = {kind: family[0] for family in (EXPOSED_CARDS, BEYOND_REPAIR, WRONG_REBUILDING) for kind in family}


def referees_own(page: str, *, late: Clause) -> dict[str, Clause]:
    """What a referee may enter in any format."""
    return {
        "late": replace(late, figure="minutes"),  # its penalty is for each five minutes begun
        "penalty": Clause(page, NOTHING, figure="amount"),
        "award": Clause(page, NOTHING, figure="amount", ours=True),
    }


def _exposed_cards(page: str, penalty: float, *, never_added: bool = False) -> dict[str, Clause]:
    clause = Clause(page, _penalty(penalty), for_taker=NOTHING, never_added=never_added)
    return dict.fromkeys(EXPOSED_CARDS, clause)


def _handfuls(page: str, penalty: float, *, late: Effect = Effect.NONE) -> dict[str, Clause]:
    counts = Sanction(penalty=penalty, handful=_COUNTS)
    free_of_charge = Sanction(handful=_COUNTS)
    out_of_turn = Sanction(late, penalty, handful=_IF_HE_LOSES)
    short = Sanction(penalty=penalty, handful=_DOES_NOT_COUNT)
    return {
        "handful_unsorted": Clause(page, counts),
        "handful_completed": Clause(page, counts),
        "handful_late_uncovered": Clause(page, counts),
        "handful_early": Clause(page, out_of_turn, for_taker=free_of_charge),
        "handful_late": Clause(page, out_of_turn),
        "handful_hides_trump": Clause(page, replace(out_of_turn, effect=Effect.ADJUSTED)),
        "handful_long": Clause(page, replace(counts, effect=Effect.ADJUSTED), for_taker=free_of_charge),
        "handful_short": Clause(page, replace(short, effect=Effect.ADJUSTED), for_taker=short),
    }


_INDIVIDUAL = {
    **referees_own("24", late=Clause("12", _penalty(0.5))),
    "misconduct": Clause("24", REFEREE_DECIDES),
    "left_seat": Clause("24", _penalty(1)),
    "neutralised": Clause("25", _neutralised()),
    "zero": Clause("25", _zero()),
    "adjusted": Clause("25", _adjusted()),
    "misdeal": Clause("25", _penalty(0.5)),
    "slow_play": Clause("25", _penalty(0.5), warns_first=True),
    "board_dropped": Clause("32", _flat(40, None), booklet=4, ours=True),
    "faulty_discard": Clause("25", _zero(0.5), side=ATTACK),
    "score_missing": Clause("25", _penalty(0.5), whole_table=True),
    "score_lost": Clause("25", _zero(), whole_table=True),
    "outsider_intervened": Clause("25", REFEREE_DECIDES),
    "wrong_card_count": Clause("26", _adjusted(0.5)),
    "diagram_consulted": Clause("26", _penalty(0.5)),
    "results_seen": Clause("26", _penalty(0.5)),
    "results_used": Clause("26", _adjusted(0.5)),
    "hesitation": Clause("26", _adjusted()),
    "smoking": Clause("26", _penalty(5)),
    "phone_used": Clause("26", _penalty(5)),
    "phone_consulted": Clause("26", _penalty(2.5)),
    "phone_rang": Clause("26", _penalty(2.5)),
    "wrong_seat": Clause("26", _zero()),
    "wrong_board": Clause("26", _zero()),
    **_exposed_cards("27", 0.5, never_added=True),
    "important_card_exposed": Clause("27", _adjusted(0.5), for_taker=NOTHING, if_both=_flat(40, 40, 0.5)),
    "diagrams_blank": Clause("27", _zero(0.5)),
    "revoke_consumed": Clause("28", _adjusted(0.5), if_both=_flat(40, 40, 0.5)),
    "board_misrebuilt": Clause("28", _penalty(0.5), once_a_board=True),
    "board_spoiled": Clause("28", _penalty(1.5), once_a_board=True),
    "board_unplayable": Clause("29", _neutralised(1.5), once_a_board=True),
    "board_unchecked": Clause("29", _neutralised(1.5), once_a_board=True),
    "card_left": Clause("29", _flat(0, 60, 0.5)),
    **_handfuls("30-31", 0.5),
}

_TRIPLETTES = {
    **referees_own("32-37", late=Clause("30", _penalty(0.5))),
    "signals_undeclared": Clause("16", _penalty(10), booklet=1),
    "misconduct": Clause("17", REFEREE_DECIDES, booklet=1),
    "left_seat": Clause("24", _penalty(1), booklet=3, ours=True),
    "neutralised": Clause("25", _neutralised(), booklet=3),
    "zero": Clause("25", _zero(), booklet=3),
    "adjusted": Clause("25", _adjusted(), booklet=3),
    "misdeal": Clause("32", _penalty(0.5)),
    "slow_play": Clause("32", _penalty(0.5), warns_first=True),
    "board_dropped": Clause("32", _flat(40, None)),
    "faulty_discard": Clause("32", _zero(0.5), side=ATTACK),
    "score_missing": Clause("32", _penalty(0.5), whole_table=True),
    "score_lost": Clause("32", _zero(), whole_table=True),
    "weak_hand": Clause("32", _neutralised(0.5), side=ATTACK),
    "wrong_card_count": Clause("32", _adjusted(0.5)),
    "diagrams_blank": Clause("32", _flat(0, 60), if_both=_zero()),
    "outsider_intervened": Clause("33", REFEREE_DECIDES),
    "diagram_consulted": Clause("33", _adjusted(0.5)),
    "results_seen": Clause("33", _penalty(0.5)),
    "results_used": Clause("33", _adjusted(0.5)),
    "hesitation": Clause("33", _adjusted()),
    "smoking": Clause("33", _penalty(5)),
    "phone_used": Clause("33", _penalty(5)),
    "phone_consulted": Clause("33", _penalty(5)),
    "phone_rang": Clause("33", _penalty(2.5)),
    "wrong_seat": Clause("33", _zero()),
    "wrong_board": Clause("33", _zero()),
    "wrong_attacker": Clause("33", _zero(), side=ATTACK),
    "badge_hidden": Clause("33", _penalty(0.5)),
    **_exposed_cards("34", 0.5, never_added=True),
    "important_card_exposed": Clause("34", _adjusted(0.5), for_taker=NOTHING, if_both=_flat(40, 40, 0.5)),
    "revoke_consumed": Clause("34", _adjusted(0.5), if_both=_flat(40, 40, 0.5)),
    "board_misrebuilt": Clause("35", _penalty(0.5), once_a_board=True),
    "board_spoiled": Clause("35", _penalty(1.5), once_a_board=True),
    "board_unplayable": Clause("35", _neutralised(1.5), once_a_board=True),
    "board_unchecked": Clause("35", _neutralised(1.5), whole_table=True, once_a_board=True),
    "card_left": Clause("35", _flat(0, 60, 0.5)),
    # Page 37 lets a defender's short handful count, in one cell with the long one. The other three do not.
    **_handfuls("37", 0.5),
}
_TRIPLETTES["handful_short"] = replace(_TRIPLETTES["handful_short"], ours=True)

_QUADRETTES = {
    **referees_own("22", late=Clause("20", _penalty(1))),
    "signals_undeclared": Clause("16", _penalty(25), booklet=1),
    "misconduct": Clause("17", REFEREE_DECIDES, booklet=1),
    "left_seat": Clause("22", _penalty(2)),
    "misdeal": Clause("23", _penalty(3), whole_table=True),
    "wrong_card_count": Clause("23", _adjusted(1)),
    "faulty_discard": Clause(
        "23", _flat(-10, 4), if_both=_flat(-10, -10), if_other_attacker_revokes=_flat(-10, -4), side=ATTACK
    ),
    "slow_play": Clause("23", _penalty(1), warns_first=True),
    "board_dropped": Clause("23", _neutralised(1)),
    "score_missing": Clause("23", _penalty(1), whole_table=True),
    "score_lost": Clause("23", _neutralised(4), whole_table=True),
    "outsider_intervened": Clause("24", REFEREE_DECIDES),
    "neutralised": Clause("24", _neutralised()),
    "adjusted": Clause("24", _adjusted(1)),
    "diagram_consulted": Clause("25", _penalty(1)),
    "results_seen": Clause("25", _penalty(1)),
    "results_used": Clause("25", _adjusted(1)),
    "hesitation": Clause("24-25", _adjusted(1)),
    "smoking": Clause("25", _penalty(20)),
    "phone_used": Clause("25", _penalty(20)),
    "phone_consulted": Clause("25", _penalty(20)),
    "phone_rang": Clause("25", _penalty(10)),
    "wrong_seat": Clause("25", _flat(-5, 4)),
    "wrong_board": Clause("25", _neutralised(5), whole_table=True),
    "boards_misdelivered": Clause("25", _penalty(1)),
    **_exposed_cards("26", 1),
    "important_card_exposed": Clause("26", _adjusted(1), for_taker=NOTHING, if_both=_neutralised(4)),
    "revoke_consumed": Clause("27", _adjusted(1), if_both=_neutralised(4)),
    "diagrams_blank": Clause("27", _flat(-5, 4), if_both=_flat(-5, -5)),
    "board_misrebuilt": Clause("28", _penalty(3), once_a_board=True),
    "board_spoiled": Clause("28", _penalty(5), once_a_board=True),
    "board_unplayable": Clause("28", _flat(-5, 4), if_both=_flat(-5, -5), at_half_way=_flat(-7, 6)),
    "board_unchecked": Clause("28", _flat(-5, 4), if_both=_flat(-5, -5), at_half_way=_flat(-7, 6)),
    "card_left": Clause("29", _flat(-5, 4)),
    **_handfuls("30", 1, late=Effect.ADJUSTED),
}

_MATCH = {
    **referees_own("18-23", late=Clause("15", _penalty(1), each_later_quarter_hour=4)),
    "signals_undeclared": Clause("16", _penalty(25), booklet=1),
    "misconduct": Clause("17", REFEREE_DECIDES, booklet=1),
    "misdeal": Clause("18", _penalty(1)),
    "slow_play": Clause("18", _penalty(1), warns_first=True),
    "board_dropped": Clause("18", _neutralised()),
    "faulty_discard": Clause(
        "18", _flat(-10, 0), if_both=_flat(0, 0), if_other_attacker_revokes=_flat(-10, -4), side=ATTACK
    ),
    "outsider_intervened": Clause("18", REFEREE_DECIDES),
    "wrong_card_count": Clause("19", _adjusted(1)),
    "diagram_consulted": Clause("19", _penalty(1)),
    "results_seen": Clause("19", NOTHING),
    "results_used": Clause("19", _adjusted(1), ours=True),
    "hesitation": Clause("19", _adjusted(1), ours=True),
    "dog_seen": Clause("19", _adjusted(1), side=ATTACK),
    "smoking": Clause("19", _penalty(20)),
    "phone_used": Clause("19", _penalty(20)),
    "phone_consulted": Clause("19", _penalty(20)),
    "phone_rang": Clause("19", _penalty(10)),
    **_exposed_cards("19-20", 1),
    "important_card_exposed": Clause("20", _adjusted(1), for_taker=NOTHING, if_both=_neutralised()),
    "revoke_consumed": Clause("20", _adjusted(1), if_both=_neutralised()),
    "diagrams_blank": Clause("20", _adjusted(1)),
    "board_misrebuilt": Clause("21", _penalty(3), if_both=NOTHING),
    "board_unplayable": Clause("21", _adjusted(5), if_both=_neutralised()),
    "board_unchecked": Clause("21", _penalty(5), if_both=_neutralised()),
    "card_left": Clause("21", _flat(-5, 0)),
    **_handfuls("22", 1),
    "neutralised": Clause("20-21", _neutralised()),
    "adjusted": Clause("23", _adjusted(1)),
}

CODE: dict[Format, dict[str, Clause]] = {
    Format.INDIVIDUAL: _INDIVIDUAL,
    Format.TRIPLETTES: _TRIPLETTES,
    Format.QUADRETTES: _QUADRETTES,
    Format.MATCH: _MATCH,
}
KINDS = frozenset(kind for clauses in CODE.values() for kind in clauses)
