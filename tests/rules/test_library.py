import json
import pickle
from decimal import Decimal
from types import MappingProxyType

import pytest

import tarot_rules
from tarot_rules import (
    Action,
    Card,
    Game,
    Impossible,
    Refused,
    audit,
    legal_cards,
    resolve_trick,
    score_hand,
    score_sheet,
    validate_deal,
)
from tests.support import book
from tests.support.bots import known_hand

DEALT = Game.deal(4, seed="example")
HANDS, DOG = DEALT.record["hands"], DEALT.record["dog"]
GARDE = {"contract": "garde", "taker": 0, "points": 49, "oudlers": 2}
SURROGATE = "a\ud800"


def test_the_exported_names_stay():
    assert set(tarot_rules.__all__) >= {"Card", "Game", "Impossible", "Refused", "score_sheet"}


def test_what_is_returned_has_an_exported_type():
    end, seen = known_hand(4, 0)[-1], DEALT.view(1)
    step = end.history()[0]
    returned = [seen, seen.options, seen.phase, end.score, end.view(0).tricks[0], DEALT.suggest()]
    returned += [step, step.action, step.events[0], resolve_trick(3, ["S1"]), validate_deal(HANDS, [])[0]]
    returned.append(audit(end.record))
    assert all(getattr(tarot_rules, type(value).__name__) is type(value) for value in returned)


def test_a_game_resumes_from_its_json():
    assert Game.deal(4).record["dealer"] == 0
    for game in known_hand(5, 3)[::7]:
        again = Game(json.loads(json.dumps(game.record)))
        assert (again.view(2), again.options, again.score) == (game.view(2), game.options, game.score)


def test_deals_without_a_seed_differ():
    assert Game.deal(4).record["hands"] != Game.deal(4).record["hands"]


def test_a_view_is_that_seats():
    assert (list(DEALT.view(2).hand), DEALT.view(None).hand) == (HANDS[2], ())


def test_games_are_equal_at_the_same_point_of_the_same_deal():
    games = known_hand(4, 0)
    assert len({*games, *(Game(game.record) for game in games)}) == len(games)
    assert Game({"dealer": 0, "hands": HANDS, "dog": DOG}) == DEALT == pickle.loads(pickle.dumps(DEALT))
    others = [Game.deal(4, seed="other"), Game.deal(4, seed="example", rules={"base": 10}), DEALT.record]
    assert DEALT not in others


def test_a_game_prints_where_it_stands_and_no_card():
    game = DEALT.act(1, bid="garde_sans").act(2, bid="pass").act(3, bid="pass").act(0, bid="pass")
    assert repr(DEALT) == "<Game: 4 players, bidding, seat 1 to act>"
    assert (
        repr(game.act(1, slam=False))
        == "<Game: 4 players, play, garde_sans by seat 1, trick 1, seat 1 to act>"
    )


def test_a_game_never_changes_and_refuses_a_fault():
    after = DEALT.act(1, bid="garde")
    assert (DEALT.to_act, after.to_act) == (1, 2)
    with pytest.raises(Refused, match=r"^bid_too_low at /action/bid$") as refusal:
        after.act(2, bid="petite")
    assert [fault.seat for fault in refusal.value.faults] == [2]
    with pytest.raises(Refused, match="wrong_phase"):
        after.act(2, card=Card.S1)


def test_a_score_and_a_sheet_hide_neither_a_warning_nor_a_fault():
    hand = {"contract": "garde", "taker": 0, "points": 49.5, "oudlers": 2}
    score = score_hand(4, **hand, claimed_scores=[198, -66, -66, -66])
    assert [each.code for each in (*score.warnings, *score.faults)] == ["half_point", "score_mismatch"]
    rows = [{"claimed_scores": [30, -10, -10, 10]}, {"summary": hand}]
    sheet = score_sheet(4, rows, claimed_totals=[234, -78, -78, 0])
    assert sheet == [(30, -10, -10, 10), (234, -78, -78, -58)]
    assert [fault.pointer for fault in sheet.faults] == ["/rows/0/claimed_scores", "/claimed_totals/3"]
    assert [warning.code for warning in sheet.warnings[1]] == ["half_point"]


