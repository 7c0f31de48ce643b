"""The end of a hand with every card face up, played one card at a time by the rule book."""

from msgspec import Struct
from msgspec.structs import replace

from tarot_rules.book.play import legal_cards
from tarot_rules.book.score import Result, Score, Stakes, score_hand
from tarot_rules.book.trick import Tally, Trick, count_tricks, empty_trick, judged, on_the_table
from tarot_rules.core.cards import NO_CARDS, Card, CardSet, cards_in, set_of
from tarot_rules.core.pile import Pile
from tarot_rules.core.ruleset import RuleSet
from tarot_rules.core.table import PLAYING_ORDER, Table, attack_of


class Ending(Struct, frozen=True):
    table: Table
    rules: RuleSet
    stakes: Stakes
    hands: tuple[CardSet, ...]  # when the ending began
    left: CardSet  # the cards of those hands that are still held
    trick: Trick  # the open one, perhaps without a card
    barred: CardSet  # what may not be led to it
    tally: Tally  # of the listed tricks before it
    unlisted: Pile | None  # the attack's other cards: its discard or dog, and missing tricks. None if unknown
    line: tuple[Trick, ...] = ()  # the tricks completed since the ending began
    other_tallies: tuple[Tally, ...] = ()  # those that `tally` may be instead, while a slam is in doubt

    @property
    def attack(self) -> tuple[int, ...]:
        return attack_of(self.stakes.taker, self.stakes.partner)

    @property
    def attacks(self) -> list[bool]:
        """By seat, whether it is in the attack."""
        return [seat in self.attack for seat in range(self.table.players)]

    @property
    def to_play(self) -> int:
        return self.table.after(self.trick.leader, len(self.trick.cards))

    @property
    def legal(self) -> CardSet:
        return legal_cards(self.hands[self.to_play] & self.left, on_the_table(self.trick.cards), self.barred)

    @property
    def in_play(self) -> CardSet:
        """The cards still held, and those of the open trick."""
        return self.left | set_of(self.trick.cards)

    @property
    def tricks_left(self) -> int:
        """The open one included."""
        return self.table.hand_size + 1 - self.trick.trick_number

    @property
    def holders(self) -> dict[Card, int]:
        """Who holds each card in play, or played it to the open trick."""
        held = {card: seat for seat, hand in enumerate(self.hands) for card in cards_in(hand)}
        return held | dict(zip(self.trick.cards, self.trick.seats, strict=True))

    def after(self, card: Card) -> "Ending":
        """The ending once the seat to play has played this card, legal or not."""
        number, seats = self.trick.trick_number, PLAYING_ORDER[self.table.players][self.trick.leader]
        played = on_the_table((*self.trick.cards, card), number, seats)
        trick = judged(played.frozen(), self.attack, self.table, self.rules, self.tally)
        left = self.left & ~card.alone
        if trick.winner is None or len(trick.cards) < self.table.players:
            return replace(self, left=left, trick=trick, barred=NO_CARDS)
        tally = count_tricks([trick], self.attack, self.table, self.rules, self.tally)
        next_trick = empty_trick(number + 1, trick.winner)
        return replace(self, left=left, trick=next_trick, tally=tally, line=(*self.line, trick))

    @property
    def won(self) -> Pile:
        """What the attack is known to have before the open trick."""
        return self.tally.pile + (self.unlisted or Pile())

    @property
    def result(self) -> Result:
        """What the play gave, once no card is left."""
        won = self.won
        return Result(won.half_points, won.oudlers, self.tally.petit_au_bout, self.tally.slam_by)

    @property
    def score(self) -> Score | None:
        """The score, once no card is left. None when what the earlier tricks gave is unknown."""
        return None if self.unlisted is None else self.score_of(self.result)

    @property
    def value(self) -> int:
        return self.value_of(self.result)

    def score_of(self, result: Result) -> Score:
        return score_hand(self.stakes, result, self.rules, self.table.everybody_plays)

    def value_of(self, result: Result) -> int:
        """What the attack raises and the defence lowers: the unit, or half points if there is no score."""
        return result.half_points if self.unlisted is None else self.score_of(result).unit
