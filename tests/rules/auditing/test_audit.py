"""The audit finds what the evidence proves, and nothing else."""

import copy
import random

import pytest

from tarot_rules import Game
from tarot_rules.arbitration.as_played import score_as_played
from tests.support import book
from tests.support.bots import HOUSE_RULES, as_json, known_hand, steps
from tests.support.marks import TABLES
from tests.support.rulings import audited, each, refusal, spelled_out, why_no_game
from tests.support.stacking import cards, play_out, stacked


def hand(players, seed, rules=0):
    """A legal hand: its whole record, and how it ends."""
    game = known_hand(players, seed, rules)[-1]
    return game.record, as_json(game.view(None))


def tricks_alone(record, state):
    kept = ("players", "rules", "called", "slam_announced", "tricks", "handfuls", "miseres")
    return {name: record[name] for name in kept} | {"taker": state["taker"], "contract": state["contract"]}


def named(record):
    return [(fault.code, fault.seat, fault.trick_number, fault.card) for fault in audited(record).faults]


@TABLES
def test_the_audit_agrees_with_the_game_on_a_legal_hand(players):
    for seed in range(15):
        record, state = hand(players, seed, seed % len(HOUSE_RULES))
        end = Game(record).view(None)
        for evidence in (record, tricks_alone(record, state) | {"dog": record["dog"]}):
            found = audited(evidence)
            assert (found.verdict, found.layout.complete) == ("clean", True)
            assert (found.layout.taker, found.layout.contract, found.partner) == (
                end.taker,
                end.contract,
                end.partner,
            )
            assert (found.tricks, score_as_played(found)) == (end.tricks, end.score)
        assert score_as_played(audited(tricks_alone(record, state))) == end.score


def partly_hidden(record, state, remaining, rng):
    def maybe(value):
        return value if rng.random() < 0.6 else None

    record = record | {
        name: maybe(record[name]) for name in ("dog", "discard", "called", "handfuls", "miseres")
    }
    record |= {
        "hands": maybe(list(map(maybe, record["hands"]))),
        "remaining": maybe(list(map(maybe, remaining))),
        "revealed": maybe([rng.sample(held, rng.randrange(len(held) + 1)) for held in remaining]),
    }
    if record["handfuls"] and rng.random() < 0.5:
        record["handfuls"] = [
            handful | {rng.choice(["cards", "size"]): None} for handful in record["handfuls"]
        ]
    if rng.random() < 0.5:
        record |= {"bids": None, "dealer": maybe(record["dealer"])}
        record |= {"taker": maybe(state["taker"]), "contract": maybe(state["contract"])}
    share = rng.choice([1, 0.8, 0.3])
    tricks = record["tricks"][: rng.choice([24, rng.randrange(24)])]
    return record | {"tricks": [trick for trick in tricks if rng.random() < share]}


@TABLES
def test_hiding_any_evidence_of_a_legal_hand_never_shows_a_fault(players):
    rng, verdicts = random.Random(players), set()
    for seed in range(30):
        games = known_hand(players, seed, seed % len(HOUSE_RULES))
        for game in games[players : players + 5] + rng.sample(games, 7) + games[-1:]:
            remaining = [list(game.view(seat).hand) for seat in range(players)]
            state = as_json(game.view(None))
            for _ in range(5):
                evidence = partly_hidden(game.record, state, remaining, rng)
                found = audited(evidence)
                assert found.faults == [], evidence
                assert found.partner in (None, games[-1].view(None).partner)
                assert score_as_played(found) is None or score_as_played(found).result == game.score.result
                verdicts.add(found.verdict)
    assert verdicts == {"clean", "unproven"}


