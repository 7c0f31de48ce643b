"""Whatever a request raises, answered as problem details."""

import logging
from http import HTTPStatus
from typing import Any

import msgspec
from litestar import Request, Response
from litestar.exceptions import ClientException, MethodNotAllowedException, NotFoundException
from litestar.types import Method
from litestar.utils import normalize_path

from tarot_api.language.words import Language, words_in
from tarot_api.operations.call import Unanswerable
from tarot_api.operations.searches import Busy
from tarot_api.operations.side_process import ProcessLost
from tarot_api.web import incoming
from tarot_api.wire.problems import HttpError, http_problem

METHODS: tuple[Method, ...] = ("GET", "HEAD", "OPTIONS", "POST")
CALLER_GONE = 499  # nginx's status for it, which only the metrics and the access log show
_RETRY_SECONDS = 2

log = logging.getLogger("tarot_arbiter")


class CallerGone(Exception):
    """The caller hung up before his answer was ready."""


class WrongMethod(Exception):
    def __init__(self, allowed: str) -> None:
        super().__init__(allowed)
        self.allowed = allowed


def answer_error(request: Request[Any, Any, Any], error: Exception) -> Response[bytes]:
    if isinstance(error, CallerGone):
        return Response(b"", status_code=CALLER_GONE)
    language = _language_of(request)
    if isinstance(error, Unanswerable):
        problem = error.problem
    else:
        problem = http_problem(_as_http_error(error, request), words_in(language))
    headers = {"content-language": language.value}
    match problem.status:
        case HTTPStatus.METHOD_NOT_ALLOWED:
            headers["allow"] = _allowed_methods(request, error)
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
        case MethodNotAllowedException() | WrongMethod():
            allowed = _allowed_methods(request, error)
            return HttpError(HTTPStatus.METHOD_NOT_ALLOWED, "method_not_allowed", allowed=allowed)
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
    headers = dict(request.scope["headers"])
    try:
        return incoming.language_of(request.scope["query_string"], headers)
    except HttpError:  # `lang` itself is wrong
        return incoming.preferred_language(headers)


def _allowed_methods(request: Request[Any, Any, Any], error: Exception) -> str:
    """An operation's route says what it allows. For a page, Litestar's router has to be asked."""
    if isinstance(error, WrongMethod):
        return error.allowed

    def is_allowed(method: Method) -> bool:
        try:
            request.app.asgi_router.handle_routing(path=normalize_path(request.scope["path"]), method=method)
        except MethodNotAllowedException:
            return False
        return True

    return ", ".join(method for method in METHODS if is_allowed(method))
