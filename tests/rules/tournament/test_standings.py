import random

import pytest

from tarot_rules import plan_tournament, score_tournament
from tests.support.tournaments import field, naive_ranks, with_results

# Each with whether everybody keeps his line.
FIELDS = [
    ("free", 9, False),
    ("free", 26, False),
    ("individual", 12, False),
    ("individual", 20, True),
    ("individual", 26, True),
    ("individual", 35, False),
    ("individual", 40, True),
    ("triplettes", 7, False),
    ("triplettes", 17, True),
    ("quadrettes", 5, False),
    ("quadrettes", 8, False),
    ("match", 2, False),
]


def finished(format, count, seed=0, **more):
    return with_results(plan_tournament(field(format, count, **more)).tournament, seed)


def places(tournament):
    return [(each.entrant, each.rank, each.decided_by) for each in score_tournament(tournament).standings]


def totals(tournament):
    return {each.entrant: each.total for each in score_tournament(tournament).standings}


@pytest.mark.parametrize(("format", "count", "in_lines"), FIELDS)
def test_the_standings_are_those_of_a_naive_reading_in_any_order_of_results(format, count, in_lines):
    planned = plan_tournament(field(format, count)).tournament
    for seed in range(3):
        tournament = with_results(planned, seed)
        scored = score_tournament(tournament)
        assert (scored.final, scored.ranking) == (True, "alternated" if in_lines else "general")
        assert {each.entrant: (each.rank, each.total) for each in scored.standings} == naive_ranks(
            tournament, in_lines
        )
        assert [each.rank for each in scored.standings] == sorted(each.rank for each in scored.standings)
        random.Random(seed).shuffle(tournament["results"])
        assert score_tournament(tournament) == scored


def test_a_boards_notes_average_50_and_match_points_sum_to_zero():
    for board in score_tournament(finished("individual", 28)).boards:
        assert sum(each.attack for each in board.results) / 7 == pytest.approx(50, abs=0.001)
        assert [each.attack + each.defence for each in board.results] == pytest.approx([100] * 7)
    assert sum(totals(finished("quadrettes", 9)).values()) == pytest.approx(0, abs=1e-9)


def test_a_later_session_is_weighted_after_its_penalties_and_ranked_in_general():
    tournament = finished("individual", 20)
    alone = totals(tournament)[3]
    tournament["entrants"][3]["carried"] = 55.5
    tournament |= {"weight": 1.1, "rulings": [{"kind": "late", "entrants": [3], "minutes": 6}]}
    assert totals(tournament)[3] == pytest.approx(55.5 + 1.1 * (alone - 1), abs=0.001)
    assert score_tournament(tournament).ranking == "general"


def one_table(*results, **more):
    rounds = range(1, len(results) + 1)
    schedule = [{"round": round, "table": 1, "seats": [0, 1, 2, 3]} for round in rounds]
    results = [{"round": round, "table": 1, **result} for round, result in enumerate(results, 1)]
    return field("free", 4, rounds=len(results), schedule=schedule, results=results, **more)


def hand(taker, contract, margin):
    return {"summary": {"contract": contract, "taker": taker, "points": 41 + margin, "oudlers": 2}}


def test_a_tie_goes_to_the_best_round_then_the_contracts_made_then_the_higher_ones():
    by_round = one_table({"balances": [100, 300, -150, -250]}, {"balances": [100, -100, 0, 0]})
    assert places(by_round) == [(1, 1, "best_round"), (0, 2, "best_round"), (2, 3, None), (3, 4, None)]
    two_gardes = one_table({"rows": [hand(0, "garde_sans", 0), hand(1, "garde", 0), hand(1, "garde", 0)]})
    assert places(two_gardes) == [
        (1, 1, "contracts_made"),
        (0, 2, "contracts_made"),
        (2, 3, None),
        (3, 3, None),
    ]
    higher = one_table({"rows": [hand(0, "garde", 25), hand(1, "garde_sans", 0)]})
    assert places(higher)[:2] == [(1, 1, "higher_contracts"), (0, 2, "higher_contracts")]
    highest = one_table({"rows": [hand(0, "garde_sans", 14), hand(1, "garde_contre", 1)]})
    assert places(highest)[:2] == [(1, 1, "higher_contracts"), (0, 2, "higher_contracts")]


def test_a_step_that_lacks_its_data_leaves_the_tie():
    figures_alone = {"claimed_scores": [-50, 150, -50, -50]}
    assert places(one_table({"rows": [hand(0, "garde", 0), figures_alone]}))[:2] == [
        (0, 1, None),
        (1, 1, None),
    ]