@TABLES
def test_a_handful_never_accuses_its_player_or_leaves_no_room(players):
    """Random deals seldom hold a handful, so one seat is dealt most of the trumps."""
    rng, shown = random.Random(players), 0
    for _ in range(25):
        trumps = rng.sample([*book.TRUMPS, "EX"], min(book.HAND[players], rng.randrange(12, 20)))
        pack = trumps + rng.sample([card for card in book.DECK if card not in trumps], 78 - len(trumps))
        *hands, dog = (pack[start : start + book.HAND[players]] for start in range(0, 78, book.HAND[players]))
        *_, game = steps(
            Game({"dealer": rng.randrange(players), "players": players, "hands": hands, "dog": dog}), rng
        )
        if game.record["handfuls"]:
            shown += 1
            for _ in range(20):
                evidence = partly_hidden(game.record, as_json(game.view(None)), [[]] * players, rng)
                assert audited(evidence).faults == [], evidence
    assert shown >= 10


def play_on(record, state, rng, cheat):
    """Play the hand again by the book, but for one card that `cheat(hand, trick, number)` picks."""
    players, leader = state["players"], state["tricks"][0]["leader"]
    hands = copy.deepcopy(record["hands"])
    if record["discard"]:
        taken = hands[state["taker"]] + record["dog"]
        hands[state["taker"]] = [card for card in taken if card not in record["discard"]]
    called, tricks, planted = record["called"], [], None
    for number in range(1, book.HAND[players] + 1):
        cards = []
        for seat in ((leader + turn) % players for turn in range(players)):
            legal = book.legal(hands[seat], cards)
            if called and number == 1 and not cards:
                legal = [card for card in legal if card == called or card[0] != called[0]]
            wrong = [] if planted else [c for c in hands[seat] if c not in legal and cheat(c, legal, cards)]
            card = rng.choice(wrong if wrong and (number == 1 or rng.random() < 0.4) else legal)
            planted = planted or (card not in legal and (seat, number, card))
            hands[seat].remove(card)
            cards.append(card)
        tricks.append({"leader": leader, "cards": cards})
        leader = (leader + book.winning_turn(cards)) % players
    return record | {"tricks": tricks}, planted


def owes_trump(legal):
    return any(card[0] == "T" for card in legal)


REVOKES = {
    "must_follow_suit": lambda card, legal, trick: trick and not owes_trump(legal),
    "must_trump": lambda card, legal, trick: trick and owes_trump(legal) and card[0] != "T",
    "must_overtrump": lambda card, legal, trick: trick and owes_trump(legal) and card[0] == "T",
    "called_suit_led": lambda card, legal, trick: not trick,
}


@pytest.mark.parametrize(
    ("players", "code"),
    [(n, code) for n in (3, 4, 5) for code in REVOKES if n == 5 or code != "called_suit_led"],
)
def test_a_planted_revoke_is_named_from_the_tricks_alone_and_refused_by_the_game(players, code):
    rng, found = random.Random(code), 0
    for seed in range(15):
        record, state = hand(players, seed)
        record, planted = play_on(record, state, rng, REVOKES[code])
        if not planted:
            continue
        found += 1
        seat, number, card = planted
        assert named(record) == named(tricks_alone(record, state)) == [(code, *planted)]

        audit = audited(record)
        played = [(trick["leader"], trick["cards"]) for trick in record["tricks"]]
        assert score_as_played(audit).unit == book.unit_of(state, played, record["discard"] or record["dog"])
        (fault,) = audit.faults
        assert why_no_game(record).pointer == fault.pointer

        open_trick = record["tricks"][number - 1]["cards"]
        before = [*record["tricks"][: number - 1], {"cards": open_trick[: open_trick.index(card)]}]
        (refused,) = refusal(record | {"tricks": before}, {"seat": seat, "card": card})
        assert spelled_out(refused) == spelled_out(fault) | {"at": "/action/card"}

        so_far = {"tricks": record["tricks"][:number]}
        assert named(record | so_far) == [(code, *planted)]
        # With fewer cards in sight the revoke may go unproved, but nobody else is named.
        with_less = named(tricks_alone(record, state) | so_far | {"handfuls": None})
        assert with_less in ([], [(code, *planted)], [("cards_cannot_fit", None, None, None)])
    assert found >= 8


