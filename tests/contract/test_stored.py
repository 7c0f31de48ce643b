"""Records, texts, seeds and sheets that users have stored give the same answers for good.

Add to stored/, but never edit a request. One that names no edition is ruled by the code in force.
The cases have the conformance suite's format and hold no sentences.
Their figures are worked out again below with the second rule book, and none of the service's code.
"""

import hashlib
from pathlib import Path
from typing import NamedTuple

import pytest

from tarot_api.cli.conformance import differences, judge, read_cases
from tests.support import book
from tests.support.spec import without_nulls

CASES = read_cases(sorted(Path(__file__).with_name("stored").glob("*.json")))

BIDS = ["pass", "petite", "pousse", "garde", "garde_sans", "garde_contre"]
HANDFUL_SIZES = {3: (13, 15, 18), 4: (10, 13, 15), 5: (8, 10, 13)}


def cases(*paths):
    kept = [case for case in CASES if not paths or case.path in paths]
    assert kept
    return pytest.mark.parametrize("case", kept, ids=lambda case: case.name)


@cases()
def test_the_service_gives_the_stored_answer(client, case):
    answer = client.post(case.path, json=case.request)
    assert judge(case, answer.status_code, answer.content) == []


class Play(NamedTuple):
    trick_number: int
    seat: int
    card: str
    cards_before: list


def tricks_of(record):
    """Each trick as the service reports it."""
    tricks, number, winner = [], 0, None
    for trick in record["tricks"]:
        number, leader = trick.get("trick_number", number + 1), trick.get("leader", winner)
        winner = (leader + book.winning_turn(trick["cards"])) % record["players"]
        points = sum(map(book.value, trick["cards"]))
        tricks.append({"trick_number": number, "leader": leader, "winner": winner, "points": points})
    return tricks


def plays_of(record):
    return [
        Play(
            trick["trick_number"], (trick["leader"] + turn) % record["players"], card, listed["cards"][:turn]
        )
        for trick, listed in zip(tricks_of(record), record["tricks"], strict=True)
        for turn, card in enumerate(listed["cards"])
    ]


def auction_of(record):
    if not record.get("bids"):
        return {"taker": record["taker"], "contract": record["contract"]}
    best = max(record["bids"], key=BIDS.index)
    return {
        "taker": (record["dealer"] + 1 + record["bids"].index(best)) % record["players"],
        "contract": best,
    }


def handfuls_of(record):
    tiers = dict(zip(HANDFUL_SIZES[record["players"]], book.HANDFULS, strict=True))
    shown = [len(handful["cards"]) for handful in record.get("handfuls", ())]
    return [tiers[max(size for size in tiers if size <= count)] for count in shown]


def scores_of(record, unit, taker, partner):
    players, rules = record["players"], record.get("rules", {})
    scores = [0 if seat in (taker, partner) else -unit for seat in range(players)]
    if partner != taker:
        scores[partner] = int(-sum(scores) / 2) if rules.get("partner_share") == "half" else unit
    scores[taker] = -sum(scores)
    for misere in record.get("miseres", ()):
        scores = [each - rules["misere_value"] for each in scores]
        scores[misere["seat"]] += rules["misere_value"] * players
    return scores


def score_of(record):
    """None unless the hand is whole."""
    plays, rules = plays_of(record), record.get("rules", {})
    aside = set(book.DECK) - {play.card for play in plays}
    if len(aside) > book.DOG[record["players"]]:
        return None
    taker, contract = auction_of(record).values()
    partner = next((play.seat for play in plays if play.card == record.get("called")), taker)
    leaders = [trick["leader"] for trick in tricks_of(record)]
    points, oudlers, au_bout, slam, _ = book.count(
        list(zip(leaders, (trick["cards"] for trick in record["tricks"]), strict=True)),
        attack={taker, partner},
        aside=() if contract == "garde_contre" else aside,
        excuse_rule="kept" if rules.get("preset") == "classic" else "changes_sides",
    )
    unit = book.unit(contract, points, oudlers, au_bout, slam=slam, handfuls=handfuls_of(record), rules=rules)
    return {
        "points": points,
        "oudlers": oudlers,
        "unit": unit,
        "scores": scores_of(record, unit, taker, partner),
    }


