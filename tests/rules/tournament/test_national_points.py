"""The figures are those of the booklets' printed tables, or are worked out beside the test."""

from pathlib import Path

import pytest

from tarot_rules import next_session, plan_tournament, score_tournament
from tests.support.tournaments import field, in_order, in_teams


def printed_columns():
    """Each table has a title, its headings, and a row for each place. A short row lacks its first columns."""
    for table in Path(__file__).with_name("printed_points.txt").read_text().split("\n\n"):
        title, *lines = table.splitlines()
        headings, *rows = ([int(cell) for cell in line.split()] for line in lines)
        for from_the_right, heading in enumerate(reversed(headings), 1):
            yield (title, heading), [row[-from_the_right] for row in rows if len(row) >= from_the_right]


PRINTED = dict(printed_columns())


def points(tournament):
    return [each.national_points for each in score_tournament(tournament).standings]


def finished(tournament):
    return in_order(plan_tournament(tournament).tournament)


def in_a_room(format, tables, *, in_lines):
    """A written schedule, since the tables go beyond our movements. Out of line, everybody turns a seat."""
    size = 4 if format == "individual" else 2
    schedule = []
    for round in (1, 2):
        for table in range(tables):
            turn = 0 if in_lines else round
            seats = [size * table + (seat + turn) % size for seat in range(4)]
            schedule.append({"round": round, "table": table + 1, "seats": seats, "boards": [round]})
    return field(format, size * tables, schedule=schedule)


def as_printed(title, heading):
    """The room of that column, and how many entrants in a row get each of its figures."""
    if title.startswith("F2"):
        size = 2 if "duos" in title else 4 if "four" in title else 1
        room = in_teams(4 * heading, size) if size > 1 else field("free", 4 * heading)
        return finished(room | {"rounds": 1}), size
    format = "individual" if title.startswith("F3") else "triplettes"
    if "in line" in title:
        return in_order(in_a_room(format, heading, in_lines=True)), 4 if format == "individual" else 2
    if format == "individual":
        return in_order(in_a_room(format, heading, in_lines=False)), 1
    room = in_a_room(format, (heading + 1) // 2, in_lines=False)
    for sitting in room["schedule"]:  # an odd number leaves a relay
        sitting["seats"] = [each if each < heading else None for each in sitting["seats"]]
    if heading % 2:  # so the last triplette needs an opponent in one round
        room["schedule"][-1]["seats"] = [heading - 1, 0] * 2
        room["schedule"][len(room["schedule"]) // 2]["seats"] = [1, None] * 2
    return in_order(room | {"entrants": room["entrants"][:heading]}), 1


@pytest.mark.parametrize("title", dict.fromkeys(title for title, _ in PRINTED))
def test_every_column_of_a_printed_table(title):
    for heading in (heading for its_title, heading in PRINTED if its_title == title):
        tournament, each = as_printed(title, heading)
        found, column = sorted(points(tournament), reverse=True)[::each], PRINTED[title, heading]
        assert found[: len(column)] == column, heading
        assert sum(map(bool, found)) == -(-len(found) // 2), heading


def test_quadrettes_take_the_scale_of_triplettes_in_line_and_count_their_relay():
    assert points(finished(field("quadrettes", 5))) == [300, 210, 147, 0, 0]
    assert points(finished(field("quadrettes", 6))) == [420, 302, 217, 0, 0, 0]


def test_a_line_with_a_relay_has_its_own_half():
    assert sorted(points(finished(field("individual", 19))))[8:] == [196] * 3 + [280] * 4 + [400] * 4


@pytest.mark.parametrize(
    "tournament",
    [field("free", 10), field("quadrettes", 4), field("match", 2)],
    ids=lambda each: each["format"],
)
def test_a_small_field_earns_none(tournament):
    assert set(points(finished(tournament))) == {None}


def test_there_are_none_until_the_standings_are_final():
    tournament = finished(field("free", 11))
    assert points(tournament) == [120, 82, 57, 50, 50, 50, 0, 0, 0, 0, 0]
    assert set(points(tournament | {"results": tournament["results"][1:]})) == {None}


def test_those_who_share_a_rank_share_its_points_rounded_up():
    tournament = finished(field("free", 20))
    tournament["rulings"] = [
        {"kind": "award", "entrants": [0, 1, 2], "amount": 200},
        {"kind": "award", "entrants": [3, 4, 5, 6, 7, 8], "amount": 100},
    ]
    # 200 + 142 + 100 among three, 71 and five times 50 among six, and the tenth's 50 among eleven.
    assert points(tournament) == [148] * 3 + [54] * 6 + [5] * 11


def test_the_index_and_the_ceilings():
    # 1.8 times 200, 142, 100, 71, 50, 36 and 25.
    assert points(finished(field("free", 20, index=1.8)))[:7] == [360, 255, 180, 127, 90, 64, 50]
    room = finished(field("free", 200, rounds=1))
    assert [points(room | {"index": index})[0] for index in (1, 1.5, 1.8)] == [1500, 3000, 3000]


def test_several_sessions_add_their_tables_and_reward_half_the_first_field():
    final = in_order(next_session(finished(field("free", 24)), keep=8).tournament)
    assert points(final) == [*PRINTED["F2 44: players, by tables", 8][:12], *[0] * 12]
    final = in_order(next_session(finished(field("individual", 28)), keep=20).tournament)
    # F3 35, for 7 + 5 tables and a coefficient of 2.
    assert points(final)[:15] == [24 * n for n in (50, 47, 44, 41, 38, 35, 32, 29, 27, 25, 23, 21, 19, 17, 0)]
    final = in_order(next_session(finished(field("triplettes", 10)), keep=8).tournament)
    assert points(final)[:6] == [1350, 1269, 1188, 1107, 1026, 0]  # F4 40-41: 10 + 8 triplettes, times 1.5


def test_what_puts_the_points_in_doubt_is_said():
    def warnings(tournament):
        return [each.code for each in score_tournament(tournament).warnings]

    assert warnings(finished(field("triplettes", 10))) == ["too_few_boards"]
    carried = finished(field("free", 12))
    carried["entrants"][0]["carried"] = 100
    assert warnings(carried) == ["points_of_one_session"]


def duos_led_by_the_first():
    """Twelve duos play one round. Each table's South wins 3 points, and Player 0 wins 300."""
    entrants = [{"name": f"Player {number}", "team": f"Duo {number // 2}"} for number in range(24)]
    schedule = [{"round": 1, "table": t + 1, "seats": [t, t + 6, t + 12, t + 18]} for t in range(6)]
    results = [{"round": 1, "table": t + 1, "balances": [3, -1, -1, -1]} for t in range(6)]
    results[0]["balances"] = [300, -100, -100, -100]
    return {"format": "free", "rounds": 1, "entrants": entrants, "schedule": schedule, "results": results}


def test_one_team_of_three_does_not_take_the_duos_scale_from_the_others():
    contest = duos_led_by_the_first()
    contest["entrants"][23]["team"] = "Duo 10"
    points = {each.entrant: each.national_points for each in score_tournament(contest).standings}
    assert (points[0], points[1]) == (40 * 6, 40 * 6)
