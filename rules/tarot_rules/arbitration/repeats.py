"""Who has been warned for what. A repeat is a fault of the same kind: one paragraph of the code."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from tarot_rules.arbitration.kinds import Finding, IncidentKind
from tarot_rules.book.play import REVOKES
from tarot_rules.core.bounds import Input, Seat
from tarot_rules.core.faults import FaultCode, Impossible
from tarot_rules.core.table import Table

_CODES = {*FaultCode, *IncidentKind}
_EXPOSED_CARD = (
    IncidentKind.CARD_EXPOSED,
    IncidentKind.PLAYED_OUT_OF_TURN,
    IncidentKind.LED_OUT_OF_TURN,
    IncidentKind.REVOKE_IN_TIME,
    Finding.CARD_EXPOSED_AFTER_PARTNER,
    Finding.LED_FOR_TAKER,
    Finding.LEAD_STANDS,
    FaultCode.OUT_OF_TURN,
    FaultCode.CALLED_SUIT_LED,
    *REVOKES,
)


def kind_of(offence: str) -> str:
    """What an offence or a fault's code shares with those that repeat it."""
    if offence in _EXPOSED_CARD:
        return IncidentKind.CARD_EXPOSED
    return "handful" if offence.startswith(("handful_", "wrong_handful_")) else offence


class EarlierFault(Input, frozen=True):
    """A fault for which a player was warned."""

    seat: Seat
    """Who was warned."""
    code: Annotated[str, Meta(max_length=40)]
    """The fault's code, or the incident's kind."""


class Repeat(StrEnum):
    """How a fault is known to be a repeat."""

    STATED = auto()
    SAME_KIND = auto()
    INFERRED = auto()  # from an earlier warning whose kind is not given


class Warned:
    """The warnings so far. `counts` gives their number by seat, those of the `earlier` faults included."""

    def __init__(
        self, table: Table, earlier: Sequence[EarlierFault] = (), counts: Sequence[int] | None = None
    ) -> None:
        table.check_by_seat(counts, ("earlier_warnings",))
        self._kinds: list[list[str]] = [[] for _ in range(table.players)]
        for index, fault in enumerate(earlier):
            table.check_seat(fault.seat, ("earlier_faults", index, "seat"))
            if fault.code not in _CODES:
                raise Impossible(
                    "invalid_request.fault_code", ("earlier_faults", index, "code"), text=fault.code
                )
            self._kinds[fault.seat].append(kind_of(fault.code))
        counts = counts or [0] * table.players
        self._of_unknown_kind = [
            max(0, count - len(kinds)) for count, kinds in zip(counts, self._kinds, strict=True)
        ]

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(
            len(kinds) + more for kinds, more in zip(self._kinds, self._of_unknown_kind, strict=True)
        )

    def warn(self, seat: int, offence: str) -> Repeat | None:
        """Note a warning, and say whether the earlier ones make it a repeat."""
        kind, earlier = kind_of(offence), self._kinds[seat]
        is_of_the_same_kind = kind in earlier
        earlier.append(kind)
        if is_of_the_same_kind:
            return Repeat.SAME_KIND
        return Repeat.INFERRED if self._of_unknown_kind[seat] else None
