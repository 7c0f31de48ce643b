"""The rule book again, naively and on plain strings, to check the product against. It imports none of it."""

import math

RANKS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "N", "Q", "K"]
TRUMPS = [f"T{rank}" for rank in range(1, 22)]
DECK = [suit + rank for suit in "SHDC" for rank in RANKS] + TRUMPS + ["EX"]
OUDLERS = ["T1", "T21", "EX"]
HAND = {3: 24, 4: 18, 5: 15}
DOG = {3: 6, 4: 6, 5: 3}
MULTIPLIERS = {"petite": 1, "garde": 2, "garde_sans": 4, "garde_contre": 6}
HANDFULS = {"simple": 20, "double": 30, "triple": 40}
SLAMS = {"announced": 400, "unannounced": 200, "missed": 200, "defence": 200}
STRENGTH = {card: place for place, card in enumerate(DECK)}


def in_order(cards):
    return sorted(cards, key=STRENGTH.get)


def value(card):
    return 4.5 if card in OUDLERS else {"K": 4.5, "Q": 3.5, "N": 2.5, "J": 1.5}.get(card[1], 0.5)


def legal(hand, trick):
    real = [card for card in trick if card != "EX"]
    if not real:
        return list(hand)
    excuse = [card for card in hand if card == "EX"]
    same = [card for card in hand if card[0] == real[0][0]]
    if same and real[0][0] != "T":
        return same + excuse
    trumps = [card for card in hand if card[0] == "T"]
    top = max((int(card[1:]) for card in real if card[0] == "T"), default=0)
    higher = [card for card in trumps if int(card[1:]) > top]
    return (higher or trumps) + excuse if trumps else list(hand)


def winning_turn(trick):
    real = [card for card in trick if card != "EX"]
    contenders = [card for card in real if card[0] == "T"] or [card for card in real if card[0] == real[0][0]]
    return trick.index(max(contenders, key=STRENGTH.get))


def count(tricks, attack, aside=(), swept=(True, True), excuse_rule="changes_sides"):
    """Play out `(leader, cards)` tricks that end a hand. `swept`: may the defence, the attack, have won all?

    Gives the attack's points and oudlers, petit au bout, the slam, and whether the attack won each trick.
    """
    pile, points, won, au_bout = list(aside), 0, [], None
    for index, (leader, cards) in enumerate(tricks):
        last, players = index == len(tricks) - 1, len(cards)
        won_all = [swept[side] and all(trick == side for trick in won) for side in (False, True)]
        excuse_wins = last and cards[0] == "EX" and won_all[leader in attack]
        wins = (leader + (0 if excuse_wins else winning_turn(cards))) % players in attack
        pile += [card for card in cards if wins and card != "EX"]
        if "EX" in cards:
            owns = (leader + cards.index("EX")) % players in attack
            if not last or excuse_rule == "kept" or (owns == wins and won_all[owns]):
                gets = owns
            else:
                gets = wins if excuse_rule == "to_winner" else not owns
            pile += ["EX"] if gets else []
            points += 0 if gets == wins else -0.5 if gets else 0.5
        if last and ("T1" in cards or (excuse_wins and index and "T1" in tricks[index - 1][1])):
            au_bout = "attack" if wins else "defence"
        won.append(wins)
    slam = "attack" if swept[True] and all(won) else "defence" if swept[False] and not any(won) else None
    return points + sum(map(value, pile)), sum(card in OUDLERS for card in pile), au_bout, slam, won


def unit(contract, points, oudlers, au_bout=None, slam=None, announced=False, handfuls=(), rules=None):
    """`rules` are house rules as a request gives them, or the whole rule set of an answer."""
    rules = rules or {}
    times = (MULTIPLIERS | rules.get("multipliers", {}))[contract]
    worth = (rules.get("contract_values") or {}).get(contract)
    if worth is None:
        worth = rules.get("base", 25) * times
    if rules.get("half_point") == "dropped":
        points = math.floor(points)
    gap = points - [56, 51, 41, 36][oudlers]
    margin = math.ceil(abs(gap))
    while margin % rules.get("margin_step", 1):
        margin += 1
    shown = dict(zip(HANDFULS, rules.get("handful_values", HANDFULS.values()), strict=True))
    total = (1 if gap >= 0 else -1) * (worth + margin * times + sum(shown[size] for size in handfuls))
    total += {"attack": 1, "defence": -1, None: 0}[au_bout] * rules.get("petit_au_bout_value", 10) * times
    slams = SLAMS | rules.get("slam_values", {})
    if slam == "attack":
        total += slams["announced" if announced else "unannounced"]
    elif announced:
        total -= slams["missed"]
    if slam == "defence":
        total -= slams["defence"]
    step = rules.get("rounding", 1)
    return int(math.copysign(math.floor(abs(total) / step + 0.5) * step, total))


def unit_of(state, tricks, aside, rules=None):
    """The unit of a whole hand. `state` gives the contract and the sides; `rules` are as for `unit`."""
    mine = [] if state["contract"] == "garde_contre" else aside
    excuse_rule = (rules or {}).get("excuse_last_trick", "changes_sides")
    attack = {state["taker"], state["partner"]}
    points, oudlers, au_bout, slam, _ = count(tricks, attack, mine, excuse_rule=excuse_rule)
    sizes = [handful["size"] for handful in state["handfuls"]]
    return unit(state["contract"], points, oudlers, au_bout, slam, state["slam_announced"], sizes, rules)
