"""Every field of every format, by simulation, and some of the booklets' own control charts."""

from collections import Counter
from itertools import combinations

import pytest

from tarot_rules import Impossible, plan_tournament, score_tournament
from tarot_rules.tournament.charts import BOARDS
from tests.support.tournaments import EAST, NORTH, SOUTH, WEST, field, in_teams, with_results


def players_at(sitting):
    return sorted({entrant for entrant in sitting.seats if entrant is not None})


def meeting_twice(schedule):
    met = Counter(pair for sitting in schedule for pair in combinations(players_at(sitting), 2))
    return sorted(pair for pair, times in met.items() if times > 1)


def avoidably_meeting_twice(schedule, count):
    """Where the seats add up to more opponents than there are, somebody must meet again."""
    opponents = sum(len(players_at(sitting)) * (len(players_at(sitting)) - 1) for sitting in schedule)
    return meeting_twice(schedule) if opponents <= count * (count - 1) else []


def times_at_three(schedule):
    return Counter(
        each for sitting in schedule if len(players_at(sitting)) == 3 for each in players_at(sitting)
    )


def warned(plan, code):
    return [group for warning in plan.warnings if warning.code == code for group in warning.entrants]


def in_round(plan, round):
    return [sitting for sitting in plan.document.schedule if sitting.round == round]


def refusal(tournament):
    with pytest.raises(Impossible) as raised:
        plan_tournament(tournament)
    return raised.value


def check_free(plan, count, rounds):
    schedule = plan.document.schedule
    for round in range(1, rounds + 1):
        seated = [each for sitting in in_round(plan, round) for each in sitting.seats if each is not None]
        assert sorted(seated) == list(range(count))
    assert {len(players_at(sitting)) for sitting in schedule} <= ({5} if count == 5 else {3, 4})
    assert warned(plan, "meet_again") == avoidably_meeting_twice(schedule, count)
    visits = times_at_three(schedule)
    at_three = [visits[each] for each in range(count)]
    is_shared_out = max(at_three) - min(at_three) <= 1
    twice = [(each,) for each, times in enumerate(at_three) if times > 1]
    assert warned(plan, "short_table_twice") == ([] if is_shared_out else twice)


