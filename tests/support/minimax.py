"""Every way to play an ending, with nothing merged, remembered or cut off. It uses the naive book alone."""

from typing import NamedTuple

from tests.support import book

TARGETS = (56, 51, 41, 36)


class End(NamedTuple):
    value: float  # the unit; or the attack's points in the rest of the hand, where tricks are missing
    points: float
    oudlers: int
    attack_won: list  # for each trick of the ending


class Naive:
    """The ending of a record that has each trick's `leader`, the open trick last, and `remaining`."""

    def __init__(self, record, swept=(False, False)):
        """`swept`: did the defence, the attack, win every trick that is missing?"""
        self.record, self.hands, self.swept = record, record["remaining"], swept
        *self.earlier, self.open_trick = [(trick["leader"], trick["cards"]) for trick in record["tricks"]]
        self.players, self.attack = len(self.hands), {record["taker"], record["partner"]}
        self.has_gap = len(self.earlier) + max(map(len, self.hands)) < book.HAND[self.players]
        self.to_play = (self.open_trick[0] + len(self.open_trick[1])) % self.players
        self.legal = book.in_order(book.legal(self.hands[self.to_play], self.open_trick[1]))

    def end_of(self, line):
        record, rules, announced = self.record, self.record["rules"], self.record["slam_announced"]
        aside = record["dog"] if record["contract"] == "garde_sans" else []
        swept = self.swept if self.has_gap else (True, True)
        excuse_rule = rules.get("excuse_last_trick", "changes_sides")
        *result, won = book.count(self.earlier + line, self.attack, aside, swept, excuse_rule)
        value = result[0] if self.has_gap else book.unit(record["contract"], *result, announced, rules=rules)
        return End(value, *result[:2], won[len(self.earlier) :])

    def fold(self, judge, choose, first=None):
        """`judge(end)` of each line, brought back by `choose(seat, results)`. `first` forces a card."""

        def walk(hands, line, only=None):
            leader, trick = line[-1]
            if len(trick) == self.players:
                winner = (leader + book.winning_turn(trick)) % self.players
                return walk(hands, [*line, (winner, [])]) if any(hands) else judge(self.end_of(line))
            seat, results = (leader + len(trick)) % self.players, []
            for card in [only] if only else book.legal(hands[seat], trick):
                after = [[other for other in hand if other != card] for hand in hands]
                results.append(walk(after, [*line[:-1], (leader, [*trick, card])]))
            return choose(seat, results)

        return walk(self.hands, [self.open_trick], first)

    def claim(self, claimant):
        """The verdict, and the value of the line that is worst for his side."""
        attacking = claimant in self.attack

        def judge(end):
            takes_all = all(won == attacking for won in end.attack_won)
            return takes_all, takes_all, end.value

        def choose(seat, results):
            always, forced, values = zip(*results, strict=True)
            return (
                all(always),
                (any if seat == claimant else all)(forced),
                (min if attacking else max)(values),
            )

        always, forced, worst = self.fold(judge, choose)
        return "holds" if always else "holds_if_played_right" if forced else "fails", worst

    def for_his_side(self, seat, values):
        return max(values) if seat in self.attack else min(values)

    def best_play_after(self, card):
        return self.fold(lambda end: end.value, self.for_his_side, first=card)

    def can_make(self, first=None):
        return self.fold(lambda end: end.points >= TARGETS[end.oudlers], self.for_his_side, first)

    def replay(self, tricks):
        """The end of one of the product's lines, which must be legal to the last card."""
        held, (leader, played) = [list(hand) for hand in self.hands], self.open_trick
        for trick in tricks:
            assert (trick.leader, list(trick.cards[: len(played)])) == (leader, played)
            for turn in range(len(played), self.players):
                hand = held[(leader + turn) % self.players]
                assert trick.cards[turn] in book.legal(hand, trick.cards[:turn])
                hand.remove(trick.cards[turn])
            leader, played = (leader + book.winning_turn(trick.cards)) % self.players, []
        assert not any(held)
        end = self.end_of([(trick.leader, list(trick.cards)) for trick in tricks])
        assert [trick.winner in self.attack for trick in tricks] == end.attack_won
        return end
