"""Each irregularity of each format. The figures are model-labelled from the booklets' tables."""

import pytest

from tarot_rules import plan_tournament, score_tournament
from tarot_rules.arbitration.duplicate import CODE, REFEREE_DECIDES
from tarot_rules.core.table import DEFENCE
from tests.support.tournaments import field

# Individual and triplettes: on board 1, North's table has the middle score, which is worth 50 to everybody.
# Each row is the offender's note, the other side's, and the offender's penalty. None is no note.
UNTOUCHED, FINED, ADJUSTED = (50, 50, 0), (50, 50, 0.5), (40, 60, 0.5)
BY_THE_TAKER = {"faulty_discard", "weak_hand", "wrong_attacker", "dog_seen"}
EXPOSED = ["card_exposed", "revoke_in_time", "played_out_of_turn", "led_out_of_turn"]
SLIGHT_HANDFULS = ["handful_unsorted", "handful_completed", "handful_late_uncovered"]
GRAVE = ["revoke_consumed", "important_card_exposed", "wrong_card_count", "results_used"]
GRAVE += ["handful_hides_trump", "handful_long", "handful_short"]
INDIVIDUAL = {  # F3 24-31
    **dict.fromkeys([*EXPOSED, *SLIGHT_HANDFULS, "handful_early", "handful_late"], FINED),
    **dict.fromkeys(["misdeal", "score_missing", "diagram_consulted", "results_seen"], FINED),
    **dict.fromkeys(GRAVE, ADJUSTED),
    **dict.fromkeys(["misconduct", "outsider_intervened", "slow_play"], UNTOUCHED),
    **dict.fromkeys(["adjusted", "hesitation"], (40, 60, 0)),
    **dict.fromkeys(["zero", "wrong_seat", "wrong_board"], (0, None, 0)),
    **dict.fromkeys(["faulty_discard", "diagrams_blank"], (0, None, 0.5)),
    **dict.fromkeys(["board_unplayable", "board_unchecked"], (None, None, 1.5)),
    **dict.fromkeys(["smoking", "phone_used"], (50, 50, 5)),
    **dict.fromkeys(["phone_rang", "phone_consulted"], (50, 50, 2.5)),
    "left_seat": (50, 50, 1),
    "neutralised": (None, None, 0),
    "score_lost": (0, 0, 0),
    "board_dropped": (40, None, 0),
    "board_misrebuilt": FINED,
    "board_spoiled": (50, 50, 1.5),
    "card_left": (0, 60, 0.5),
}
TRIPLETTES = INDIVIDUAL | {  # F4 32-37; F1 16
    "diagram_consulted": ADJUSTED,
    "phone_consulted": (50, 50, 5),
    "diagrams_blank": (0, 60, 0),
    "weak_hand": (None, None, 0.5),
    "wrong_attacker": (0, None, 0),
    "badge_hidden": FINED,
    "signals_undeclared": (50, 50, 10),
}

# Quadrettes and matches: both attackers score 60. Each row is the offender's total, and the other team's.
QUADRETTES = {  # F5 22-30; F1 16
    **dict.fromkeys([*EXPOSED, *SLIGHT_HANDFULS, "board_dropped"], (-1, 0)),
    **dict.fromkeys(["diagram_consulted", "results_seen", "boards_misdelivered"], (-1, 0)),
    **dict.fromkeys([*GRAVE, "hesitation", "handful_early", "handful_late"], (-5, 4)),
    **dict.fromkeys(
        ["wrong_seat", "diagrams_blank", "board_unplayable", "board_unchecked", "card_left"], (-5, 4)
    ),
    **dict.fromkeys(["misconduct", "outsider_intervened", "neutralised", "slow_play"], (0, 0)),
    **dict.fromkeys(["smoking", "phone_used", "phone_consulted"], (-20, 0)),
    "phone_rang": (-10, 0),
    "signals_undeclared": (-25, 0),
    "left_seat": (-2, 0),
    "adjusted": (-5, 4),
    "misdeal": (-3, -3),
    "faulty_discard": (-10, 4),
    "score_missing": (-1, -1),
    "score_lost": (-4, -4),
    "wrong_board": (-5, -5),
    "board_misrebuilt": (-3, 0),
    "board_spoiled": (-5, 0),
}
MATCH = {  # F6 18-22; F1 16
    **dict.fromkeys([*EXPOSED, *SLIGHT_HANDFULS, "handful_early", "handful_late"], (-1, 0)),
    **dict.fromkeys(["misdeal", "diagram_consulted"], (-1, 0)),
    **dict.fromkeys([*GRAVE, "hesitation", "dog_seen", "diagrams_blank"], (-1, 4)),
    **dict.fromkeys(
        ["misconduct", "outsider_intervened", "neutralised", "board_dropped", "results_seen"], (0, 0)
    ),
    **dict.fromkeys(["smoking", "phone_used", "phone_consulted"], (-20, 0)),
    **dict.fromkeys(["board_unchecked", "card_left"], (-5, 0)),
    "phone_rang": (-10, 0),
    "signals_undeclared": (-25, 0),
    "adjusted": (-1, 4),
    "slow_play": (0, 0),
    "faulty_discard": (-10, 0),
    "board_misrebuilt": (-3, 0),
    "board_unplayable": (-5, 4),
}
EXPECTED = {"individual": INDIVIDUAL, "triplettes": TRIPLETTES, "quadrettes": QUADRETTES, "match": MATCH}
TAKER, DEFENDER, HIS_PARTNER = 0, 1, 2


