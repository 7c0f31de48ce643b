"""Seeded walks over the desk's state modules. They run in the Node.js that Playwright brings."""

import json
import subprocess
from pathlib import Path

import playwright

from tests.support.bots import as_json, finished_record

NODE = Path(playwright.__file__).parent / "driver" / "node"


def walk(name, *arguments, given=None):
    """What the walk says that it did. It fails at the first invariant that is broken."""
    command = [NODE, Path(__file__).parent / "walks" / name, *arguments]
    done = subprocess.run(command, input=json.dumps(given), capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_hands_stay_with_their_people_and_nothing_is_lost_between_two_tabs(service):
    done = walk("evening.js", service.url, "60")
    assert len(done) == 24
    assert min(done.values()) >= 10


def test_who_sits_out_follows_from_the_dealer_as_people_come_and_go(service):
    assert len(walk("seating.js", service.url)) == 6


def test_a_legal_hand_tapped_in_with_mistakes_that_are_mended_accuses_nobody(service, client):
    hands = []
    for players in (3, 4, 5):
        for seed in range(4):
            record = as_json(finished_record(players, f"walk {seed}"))
            audit = client.post("/v1/games/audit", json={"record": record}).json()
            hands.append({name: audit[name] for name in ("players", "taker", "contract", "tricks")})
    assert min(walk("grid.js", service.url, given=hands).values()) >= 10