@TABLES
def test_leaving_out_one_hand_or_the_dog_changes_no_fault(players):
    rng, faults_seen = random.Random(players), 0
    for seed in range(15):
        record, state = hand(players, seed)
        record, _ = play_on(record, state, rng, lambda card, legal, trick: True)
        record["tricks"] = [
            trick | {"trick_number": number} for number, trick in enumerate(record["tricks"], 1)
        ]
        record["tricks"] = [trick for trick in record["tricks"][: rng.randrange(1, 8)] if rng.random() < 0.8]
        record["discard"] = rng.choice([None, record["discard"]])
        faults = audited(record).faults
        faults_seen += len(faults)
        assert audited(record | {"dog": None}).faults == faults
        for seat in range(players):
            hands = [None if other == seat else held for other, held in enumerate(record["hands"])]
            assert audited(record | {"hands": hands}).faults == faults
    assert faults_seen >= 5


def with_discard(players, count=6):
    hands = (hand(players, seed) for seed in range(30))
    return [(record | {"handfuls": []}, state) for record, state in hands if record["discard"]][:count]


@TABLES
@pytest.mark.parametrize(
    ("code", "wrong"),
    [
        ("discard_king", ["SK", "HK", "DK", "CK"]),
        ("discard_oudler", book.OUDLERS),
        ("discard_trump", book.TRUMPS[1:-1]),
    ],
)
def test_a_planted_discard_is_named_from_the_tricks_alone(players, code, wrong):
    found = 0
    for record, state in with_discard(players):
        taker = state["taker"]
        for card in [card for card in record["hands"][taker] + record["dog"] if card in wrong][:1]:
            record["discard"][0] = card
            record, _ = play_on(record, state, random.Random(0), lambda *_: False)
            assert named(record) == named(tricks_alone(record, state)) == [(code, taker, None, card)]
            assert why_no_game(record).pointer == "/record/discard/0"
            found += 1
    assert found


@TABLES
def test_a_wrong_or_forbidden_discard_is_named_alone(players):
    for record, state in with_discard(players):
        taker, (dropped, *others) = state["taker"], record["discard"]
        assert named(record | {"discard": others}) == [("wrong_discard_size", taker, None, None)]
        theirs = next(card for card in record["hands"][(taker + 1) % players] if card[1] not in "K")
        assert named(record | {"discard": [theirs, *others]}) == [("card_not_held", taker, None, theirs)]
        assert named(record | {"discard": [dropped, dropped, *others[1:]]}) == [
            ("duplicate_card", taker, None, dropped)
        ]
        no_dog = record | {"bids": None, "taker": taker, "contract": "garde_sans"}
        assert named(no_dog) == [("discard_not_allowed", taker, None, None)]


@TABLES
def test_a_miswritten_card_is_named_and_accuses_nobody_else(players):
    rng = random.Random(players)
    for seed in range(20):
        record, state = hand(players, seed)
        number = rng.randrange(2, book.HAND[players])
        trick, turn = record["tricks"][number - 1], rng.randrange(players)
        seat = (trick["leader"] + turn) % players
        mine = record["hands"][seat] + record["dog"]
        earlier = [card for trick in record["tricks"][: number - 1] for card in trick["cards"]]
        trick["cards"][turn] = card = rng.choice([card for card in earlier if card not in mine])
        assert named(record) == [("card_not_held", seat, number, card)]
        alone = tricks_alone(record, state) | {"handfuls": None}
        assert named(alone) == [("duplicate_card", seat, number, card)]
        assert score_as_played(audited(record)) is score_as_played(audited(alone)) is None


@TABLES
def test_a_lead_out_of_turn_is_named(players):
    for seed in range(8):
        record, state = hand(players, seed)
        last = record["tricks"][-1]
        last |= {"leader": (last["leader"] + 1) % players, "cards": last["cards"][1:] + last["cards"][:1]}
        fault = ("out_of_turn", last["leader"], book.HAND[players], last["cards"][0])
        assert named(record) == named(tricks_alone(record, state)) == [fault]
        assert why_no_game(record).pointer.endswith("/leader")


