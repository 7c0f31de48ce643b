"""Records and seeds that users have stored give the same answers for good.

Add to stored/, but never edit a case. The cases have the conformance suite's format and hold no sentences.
Their figures are worked out again below from the rule book, with none of the service's code.
"""

import hashlib
import math
from pathlib import Path

import pytest

from tarot_api.cli.suite import differences, judge, read_cases

CASES = read_cases(sorted(Path(__file__).with_name("stored").glob("*.json")))

RANKS = [*map(str, range(1, 11)), "J", "N", "Q", "K"]
PACK = [suit + rank for suit in "SHDC" for rank in RANKS] + [f"T{n}" for n in range(1, 22)] + ["EX"]
OUDLERS = {"T1", "T21", "EX"}
BIDS = ["pass", "petite", "pousse", "garde", "garde_sans", "garde_contre"]


def cases(keep):
    kept = [case for case in CASES if keep(case)]
    assert kept
    return pytest.mark.parametrize("case", kept, ids=lambda case: case.name)


@cases(lambda case: True)
def test_the_service_gives_the_stored_answer(client, case):
    answer = client.post(case.path, json=case.request)
    assert judge(case, answer.status_code, answer.content) == []


def in_order(cards):
    return sorted(cards, key=PACK.index)


def value(cards):
    courts = {"J": 1.5, "N": 2.5, "Q": 3.5, "K": 4.5}
    return sum(4.5 if card in OUDLERS else courts.get(card[1:], 0.5) for card in cards)


def led_suit(cards):
    return next((card[0] for card in cards if card != "EX"), None)


def legal(hand, trick):
    led = led_suit(trick)
    highest = max((PACK.index(card) for card in trick if card[0] == "T"), default=0)
    follow = [card for card in hand if card[0] == led != "T"]
    trumps = [card for card in hand if card[0] == "T" and led]
    allowed = follow or [card for card in trumps if PACK.index(card) > highest] or trumps or hand
    return in_order({*allowed, *({"EX"} & set(hand))})


def tricks_of(record, players):
    """Each trick as the service reports it, and each play as (trick number, seat, card, cards before it)."""
    tricks, plays, number, winner = [], [], 0, None
    for trick in record["tricks"]:
        cards, number, leader = (
            trick["cards"],
            trick.get("trick_number", number + 1),
            trick.get("leader", winner),
        )
        best = max((card for card in cards if card[0] in ("T", led_suit(cards))), key=PACK.index)
        winner = (leader + cards.index(best)) % players
        tricks.append({"trick_number": number, "leader": leader, "winner": winner, "points": value(cards)})
        plays += [(number, (leader + at) % players, card, cards[:at]) for at, card in enumerate(cards)]
    return tricks, plays


def auction_of(record):
    if not record.get("bids"):
        return record["taker"], record["contract"]
    best = max(record["bids"], key=BIDS.index)
    return (record["dealer"] + 1 + record["bids"].index(best)) % record["players"], best


def without_nulls(data):
    if isinstance(data, list):
        return [without_nulls(each) for each in data]
    if isinstance(data, dict):
        return {key: without_nulls(each) for key, each in data.items() if each is not None}
    return data


