"""The Python client's second example, which needs today's spec."""


def test_it_seats_a_room_and_reads_the_standings(generated, service):
    client = generated("python")
    client.run("mypy", "--strict", "--python-executable", "python3", "tournament.py")
    assert client.run("python3", "tournament.py", service.url).stdout.splitlines() == [
        "leader: 198 points, by round [198.0, None]",
        "missing: [(2, 1), (2, 2)]",
    ]
