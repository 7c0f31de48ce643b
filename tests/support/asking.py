"""The operations called without HTTP, for the tests that ask thousands of questions."""

import asyncio

import msgspec

from tarot_api.common.call import Call
from tarot_api.common.decoding import Reader
from tarot_api.common.language.words import Language, words_in
from tarot_api.common.problems import problem_of
from tarot_api.operations import OPERATIONS
from tarot_rules import Impossible

_BY_PATH = {each.path: each for each in OPERATIONS}
POSTS = {each.path: (each.answer, Reader(each.request)) for each in OPERATIONS if each.request}


class InThisProcess:
    async def run(self, search, *arguments):
        return search(*arguments)


def respond(path, request, lang="en"):
    call = Call(_BY_PATH[path], msgspec.json.encode(request), Language(lang))
    try:
        if call.operation.searches:
            return 200, asyncio.run(call.answer_by_search(call.read(), InThisProcess()))
        return 200, call.answer()
    except Impossible as error:
        told = problem_of(error, words_in(call.language))
        return told.status, msgspec.json.encode(told)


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
