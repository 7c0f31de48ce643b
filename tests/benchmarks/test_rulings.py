"""pytest-benchmark on each ruling, from the request's bytes to the answer's."""

import msgspec
import pytest

from tarot_api.common.language.words import Language, words_in
from tests.benchmarks.workloads import RULINGS, WHOLE_HANDS
from tests.support.asking import POSTS, respond

REQUESTS = RULINGS | WHOLE_HANDS


@pytest.mark.parametrize("path", REQUESTS)
def test_ruling(benchmark, path):
    (answer, reader), words = POSTS[f"/v1/{path}"], words_in(Language.EN)
    body = msgspec.json.encode(REQUESTS[path])
    answered = benchmark(lambda: msgspec.json.encode(answer(reader.from_json(body), words)))
    assert (200, answered) == respond(f"/v1/{path}", REQUESTS[path])
