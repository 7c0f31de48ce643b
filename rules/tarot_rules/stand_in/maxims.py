"""The stand-in's rules of thumb. They are habits of club players, not rules of the game."""

from enum import StrEnum

from msgspec import Struct

from tarot_rules.game.action import Action


class Maxim(StrEnum):
    # Before the play.
    PASS_WEAK_HAND = "pass_weak_hand"
    BID_HAND_VALUE = "bid_hand_value"
    CALL_MISSING_COURT = "call_missing_court"
    MAKE_VOIDS = "make_voids"
    BANK_POINTS = "bank_points"
    DISCARD_LOW_TRUMPS = "discard_low_trumps"
    ANNOUNCE_SURE_SLAM = "announce_sure_slam"
    RISK_NO_SLAM = "risk_no_slam"
    SHOW_HANDFUL = "show_handful"
    DECLARE_MISERE = "declare_misere"
    # In any trick.
    ONLY_CARD = "only_card"
    EXCUSE_BEFORE_LAST = "excuse_before_last"
    EXCUSE_ENDS_SLAM = "excuse_ends_slam"
    PLAY_LOW = "play_low"
    # On lead.
    HUNT_PETIT = "hunt_petit"
    DRAW_TRUMPS = "draw_trumps"
    LEAD_TRUMPS_FOR_TAKER = "lead_trumps_for_taker"
    CASH_MASTER = "cash_master"
    FORCE_TRUMPS = "force_trumps"
    LEAD_LONG_SUIT = "lead_long_suit"
    SHELTER_PETIT = "shelter_petit"
    LEAD_EXCUSE = "lead_excuse"
    KEEP_TRUMPS = "keep_trumps"
    # After another's lead.
    SAVE_PETIT = "save_petit"
    FIGHT_FOR_PETIT = "fight_for_petit"
    LOAD_PARTNER = "load_partner"
    WIN_WITH_MASTER = "win_with_master"
    WIN_CHEAPLY = "win_cheaply"
    KEEP_HIGH_TRUMPS = "keep_high_trumps"
    RAISE_THE_TRICK = "raise_the_trick"
    SPEND_EXCUSE = "spend_excuse"


class Suggestion(Struct, frozen=True):
    """What the stand-in would do, and the rule of thumb that he follows."""

    action: Action
    maxim: Maxim