def ruling(kind, entrant, **more):
    return {"kind": kind, "entrants": [entrant], "board": 1, **more}


def scored(format, rulings, scores=None):
    if format == "individual":
        tables = [[n + 1, n + 2, n, n + 3] for n in (0, 4, 8)]
    elif format == "triplettes":
        tables = [[n, n + 1, n, n + 1] for n in (0, 2, 4)]
    else:
        tables = [[0, 1, 1, 1], [1, 0, 0, 0]]
    scores = scores or ([56, 70, -52] if len(tables) == 3 else [60, 60])
    schedule = [{"round": 1, "table": n, "seats": seats, "boards": [1]} for n, seats in enumerate(tables, 1)]
    results = [{"round": 1, "table": n, "board": 1, "score": score} for n, score in enumerate(scores, 1)]
    count = max(tables[-1]) + 1
    return score_tournament(
        field(format, count, rounds=4, schedule=schedule, results=results, rulings=rulings)
    )


def notes(format, *rulings):
    """By entrant: his note, and his penalty."""
    return {each.entrant: (each.by_round[0], each.penalties) for each in scored(format, rulings).standings}


def totals(format, *rulings, scores=None):
    return tuple(
        total for _, total in sorted((e.entrant, e.total) for e in scored(format, rulings, scores).standings)
    )


@pytest.mark.parametrize("format", EXPECTED)
def test_every_kind_is_tested(format):
    assert {*EXPECTED[format], "late", "penalty", "award"} == set(CODE[format])


@pytest.mark.parametrize("format", ["individual", "triplettes"])
def test_each_irregularity_in_notes(format):
    found = {}
    for kind in EXPECTED[format]:
        offender, opponent = (TAKER, DEFENDER) if kind in BY_THE_TAKER else (DEFENDER, TAKER)
        after = notes(format, ruling(kind, offender))
        found[kind] = (after[offender][0], after[opponent][0], after[offender][1])
    assert found == EXPECTED[format]


@pytest.mark.parametrize("format", ["quadrettes", "match"])
def test_each_irregularity_in_match_points(format):
    assert {kind: totals(format, ruling(kind, 0)) for kind in EXPECTED[format]} == EXPECTED[format]


@pytest.mark.parametrize("kind", [*EXPOSED, "important_card_exposed", "handful_early", "handful_long"])
def test_some_faults_cost_the_taker_nothing(kind):
    assert notes("individual", ruling(kind, TAKER))[TAKER] == (50, 0)
    assert totals("quadrettes", ruling(kind, 0, side="attack")) == (0, 0)


def test_a_defenders_fault_and_his_partners():
    assert notes("individual", ruling("revoke_consumed", DEFENDER))[HIS_PARTNER] == (40, 0)
    assert notes("individual", ruling("card_left", DEFENDER))[HIS_PARTNER] == (None, 0)
    assert notes("individual", ruling("score_missing", DEFENDER))[HIS_PARTNER] == (50, 0.5)


def test_a_revoke_on_a_revoke():
    both = [ruling("revoke_consumed", TAKER), ruling("important_card_exposed", DEFENDER)]
    after = notes("individual", *both)
    assert [after[each] for each in (TAKER, DEFENDER, HIS_PARTNER)] == [(40, 0.5), (40, 0.5), (40, 0)]
    assert totals("quadrettes", *both, scores=[90, 50]) == (-4, -4)
    assert totals("match", *both, scores=[90, 50]) == (0, 0)
    harmless = [ruling("important_card_exposed", TAKER), ruling("revoke_consumed", DEFENDER)]
    assert notes("individual", *harmless)[TAKER] == (60, 0)


def test_several_faults_give_one_adjustment_and_their_penalties_add_up():
    in_both_roles = [ruling("revoke_consumed", 0, side=side) for side in ("attack", "defence")]
    assert totals("quadrettes", *in_both_roles) == (-6, 4)  # F5 27
    faults = [ruling(kind, DEFENDER) for kind in ("revoke_consumed", "handful_long", "wrong_seat")]
    assert notes("individual", *faults[:2])[DEFENDER] == (40, 1)
    assert notes("individual", *faults)[DEFENDER] == (0, 1)


def test_exposed_cards_and_wrong_rebuildings_are_paid_for_once_a_board():
    assert notes("individual", *(ruling(kind, DEFENDER) for kind in EXPOSED))[DEFENDER] == (50, 0.5)
    assert notes("triplettes", ruling("board_misrebuilt", 0), ruling("board_spoiled", 0))[0] == (50, 1.5)


