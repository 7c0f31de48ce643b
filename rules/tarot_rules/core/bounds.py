"""The range of every input, well above real use."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from tarot_rules.core.cards import Card
from tarot_rules.core.faults import FieldPath, Impossible

MOST_SEATS, MOST_ROWS = 200, 1000  # on a score sheet
LARGEST_AMOUNT = 1_000_000
LONGEST_NAME = 40
MOST_CAUSES = 20  # that one error lists

Players = Annotated[int, Meta(ge=3, le=5)]
Seat = Annotated[int, Meta(ge=0, le=MOST_SEATS - 1)]
Seats = Annotated[tuple[Seat, ...], Meta(max_length=MOST_SEATS)]
Cards = Annotated[tuple[Card, ...], Meta(max_length=78)]
TrickCards = Annotated[tuple[Card, ...], Meta(max_length=5)]
TrickNumber = Annotated[int, Meta(ge=1, le=24)]
Points = Annotated[float, Meta(ge=0, le=91, multiple_of=0.5)]
Oudlers = Annotated[int, Meta(ge=0, le=3)]
Amount = Annotated[int, Meta(ge=-LARGEST_AMOUNT, le=LARGEST_AMOUNT)]
Amounts = Annotated[tuple[Amount, ...], Meta(max_length=MOST_SEATS)]
Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
Names = Annotated[tuple[Name, ...], Meta(min_length=3, max_length=5)]
SheetSeats = Annotated[int, Meta(ge=3, le=MOST_SEATS)]
SheetNames = Annotated[tuple[Name, ...], Meta(min_length=3, max_length=MOST_SEATS)]
Seed = Annotated[str, Meta(max_length=256)]


class Input(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """Something that a caller states: within bounds once decoded, but not yet known to be possible.

    Plain data holds no cycle, so the garbage collector is spared it.
    """

    one_of: ClassVar[tuple[tuple[str, ...], ...]] = ()  # the sets of fields that may be given together
    flags: ClassVar[tuple[str, ...]] = ()  # the fields for which false is the same as null

    def form(self, reason: str, path: FieldPath | None = None) -> tuple[str, ...]:
        """The set of `one_of` that is given.

        If none is, the error points at `path`, or else at a field that is missing or is one too many.
        """
        given = {name for form in self.one_of for name in form if getattr(self, name) is not None}
        given -= {name for name in self.flags if not getattr(self, name)}
        for form in self.one_of:
            if given == set(form):
                return form
        unfinished = [form for form in self.one_of if given < set(form)]
        missing = [name for form in unfinished for name in form if name not in given]
        field = missing[0] if missing else self.one_of[-1][-1]
        raise Impossible(reason, (field,) if path is None else path)
