"""Searches and large requests hold up no other call, and are dropped when their caller hangs up."""

import json
import os
import signal
from operator import attrgetter

import pytest

from tarot_api.common import examples
from tarot_api.common.limits import BODY_BYTES, WAITING_BYTES
from tarot_api.operations import OPERATIONS
from tarot_api.web.routes import SMALL_BODY
from tests.support.rigged import RIGGED
from tests.support.serving import HTTP, answers, is_running, serving, wait_until


@pytest.fixture(scope="module")
def rigged(tmp_path_factory):
    folder = tmp_path_factory.mktemp("current")
    for module in ("signal", "pickle", "traceback"):
        (folder / f"{module}.py").write_text("raise SystemExit('imported from the current folder')")
    with serving("--claim-queue", "2", command=RIGGED, cwd=folder) as service:
        yield service


def search_process(service):
    """It is the one with the lowest priority."""
    return max(service.side_processes(), key=lambda process: os.getpriority(os.PRIO_PROCESS, process))


def queue_behind(service, hold):
    """Fills the last place. Of two more calls, the one that comes second is refused."""
    waiting = hold(service)
    assert answers(service.url)
    refusal = hold(service).answer()
    return waiting, refusal


def test_a_search_holds_up_nobody_and_a_full_queue_says_when_to_retry(rigged, hold):
    running = hold(rigged)
    wait_until(running.is_running)
    waiting, refusal = queue_behind(rigged, hold)
    assert (refusal.status, refusal.headers["retry-after"]) == (503, "2")
    assert json.load(refusal)["code"] == "busy"
    assert not waiting.is_running()
    running.finish()
    waiting.finish()


@pytest.mark.thorough
def test_a_claim_waits_for_no_other_search_and_their_full_queue_does_not_refuse_it(hold):
    with serving("--claim-queue", "1", command=RIGGED) as service:
        running = hold(service)
        wait_until(running.is_running)
        for path in ("/v1/games/solve", "/v1/games/review"):
            example = next(each.example for each in OPERATIONS if each.path == path)
            assert HTTP.post(service.url + path, json=example).status_code == 503
        assert HTTP.post(service.url + "/v1/games/claim", json=examples.CLAIM).status_code == 200
        running.finish()


def test_searches_whose_callers_hang_up_are_dropped_waiting_or_running(rigged, hold):
    running = hold(rigged)
    wait_until(running.is_running)
    process = search_process(rigged)
    waiting, _ = queue_behind(rigged, hold)
    waiting.hang_up()
    wait_until(lambda: ("/search", "499") in rigged.metrics("tarot_arbiter_requests_total"))
    assert is_running(process)
    following = hold(rigged)
    running.hang_up()
    following.finish()
    assert not is_running(process)
    assert not waiting.is_running()


def test_a_killed_search_says_when_to_retry_and_the_next_one_is_served(rigged, hold):
    call = hold(rigged)
    wait_until(call.is_running)
    os.kill(search_process(rigged), signal.SIGKILL)
    answer = call.answer()
    assert (answer.status, answer.headers["retry-after"], json.load(answer)["code"]) == (503, "2", "busy")
    hold(rigged).finish()


def test_a_search_process_killed_between_searches_costs_nobody_his_answer(rigged, hold):
    hold(rigged).finish()
    process = search_process(rigged)
    os.kill(process, signal.SIGKILL)
    wait_until(lambda: not is_running(process))
    hold(rigged).finish()


@pytest.mark.parametrize("large", [{"padding": SMALL_BODY}, {"as_file": True}], ids=["json", "file"])
def test_a_large_request_holds_up_neither_a_small_one_nor_a_search(rigged, hold, large):
    running = hold(rigged, "/work", **large)
    wait_until(running.is_running)
    assert answers(rigged.url)
    hold(rigged).finish()
    running.finish()