def test_tied_quadrettes_are_separated_by_their_own_boards():
    duels = [(0, 1, 66), (1, 0, 50), (0, 2, 50), (2, 0, 114)]  # 4 PM against team 1, and -8 against team 2
    schedule = [
        {"round": round, "table": 1, "seats": [attack, *[defence] * 3], "boards": [attack + defence]}
        for round, (attack, defence, _) in enumerate(duels, 1)
    ]
    results = [
        {"round": round, "table": 1, "board": attack + defence, "score": score}
        for round, (attack, defence, score) in enumerate(duels, 1)
    ]
    tournament = field("quadrettes", 3, schedule=schedule, results=results)
    assert places(tournament) == [(2, 1, None), (0, 2, "head_to_head"), (1, 3, "head_to_head")]
    assert [each.code for each in score_tournament(tournament | {"schedule": schedule[:3]}).warnings] == [
        "no_return"
    ]


def test_a_dummy_has_no_standing_one_who_leaves_is_last_and_a_bye_gets_its_award():
    tournament = one_table({"balances": [300, 100, -150, -250]}, {"balances": [0, 10, 20, -30]})
    tournament["entrants"] = [
        {"name": "Martin", "left_after": 1, "team": "Lyon"},
        {"name": "Dummy", "ranked": False, "team": "Dijon"},
        {"name": "Martin", "team": "Lyon"},
        {"name": "Petit", "team": "Dijon", "carried": 30},
        {"name": "Roux", "team": "Dijon"},
    ]
    tournament["schedule"][1]["seats"][0] = 4
    scored = score_tournament(tournament | {"rulings": [{"kind": "award", "entrants": [4], "amount": 90}]})
    assert [(each.entrant, each.total, each.by_round) for each in scored.standings] == [
        (4, 90, [None, 0]),
        (2, -130, [-150, 20]),
        (3, -250, [-250, -30]),
        (0, 300, [300, None]),
    ]
    assert [(each.team, each.rank, each.total) for each in scored.teams] == [
        ("Lyon", 1, 170),
        ("Dijon", 2, -160),
    ]
    assert scored.final


@pytest.mark.parametrize(("left_after", "his_boards_stand"), [(2, False), (3, True)])
def test_in_duplicate_his_boards_stand_only_if_he_leaves_in_the_last_two_rounds(left_after, his_boards_stand):
    tournament = plan_tournament(field("individual", 20)).tournament
    tournament = with_results(tournament)
    tournament["entrants"][0]["left_after"] = left_after  # North 1, so table 1 is a relay from then on
    tournament["results"] = [
        each for each in tournament["results"] if each["table"] > 1 or each["round"] <= left_after
    ]
    scored = score_tournament(tournament)
    at_his_table = [each for board in scored.boards for each in board.results if each.table == 1]
    assert [each.attack is not None for each in at_his_table] == [his_boards_stand] * 4 * left_after
    assert (scored.final, scored.standings[-1].entrant) == (True, 0)


def test_the_standings_are_provisional_after_any_round():
    tournament = finished("free", 8, rounds=2)
    del tournament["results"][-1]
    scored = score_tournament(tournament | {"rounds": 3})
    assert [(each.round, each.table) for each in scored.missing] == [(2, 2), (3, None)]
    assert (scored.final, sum(each.total for each in scored.standings)) == (False, 0)


def faults(tournament):
    return [
        (each.code, each.pointer.removeprefix("/tournament/results/"))
        for each in score_tournament(tournament).faults
    ]


def test_the_booklets_sheet():
    rows = [  # F2 10, with East, West, South, North and South taking
        {
            "taker": 1,
            "contract": "garde",
            "points": 49,
            "oudlers": 2,
            "handfuls": ["simple"],
            "petit_au_bout": "attack",
        },
        {"taker": 3, "contract": "garde_sans", "points": 45, "oudlers": 2, "petit_au_bout": "defence"},
        {
            "taker": 0,
            "contract": "petite",
            "points": 44,
            "oudlers": 1,
            "handfuls": ["simple"],
            "petit_au_bout": "attack",
        },
        {"taker": 2, "contract": "garde", "points": 52, "oudlers": 2, "handfuls": ["simple"]},
        {
            "taker": 0,
            "contract": "garde",
            "points": 87,
            "oudlers": 2,
            "handfuls": ["simple"],
            "petit_au_bout": "attack",
        },
    ]
    rows[-1] |= {"slam_announced": True, "slam_by": "attack"}
    sheet = {"rows": [{"summary": row} for row in rows], "balances": [1346, -390, -446, -510]}
    assert faults(one_table(sheet)) == []
    assert [each.code for each in score_tournament(one_table(sheet, deals=4)).warnings] == ["too_many_deals"]
    swapped = one_table(sheet | {"balances": [1346, -446, -390, -510]})
    assert faults(swapped) == [("total_mismatch", "0/balances/1"), ("total_mismatch", "0/balances/2")]
    assert totals(swapped) == {0: 1346, 1: -390, 2: -446, 3: -510}


