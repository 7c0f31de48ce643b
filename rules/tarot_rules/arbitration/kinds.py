"""The offences, as facts. What each one draws depends on the code, and is in `articles`."""

from enum import StrEnum, auto


class IncidentKind(StrEnum):
    """What the referee saw, or what a player admits. `GET /v1/rules` describes each kind."""

    MISDEAL = "misdeal"
    MISDEAL_AFTER_BID = "misdeal_after_bid"
    MISDEAL_IN_PLAY = "misdeal_in_play"
    MISDEAL_BY_STAND_IN = "misdeal_by_stand_in"
    CARD_TURNED_IN_DEAL = "card_turned_in_deal"
    CARD_TURNED_AT_CUT = "card_turned_at_cut"
    WRONG_DEALER_IN_TIME = "wrong_dealer_in_time"
    WRONG_DEALER_LATE = "wrong_dealer_late"
    CARDS_TOUCHED = "cards_touched"
    HAND_THROWN_IN = "hand_thrown_in"
    OVERCONTRACT_REFUSED = "overcontract_refused"
    OVERCONTRACT_WITHOUT_REFEREE = "overcontract_without_referee"
    DOG_SEEN = "dog_seen"
    FAULTY_DISCARD = "faulty_discard"
    DISCARD_PICKED_UP = "discard_picked_up"
    CARD_EXPOSED = "card_exposed"
    IMPORTANT_CARD_EXPOSED = "important_card_exposed"
    CARD_TAKEN_BACK = "card_taken_back"
    PLAYED_OUT_OF_TURN = "played_out_of_turn"
    LED_OUT_OF_TURN = "led_out_of_turn"
    REVOKE_IN_TIME = "revoke_in_time"
    REVOKE_CONSUMED = "revoke_consumed"
    WRONG_CARD_COUNT = "wrong_card_count"
    OTHER_FAULT_PUT_RIGHT = "other_fault_put_right"
    OTHER_FAULT_BEYOND_REPAIR = "other_fault_beyond_repair"
    HANDFUL_UNSORTED = "handful_unsorted"
    HANDFUL_COMPLETED = "handful_completed"
    HANDFUL_LATE_UNCOVERED = "handful_late_uncovered"
    HANDFUL_EARLY = "handful_early"
    HANDFUL_LATE = "handful_late"
    HANDFUL_SHORT = "handful_short"
    HANDFUL_LONG = "handful_long"
    HANDFUL_HIDES_TRUMP = "handful_hides_trump"
    SHEET_NOT_ZERO = "sheet_not_zero"
    SHEET_UNIDENTIFIED = "sheet_unidentified"
    SHEET_NOT_RETURNED = "sheet_not_returned"
    HESITATION = "hesitation"
    SLOW_PLAY = "slow_play"
    SLOW_PLAY_AGAIN = "slow_play_again"
    SMOKING = "smoking"
    PHONE_RANG = "phone_rang"
    PHONE_USED = "phone_used"
    DRUNKENNESS = "drunkenness"
    MISCONDUCT = "misconduct"
    REFEREE_NOT_CALLED = "referee_not_called"
    REVOKE_LEFT_UNSAID = "revoke_left_unsaid"
    OUTSIDER_INTERVENED = "outsider_intervened"


class Finding(StrEnum):
    """An offence that nobody states: it follows from the cards, or from an incident's circumstances."""

    MISDEAL_SHOWN = auto()  # by the cards, before any bid
    WRONG_DOG = auto()  # found after a bid
    WRONG_DOG_WITH_DEALER = auto()  # the same, and the dealer's own hand has the difference
    WRONG_DOG_IN_PLAY = auto()
    MISDEAL_OF_TAKER = auto()  # after a bid; he dealt, or his count is wrong
    MISDEAL_UNCLEAR = auto()  # after a bid, and it is not known whom it concerns
    MISDEAL_IN_PLAY_OF_TAKER = auto()  # his count is wrong
    MISDEAL_IN_PLAY_BY_TAKER = auto()  # he dealt, and his count is right
    MISDEAL_IN_PLAY_UNCLEAR = auto()
    LOW_CARD_TURNED = auto()
    PETIT_SEC = auto()
    PETIT_SEC_CONCEALED = auto()
    DOG_SEEN_EARLY = auto()
    DISCARD_NOT_ALLOWED = auto()
    DISCARD_COUNT_IN_TIME = auto()
    DISCARD_COUNT_AFTER_HANDFUL = auto()
    DISCARD_TOO_LONG = auto()
    DISCARD_TOO_SHORT = auto()
    DISCARD_TWO_OVER = auto()
    DISCARD_TWO_OVER_IN_TIME = auto()  # during the first trick
    DISCARD_PICKED_UP_IN_TIME = auto()
    DISCARD_FAR_OUT = auto()
    CARD_EXPOSED_AFTER_PARTNER = auto()
    LED_FOR_TAKER = auto()
    LED_WITH_TAKER_UNKNOWN = auto()
    LEAD_STANDS = auto()
    HANDFUL_TO_COMPLETE = auto()
    WRONG_COUNT = auto()
    COUNT_AGAIN = auto()  # the tricks listed refute the count, and are too few to replace it
    WRONG_SCORE = auto()
    SETTLED_BY_THE_TABLE = auto()  # any fault about which the referee was not called
    NO_OFFENDER = auto()
    UNNAMED = auto()


Offence = IncidentKind | Finding


class Group(StrEnum):
    """The part of the game that an offence belongs to."""

    DEAL = "deal"
    AUCTION = "auction"
    DISCARD = "discard"
    PLAY = "play"
    HANDFUL = "handful"
    SHEET = "sheet"
    CONDUCT = "conduct"