@pytest.mark.parametrize(
    ("on_return", "in_quadrettes", "in_a_match"),
    [
        ([ruling("revoke_consumed", 0)], (-11, 4), (-11, 0)),
        ([ruling("revoke_consumed", 1, side="attack")], (-10, -5), (-10, -5)),
        ([ruling("faulty_discard", 1)], (-10, -10), (0, 0)),
        ([ruling("revoke_consumed", 0), ruling("revoke_consumed", 1, side="attack")], (-14, 0), (-10, 0)),
    ],
)
def test_a_faulty_discard_and_its_return(on_return, in_quadrettes, in_a_match):
    assert totals("quadrettes", ruling("faulty_discard", 0), *on_return) == in_quadrettes  # F5 23
    assert totals("match", ruling("faulty_discard", 0), *on_return) == in_a_match  # F6 18


@pytest.mark.parametrize("kind", ["board_unchecked", "board_unplayable"])
def test_a_faulty_board_costs_more_at_half_way(kind):
    plan = plan_tournament(field("quadrettes", 5))
    for sitting in plan.document.schedule:
        rulings = [ruling(kind, sitting.seats[DEFENDER], board=sitting.boards[0])]
        standings = score_tournament(plan.tournament | {"rulings": rulings}).standings
        expected = (6, -7) if sitting.round in (2, 3) else (4, -5)  # F5 11, 28
        assert (standings[0].total, standings[-1].total) == expected
    assert [move.is_half_way for move in plan.moves] == [False, True, False]


def test_a_board_that_is_set_aside_awaits_no_score():
    missing = scored("quadrettes", [ruling("board_unchecked", 0)], scores=[60]).missing
    assert [each.round for each in missing] == [2, 3, 4]


@pytest.mark.parametrize("kind", ["score_lost", "score_missing", "misdeal", "wrong_board"])
def test_a_ruling_that_names_both_quadrettes_is_paid_once(kind):
    assert totals("quadrettes", ruling(kind, 0, entrants=[0, 1])) == QUADRETTES[kind]


@pytest.mark.parametrize(
    ("format", "penalty"),
    [(each, 1) for each in ("individual", "triplettes")] + [(each, 2) for each in ("quadrettes", "match")],
)
def test_slow_play_is_paid_for_after_a_warning(format, penalty):
    assert notes(format, *[{"kind": "slow_play", "entrants": [0]}] * 3)[0][1] == penalty


@pytest.mark.parametrize("format", ["individual", "triplettes"])
def test_an_exposed_card_adds_nothing_to_his_revoke(format):
    faults = [ruling("card_exposed", DEFENDER), ruling("revoke_consumed", DEFENDER)]  # F3 27; F4 34
    assert notes(format, *faults)[DEFENDER] == notes(format, *reversed(faults))[DEFENDER] == (40, 0.5)


def in_free_deals(*kinds, **more):
    """Entrant 0's penalties, and what he stands warned for."""
    rulings = [{"kind": kind, "entrants": [0], **more} for kind in kinds]
    planned = plan_tournament(field("free", 4, rulings=rulings)).tournament
    (standing,) = (each for each in score_tournament(planned).standings if each.entrant == 0)
    return standing.penalties, standing.warned_for


def test_free_deals_price_a_fault_at_once_or_when_its_kind_is_repeated():  # F2 37-41
    assert in_free_deals("phone_rang") == (0, ["phone_rang"])
    assert in_free_deals(*["phone_rang"] * 3) == (1000, ["phone_rang"])
    assert in_free_deals("phone_used", "phone_consulted", "sheet_not_returned", "misdeal_in_play") == (
        1500,
        [],
    )
    assert in_free_deals("card_exposed", "revoke_in_time") == (100, ["card_exposed"])
    assert in_free_deals("handful_unsorted", "handful_short", side="attack") == (100, ["handful_unsorted"])
    different = ["card_exposed", "handful_late", "cards_touched", "phone_rang"]
    assert in_free_deals(*different) == (0, different)
    assert in_free_deals(*["card_exposed", "handful_long"] * 2, side="attack") == (0, [])


@pytest.mark.parametrize(
    ("format", "minutes", "penalty"),
    [
        ("individual", 5, 0.5),
        ("triplettes", 11, 1.5),
        ("quadrettes", 6, 2),
        ("match", 15, 3),
        ("match", 31, 11),
    ],
)
def test_lateness(format, minutes, penalty):
    assert notes(format, {"kind": "late", "entrants": [0], "minutes": minutes})[0][1] == penalty


def test_a_fault_that_the_format_does_not_name_changes_nothing():
    assert totals("match", ruling("score_lost", 0), scores=[76, 60]) == (4, 0)


def test_a_match_names_only_the_taker_who_sees_the_dog():
    assert CODE["match"]["dog_seen"].against(DEFENCE) == REFEREE_DECIDES  # F6 19
