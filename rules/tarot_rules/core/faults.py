"""What can be wrong: a fault at the table, or a question whose premises cannot be true.

Both are data. `facts` feed the sentence: a name that ends in `seat` is a seat, and one that ends in
`points` is in half points.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from msgspec import Struct

from tarot_rules.core.cards import Card, CardSet, repeats, set_of, size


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
    """A breach of the rules. `case` tells apart the situations that share a code."""

    code: FaultCode
    pointer: str
    seat: int | None = None
    trick_number: int | None = None
    card: Card | None = None
    cards: tuple[Card, ...] = ()
    legal: tuple[Card, ...] = ()
    case: str = ""
    facts: Mapping[str, object] = {}


class Breach(Struct, frozen=True):
    """A fault as a chapter of the rule book finds it, before anyone says where it is written.

    `index` is the place of the card or the bid at fault, in the list that the chapter was given.
    """

    code: FaultCode
    case: str = ""
    index: int | None = None
    seat: int | None = None
    card: Card | None = None
    cards: tuple[Card, ...] = ()
    legal: tuple[Card, ...] = ()
    facts: Mapping[str, object] = {}

    def at(self, pointer: str, seat: int | None = None, trick_number: int | None = None) -> Fault:
        return Fault(
            self.code,
            pointer if self.index is None else f"{pointer}/{self.index}",
            seat=self.seat if seat is None else seat,
            trick_number=trick_number,
            card=self.card,
            cards=self.cards,
            legal=self.legal,
            case=self.case,
            facts=self.facts,
        )


class Impossible(ValueError):
    """The input cannot be true. `code` says why, and `pointer` says where."""

    def __init__(self, reason: str, pointer: str, /, **facts: object) -> None:
        super().__init__(reason, pointer)
        self.reason = reason  # the code, then a dot and the case where a code has several
        self.code = reason.partition(".")[0]
        self.pointer = pointer
        self.facts = facts

    def __str__(self) -> str:
        return f"{self.reason} at {self.pointer or '/'}" + (f": {self.facts}" if self.facts else "")


class Malformed(Impossible):
    """The input has the wrong shape, such as both of two fields that exclude each other."""


class Refused(Exception):
    """An action breaks the rules. `faults` lists every reason."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(faults)
        self.faults = tuple(faults)

    def __str__(self) -> str:
        return ", ".join(f"{fault.code} at {fault.pointer}" for fault in self.faults)


def distinct(cards: Sequence[Card], pointer: str, elsewhere: CardSet = 0) -> CardSet:
    """The set of `cards`, on the premise that none comes twice or is also `elsewhere`."""
    found = set_of(cards)
    if size(found) != len(cards) or found & elsewhere:
        position, card = repeats(cards, elsewhere)[0]
        raise Impossible("card_twice", f"{pointer}/{position}", card=card)
    return found
