"""What can be wrong: a fault at the table, or a question whose premises cannot be true.

Both are data. Their `facts` fill in a sentence and decide nothing: a name that ends in `seat` is a seat, and
one that ends in `points` is in half points.
"""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.core.cards import Card, CardSet, repeats, set_of, size

# The way to a value in a request, such as ("record", "tricks", 2, "leader").
FieldPath: TypeAlias = tuple[str | int, ...]


def pointer_to(path: FieldPath) -> str:
    """The path as a JSON pointer."""
    return "".join("/" + str(part).replace("~", "~0").replace("/", "~1") for part in path)


class FaultCode(StrEnum):
    DUPLICATE_CARD = "duplicate_card"
    MISSING_CARD = "missing_card"
    WRONG_HAND_SIZE = "wrong_hand_size"
    WRONG_DOG_SIZE = "wrong_dog_size"
    DOG_FIRST_CARD = "dog_first_card"
    DOG_LAST_CARD = "dog_last_card"
    DOG_CARDS_TOGETHER = "dog_cards_together"
    WRONG_PACKET = "wrong_packet"
    PETIT_SEC = "petit_sec"
    BID_TOO_LOW = "bid_too_low"
    BID_NOT_ALLOWED = "bid_not_allowed"
    CALL_NOT_ALLOWED = "call_not_allowed"
    WRONG_DISCARD_SIZE = "wrong_discard_size"
    DISCARD_KING = "discard_king"
    DISCARD_OUDLER = "discard_oudler"
    DISCARD_TRUMP = "discard_trump"
    DISCARD_NOT_ALLOWED = "discard_not_allowed"
    WRONG_HANDFUL_SIZE = "wrong_handful_size"
    HANDFUL_NOT_TRUMP = "handful_not_trump"
    HANDFUL_EXCUSE_HIDES_TRUMP = "handful_excuse_hides_trump"
    MISERE_NOT_ALLOWED = "misere_not_allowed"
    FALSE_MISERE = "false_misere"
    MUST_FOLLOW_SUIT = "must_follow_suit"
    MUST_TRUMP = "must_trump"
    MUST_OVERTRUMP = "must_overtrump"
    CALLED_SUIT_LED = "called_suit_led"
    CARD_NOT_HELD = "card_not_held"
    OUT_OF_TURN = "out_of_turn"
    WRONG_PHASE = "wrong_phase"
    SCORE_MISMATCH = "score_mismatch"
    CARDS_CANNOT_FIT = "cards_cannot_fit"
    WRONG_COUNT = "wrong_count"
    NOT_ZERO_SUM = "not_zero_sum"
    TOTAL_MISMATCH = "total_mismatch"
    NOT_SCHEDULED = "not_scheduled"
    ENTERED_TWICE = "entered_twice"
    IMPOSSIBLE_SCORE = "impossible_score"


class Case(StrEnum):
    """Tells apart the situations that share a fault's code."""

    # Where a card is that cannot be there.
    HAND = "hand"
    DOG = "dog"
    DISCARD = "discard"
    HANDFUL = "handful"
    TWO_HANDFULS = "two_handfuls"
    PLAYED = "played"
    REMAINING = "remaining"
    HELD_TWICE = "held_twice"
    # A wrong count.
    SHORT = "short"
    LONG = "long"
    UNEVEN = "uneven"
    SPLIT = "split"
    TOO_LITTLE = "too_little"
    # A wrong call.
    NO_CALL = "no_call"
    NOT_COURT = "not_court"
    # A revoke: by a trump or not, and whether it is the evidence that proves it.
    TRUMPED = "trumped"
    PROVED = "proved"
    PROVED_TRUMPED = "proved_trumped"
    # A step at the wrong time.
    LEAD = "lead"
    LATE = "late"
    REPEATED = "repeated"
    ALL_PASSED = "all_passed"
    # A wrong score, where the right one is not known.
    UNSCORED = "unscored"


class Fault(Struct, frozen=True):
    """A breach of the rules. `case` tells apart the situations that share a code.

    A chapter of the rule book gives a `path` within what it was asked about, and its caller adds the rest.
    """

    code: FaultCode
    path: FieldPath = ()
    seat: int | None = None
    trick_number: int | None = None
    card: Card | None = None
    cards: tuple[Card, ...] = ()
    legal: tuple[Card, ...] = ()
    case: str = ""
    facts: Mapping[str, object] = {}
    due_seat: int | None = None  # whose turn it was
    count: int | None = None  # a wrong number of cards
    expected: int | None = None  # the right one

    @property
    def pointer(self) -> str:
        return pointer_to(self.path)

    def at(self, path: FieldPath, seat: int | None = None, trick_number: int | None = None) -> "Fault":
        """The fault under that path of the request, with its seat and its trick if they are given."""
        seat = self.seat if seat is None else seat
        trick_number = trick_number or self.trick_number
        return replace(self, path=(*path, *self.path), seat=seat, trick_number=trick_number)


class Cause(Struct, frozen=True):
    """One thing that is wrong with an input."""

    reason: str  # the code, then a dot and the case where a code has several
    path: FieldPath
    facts: Mapping[str, object] = {}
    line: int | None = None  # if the input is a text
    because: "Cause | None" = None  # what is wrong on that line

    @property
    def code(self) -> str:
        return self.reason.partition(".")[0]


class Impossible(ValueError):
    """The input is malformed, or cannot be true. `code` says why and `pointer` where, for the first cause."""

    def __init__(self, reason: str, path: FieldPath, /, **facts: object) -> None:
        super().__init__(reason, path)
        self.causes = [Cause(reason, path, facts)]
        self.names: Sequence[str] | None = None  # the players', for the sentences

    @classmethod
    def of(cls, causes: Iterable[Cause]) -> "Impossible":
        first, *others = causes
        error = cls(first.reason, first.path)
        error.causes = [first, *others]
        return error

    def under(self, *path: str | int) -> "Impossible":
        """The same error, for a request that holds the input at that path."""
        return Impossible.of(replace(cause, path=(*path, *cause.path)) for cause in self.causes)

    @property
    def code(self) -> str:
        return self.causes[0].code

    @property
    def reason(self) -> str:
        return self.causes[0].reason

    @property
    def path(self) -> FieldPath:
        return self.causes[0].path

    @property
    def pointer(self) -> str:
        return pointer_to(self.path)

    @property
    def facts(self) -> Mapping[str, object]:
        return self.causes[0].facts

    def __str__(self) -> str:
        return f"{self.reason} at {self.pointer or '/'}" + (f": {self.facts}" if self.facts else "")


class Refused(Exception):
    """An action breaks the rules. `faults` lists every reason."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(faults)
        self.faults = tuple(faults)

    def __str__(self) -> str:
        return ", ".join(f"{fault.code} at {fault.pointer}" for fault in self.faults)


def distinct(cards: Sequence[Card], path: FieldPath, elsewhere: CardSet = 0) -> CardSet:
    """The set of `cards`, on the premise that none comes twice or is also `elsewhere`."""
    found = set_of(cards)
    if size(found) != len(cards) or found & elsewhere:
        position, card = repeats(cards, elsewhere)[0]
        raise Impossible("card_twice", (*path, position), card=card)
    return found
