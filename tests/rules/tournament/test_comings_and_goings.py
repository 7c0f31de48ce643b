"""Latecomers, leavers and tables of five."""

from collections import Counter

import pytest

from tarot_rules import Impossible, plan_tournament, score_tournament
from tests.support.tournaments import NORTH, field, in_teams, with_results


def played_up_to(round, tournament):
    results = with_results(tournament)["results"]
    return tournament | {"results": [each for each in results if each["round"] < round]}


def without(leaver, round, tournament):
    entrants = list(tournament["entrants"])
    entrants[leaver] = entrants[leaver] | {"left_after": round - 1}
    return tournament | {"entrants": entrants}


def with_a_latecomer(tournament):
    return tournament | {"entrants": [*tournament["entrants"], {"name": "Late"}]}


def tables(round, tournament):
    sittings = [each for each in tournament["schedule"] if each["round"] == round]
    return [[entrant for entrant in each["seats"] if entrant is not None] for each in sittings]


def places(round, tournament):
    sittings = [each for each in tournament["schedule"] if each["round"] == round]
    return {entrant: (each["table"], seat) for each in sittings for seat, entrant in enumerate(each["seats"])}


def check_replanned(changed, from_round, present):
    after = plan_tournament(changed, from_round).tournament
    for round in range(1, from_round):
        assert places(round, after) == places(round, changed)
    for round in range(from_round, after["schedule"][-1]["round"] + 1):
        assert sorted(each for table in tables(round, after) for each in table) == present
        posted = [[each for each in table if each in present] for table in tables(round, changed)]
        fewest = 4 if changed.get("odd_tables") and len(present) not in (3, 6, 7, 11) else 3
        assert min(map(len, tables(round, after))) >= fewest
        can_play = sum(map(len, posted)) == len(present) and min(map(len, posted)) >= fewest
        if can_play and from_round > 1:  # before any play, the field may start afresh
            assert list(map(set, tables(round, after))) == list(map(set, posted))
    return after


def check_every_change(count, from_rounds, **more):
    planned = plan_tournament(field("free", count, **more)).tournament
    for round in from_rounds:
        begun = played_up_to(round, planned)
        for leaver in range(count):
            check_replanned(without(leaver, round, begun), round, [n for n in range(count) if n != leaver])
        after = check_replanned(with_a_latecomer(begun), round, list(range(count + 1)))
        assert score_tournament(with_results(after)).final


@pytest.mark.thorough
@pytest.mark.parametrize("count", range(9, 41))
def test_after_every_leaver_and_a_latecomer_every_table_can_play(count):
    check_every_change(count, [5 if count < 22 else 3 + count % 3])


@pytest.mark.parametrize("count", [4, 5, 6, 13, 26])
@pytest.mark.parametrize("more", [{}, {"odd_tables": "five"}], ids=str)
@pytest.mark.thorough
def test_the_same_in_small_fields_and_with_fives(count, more):
    check_every_change(count, [2], rounds=2, **more)


@pytest.mark.parametrize("count", [11, 15, 23, 26, 37])
def test_a_latecomer_takes_an_empty_place_of_the_movement_and_nobody_moves(count):
    begun = played_up_to(3, plan_tournament(field("free", count)).tournament)
    plan = plan_tournament(with_a_latecomer(begun), from_round=3)
    for round in (3, 4, 5):
        assert [[n for n in table if n != count] for table in tables(round, plan.tournament)] == tables(
            round, begun
        )
    if count > 16:
        assert len({places(round, plan.tournament)[count] for round in (3, 4, 5)}) == 1
        assert [move.steps[NORTH] for move in plan.moves] == [0] * 4


def test_a_latecomer_replaces_a_leaver_in_the_movement():
    begun = played_up_to(3, plan_tournament(field("free", 20)).tournament)
    after = plan_tournament(with_a_latecomer(without(7, 3, begun)), from_round=3).tournament
    assert [places(round, after)[20] for round in (3, 4, 5)] == [
        places(round, begun)[7] for round in (3, 4, 5)
    ]