def test_cards_compare_in_the_order_of_the_deck():
    assert Card.T10 == "T10" and Card.T2 <= Card.T2 < Card.T10 and Card.T10 >= Card.T9
    assert max(Card.T21, Card.T9) is Card.T21
    assert sorted(set(Card)) == sorted(set(Card), key=Card.sort_key) == book.DECK
    assert [card.points for card in Card] == list(map(book.value, book.DECK))


def test_a_deal_is_validated():
    assert validate_deal(HANDS, DOG) == ()
    faults = validate_deal(HANDS, [*DOG[:5], "T21"])
    assert [(fault.code, fault.card) for fault in faults] == [
        ("duplicate_card", "T21"),
        ("missing_card", "T17"),
    ]
    pack = DOG + [card for hand in HANDS for card in hand]
    assert validate_deal(HANDS, DOG, pack=pack, dealer=0)[0].code == "dog_first_card"


def test_the_legal_cards_are_listed():
    assert legal_cards({"S2", "T5", "T12", "EX"}, iter(["H9", "T10"])) == ("T12", "EX")
    assert legal_cards(["H2", "HK", "S1"], called="HK", first_trick=True) == ("S1", "HK")
    assert (
        len(legal_cards(["H2", "S1"], called="HK", first_trick=True, rules={"called_suit_lead": "allowed"}))
        == 2
    )


def test_a_trick_is_resolved():
    trick = resolve_trick(4, ["EX", "S2", "SK", "S3"], leader=1, attack=[1])
    assert (trick.winner, trick.winning_card, trick.fate) == (3, "SK", "kept")
    assert (trick.credit.attack, trick.credit.defence) == (8, 12)
    assert resolve_trick(3, ["EX", "T21", "S1"], attack=[0], last=True, leader_side_won_all=True).winner == 0


def test_a_hand_is_scored():
    """The federation's first worked example."""
    score = score_hand(4, **GARDE, handfuls=["simple"], petit_au_bout="attack")
    assert score.scores == (318, -106, -106, -106)
    assert score_hand(3, **GARDE, rules=MappingProxyType({"base": 0})).unit == 16


def test_a_hand_is_audited_and_ruled_on():
    """A defender revoked, so the taker chooses. Three points back make the contract."""
    count, revoke = {"points": 38, "oudlers": 2}, {"kind": "revoke_consumed", "seat": 1}
    hand = audit({"players": 4, "taker": 0, "contract": "garde"}, count=count, incidents=[revoke])
    assert (hand.verdict, hand.ruling.outcome, hand.ruling.tipping_point) == ("faulty", "taker_chooses", 3)


def test_a_sheet_keeps_running_totals():
    hand = {"contract": "petite", "taker": 1, "points": 56, "oudlers": 0}
    rows = [{"summary": hand, "sitting_out": [3]}, {"adjustment": [0, 0, 0, -100]}]
    assert score_sheet(4, iter(rows), {"base": 10}) == [(-10, 20, -10, 0), (-10, 20, -10, -100)]