def score_of(record, tricks, plays):
    """A whole hand without a slam, under the house rules that the stored records use."""
    players, rules = record["players"], record.get("rules", {})
    taker, contract = auction_of(record)
    partner = next((seat for _, seat, card, _ in plays if card == record.get("called")), taker)
    attack, won = {taker, partner}, {trick["trick_number"]: trick["winner"] for trick in tricks}
    pile = set() if contract == "garde_contre" else set(PACK) - {card for _, _, card, _ in plays}
    exchange = petit = 0
    for number, seat, card, _ in plays:
        ours, wins, last = seat in attack, won[number] in attack, number == len(tricks)
        gets = wins
        if card == "EX":
            gets = ours != (last and rules.get("preset") != "classic")
            exchange = (wins - gets) / 2
        if gets:
            pile.add(card)
        if card == "T1" and last:
            petit = 1 if wins else -1
    points, oudlers = value(pile) + exchange, len(pile & OUDLERS)
    target = (56, 51, 41, 36)[oudlers]
    sign, margin = 1 if points >= target else -1, math.ceil(abs(points - target))
    times = ({"petite": 1, "garde": 2, "garde_sans": 4, "garde_contre": 6} | rules.get("multipliers", {}))[
        contract
    ]
    sizes = {3: (13, 15, 18), 4: (10, 13, 15), 5: (8, 10, 13)}[players]
    handfuls = sum(
        10 + 10 * sum(len(each["cards"]) >= size for size in sizes) for each in record.get("handfuls", ())
    )
    unit = sign * ((25 + margin) * times + handfuls) + 10 * times * petit
    step = rules.get("rounding", 1)
    unit = int(math.copysign(math.floor(abs(unit) / step + 0.5) * step, unit))
    scores = [0 if seat in attack else -unit for seat in range(players)]
    if partner != taker:
        scores[partner] = int(-sum(scores) / 2) if rules.get("partner_share") == "half" else unit
    scores[taker] = -sum(scores)
    for misere in record.get("miseres", ()):
        scores = [each - rules["misere_value"] for each in scores]
        scores[misere["seat"]] += rules["misere_value"] * players
    figures = {"made": sign > 0, "points": points, "oudlers": oudlers, "target": target}
    return figures | {"margin": sign * margin, "multiplier": times, "unit": unit, "scores": scores}


def revokes_of(plays):
    """A player is known to hold whatever he plays later."""
    for at, (number, seat, card, before) in enumerate(plays):
        allowed = legal([later for _, who, later, _ in plays[at:] if who == seat], before)
        if card not in allowed:
            duty = "must_follow_suit" if allowed[0][0] == led_suit(before) != "T" else "must_trump"
            code = "must_overtrump" if duty == "must_trump" and card[0] == "T" else duty
            yield {"code": code, "seat": seat, "trick_number": number, "card": card}


@cases(lambda case: case.path == "/v1/games/new")
def test_a_stored_deal_is_the_published_shuffle(case):
    seed, players, dealer = case.request["seed"], case.request["players"], case.request.get("dealer", 0)
    pack = sorted(PACK, key=lambda code: hashlib.sha256(f"{seed}:{code}".encode()).digest())
    size = {3: 24, 4: 18, 5: 15}[players]
    starts = [(seat - dealer - 1) % players * size for seat in range(players)]
    hands = [in_order(pack[start : start + size]) for start in starts]
    assert case.expect == {"record": {"hands": hands, "dog": in_order(pack[players * size :])}}


@cases(lambda case: case.path == "/v1/games/audit")
def test_a_stored_audit_follows_the_book(case):
    record = without_nulls(case.request["record"])
    tricks, plays = tricks_of(record, record["players"])
    taker, contract = auction_of(record)
    faults = list(revokes_of(plays))
    book = {
        "verdict": "faulty" if faults else "clean",
        "faults": faults,
        "taker": taker,
        "contract": contract,
    }
    book |= {"tricks": tricks, "score": score_of(record, tricks, plays) if len(plays) >= 72 else None}
    assert differences(book, case.expect) == []


@cases(lambda case: case.path in ("/v1/games/state", "/v1/games/act"))
def test_a_stored_state_follows_the_book(case):
    record = without_nulls(case.request["record"])
    if "action" in case.request:
        record["tricks"][-1]["cards"].append(case.request["action"]["card"])
    (*tricks, trick), plays = tricks_of(record, record["players"])
    taker, contract = auction_of(record)
    gone = {card for _, _, card, _ in plays} | set(record["discard"])
    hands = [
        in_order({*hand, *(record["dog"] if seat == taker else ())} - gone)
        for seat, hand in enumerate(record["hands"])
    ]
    to_act = (plays[-1][1] + 1) % record["players"]
    book = {"phase": "play", "taker": taker, "contract": contract, "to_act": to_act, "hands": hands}
    book |= {"tricks": tricks, "trick": trick}
    book["options"] = {"cards": legal(hands[to_act], record["tricks"][-1]["cards"])}
    assert differences(book, case.expect["state"]) == []