def test_before_any_play_a_new_field_gets_its_own_movement():
    planned = plan_tournament(field("free", 20)).tournament
    again = plan_tournament(with_a_latecomer(planned), from_round=1)
    assert again.document.schedule == plan_tournament(field("free", 21)).document.schedule


def test_teammates_stay_apart_in_a_round_that_is_drawn():
    begun = played_up_to(2, plan_tournament(in_teams(28, 2, rounds=3)).tournament)
    plan = plan_tournament(with_a_latecomer(begun), from_round=2)
    warnings = {each.code: each.facts for each in plan.warnings}
    assert warnings["drawn_again"] == {"rounds": [2, 3]}
    assert "teammates_meet" not in warnings


def test_by_rank_keeps_what_is_posted_for_a_latecomer_and_waits_for_a_wrong_sheet():
    begun = played_up_to(2, plan_tournament(field("free", 11, movement="by_rank")).tournament)
    posted = plan_tournament(begun).tournament
    after = check_replanned(with_a_latecomer(posted), 2, list(range(12)))
    assert places(2, after)[11] == (3, NORTH)
    begun["results"][1]["balances"][0] += 10
    del begun["results"][2]
    plan = plan_tournament(begun)
    assert plan.tournament["schedule"] == begun["schedule"]
    awaited = [(each.case, each.facts["slots"]) for each in plan.warnings]
    assert awaited == [("missing", [(1, 3, None)]), ("wrong", [(1, 2, None)])]


def test_one_who_never_sat_has_no_standing_and_the_warning_names_the_round():
    planned = plan_tournament(field("free", 12)).tournament
    for round, mends in ((3, 3), (6, None)):
        tournament = with_a_latecomer(played_up_to(round, planned))
        scored = score_tournament(tournament)
        assert (scored.final, len(scored.standings)) == (False, 12)
        for warnings in (scored.warnings, plan_tournament(tournament).warnings):
            assert [(w.code, w.entrants, w.from_round) for w in warnings] == [("not_seated", [(12,)], mends)]


def test_a_round_that_has_a_result_is_not_written_again():
    begun = played_up_to(3, plan_tournament(field("free", 12)).tournament)
    for from_round, pointer in ((2, "/tournament/results/3"), (6, "/from_round"), (0, "/from_round")):
        with pytest.raises(Impossible) as raised:
            plan_tournament(begun, from_round)
        assert raised.value.pointer == pointer


@pytest.mark.parametrize(
    ("count", "sizes"), [(13, [5, 4, 4]), (14, [5, 5, 4]), (11, [4, 4, 3]), (17, [5, 4, 4, 4]), (6, [3, 3])]
)
def test_tables_of_five_are_shared_out(count, sizes):
    ranked = plan_tournament(field("free", count, odd_tables="five", movement="by_rank")).tournament
    drawn = plan_tournament(field("free", count, odd_tables="five")).tournament
    assert list(map(len, tables(1, ranked))) == sorted(map(len, tables(5, drawn)), reverse=True) == sizes
    at_five = Counter(
        each for n in range(1, 6) for table in tables(n, drawn) if len(table) == 5 for each in table
    )
    assert max(at_five[n] for n in range(count)) - min(at_five[n] for n in range(count)) <= 1


def test_in_duplicate_a_latecomer_takes_the_relay_and_a_leaver_makes_one():
    begun = played_up_to(2, plan_tournament(field("individual", 19)).tournament)
    after = check_replanned(with_a_latecomer(begun), 2, list(range(20)))
    assert places(2, after)[19] == (1, NORTH)
    full = played_up_to(2, plan_tournament(field("individual", 20)).tournament)
    plan = plan_tournament(with_a_latecomer(without(5, 2, full)), from_round=2)
    assert [(each.code, each.case) for each in plan.warnings] == [
        ("not_seated", "duplicate"),
        ("left_in_duplicate", None),
    ]
    assert sorted(map(len, tables(2, plan.tournament))) == [3, 4, 4, 4, 4]
