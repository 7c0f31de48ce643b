"""Random evenings, scored by the rule book's arithmetic and written as people write them."""

import csv
from io import StringIO
from itertools import accumulate

NAMES = ["Ana", "Ben", "Cléo", "Dan", "Eve", "Jean Luc"]
MULTIPLIERS = {"petite": 1, "garde": 2, "garde sans": 4}
REMARKS = ["", "", "moyenne", "Total", "passe", "pénalité", "bien, joué", "a;b", "ok\n# vu", 'le "21"', "12"]
LAYOUTS = ["figures", "figures and hands", "hands", "running totals", "by player"]


def random_hand(rng, names):
    """The figures, with None for those who sit out, and the hand's cells. Two oudlers need 41 points."""
    taker, *others = rng.sample(range(len(names)), min(len(names), 4))
    contract, points = rng.choice(list(MULTIPLIERS)), rng.randrange(25, 70)
    unit = (25 + abs(points - 41)) * MULTIPLIERS[contract] * (1 if points >= 41 else -1)
    figures = dict.fromkeys(others, -unit) | {taker: unit * len(others)}
    return [figures.get(seat) for seat in range(len(names))], [names[taker], contract, points, 2]


class Evening:
    """`figures` may be changed before `table` writes them, as by a slip of the pen."""

    def __init__(self, rng):
        self.rng, self.names = rng, NAMES[: rng.randint(3, 6)]
        while True:
            hands = [random_hand(rng, self.names) for _ in range(rng.randint(4, 9))]
            self.figures, self.hands = zip(*hands, strict=True)
            if all(map(any, zip(*self.figures, strict=True))) and len({hand[0] for hand in self.hands}) > 1:
                break
        self.totals = [sum(filter(None, column)) for column in zip(*self.figures, strict=True)]

    def table(self, layout):
        rng, names, figures = self.rng, self.names, self.figures
        if layout == "by player":
            series = [f"S{number}" for number in range(1, len(figures) + 1)]
            rows = [["Nom", *series], *([name, *his] for name, *his in zip(names, *figures, strict=True))]
        else:
            rows = [["Donne"], *([number] for number in range(1, len(figures) + 1))]
            for block in self._blocks(layout):
                rows = [row + list(cells) for row, cells in zip(rows, block, strict=True)]
        place = rng.choice([1, len(rows[0])])
        for row, remark in zip(rows, ["Remarques", *rng.choices(REMARKS, k=len(rows) - 1)], strict=True):
            row.insert(place, remark)
        return rows

    def _blocks(self, layout):
        """The parts of a row for each hand, each under its headings."""
        figures = self.figures
        if layout == "running totals":
            columns = [accumulate(figure or 0 for figure in his) for his in zip(*figures, strict=True)]
            figures = zip(*columns, strict=True)
        if layout == "hands":
            out = [zip(self.names, row, strict=True) for row in figures]
            yield [["Mort"], *([", ".join(name for name, figure in row if not figure)] for row in out)]
        else:
            absent = self.rng.choice(["", "-", "mort", 0])
            yield [self.names, *([absent if figure is None else figure for figure in row] for row in figures)]
        if "hands" in layout:
            yield [["Preneur", "Contrat", "Points", "Bouts"], *self.hands]

    def text(self, rows):
        file = StringIO()
        file.write(self.rng.choice(["", "Tarot du jeudi\n\n"]))
        csv.writer(file, delimiter=self.rng.choice(",;\t|")).writerows(rows)
        return file.getvalue()
