"""The rules of play and of the trick, against the second rule book."""

import random

import pytest

from tarot_rules import Card
from tarot_rules.book.call import barred_leads
from tarot_rules.book.play import check_card, legal_cards, passed_over
from tarot_rules.book.trick import on_the_table
from tarot_rules.core.cards import DECK, NO_CARDS, cards_in, exactly, set_of, union
from tarot_rules.core.ruleset import FFT_2025, ExcuseLastTrick, RuleSet
from tarot_rules.questions import TrickAsPlayed, resolve
from tests.support import book


def positions(count):
    rng = random.Random(1)
    for _ in range(count):
        pack = rng.sample(DECK, 78)
        yield pack[5 : 5 + rng.choice([1, 2, 3, 5, 9, 18])], pack[: rng.randrange(5)]


def plain(cards):
    return [str(card) for card in cards]


def test_the_legal_cards_are_the_books_and_there_is_always_one():
    for hand, trick in positions(3000):
        legal = plain(cards_in(legal_cards(set_of(hand), on_the_table(trick), NO_CARDS)))
        assert legal == book.in_order(book.legal(plain(hand), plain(trick))) != []


def test_a_card_is_listed_exactly_when_checking_it_passes():
    for index, (hand, trick) in enumerate(positions(300)):
        barred = barred_leads(Card.HK if index % 2 else None, FFT_2025)
        listed = cards_in(legal_cards(set_of(hand), on_the_table(trick), barred))
        for card in DECK:
            fault = check_card(card, exactly(set_of(hand)), on_the_table(trick), barred)
            assert (fault is None) == (card in listed)
            assert fault is None or fault.legal == listed


def test_a_card_passes_over_exactly_the_cards_that_would_make_it_a_revoke():
    for (card, *_), trick in positions(300):
        so_far = on_the_table(trick)
        passed = cards_in(union(passed_over(card, so_far.led, so_far.best)))
        for other in set(DECK) - {card, *trick}:
            assert (other in passed) == (str(card) not in book.legal(plain([card, other]), plain(trick)))


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_trick_goes_to_the_books_winner_and_its_points_are_all_credited(players):
    rng = random.Random(players)
    for _ in range(600):
        cards = tuple(rng.sample(DECK + (Card.EX,) * 10, players))
        if len(set(cards)) < players:
            continue
        leader = rng.randrange(players)
        attack = tuple(rng.sample(range(players), rng.choice([1, 2]) if players == 5 else 1))
        early = resolve(
            TrickAsPlayed(
                players, cards, leader=leader, attack=attack, last=False, leader_side_won_all=False
            ),
            FFT_2025,
        )
        assert early.winner == (leader + book.winning_turn(plain(cards))) % players
        assert early.credit.attack + early.credit.defence == 2 * sum(map(book.value, plain(cards)))

        won_all, rule = rng.random() < 0.5, rng.choice(list(ExcuseLastTrick))
        rules = RuleSet(excuse_last_trick=rule)
        last = resolve(
            TrickAsPlayed(
                players, cards, leader=leader, attack=attack, last=True, leader_side_won_all=won_all
            ),
            rules,
        )
        swept = (won_all and leader not in attack, won_all and leader in attack)
        points, _, _, _, (won,) = book.count([(leader, plain(cards))], attack, (), swept, rule)
        assert (last.credit.attack, last.winner in attack) == (2 * points, won)
