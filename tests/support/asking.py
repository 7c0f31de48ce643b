"""The operations called without HTTP, for the tests that ask thousands of questions."""

import asyncio
import inspect

import msgspec

from tarot_api.language.words import Language, words_in
from tarot_api.operations import OPERATIONS
from tarot_api.operations.operation import names_in
from tarot_api.wire.decoding import Reader, Rejected
from tarot_api.wire.problems import problem_of
from tarot_rules import Impossible

POSTS = {each.path: (each.answer, Reader(each.request)) for each in OPERATIONS if each.request}


class InThisProcess:
    async def run(self, search, *arguments):
        return search(*arguments)


def respond(path, request, lang="en"):
    answer, reader = POSTS[path]
    words, names = words_in(Language(lang)), None
    try:
        question = reader.from_json(msgspec.json.encode(request))
        names = names_in(question)
        if inspect.iscoroutinefunction(answer):
            return 200, msgspec.json.encode(asyncio.run(answer(question, words, InThisProcess())))
        return 200, msgspec.json.encode(answer(question, words))
    except (Impossible, Rejected) as error:
        problem = problem_of(error, words.naming(names))
        return problem.status, msgspec.json.encode(problem)


def ask(path, lang="en", **request):
    status, body = respond(f"/v1/{path}", request, lang)
    assert status == 200, body
    return msgspec.json.decode(body)


def problem(path, lang="en", **request):
    status, body = respond(f"/v1/{path}", request, lang)
    assert status != 200, body
    return msgspec.json.decode(body)


def fields(item, *names):
    return tuple(item[name] for name in names)