# Seat 1 holds eleven trumps and the Excuse; seat 2 has the Petit, and no court card.
DECLARERS = [
    "S1-S4 SJ-SK HJ-HK T16-T21",
    "T2-T12 EX DJ-DK CQ CK",
    "T1 T13 S5-S10 H1-H10",
    "T14 T15 D1-D10 C7-CN",
]


PLANTED = {
    "a short handful": (
        {"handfuls": [{"seat": 1, "cards": cards("T2-T10")}]},
        ("wrong_handful_size", 1, None, None),
    ),
    "a long handful": (
        {"handfuls": [{"seat": 1, "cards": cards("T2-T12")}]},
        ("wrong_handful_size", 1, None, None),
    ),
    "a double handful that he lacks": (
        {"handfuls": [{"seat": 1, "size": "double"}]},
        ("wrong_handful_size", 1, None, None),
    ),
    "a suit card in a handful": (
        {"handfuls": [{"seat": 1, "cards": cards("T2-T10 CK")}]},
        ("handful_not_trump", 1, None, "CK"),
    ),
    "the Excuse with a trump hidden": (
        {"handfuls": [{"seat": 1, "cards": cards("T2-T10 EX")}]},
        ("handful_excuse_hides_trump", 1, None, "EX"),
    ),
    "a trump that he lacks": (
        {"handfuls": [{"seat": 1, "cards": cards("T2-T10 T21")}]},
        ("card_not_held", 1, None, "T21"),
    ),
    "a trump shown twice": (
        {"handfuls": [{"seat": 1, "cards": cards("T2-T10 T2")}]},
        ("duplicate_card", 1, None, "T2"),
    ),
    "two handfuls": ({"handfuls": [{"seat": 1, "size": "simple"}] * 2}, ("wrong_phase", 1, None, None)),
    "a misère where none is played": (
        {"miseres": [{"seat": 2, "kind": "courts"}], "rules": None},
        ("misere_not_allowed", 2, None, None),
    ),
    "a false misère": ({"miseres": [{"seat": 2, "kind": "trumps"}]}, ("false_misere", 2, None, None)),
    "a misère twice": ({"miseres": [{"seat": 2, "kind": "courts"}] * 2}, ("wrong_phase", 2, None, None)),
    "a call at four": ({"called": "SK"}, ("call_not_allowed", 0, None, "SK")),
}


@each("plant, fault", PLANTED)
def test_a_planted_declaration_is_named_from_the_tricks_alone(plant, fault):
    end = play_out(stacked(DECLARERS, "C1-C6", rules={"misere_value": 10}, players=4))
    record = end.record | plant
    assert named(record) == named(tricks_alone(record, as_json(end.view(None)))) == [fault]
    pointer = audited(record).faults[0].pointer
    assert why_no_game(record).pointer == pointer


@pytest.mark.parametrize(
    ("bids", "code"),
    [(["garde_sans", "garde"], "bid_too_low"), (["garde_sans", "pousse"], "bid_not_allowed")],
)
def test_a_planted_bid_is_named(bids, code):
    record = play_out(stacked(DECLARERS, "C1-C6")).record | {"bids": [*bids, "pass", "pass"]}
    assert named(record) == [(code, 1, None, None)]
    assert why_no_game(record).pointer == "/record/bids/1"


def test_a_concealed_petit_sec_is_named_from_the_tricks_alone():
    hands = ["T21-T5 EX", "S1-SK C7-C9 T1", "H1-HK CJ-CK", "T2-T4 D1-DK C10"]
    end = play_out(stacked(hands, "C1-C6", rules={"petit_sec": "plays_on"}, players=4))
    record = end.record | {"rules": None}
    assert (
        named(record)
        == named(tricks_alone(record, as_json(end.view(None))))
        == [("petit_sec", 1, None, "T1")]
    )