@pytest.mark.thorough
def test_the_federations_movement_keeps_its_promise_but_in_four_rooms():
    broken = set()
    for count in [11, 12, *range(15, 601)]:
        tables = -(-count // 4)
        rounds = {3: 6, 4: 5, 6: 5, 8: 6}.get(tables, 7)
        plan = plan_tournament(field("free", count, rounds=rounds, movement="fft"))
        check_free(plan, count, rounds)
        broken |= {tables} if meeting_twice(plan.document.schedule) else set()
    assert broken == {3, 5, 10, 24}


@pytest.mark.parametrize(("count", "rounds"), [(20, 5), (40, 6), (96, 6)])
def test_those_rooms_keep_it_with_fewer_rounds(count, rounds):
    assert plan_tournament(field("free", count, rounds=rounds)).warnings == []


def test_the_moves_at_six_tables_are_the_booklets():
    moves = plan_tournament(field("individual", 24)).moves  # F3 21
    steps = [[move.steps[mover] % 6 for mover in (NORTH, SOUTH, EAST, WEST, BOARDS)] for move in moves]
    booklet = [[0, 1, 2, -1, -3], [0, 1, 3, -1, -2], [0, 1, 2, -2, -3], [0, 1, 2, -1, -2]]
    assert steps == [[step % 6 for step in row] for row in booklet]


def test_the_highest_table_loses_its_north_and_the_fewest_sit_at_three_twice():
    plan = plan_tournament(field("free", 26))
    assert in_round(plan, 1)[-1].seats[NORTH] is None
    full = plan_tournament(field("free", 28)).document.schedule

    def twice_with(table):
        visits = Counter(s.seats[seat] for s in full if s.table in (table, 7) for seat in (SOUTH, EAST, WEST))
        return sum(times > 1 for times in visits.values())

    assert len(warned(plan, "short_table_twice")) == min(map(twice_with, range(1, 7))) == 9
    assert plan_tournament(field("free", 597, rounds=7)).warnings == []


@pytest.mark.parametrize("count", [*range(3, 32), 600])
def test_a_draw_seats_any_field_and_shares_out_the_tables_of_three(count):
    plan = plan_tournament(field("free", count, movement="random", rounds=3))
    check_free(plan, count, 3)
    at_three = [times_at_three(plan.document.schedule)[each] for each in range(count)]
    assert max(at_three) - min(at_three) <= 1


@pytest.mark.parametrize("count", [*range(32, 48), 61, 150])
def test_from_32_players_five_drawn_rounds_repeat_no_meeting(count):
    for seed in "abcde":
        plan = plan_tournament(field("free", count, movement="random", seed=seed))
        assert meeting_twice(plan.document.schedule) == []


@pytest.mark.parametrize("movement", ["fft", "random"])
def test_a_plan_is_always_the_same_keeps_what_is_written_and_follows_its_seed(movement):
    whole = plan_tournament(field("free", 23, movement=movement, seed="a")).tournament
    begun = whole | {"schedule": [each for each in whole["schedule"] if each["round"] in (1, 2)]}
    assert plan_tournament(field("free", 23, movement=movement, seed="a")).tournament == whole
    assert plan_tournament(whole).tournament == whole
    assert plan_tournament(begun | {"seed": "b"}).tournament["schedule"][:12] == begun["schedule"]
    assert (
        plan_tournament(field("free", 23, movement=movement, seed="b")).tournament["schedule"]
        != whole["schedule"]
    )


def test_the_movement_goes_on_from_the_organisers_own_first_round():
    first = [{"round": 1, "table": n + 1, "seats": [n, n + 5, n + 10, n + 15]} for n in range(5)]
    plan = plan_tournament(field("free", 20, schedule=first, movement="fft"))
    assert [list(sitting.seats) for sitting in in_round(plan, 1)] == [each["seats"] for each in first]
    assert in_round(plan, 2)[0].seats == (4, 8, 10, 17)
    assert plan.warnings == []


def test_a_latecomer_takes_the_empty_place():
    begun = plan_tournament(field("free", 23, rounds=1)).tournament
    plan = plan_tournament(field("free", 24, schedule=begun["schedule"], movement="fft"))
    assert [sitting.seats[NORTH] for sitting in plan.document.schedule if sitting.table == 6] == [
        None,
        *[23] * 4,
    ]


def test_the_movement_cannot_resume_after_a_draw():
    drawn = plan_tournament(field("free", 20, movement="random", rounds=2)).tournament | {"rounds": 3}
    assert refusal(drawn | {"movement": "fft"}).reason == "no_movement.resumed"
    check_free(plan_tournament(drawn | {"movement": None}), 20, 3)


@pytest.mark.parametrize("movement", ["fft", "random"])
def test_one_who_leaves_is_not_seated_again(movement):
    tournament = field("free", 20, movement=movement)
    tournament["entrants"][7]["left_after"] = 2
    schedule = plan_tournament(tournament).document.schedule
    assert [sitting.round for sitting in schedule if 7 in sitting.seats] == [1, 2]


def test_a_table_left_with_two_is_warned_of():
    tournament = plan_tournament(field("free", 19, rounds=1)).tournament
    tournament["entrants"][18]["left_after"] = 0
    assert warned(plan_tournament(tournament), "table_cannot_play") == [(16,), (17,)]


def test_by_rank_waits_for_the_results_and_puts_the_table_of_three_last():
    first = plan_tournament(field("free", 7, movement="by_rank"))
    assert (plan_tournament(first.tournament).tournament, first.awaited) == (first.tournament, 1)
    results = [
        {"round": 1, "table": 1, "balances": [-30, 10, -40, 60]},  # entrants 1, 2, 0 and 3
        {"round": 1, "table": 2, "balances": [50, -70, 0, 20]},  # entrants 4, 5, nobody and 6
    ]
    second = plan_tournament(first.tournament | {"results": results})
    assert [players_at(sitting) for sitting in second.document.schedule[2:]] == [[2, 3, 4, 6], [0, 1, 5]]


@pytest.mark.parametrize(("count", "size", "rounds"), [(18, 2, 4), (20, 4, 4), (26, 2, 5), (48, 4, 6)])
def test_teammates_never_meet(count, size, rounds):
    tournament = in_teams(count, size, rounds=rounds, seed="a")
    plan = plan_tournament(tournament)
    check_free(plan, count, rounds)
    for sitting in plan.document.schedule:
        teams = [tournament["entrants"][each]["team"] for each in players_at(sitting)]
        assert len(set(teams)) == len(teams)


@pytest.mark.parametrize(("count", "size"), [(22, 2), (24, 2), (24, 4)])
def test_six_tables_of_teams_play_their_four_rounds_by_default(count, size):
    plan = plan_tournament(in_teams(count, size))  # the movement's five, less its first (F2 27)
    assert (plan.document.rounds, max(each.round for each in plan.document.schedule)) == (4, 4)
    assert not {"drawn_again", "teammates_meet", "uneven_teams"} & {each.code for each in plan.warnings}


def test_five_tables_of_teams_come_home_in_a_fifth_round():
    assert len(warned(plan_tournament(in_teams(20, 2)), "teammates_meet")) == 10


# Sections of an individual lack a player each at most: two from 8 tables, and three from 12.
INDIVIDUALS = [
    12,
    15,
    16,
    19,
    20,
    23,
    24,
    26,
    27,
    28,
    30,
    31,
    32,
    34,
    35,
    36,
    38,
    39,
    40,
    43,
    44,
    *range(45, 101),
]
SERVED = {"individual": INDIVIDUALS, "triplettes": range(6, 27), "quadrettes": range(4, 22), "match": [2]}


@pytest.mark.parametrize("format", SERVED)
def test_in_every_field_of_duplicate_nobody_meets_a_board_twice_in_one_role(format):
    for count in SERVED[format]:
        plan = plan_tournament(field(format, count))
        seen, seated = Counter(), Counter()
        for sitting in plan.document.schedule:
            has_roles = format in ("quadrettes", "match")
            roles = {
                (each, has_roles and seat == SOUTH)
                for seat, each in enumerate(sitting.seats)
                if each is not None
            }
            seated.update((role, sitting.round) for role in roles)
            seen.update((role, board) for role in roles for board in sitting.boards)
        rounds = plan.document.schedule[-1].round
        assert set(seen.values()) == set(seated.values()) == {1}
        assert len(seated) == count * rounds * (2 if has_roles else 1)
        playing = [sitting for sitting in plan.document.schedule if None not in sitting.seats]
        assert warned(plan, "meet_again") == ([] if has_roles else avoidably_meeting_twice(playing, count))


@pytest.mark.parametrize("format", SERVED)
def test_any_other_field_is_refused_with_the_nearest_that_are_served(format):
    for count in set(range(2, 104)) - set(SERVED[format]):
        below, above = [n for n in SERVED[format] if n < count], [n for n in SERVED[format] if n > count]
        assert refusal(field(format, count)).facts["choices"] == below[-1:] + above[:1]


@pytest.mark.parametrize("count", [6, 8, 10, 12, 14])
def test_in_a_howell_each_meets_each_once(count):
    met = sorted(
        tuple(players_at(each)) for each in plan_tournament(field("triplettes", count)).document.schedule
    )
    assert met == list(combinations(range(count), 2))


# A team's card: for each round its line, its table, its opponent and its first board (F4 11, 16, 20).
CARDS = {
    (8, 3): "NS 4 4 25, NS 2 7 17, EW 1 8 9, EW 3 1 5, EW 2 6 1, NS 3 5 13, EW 4 2 21",
    (8, 5): "NS 3 7 21, EW 4 4 1, EW 4 6 5, NS 2 2 25, EW 1 8 17, EW 3 3 13, EW 2 1 9",
    (10, 1): "EW 1 10 1, EW 5 7 17, EW 3 6 13, EW 2 8 11, NS 5 4 5, NS 2 3 15, NS 3 5 3, EW 4 9 7, NS 4 2 9",
    (14, 1): "EW 1 14 1, EW 4 5 11, EW 5 9 23, EW 3 8 13, EW 7 12 5, EW 2 11 15, NS 7 3 9, NS 5 6 7, "
    "NS 2 4 21, NS 3 7 25, NS 4 10 3, EW 6 13 17, NS 6 2 19",
}


@pytest.mark.parametrize(("count", "team"), CARDS)
def test_a_howell_follows_the_booklets_cards(count, team):
    card = []
    for sitting in plan_tournament(field("triplettes", count)).document.schedule:
        if team - 1 in sitting.seats:
            line, opponent = ("NS", EAST) if sitting.seats[NORTH] == team - 1 else ("EW", NORTH)
            card.append(f"{line} {sitting.table} {sitting.seats[opponent] + 1} {sitting.boards[0]}")
    assert ", ".join(card) == CARDS[count, team]


@pytest.mark.parametrize(("count", "rounds", "deals"), [(9, 9, 3), (10, 9, 2), (19, 7, 3), (20, 9, 2)])
def test_the_plan_writes_the_rounds_and_boards_of_triplettes(count, rounds, deals):
    plan = plan_tournament(field("triplettes", count))  # F4 6, 28
    assert (plan.document.rounds, plan.document.deals, plan.warnings) == (rounds, deals, [])


@pytest.mark.parametrize(("count", "rounds"), [(9, 9), (20, 10)])
def test_a_schedule_that_states_neither_keeps_its_own(count, rounds):
    written = plan_tournament(field("triplettes", count, rounds=rounds, deals=2)).tournament
    assert plan_tournament(written | {"rounds": None, "deals": None}).tournament == written


def test_every_meeting_of_quadrettes_has_its_return():
    for count in SERVED["quadrettes"]:
        for rounds in range(2, count + 1, 2):
            schedule = plan_tournament(field("quadrettes", count, rounds=rounds)).document.schedule
            duels = {(each.seats[SOUTH], each.seats[EAST], each.boards) for each in schedule}
            assert duels == {(defence, attack, boards) for attack, defence, boards in duels}


@pytest.mark.parametrize(
    ("count", "rounds", "boards", "attackers"), [(7, 4, -3, 1), (13, 8, -5, 3), (21, 10, 10, -1)]
)
def test_the_half_way_move_of_quadrettes_is_the_booklets(count, rounds, boards, attackers):
    steps = plan_tournament(field("quadrettes", count, rounds=rounds)).moves[rounds // 2 - 1].steps  # F5 11
    assert (steps[BOARDS], steps[SOUTH]) == (boards, attackers)


def test_each_board_has_its_dealer_and_its_taker():
    boards = {
        each.number: (each.dealer, each.taker) for each in plan_tournament(field("individual", 28)).boards
    }
    expected = {
        1: (NORTH, NORTH),
        2: (EAST, WEST),
        15: (SOUTH, WEST),
        24: (WEST, SOUTH),
        27: (SOUTH, EAST),
    }  # F3 14
    assert {number: boards[number] for number in expected} == expected
    assert {each.taker for each in plan_tournament(field("match", 2)).boards} == {SOUTH}


@pytest.mark.parametrize(("format", "count"), [("individual", 26), ("triplettes", 15), ("quadrettes", 6)])
def test_a_relay_awaits_no_result(format, count):
    tournament = with_results(plan_tournament(field(format, count)).tournament)
    assert any(None in sitting["seats"] for sitting in tournament["schedule"])
    assert score_tournament(tournament).final


@pytest.mark.parametrize(
    ("tournament", "reason"),
    [
        (field("free", 2), "no_movement"),
        (field("free", 13, movement="fft"), "no_movement"),
        (field("free", 24, movement="fft", rounds=6), "no_movement.rounds"),
        (field("triplettes", 8, rounds=5), "no_movement.rounds"),
        (field("quadrettes", 7, rounds=3), "no_movement.rounds"),
        (field("individual", 20, movement="random"), "no_movement.only_fft"),
        (in_teams(20, 2, movement="by_rank"), "no_movement.only_fft"),
        (in_teams(16, 2), "no_movement.few_teams"),
        (in_teams(24, 3), "no_movement.team_sizes"),
        # The plan of each of these could not be opened again.
        (field("individual", 12, ranking="alternated"), "contradiction.alternated"),
        (
            field("match", 2, rulings=[{"kind": "adjusted", "entrants": [0], "board": 25}]),
            "contradiction.side_not_played",
        ),
        (
            field("free", 4, results=[{"round": 1, "table": 1, "balances": [0, 0, 0]}]),
            "wrong_length.balances",
        ),
        (
            field(
                "free",
                4,
                results=[{"round": 1, "table": 1, "rows": [{"claimed_scores": [0] * 4}] * 100}] * 400,
            ),
            "beyond_limits",
        ),
    ],
)
def test_what_has_no_movement(tournament, reason):
    assert refusal(tournament).reason == reason