MISUSES = {
    "six players": (lambda: Game.deal(6), "invalid_request /players"),
    "a dealer who is not there": (lambda: Game.deal(4, dealer=4), "no_such_seat /dealer"),
    "an unknown rule": (lambda: Game.deal(4, rules={"ba/ss": 1}), "invalid_request /rules/ba~1ss"),
    "a key that is no string": (lambda: Game.deal(4, rules={1: 1}), "invalid_request /rules"),
    "a record without its deal": (lambda: Game({"players": 4}), "missing_field /record/dealer"),
    "a trick without cards": (lambda: Game({"tricks": [{}]}), "invalid_request /record/tricks/0/cards"),
    "no such card": (lambda: Game({"hands": [[], ["S1", "S15"], []]}), "invalid_request /record/hands/1/1"),
    "a negative seat": (lambda: DEALT.act(-1, bid="pass"), "invalid_request /action/seat"),
    "an unknown keyword": (lambda: DEALT.act(1, bidd="pass"), "invalid_request /action/bidd"),
    "a wrong Action": (lambda: DEALT.act(Action(1, card="S15")), "invalid_request /action/card"),
    "no action": (lambda: DEALT.act(1), "one_of /action"),
    "a view of no seat": (lambda: DEALT.view(4), "no_such_seat /seat"),
    "a negative count": (lambda: DEALT.at(-1), "invalid_request /at"),
    "past the last action": (lambda: DEALT.at(1), "no_such_action /at"),
    "a sheet for two": (lambda: score_sheet(2, []), "invalid_request /seats"),
    "rows that are not iterable": (lambda: score_sheet(4, 7), "invalid_request /rows"),
    "a surrogate in a seed": (lambda: Game.deal(4, seed=SURROGATE), "invalid_request /seed"),
    "a surrogate in a name": (
        lambda: Game({"names": ["A", SURROGATE, "C"]}),
        "invalid_request /record/names/1",
    ),
    "a surrogate in a key": (lambda: Game({"rules": {SURROGATE: 1}}), "invalid_request /record/rules"),
    "a card held and played": (lambda: legal_cards(["S1"], ["S1"]), "card_twice /trick/0"),
    "a summary without its taker": (lambda: score_hand(4, contract="garde"), "invalid_request /taker"),
}


@pytest.mark.parametrize(("misuse", "expected"), MISUSES.values(), ids=MISUSES)
def test_bad_input_is_refused_with_its_code_and_pointer(misuse, expected):
    with pytest.raises(Impossible) as error:
        misuse()
    assert f"{error.value.code} {error.value.pointer}" == expected


def test_an_error_says_what_and_where():
    with pytest.raises(Impossible, match=r"^no_such_seat at /seat: \{'number': 4, 'last': 3\}$"):
        DEALT.view(4)
    with pytest.raises(Impossible, match=r"^missing_field.players at /record/players$"):
        Game({})


CALLS = {
    Game: {"record": DEALT.record},
    Game.deal: {"players": 3, "dealer": 0, "seed": "a", "rules": {}, "names": ["A", "B", "C"]},
    DEALT.act: {"seat": 1, "bid": "pass"},
    DEALT.at: {"actions": 0},
    DEALT.view: {"seat": 0},
    validate_deal: {"hands": HANDS, "dog": DOG, "pack": None, "dealer": 0, "rules": None},
    legal_cards: {"hand": ["S1"], "trick": [], "players": 5, "called": "SK", "first_trick": True},
    resolve_trick: {"players": 3, "cards": ["S1"], "leader": 0, "attack": [0], "last": True},
    score_hand: {"players": 4, "rules": None, **GARDE},
    audit: {"record": {"players": 4}, "incidents": None, "claimed_scores": None},
    score_sheet: {"seats": 4, "rows": [{"summary": GARDE}], "rules": None},
}


@pytest.mark.parametrize(("function", "arguments"), CALLS.items(), ids=[call.__name__ for call in CALLS])
def test_an_odd_argument_raises_impossible_and_nothing_else(function, arguments):
    loop = []
    loop += [loop, SURROGATE]
    odd = [object(), b"S1", 1j, float("nan"), Decimal("sNaN"), -(10**5000), SURROGATE, [SURROGATE], loop]
    odd += [{SURROGATE}, {"preset": SURROGATE}, {"rounding": 10**5000}, {"dog": [SURROGATE], "rules": loop}]
    function(**arguments)
    for name in arguments:
        for value in odd:
            with pytest.raises(Impossible):
                function(**arguments | {name: value})


def test_a_sequence_in_place_of_a_mapping_is_impossible():
    with pytest.raises(Impossible):
        audit(range(3))
