"""Five positions in which the stand-in of release 1.1 played like a beginner."""

from tarot_rules import Game
from tests.support.stacking import cards


def position(players, seed, bids, call=None, discard=None, tricks=()):
    """Seat 0 deals. Nobody announces a slam, and whoever has a handful shows it."""
    game = Game.deal(players, seed=seed)
    for bid in bids.split():
        game = game.act(game.to_act, bid=bid)
    if call:
        game = game.act(game.to_act, call=call)
    if discard:
        game = game.act(game.to_act, discard=cards(discard)).act(game.to_act, slam=False)
    for card in " ".join(tricks).split():
        if game.options.handfuls:
            game = game.act(game.to_act, handful=game.options.handfuls[-1].cards)
        game = game.act(game.to_act, card=card)
    return game


def choice(game):
    suggestion = game.suggest()
    return suggestion.action.card, suggestion.maxim


def test_he_keeps_a_card_of_the_suit_that_he_called():
    game = position(5, "s4", "pass pass garde pass pass", call="SK")
    assert [card for card in game.view(3).hand if card.suit == "spades"] == ["S9"]
    assert "S9" not in game.suggest().action.discard


def test_he_does_not_spend_the_21_on_a_small_trick():
    tricks = ["S4 T4 S1 S3", "C2 CK CN C4", "S2 S6 S5 T9", "D1 D7 DK DQ", "S8 S7"]
    game = position(4, "s8", "pass petite pass pass", discard="S9 SN H1 HJ HN HQ", tricks=tricks)
    assert game.options.cards == ("T14", "T15", "T17", "T19", "T21", "EX")
    assert choice(game)[0] == "T14"


def test_he_does_not_play_the_petit_in_front_of_a_likely_overtrump():
    """Seven hearts are left for four players, and three defenders play after him."""
    game = position(5, "s30", "pass garde pass pass pass", "HK", "S5 S7 HN", ["HK H4 H1 HJ H5", "HQ"])
    assert game.options.cards[:2] == ("T1", "T7")
    assert choice(game)[0] == "T7"


def test_as_the_partner_he_leads_trumps():
    tricks = ["C3 C2 CK C1 CN", "D2 DK D6 D1 D5"]
    game = position(5, "s0", "pass petite pass pass pass", "DK", "H9 H10 DQ", tricks)
    assert game.view(4).partner == game.to_act == 4
    assert choice(game) == ("T9", "lead_trumps_for_taker")


def test_he_leads_his_master_trump_when_his_partner_may_have_the_petit():
    tricks = [
        "S4 T4 S2 S1 S3",
        "C4 CK C1 C8 C6",
        "D1 DK D2 DQ D10",
        "HK H5 H6 HN H2",
        "H4 H7 H10 H1 H3",
        "S7 T14 EX S6 S8",
        "DN D4 D3 D8 D5",
        "C5 C2 C7 C9 C10",
        "D9 DJ D6 T7 T10",
        "H9 T3 HJ T5 H8",
        "D7 T18 T20 T6 T21",
    ]
    game = position(5, "s8", "pass petite pass pass pass", "HK", "S5 S9 HQ", tricks)
    assert game.options.cards == ("CJ", "T15", "T16", "T19")
    assert choice(game) == ("T19", "shelter_petit")
