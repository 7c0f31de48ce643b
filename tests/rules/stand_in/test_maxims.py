"""Each rule of thumb, in a position where a club player would follow it."""

import pytest
from msgspec.structs import replace

from tarot_rules import Card, Game
from tarot_rules.book.trick import Trick
from tarot_rules.game.action import Options
from tarot_rules.stand_in.maxims import Maxim
from tarot_rules.stand_in.player import suggest
from tests.support import book
from tests.support.stacking import cards

STRONG = "T21-T12 T1 EX SK SQ HK DK CK C2"
FAIR = "T21 T14-T10 EX SK S2-S6 H2-H4 D2 C2"
WEAK = "T2-T4 S1-S5 H1-H5 D1-D4 CK"


def dealt(hand, dog="", players=4, rules=None):
    """Seat 0 speaks first. The other cards are dealt round, so that everybody has some trumps."""
    hand, dog = cards(hand), cards(dog)
    rest = [card for card in book.DECK if card not in hand + dog]
    while len(dog) < book.DOG[players]:
        dog.append(rest.pop(0))
    others = [rest[seat :: players - 1] for seat in range(players - 1)]
    rules = {"petit_sec": "plays_on", **(rules or {})}
    return Game({"dealer": players - 1, "hands": [hand, *others], "dog": dog, "rules": rules})


def taken(hand, dog="", contract="garde", players=4, rules=None):
    game = dealt(hand, dog, players, rules).act(0, bid=contract)
    for seat in range(1, players):
        game = game.act(seat, bid="pass")
    return game


def in_play(hand, *tricks, taker=0, dog=""):
    """At four, the view of the seat to play. Seat 0 leads first, and the last trick given is open."""
    played, leader = [], 0
    for number, text in enumerate(tricks, 1):
        trick = tuple(map(Card, cards(text)))
        seats = tuple((leader + turn) % 4 for turn in range(len(trick)))
        winner = seats[book.winning_turn(trick)] if trick else None
        played.append(Trick(number, leader, trick, winner, sum(map(book.value, trick)), seats))
        seat, leader = (leader + len(trick)) % 4, winner
    held = tuple(map(Card, cards(hand)))
    return replace(
        taken(FAIR, contract="garde_sans").act(0, slam=False).view(0),
        seat=seat,
        to_act=seat,
        taker=taker,
        hand=held,
        dog=tuple(map(Card, cards(dog))),
        options=Options(cards=tuple(book.legal(held, played[-1].cards))),
        tricks=tuple(played[:-1]),
        trick=played[-1],
    )


BEFORE_PLAY = {
    "three small trumps pass": (dealt(WEAK), "bid", "pass", "pass_weak_hand"),
    "two oudlers and five trumps take": (
        dealt("T21 T14-T11 EX SK S2-S6 H2-H4 D2 D3 C2"),
        "bid",
        "petite",
        "bid_hand_value",
    ),
    "a sixth trump makes it a garde": (dealt(FAIR), "bid", "garde", "bid_hand_value"),
    "three oudlers with five trumps need the dog": (
        dealt("T21 T19 T12 T6 T1 EX HK HN H10 H8 H1 DJ D8 CQ CN C7 S6 S4"),
        "bid",
        "garde",
        "bid_hand_value",
    ),
    "three oudlers and four kings go higher": (dealt(STRONG), "bid", "garde_contre", "bid_hand_value"),
    "a contract that the house bars is not bid": (
        dealt(STRONG, rules={"multipliers": {"garde_contre": 0}}),
        "bid",
        "garde_sans",
        "bid_hand_value",
    ),
    "the king over his queen is called": (
        taken("T21-T14 SK S2 DQ D2 H2 H3 C2", players=5),
        "call",
        "DK",
        "call_missing_court",
    ),
    "with four kings a queen is called": (
        taken("T21-T14 SK HK DK CK HN SQ C2", players=5),
        "call",
        "HQ",
        "call_missing_court",
    ),
    "two short suits go whole": (
        taken("T21-T13 SK S1-S5 HQ H2 D2", "D3 D4 D5 CK CQ C2"),
        "discard",
        tuple(cards("H2 HQ D2-D5")),
        "make_voids",
    ),
    "a king is bared": (
        taken("T21-T13 SK S1-S5 HQ H2 D2", "D3 S6 S7 CK C1 C2"),
        "discard",
        tuple(cards("H2 HQ D2 D3 C1 C2")),
        "make_voids",
    ),
    "with no suit to empty, the shorter one goes from its court cards": (
        taken("T21-T15 SK SQ SJ S1-S3 HQ HN HJ H1 H2", "H3 H4 S4 S5 S6 S7"),
        "discard",
        tuple(cards("H1-H3 HJ HN HQ")),
        "bank_points",
    ),
    "forced trumps are the lowest, never the Petit": (
        taken("T21-T6 T1 EX", "SK HK S1-S4"),
        "discard",
        tuple(cards("S1-S4 T6 T7")),
        "discard_low_trumps",
    ),
    "nothing can beat his cards": (
        taken("T21-T8 EX SK SQ HK", contract="garde_sans"),
        "slam",
        True,
        "announce_sure_slam",
    ),
    "a queen without her king may lose": (
        taken("T21-T8 EX SK SQ HQ", contract="garde_sans"),
        "slam",
        False,
        "risk_no_slam",
    ),
    "ten top trumps may not draw eleven": (
        taken("T21-T12 SK-SJ HK-HJ", contract="garde_sans"),
        "slam",
        False,
        "risk_no_slam",
    ),
    "the double handful rather than the simple": (
        taken("T21-T9 S1-S5", contract="garde_sans").act(0, slam=False),
        "handful",
        tuple(cards("T9-T21")),
        "show_handful",
    ),
    "a misère is claimed": (
        taken("S1-S9 H1-H8 HK", contract="garde_sans", rules={"misere_value": 10}).act(0, slam=False),
        "misere",
        "trumps",
        "declare_misere",
    ),
}

