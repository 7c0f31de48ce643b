import random

import pytest

from tests.support import book
from tests.support.asking import ask, fields


def positions(count):
    rng = random.Random(1)
    for _ in range(count):
        pack = rng.sample(book.DECK, 78)
        yield pack[5 : 5 + rng.choice([1, 2, 3, 5, 9, 18])], pack[: rng.randrange(5)]


def test_the_legal_cards_are_the_books_and_there_is_always_one():
    for hand, trick in positions(3000):
        legal = ask("moves/legal", hand=hand, trick=trick)["legal"]
        assert legal == book.in_order(book.legal(hand, trick)) != []


def test_a_card_is_listed_exactly_when_checking_it_passes():
    for index, (hand, trick) in enumerate(positions(90)):
        turn = {"hand": hand[:15], "trick": trick, "called": "HK" if index % 2 else None, "first_trick": True}
        listed = ask("moves/legal", **turn)["legal"]
        for card in book.DECK:
            check = ask("moves/check", **turn, card=card)
            assert check["valid"] == (card in listed) == (check["faults"] == [])
            assert all(fault["legal"] == listed for fault in check["faults"])


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_trick_goes_to_the_books_winner_and_its_points_are_all_credited(players):
    rng = random.Random(players)
    for _ in range(600):
        cards = rng.sample(book.DECK + ["EX"] * 10, players)
        if len(set(cards)) < players:
            continue
        leader, attack = rng.randrange(players), rng.sample(range(players), rng.choice([1, players // 5 + 1]))
        won_all, rule = rng.random() < 0.5, rng.choice(["changes_sides", "to_winner", "kept"])
        trick = {"players": players, "cards": cards, "leader": leader, "attack": attack}
        plain = ask("tricks/resolve", **trick)
        assert plain["winner"] == (leader + book.winning_turn(cards)) % players
        assert sum(plain["credit"].values()) == plain["points"] == sum(map(book.value, cards))

        last = ask(
            "tricks/resolve",
            **trick,
            last=True,
            leader_side_won_all=won_all,
            rules={"excuse_last_trick": rule},
        )
        swept = (won_all and leader not in attack, won_all and leader in attack)
        points, _, au_bout, _, (won,) = book.count([(leader, cards)], attack, (), swept, rule)
        assert (last["credit"]["attack"], last["winner"] in attack) == (points, won)
        assert last["petit_au_bout"] == bool(au_bout)


def test_an_overtrump_is_explained_as_at_the_table():
    turn = {"hand": ["S2", "T5", "T12", "EX"], "trick": ["H9", "T10"], "card": "T5", "seat": 2}
    (fault,) = ask("moves/check", **turn)["faults"]
    assert fields(fault, "message", "source", "cards", "legal", "pointer") == (
        "Seat 2 had to overtrump the 10 of trumps, and held the 12.",
        "FFT Règlement officiel 2012, p. 7-8",
        ["T12"],
        ["T12", "EX"],
        "/card",
    )
    (fault,) = ask("moves/check", "fr", **turn)["faults"]
    assert fault["message"] == "Le joueur 2 devait monter sur le 10 d'atout, et avait le 12."