def test_an_empty_seat_sits_out_and_scores_for_nobody():
    tournament = one_table({"rows": [hand(0, "garde", 0)]}, {"balances": [10, 10, -20, 0]})
    for sitting in tournament["schedule"]:
        sitting["seats"][2] = None
    assert faults(tournament) == [("not_scheduled", "1/balances/2")]
    assert totals(tournament) == {0: 110, 1: -40, 3: -50}


def test_a_hand_that_cannot_be_true_is_a_fault_and_the_balances_count():
    tournament = one_table({"rows": [hand(0, "garde", -40)], "balances": [-390, 130, 130, 130]})
    ((code, pointer),) = faults(tournament)
    assert (code, totals(tournament)[0]) == ("impossible_score", -390)
    assert pointer.startswith("0/rows/0/summary")


def on_board_one(format, **result):
    tournament = plan_tournament(field(format, 2 if format == "match" else 20)).tournament
    return tournament | {"results": [{"round": 1, "table": 1, "board": 1, **result}]}


@pytest.mark.parametrize(
    ("format", "score", "is_possible"),
    [
        ("individual", 30, True),  # just made, and petit au bout for the defence
        ("individual", 28, False),
        ("individual", -30, True),  # made by 50 with a handful, and a slam announced and missed
        ("individual", 57, False),
        ("individual", 620, True),  # 110 + 50, two handfuls, petit au bout, and a slam announced
        ("individual", 622, False),
        ("match", 622, True),  # a garde contre made by 42, and a slam not announced, and a handful: 402 + 220
        ("match", 57, False),
    ],
)
def test_a_score_is_one_that_a_contract_of_the_format_gives(format, score, is_possible):
    assert faults(on_board_one(format, score=score)) == (
        [] if is_possible else [("impossible_score", "0/score")]
    )


def test_a_figure_that_is_far_out_and_a_long_delay_are_warned_of():
    def warnings(tournament):
        return [(each.code, each.slot) for each in score_tournament(tournament).warnings]

    assert warnings(one_table({"balances": [30000, -10000, -10000, -10000]})) == [("far_out", (1, 1, None))]
    assert warnings(one_table({"balances": [2700, -900, -900, -900]}, deals=1)) == []
    assert warnings(on_board_one("individual", score=-6)) == [("far_out", (1, 1, 1))]
    assert warnings(on_board_one("individual", score=-160)) == []
    slam = on_board_one("individual", score=560)
    slam["results"].append({"round": 2, "table": 5, "board": 1, "score": 360})
    assert warnings(slam) == []
    for minutes, expected in ((15, []), (16, [("may_forfeit", None)])):
        late = [{"kind": "late", "entrants": [0], "minutes": minutes}]
        assert warnings(one_table({"balances": [0] * 4}, rulings=late)) == expected


@pytest.mark.parametrize(("format", "count", "played"), [("individual", 20, 20), ("quadrettes", 5, 40)])
def test_each_entrants_boards_make_his_total(format, count, played):
    for standing in score_tournament(finished(format, count)).standings:
        marks = [each.mark for each in standing.boards if each.mark is not None]
        assert (len(standing.boards), len(marks)) == (played, 20)
        assert sum(marks) / (20 if format == "individual" else 1) == pytest.approx(standing.total, abs=0.001)


def test_a_boards_hand_is_checked_against_its_score_its_taker_and_its_format():
    right = on_board_one("individual", score=60, **hand(2, "garde", 5))
    assert faults(right) == []
    wrong = on_board_one("individual", score=30, **hand(2, "garde", 5))
    assert faults(wrong) == [("score_mismatch", "0/score")]
    assert score_tournament(wrong).boards[0].results[0].score == 60
    assert faults(on_board_one("individual", **hand(0, "garde_sans", 5))) == [
        ("impossible_score", "0/summary/contract"),
        ("impossible_score", "0/summary/taker"),
    ]
    assert faults(on_board_one("match", **hand(0, "garde_sans", 5))) == []
    assert faults(on_board_one("individual", board=5, score=60)) == [("not_scheduled", "0")]
