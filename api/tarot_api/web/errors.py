"""Whatever a request raises, answered as problem details."""

import logging
from http import HTTPStatus
from typing import Any

import msgspec
from litestar import Request, Response
from litestar.exceptions import ClientException, MethodNotAllowedException, NotFoundException
from litestar.exceptions.http_exceptions import RequestEntityTooLarge
from litestar.types import Method

from tarot_api.common.language.words import Language, words_in
from tarot_api.common.limits import BODY_BYTES
from tarot_api.common.problems import HttpError, http_problem, problem_of
from tarot_api.web import incoming
from tarot_api.web.side_process import Busy, ProcessLost
from tarot_rules.core.faults import Impossible

METHODS: tuple[Method, ...] = ("GET", "HEAD", "OPTIONS", "POST")
CALLER_GONE = 499  # nginx's status for it, which only the metrics and the access log show
_RETRY_SECONDS = 2

log = logging.getLogger("tarot_arbiter")


class CallerGone(Exception):
    """The caller hung up before his answer was ready."""


def answer_error(request: Request[Any, Any, Any], error: Exception) -> Response[bytes]:
    if isinstance(error, CallerGone):
        return Response(b"", status_code=CALLER_GONE)
    language = _language_of(request)
    if isinstance(error, Impossible):
        problem = problem_of(error, words_in(language))
    else:
        problem = http_problem(_as_http_error(error, request), words_in(language))
    headers = {"content-language": language.value}
    match problem.status:
        case HTTPStatus.METHOD_NOT_ALLOWED:
            headers["allow"] = _allowed_methods(error)
        case HTTPStatus.REQUEST_TIMEOUT | HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
            headers["connection"] = "close"  # the rest of the body is never read
        case HTTPStatus.SERVICE_UNAVAILABLE:
            headers["retry-after"] = str(_RETRY_SECONDS)
    body = msgspec.json.encode(problem)
    return Response(body, status_code=problem.status, headers=headers, media_type="application/problem+json")


def _as_http_error(error: Exception, request: Request[Any, Any, Any]) -> HttpError:
    match error:
        case HttpError():
            return error
        case NotFoundException():
            return HttpError(HTTPStatus.NOT_FOUND, "not_found")
        case MethodNotAllowedException():
            allowed = _allowed_methods(error)
            return HttpError(HTTPStatus.METHOD_NOT_ALLOWED, "method_not_allowed", allowed=allowed)
        case RequestEntityTooLarge():
            return HttpError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "body_too_large", most=BODY_BYTES)
        case ClientException():
            return HttpError(HTTPStatus.BAD_REQUEST, "invalid_request.http")
        case Busy():
            return HttpError(HTTPStatus.SERVICE_UNAVAILABLE, "busy", seconds=_RETRY_SECONDS)
        case ProcessLost():
            log.warning("request %s lost its process: %r", request.state.request_id, error.__cause__)
            return HttpError(HTTPStatus.SERVICE_UNAVAILABLE, "busy.interrupted", seconds=_RETRY_SECONDS)
    log.error("request %s failed", request.state.request_id, exc_info=error)
    return HttpError(HTTPStatus.INTERNAL_SERVER_ERROR, "internal_error")


def _language_of(request: Request[Any, Any, Any]) -> Language:
    try:
        return incoming.language_of(request)
    except HttpError:  # `lang` itself is wrong
        return incoming.preferred_language(request)


def _allowed_methods(error: Exception) -> str:
    assert isinstance(error, MethodNotAllowedException) and error.headers
    return ", ".join(sorted(error.headers["allow"].split(", ")))
