"""The conformance suite in this process, where mutation testing can see it, and in French."""

import pytest

from tarot_api.conformance import judge, read_cases, suite_files
from tests.support.asking import respond


@pytest.mark.parametrize("case", read_cases(suite_files()), ids=lambda case: case.name)
def test_the_language_changes_no_code_or_figure(case):
    assert judge(case, *respond(case.path, case.request, "fr")) == []
