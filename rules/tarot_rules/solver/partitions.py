"""Partition search: a table in which what is proved of one position serves all that are like it.

A proof rests on the ranks of a few high cards, those that won a trick from a card of their suit. These are
its *ranks that matter*, and are given as a set of cards that runs down from the top of each suit. The proof
holds wherever each hand is as long in each suit, and the oudlers and that many top cards lie with the same
seats. The court cards may differ: each one more or less moves the attack's points by its bonus at most.
"""

from collections import defaultdict
from collections.abc import Hashable
from functools import cache

from msgspec import Struct

from tarot_rules.core.cards import COURTS, EXCUSE, NO_CARDS, OUDLERS, SUITS, CardSet, cards_in
from tarot_rules.solver.bounds import AND_HIGHER, SUIT_OF, court_bonus
from tarot_rules.solver.ending import Ending
from tarot_rules.solver.goals import Goal

_SPADES, _HEARTS, _DIAMONDS, _CLUBS, _TRUMPS = SUITS.values()
_EXCUSE = EXCUSE.alone
_SEAT_BITS, _ONE_SEAT = 3, 0b111


class _Lie(Struct, frozen=True, gc=False):
    """How the cards left in one suit lie. The two lists are by a number of its top cards."""

    outline: int  # stands for each hand's length in it, and for its oudlers
    seats: int  # who holds each card from the top, packed into bits that no other suit uses
    bits: list[int]  # the bits of `seats` for those cards
    ranks: list[CardSet]  # the ranks that matter, if those cards do


class _Proof(Struct, frozen=True, gc=False):
    reached: bool
    added: int  # what the rest of the play adds to the surplus: at least if `reached`, and otherwise at most
    courts: CardSet
    depths: tuple[int, ...]  # by suit, how many top cards matter
    bits: int
    seats: int


# The proofs about positions of one outline; then, for the position at hand, its `seats` and each suit's lie.
Place = tuple[list[_Proof], int, _Lie, _Lie, _Lie, _Lie, _Lie]


class Partitions:
    """The proofs about the positions of one ending, between two tricks."""

    def __init__(self, ending: Ending) -> None:
        self._hands, self._holders = ending.hands, ending.holders
        self._outlines: dict[Hashable, int] = {}
        self._lie = cache(self._work_out_lie)
        self._proofs: dict[Hashable, list[_Proof]] = defaultdict(list)

    def place_of(self, left: CardSet, leader: int, goal: Goal) -> Place:
        lie = self._lie
        spades, hearts, trumps = lie(left & _SPADES), lie(left & _HEARTS), lie(left & _TRUMPS)
        diamonds, clubs = lie(left & _DIAMONDS), lie(left & _CLUBS)
        proofs = self._proofs[
            spades.outline, hearts.outline, diamonds.outline, clubs.outline, trumps.outline,
            left & _EXCUSE, leader, goal.shape,
        ]  # fmt: skip
        seats = spades.seats | hearts.seats | diamonds.seats | clubs.seats | trumps.seats
        return proofs, seats, spades, hearts, diamonds, clubs, trumps

    def _work_out_lie(self, cards: CardSet) -> _Lie:
        outline = (*[(hand & cards).bit_count() for hand in self._hands], cards & OUDLERS)
        seats, bits, ranks = 0, [0], [NO_CARDS]
        for depth, card in enumerate(reversed(cards_in(cards))):
            shift = _SEAT_BITS * (SUIT_OF[card].bit_length() - 1 - depth)
            seats |= self._holders[card] << shift
            bits.append(bits[-1] | _ONE_SEAT << shift)
            ranks.append(AND_HIGHER[card])
        return _Lie(self._outlines.setdefault(outline, len(self._outlines)), seats, bits, ranks)


def look_up(place: Place, left: CardSet, banked: int) -> tuple[int, CardSet] | None:
    """The surplus and the ranks that matter, if a proof settles this position."""
    proofs, seats, spades, hearts, diamonds, clubs, trumps = place
    for proof in reversed(proofs):
        if seats & proof.bits != proof.seats:
            continue
        if proof.reached:
            surplus = banked + proof.added - court_bonus(proof.courts & ~left)
        else:
            surplus = banked + proof.added + court_bonus(left & COURTS & ~proof.courts)
        if (surplus >= 0) is proof.reached:
            s, h, d, c, t = proof.depths
            ranks = spades.ranks[s] | hearts.ranks[h] | diamonds.ranks[d] | clubs.ranks[c] | trumps.ranks[t]
            return surplus, ranks
    return None


def store(place: Place, left: CardSet, banked: int, surplus: int, ranks: CardSet) -> None:
    proofs, seats, *lies = place
    depths = tuple([(left & ranks & suit).bit_count() for suit in SUITS.values()])
    bits = sum([lie.bits[depth] for lie, depth in zip(lies, depths, strict=True)])
    proofs.append(_Proof(surplus >= 0, surplus - banked, left & COURTS, depths, bits, seats & bits))
