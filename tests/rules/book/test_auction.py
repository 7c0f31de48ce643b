"""The auction and the call under their house rules."""

from tarot_rules import Card
from tarot_rules.book.auction import Bid, run_auction
from tarot_rules.book.call import check_call
from tarot_rules.core.cards import exactly, set_of
from tarot_rules.core.ruleset import FFT_2025, AuctionRule, CallableCards, Multipliers, RuleSet
from tarot_rules.core.table import TABLES
from tests.support.rulings import a_fault, each, spelled_out
from tests.support.stacking import cards

UNTIL_ALL_PASS = RuleSet(auction=AuctionRule.UNTIL_ALL_PASS)
NO_GARDE_CONTRE = RuleSet(auction=AuctionRule.UNTIL_ALL_PASS, multipliers=Multipliers(garde_contre=0))

# The rules and the bids; then who spoke, the taker so far, and who is to speak. Seat 3 deals.
AUCTIONS = {
    "one round goes on after a garde contre": (FFT_2025, "garde_contre", [0], 0, 1),
    "one round ends with the dealer": (FFT_2025, "petite garde pass pass", [0, 1, 2, 3], 1, None),
    "a player who was outbid speaks again": (UNTIL_ALL_PASS, "petite garde pass pass", [0, 1, 2, 3], 1, 0),
    "he may give up": (UNTIL_ALL_PASS, "petite garde pass pass pass", [0, 1, 2, 3, 0], 1, None),
    "those who passed are out": (UNTIL_ALL_PASS, "pass petite pass garde garde_sans", [0, 1, 2, 3, 1], 1, 3),
    "three bidders keep their order": (
        UNTIL_ALL_PASS,
        "petite garde garde_sans pass pass",
        [0, 1, 2, 3, 0],
        2,
        1,
    ),
    "a lone bidder does not speak again": (UNTIL_ALL_PASS, "petite pass pass pass", [0, 1, 2, 3], 0, None),
    "the highest contract ends it at once": (UNTIL_ALL_PASS, "petite garde_contre", [0, 1], 1, None),
    "the highest that the rules allow": (NO_GARDE_CONTRE, "garde_sans", [0], 0, None),
    "a bid too low is a pass": (UNTIL_ALL_PASS, "garde petite pass pass", [0, 1, 2, 3], 0, None),
    "all pass": (UNTIL_ALL_PASS, "pass pass pass pass", [0, 1, 2, 3], None, None),
}


@each("rules, bids, spoke, taker, to_act", AUCTIONS)
def test_who_speaks_and_who_takes(rules, bids, spoke, taker, to_act):
    auction = run_auction([Bid(word) for word in bids.split()], 3, TABLES[4], rules)
    assert ([spoken.seat for spoken in auction.bids], auction.taker, auction.to_act) == (spoke, taker, to_act)


def call(card, hand, rules):
    fault = check_call(card, exactly(set_of(map(Card, cards(hand)))), TABLES[5], rules)
    return fault and spelled_out(fault.at(("card",)))


def test_four_kings_allow_a_queen_and_no_knight():
    assert call(Card.SQ, "T1-T11 SK HK DK CK", FFT_2025) is None
    assert call(Card.SN, "T1-T11 SK HK DK CK", FFT_2025) == (
        a_fault(
            "call_not_allowed", at="/card", card="SN", proof="SQ HQ DQ CQ", legal="SQ SK HQ HK DQ DK CQ CK"
        )
    )


def test_any_court_allows_a_jack_and_no_ten():
    any_court = RuleSet(callable=CallableCards.ANY_COURT)
    assert call(Card.SJ, "T1-T15", any_court) is None
    assert call(Card.S10, "T1-T15", any_court)["code"] == "call_not_allowed"
