"""Claims against a naive search that merges, remembers and cuts off nothing."""

import json
import random
from collections import Counter
from functools import cache

import msgspec
import pytest

from tarot_rules.arbitration.claim import decide
from tarot_rules.arbitration.endings import ending_of
from tarot_rules.record.record import Record
from tests.support import book
from tests.support.asking import ask, fields
from tests.support.bots import known_hand
from tests.support.endings import ending, whole_ending
from tests.support.marks import thorough
from tests.support.stacking import cards, holding, play_out, stacked, three

NAIVE_ANSWERS = {}
# Seeds of `whole_ending` that a slightly wrong bound, or a wrong merging of positions, gets wrong.
RARE_ENDINGS = [10, 33, 75, 204, 545, 760, 1001, 1398, 5082, 16823, 17581, 18474]


def naive(hands, tricks, seat, judge):
    """Over every legal play: is the rest always won, can `seat` force that, and the worst value."""
    leader, trick = tricks[-1]
    players = len(hands)
    if len(trick) == players:
        if not any(hands):
            won, value = judge(tricks)
            return won, won, value
        return naive(hands, [*tricks, ((leader + book.winning_turn(trick)) % players, [])], seat, judge)
    mover = (leader + len(trick)) % players
    results = []
    for card in book.legal(hands[mover], trick):
        after = [[other for other in hand if other != card] for hand in hands]
        results.append(naive(after, [*tricks[:-1], (leader, [*trick, card])], seat, judge))
    always, forced, values = zip(*results, strict=True)
    return all(always), any(forced) if mover == seat else all(forced), min(values)


def compare(request, hands, open_trick, judge):
    # Mutation testing asks the same questions thousands of times.
    if (key := json.dumps(request)) not in NAIVE_ANSWERS:
        NAIVE_ANSWERS[key] = naive(hands, [open_trick], request["seat"], judge)
    always, forced, worst = NAIVE_ANSWERS[key]
    claim = ask("games/claim", **request)
    assert claim["verdict"] == ("holds" if always else "holds_if_played_right" if forced else "fails"), (
        request
    )

    line = [(trick["leader"], trick["cards"]) for trick in claim["continuation"]]
    assert judge(line)[1] == worst, request
    held, players, (leader, played) = [list(hand) for hand in hands], len(hands), open_trick
    for index, (led_by, trick) in enumerate(line):
        assert (led_by, trick[: len(played)]) == (leader, played)
        for turn in range(len(played), players):
            assert trick[turn] in book.legal(held[(leader + turn) % players], trick[:turn])
            held[(leader + turn) % players].remove(trick[turn])
        leader, played = (leader + book.winning_turn(trick)) % players, []
        assert index == len(line) - 1 or claim["continuation"][index]["winner"] == leader
    assert not any(held)
    return claim


@pytest.mark.parametrize(
    ("players", "tricks", "count"),
    [
        (3, 1, 60),
        (3, 2, 150),
        (3, 3, 250),
        thorough(3, 4, 25),
        (4, 2, 100),
        thorough(4, 3, 100),
        (5, 2, 100),
        thorough(5, 3, 25),
    ],
)
def test_after_a_gap_the_search_agrees_on_the_verdict_and_the_card_points(players, tricks, count):
    rng, verdicts = random.Random(players * 10 + tricks), Counter()
    for _ in range(count):
        request = ending(players, tricks, rng, rng.choice([0, 0.5, 2]))
        record = request["record"]
        attack = {record["taker"], record["partner"]}
        attacking = request["seat"] in attack

        def judge(line, record=record, attack=attack, attacking=attacking):
            swept, rule = (False, record["slam_announced"]), record["rules"]["excuse_last_trick"]
            points, *_, won = book.count(line, attack, (), swept, rule)
            return all(trick == attacking for trick in won), points if attacking else -points

        claim = compare(request, record["remaining"], fields(record["tricks"][0], "leader", "cards"), judge)
        assert claim["score"] is None
        verdicts[claim["verdict"]] += 1
    assert verdicts.keys() >= {"holds", "fails"}
    assert tricks == 1 or "holds_if_played_right" in verdicts


def compare_whole_hand(record):
    state = ask("games/state", record=record)["state"]
    earlier = [fields(trick, "leader", "cards") for trick in state["tricks"]]
    attack = {state["taker"], state["partner"]}
    for seat in (state["taker"], next(seat for seat in range(state["players"]) if seat not in attack)):

        def judge(line, attacking=seat in attack):
            unit = book.unit_of(state, earlier + line, record["discard"] or record["dog"])
            won = book.count(earlier + line, attack)[-1][len(earlier) :]
            return all(trick == attacking for trick in won), unit if attacking else -unit

        request = {"record": record, "seat": seat}
        claim = compare(request, state["hands"], fields(state["trick"], "leader", "cards"), judge)
        line = [fields(trick, "leader", "cards") for trick in claim["continuation"]]
        assert claim["score"]["unit"] == judge(line, True)[1]


@pytest.mark.parametrize(("players", "count"), [(3, 60), thorough(4, 25), thorough(5, 10)])
def test_with_every_trick_known_the_search_agrees_on_the_score(players, count):
    rng = random.Random(players)
    for seed in range(count):
        compare_whole_hand(known_hand(players, seed)[-1 - rng.randint(1, min(3 * players, 13))].record)


