import pytest

from tarot_rules import Card
from tarot_rules.core.cards import DECK, beats
from tests.support import book


def test_what_beats_each_card_is_what_the_book_says():
    for card in DECK:
        stronger = [other for other in book.DECK if other != card and book.winning_turn([str(card), other])]
        assert [other for other in DECK if beats(other, card)] == stronger


@pytest.mark.parametrize("name", ["half_points", "rank", "suit", "anything_new"])
def test_a_card_cannot_be_changed(name):
    with pytest.raises(AttributeError):
        setattr(Card.T1, name, 99)
    with pytest.raises(AttributeError):
        delattr(Card.T1, name)
    assert (Card.T1.half_points, Card.T1.rank) == (9, 1)