def revokes_of(plays):
    """A player is known to hold whatever he plays later."""
    for at, play in enumerate(plays):
        held = [later.card for later in plays[at:] if later.seat == play.seat]
        allowed = book.legal(held, play.cards_before)
        if play.card in allowed:
            continue
        if allowed[0] not in book.TRUMPS:
            code = "must_follow_suit"
        else:
            code = "must_overtrump" if play.card in book.TRUMPS else "must_trump"
        yield {"code": code, "seat": play.seat, "trick_number": play.trick_number, "card": play.card}


@cases("/v1/games/new")
def test_a_stored_deal_is_the_published_shuffle(case):
    seed, players, dealer = case.request["seed"], case.request["players"], case.request.get("dealer", 0)
    pack = sorted(book.DECK, key=lambda code: hashlib.sha256(f"{seed}:{code}".encode()).digest())
    size = book.HAND[players]
    starts = [(seat - dealer - 1) % players * size for seat in range(players)]
    hands = [book.in_order(pack[start : start + size]) for start in starts]
    assert case.expect == {"record": {"hands": hands, "dog": book.in_order(pack[players * size :])}}


@cases("/v1/games/audit")
def test_a_stored_audit_follows_the_book(case):
    record = without_nulls(case.request["record"])
    faults = list(revokes_of(plays_of(record)))
    by_the_book = {
        "verdict": "faulty" if faults else "clean",
        "faults": faults,
        **auction_of(record),
        "tricks": tricks_of(record),
        "score": score_of(record),
    }
    assert differences(by_the_book, case.expect) == []


@cases("/v1/games/state", "/v1/games/act")
def test_a_stored_state_follows_the_book(case):
    record = without_nulls(case.request["record"])
    if "action" in case.request:
        record["tricks"][-1]["cards"].append(case.request["action"]["card"])
    plays, auction = plays_of(record), auction_of(record)
    *tricks, open_trick = tricks_of(record)
    gone = {play.card for play in plays} | set(record["discard"])
    hands = [
        book.in_order({*hand, *(record["dog"] if seat == auction["taker"] else ())} - gone)
        for seat, hand in enumerate(record["hands"])
    ]
    to_act = (plays[-1].seat + 1) % record["players"]
    legal = book.in_order(book.legal(hands[to_act], record["tricks"][-1]["cards"]))
    by_the_book = {
        "phase": "play",
        **auction,
        "to_act": to_act,
        "hands": hands,
        "tricks": tricks,
        "trick": open_trick,
        "options": {"cards": legal},
    }
    assert differences(by_the_book, case.expect["state"]) == []


def amounts_of(row, seats, rules):
    """A row's right figures, by the sheet's seats."""
    playing = [seat for seat in range(seats) if seat not in row.get("sitting_out", ())]
    if "record" in row:
        scores = score_of(row["record"])["scores"]
    elif summary := row.get("summary"):
        count = [summary[name] for name in ("contract", "points", "oudlers")]
        unit = book.unit(
            *count, summary.get("petit_au_bout"), handfuls=summary.get("handfuls", ()), rules=rules
        )
        taker, partner = (playing.index(summary.get(role, summary["taker"])) for role in ("taker", "partner"))
        scores = scores_of({"players": len(playing), "rules": rules}, unit, taker, partner)
    else:
        return row.get("adjustment") or row.get("claimed_scores") or [0] * seats
    return [scores[playing.index(seat)] if seat in playing else 0 for seat in range(seats)]


@cases("/v1/sheets/score")
def test_a_stored_sheet_follows_the_book(case):
    sheet = case.request
    rows = [amounts_of(row, len(sheet["names"]), sheet["rules"]) for row in sheet["rows"]]
    totals = [sum(column) for column in zip(*rows, strict=True)]
    assert case.expect == {"rows": [{"amounts": amounts} for amounts in rows], "totals": totals}


@cases("/v1/sheets/parse")
def test_a_stored_csv_holds_one_of_the_stored_sheets(case):
    assert case.expect["sheet"] in [each.request for each in CASES if each.path == "/v1/sheets/score"]


@cases("/v1/records/parse")
def test_a_stored_text_holds_one_of_the_stored_records(case):
    records = [without_nulls(each.request["record"]) for each in CASES if "record" in each.request]
    assert case.expect["record"] in records