IN_PLAY = {
    "a singleton": (in_play("SK T2 H2", "S2"), "SK", "only_card"),
    "the Excuse goes before the last trick": (in_play("EX SK", "S2"), "EX", "excuse_before_last"),
    "a slam ends with the Excuse": (in_play("EX T21", "SK S1 S2 S3", ""), "T21", "excuse_ends_slam"),
    "not if the other card may lose": (in_play("EX T20", "SK S1 S2 S3", ""), "EX", "excuse_before_last"),
    "the taker draws trumps from the top": (in_play("T21 T11-T1 S2 HK", ""), "T21", "draw_trumps"),
    "a long taker hunts the Petit": (in_play("T21 T20 T8-T2 S2 HK", ""), "T20", "hunt_petit"),
    "a defender does not spend his trumps on it": (in_play("T9 T4 S2", "", taker=1), "S2", "lead_long_suit"),
    "the taker cashes a king": (in_play("T2 S2 HK", ""), "HK", "cash_master"),
    "a queen is master once the king is gone": (in_play("T2 S2 HQ", "HK H1 H2 H3", ""), "HQ", "cash_master"),
    "a defender keeps his king": (in_play("HK S5 S2 D2", "", taker=1, dog="C1"), "S2", "lead_long_suit"),
    "unless the taker made no discard": (in_play("HK S5 S2 D2", "", taker=1), "HK", "cash_master"),
    "a court card is led to spare a partner's Petit": (
        in_play("T9 T4 SJ", "", taker=1),
        "SJ",
        "shelter_petit",
    ),
    "the Excuse is led rather than a queen": (
        in_play("T9 SQ EX", "H1 HK H2 H3", "D1 D2 D3 DK", ""),
        "EX",
        "lead_excuse",
    ),
    "the taker gives up a jack rather than a trump": (in_play("T9 T4 SJ", ""), "SJ", "keep_trumps"),
    "the taker's void is remembered": (
        in_play("S4 H2 H3 H4", "S1 T2 S2 T3", "", taker=1),
        "S4",
        "force_trumps",
    ),
    "the Petit trumps in last place": (in_play("T1 T9 H2", "S1 S2 S3"), "T1", "save_petit"),
    "the Petit goes under a partner's 21": (in_play("T1 T9 H2", "T2 T21"), "T1", "save_petit"),
    "the Petit hides from a known void": (
        in_play("T1 T9 H2", "S1 SK S2 T2", "H3 H4 HK H5", "S3", taker=3),
        "T9",
        "play_low",
    ),
    "the Petit is not given to the taker": (in_play("T1 T9 H2", "T21"), "T9", "play_low"),
    "the other side's Petit is caught": (in_play("T5 T21 H2", "S1 T1", taker=1), "T5", "fight_for_petit"),
    "a partner's trick gets the queen": (in_play("SQ S3 H2", "S1 SK"), "SQ", "load_partner"),
    "not while the taker may beat him": (in_play("SN S3 H2", "SQ", taker=2), "S3", "play_low"),
    "the king is kept if the jack can be given": (in_play("SK SJ S3", "S1 SQ"), "SJ", "load_partner"),
    "the king takes the taker's queen": (in_play("SK SN S3", "SQ"), "SK", "win_with_master"),
    "no king under a trump": (in_play("SK S3 H2", "S1 T2", taker=1), "S3", "play_low"),
    "a low trump is enough": (in_play("T4 T20 H2", "SK"), "T4", "win_cheaply"),
    "a king is worth a high trump": (in_play("T4 T21 H2", "S1 T2 S2 T3", "SK"), "T21", "win_cheaply"),
    "small cards are not": (in_play("T4 T21 H2", "T2 T3", taker=2), "T4", "keep_high_trumps"),
    "the taker is made to pay": (in_play("S9 S2 H2", "S4", taker=3), "S9", "raise_the_trick"),
    "the taker's Excuse saves a trump": (in_play("T9 EX H2", "T2", taker=1), "EX", "spend_excuse"),
    "the Excuse saves a queen": (in_play("SQ EX H2", "SK"), "EX", "spend_excuse"),
}


@pytest.mark.parametrize(("game", "field", "expected", "maxim"), BEFORE_PLAY.values(), ids=BEFORE_PLAY)
def test_before_the_first_card(game, field, expected, maxim):
    suggestion = suggest(game.view(0))
    assert (getattr(suggestion.action, field), suggestion.maxim) == (expected, maxim)


@pytest.mark.parametrize(("view", "card", "maxim"), IN_PLAY.values(), ids=IN_PLAY)
def test_in_play(view, card, maxim):
    suggestion = suggest(view)
    assert (suggestion.action.card, suggestion.maxim) == (card, maxim)


def test_every_maxim_has_a_case():
    covered = {case[-1] for case in [*BEFORE_PLAY.values(), *IN_PLAY.values()]}
    assert set(Maxim) - covered == {"lead_trumps_for_taker"}  # it needs five players: see test_habits.py
