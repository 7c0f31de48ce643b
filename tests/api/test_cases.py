"""The conformance suite in this process, where mutation testing can see it, and in French."""

import json

import pytest

from tarot_api.cli.conformance import judge, read_cases, suite_files
from tests.support.asking import respond


@pytest.mark.parametrize("file", suite_files(), ids=lambda file: file.stem)
def test_the_language_changes_no_code_or_figure(file):
    for case in read_cases([file]):
        assert judge(case, *respond(case.path, case.request, "fr")) == [], case.name


@pytest.mark.parametrize("file", suite_files(), ids=lambda file: file.stem)
def test_each_fault_points_into_its_request_and_at_its_card(file):
    for case in read_cases([file]):
        _, body = respond(case.path, case.request)
        assert b"None" not in body, case.name
        for fault in json.loads(body).get("faults", []):
            place = case.request
            assert fault["pointer"].startswith("/"), case.name
            for step in fault["pointer"].split("/")[1:]:
                place = place[int(step) if isinstance(place, list) else step]
            if fault["card"] and isinstance(place, str):
                assert place == fault["card"], case.name