def test_a_game_never_waits_behind_a_file(rigged, hold):
    running = hold(rigged, "/work", as_file=True)
    wait_until(running.is_running)
    example = next(each.example for each in OPERATIONS if each.path == "/v1/games/autoplay")
    assert HTTP.post(rigged.url + "/v1/games/autoplay", json=example).status_code == 200
    running.finish()


def test_a_large_request_whose_caller_hangs_up_is_dropped(rigged, hold):
    running = hold(rigged, "/work", as_file=True)
    wait_until(running.is_running)
    running.hang_up()
    hold(rigged, "/work", as_file=True).finish()


def test_a_short_job_finishes_in_the_same_process_after_its_caller_hangs_up(rigged, hold):
    hold(rigged, "/work", as_file=True).finish()
    processes, running = set(rigged.side_processes()), hold(rigged, "/work", as_file=True)
    wait_until(running.is_running)
    hang_ups = rigged.metrics("tarot_arbiter_requests_total").get(("/work", "499"))
    running.hang_up()
    wait_until(lambda: rigged.metrics("tarot_arbiter_requests_total").get(("/work", "499")) != hang_ups)
    running.close()
    hold(rigged, "/work", as_file=True).finish()
    assert set(rigged.side_processes()) == processes


def test_the_bytes_that_wait_are_bounded(rigged, hold):
    running = hold(rigged, "/work", as_file=True)
    wait_until(running.is_running)
    padding = BODY_BYTES - 1000
    for _ in range(WAITING_BYTES // BODY_BYTES + 3):
        hold(rigged, "/work", padding=padding)
    wait_until(lambda: rigged.metrics("tarot_arbiter_requests_total").get(("/work", "503")) == 3)
    refusal = hold(rigged, "/work", padding=padding).answer()
    assert (refusal.status, refusal.headers["retry-after"], json.load(refusal)["code"]) == (503, "2", "busy")
    assert answers(rigged.url)


@pytest.mark.parametrize("where", ["in the search", "in its except"])
@pytest.mark.thorough
def test_a_process_out_of_memory_ends_and_the_next_search_is_served(rigged, hold, where):
    answer = HTTP.post(rigged.url + "/out-of-memory", json={"path": where})
    assert (answer.status_code, answer.json()["code"]) == (503, "busy")
    hold(rigged).finish()


@pytest.mark.parametrize("operation", [each for each in OPERATIONS if each.request], ids=attrgetter("path"))
def test_a_large_body_gets_the_same_answer_or_error_as_a_small_one(client, operation):
    for request, status in ((operation.example, 200), ({"no such field": 0}, 400)):
        body = json.dumps(request)
        small, large = (
            client.post(f"{operation.path}?lang=fr", content=body + " " * padding)
            for padding in (0, SMALL_BODY)
        )
        assert (large.status_code, large.content) == (status, small.content)


def test_errors_are_worded_with_the_players_names_at_any_size(client):
    rows = [{"summary": examples.SUMMARY | {"taker": 0}, "sitting_out": [0]}] * 2
    body = json.dumps({"names": ["Ana", "Ben", "Cléo", "Dan", "Eve"], "rows": rows})
    for padding in (0, SMALL_BODY):
        errors = client.post("/v1/sheets/score", content=body + " " * padding).json()["errors"]
        assert ["Ana" in error["detail"] for error in errors] == [True, True]


@pytest.mark.parametrize(("method", "path"), [("GET", "/fail"), ("POST", "/fail-in-search")])
def test_a_failure_logs_its_traceback_and_shows_the_caller_none(rigged, method, path):
    answer = HTTP.request(method, rigged.url + path, json={"path": ""})
    assert (answer.status_code, answer.json()["code"]) == (500, "internal_error")
    assert "ZeroDivision" not in answer.text
    request_id = answer.headers["x-request-id"]
    logged = wait_until(lambda: rigged.stderr.read_text().partition(request_id)[2])
    assert "Traceback" in logged
    assert "ZeroDivisionError" in logged