def compare_whole_ending(seed):
    request = whole_ending(seed)
    record = request["record"]
    *earlier, open_trick = [fields(trick, "leader", "cards") for trick in record["tricks"]]
    attack, rule = {record["taker"], record["partner"]}, record["rules"]["excuse_last_trick"]
    attacking, aside = request["seat"] in attack, record["dog"] if record["contract"] == "garde_sans" else []

    def judge(line):
        *result, won = book.count(earlier + line, attack, aside, excuse_rule=rule)
        unit = book.unit(record["contract"], *result, record["slam_announced"])
        return all(trick == attacking for trick in won[len(earlier) :]), unit if attacking else -unit

    compare(request, record["remaining"], open_trick, judge)


@pytest.mark.parametrize("seeds", [RARE_ENDINGS, thorough(range(400))], ids=["rare", "any"])
def test_the_search_agrees_on_the_score_when_oudlers_and_slams_are_at_stake(seeds):
    for seed in seeds:
        compare_whole_ending(seed)


@cache
def stacked_hand(first, last, taker):
    return play_out(stacked([first, "S1-SK C7-C10", "H1-HK CJ-CK", last], "C1-C6", taker=taker))["record"]


@pytest.mark.parametrize("taker", [0, 1])
@pytest.mark.parametrize("left", [3, 4, 7, 8, thorough(11), thorough(12)])
@pytest.mark.parametrize(
    ("first", "last"),
    [("T21-T6 T1 EX", "T2-T5 D1-DK"), ("T21-T5 T1", "T2-T4 D1-DK EX"), ("T21-T6 T1 D2", "T2-T5 D1 D3-DK EX")],
)
def test_the_search_agrees_on_slams_the_excuse_and_petit_au_bout(first, last, left, taker):
    record = stacked_hand(first, last, taker)
    played = [card for trick in record["tricks"] for card in trick["cards"]][:-left]
    compare_whole_hand(
        record | {"tricks": [{"cards": played[at : at + 4]} for at in range(0, len(played), 4)]}
    )


def position_of(record):
    return ending_of(msgspec.convert(record, Record))


@pytest.mark.parametrize(
    ("hands", "verdict"),
    [
        (["T21-T4", "S1-SK C7-C10", "H1-HK CJ-CK", "T1-T3 EX D1-DK"], "holds"),
        (
            ["T21-T8 SK HK DK CK", "S1-SQ T1-T5", "EX H1-HQ T6 T7 C7 C8", "D1-DQ C9-CQ"],
            "holds_if_played_right",
        ),
    ],
)
def test_masters_are_decided_from_the_first_trick_on_a_small_budget(hands, verdict):
    assert decide(position_of(stacked(hands, "C1-C6")), 0, 500).verdict == verdict


def test_the_ban_on_leading_the_called_suit_binds_the_first_card_of_a_claim():
    """The ace of spades can be trumped only if it is led before any trump."""
    hands = ["T21-T8 S1", "S2-SK T3 T4", "H1-HK T5", "D1-DK T6", "C1-CK T7"]
    record = stacked(hands, "T1 T2 EX", called="SK")
    claim = ask("games/claim", record=record, seat=0)
    assert claim["verdict"] == "holds"
    assert [trick["trick_number"] for trick in claim["continuation"]] == list(range(1, 16))
    assert claim["continuation"][0]["cards"][0] != "S1"
    allowed = position_of(record | {"rules": {"called_suit_lead": "allowed"}})
    assert decide(allowed, 0, 500).verdict == "holds_if_played_right"


def test_the_ban_binds_no_later_card_of_a_claim():
    hands = ["T21-T8 SK", "S1 H1-HK", "S2 D1-DK", "S3 C1-CK", "T1-T7 S4-SJ"]
    record = stacked(hands, "SN SQ EX", called="SK", tricks=[{"cards": ["SK"]}])
    assert decide(position_of(record), 1, 500).verdict == "fails"


def test_the_called_suit_may_be_led_in_a_later_claim():
    record = three(
        "14/0/", players=5, called="SK", remaining=holding("S1 T21", "SK T1", "H1 T2", "D1 T3", "C1 T4")
    )
    assert ask("games/claim", record=record, seat=0)["verdict"] == "holds_if_played_right"


def test_a_master_trump_kept_for_the_last_trick_loses_to_the_excuse_of_a_slam():
    earlier = map(cards, ["T21 T19-T5", "S1-SK C7 C8", "H1-HK CJ CN", "T1-T3 D1-DQ"])
    tricks = [{"leader": 0, "cards": trick} for trick in zip(*earlier, strict=True)]
    tricks.append({"leader": 3, "cards": []})
    remaining = holding("T4 EX", "C9 C10", "C1 C2", "CQ T20")
    record = {"taker": 0, "contract": "garde_sans", "tricks": tricks, "remaining": remaining}
    claim = ask("games/claim", record=record | {"rules": {"excuse_last_trick": "kept"}}, seat=3)
    assert [trick["winner"] for trick in claim["continuation"]] == [0, 0]
    assert claim["score"]["unit"] == (25 + 91 - 36) * 4 + 200


def test_a_spent_budget_is_undecided_and_never_a_guess():
    remaining = list(map(cards, ["S1 HK T20 T21", "S2 H2 T2 T3", "S3 H3 D3 T4", "S4 D4 C4 C5"]))
    tricks = [{"trick_number": 15, "leader": 1, "cards": []}]
    position = position_of({"taker": 0, "contract": "garde", "tricks": tricks, "remaining": remaining})
    whole = decide(position, 0)
    assert decide(position, 0, whole.positions) == whole
    assert decide(position, 0, 1).positions == 1
    cut_short = [decide(position, 0, budget) for budget in (1, whole.positions - 1)]
    assert [(claim.verdict, claim.worst.proved) for claim in cut_short] == [
        ("undecided", False),
        ("fails", False),
    ]
