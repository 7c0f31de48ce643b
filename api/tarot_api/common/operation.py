"""How a function becomes an operation."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from inspect import iscoroutinefunction
from operator import attrgetter
from typing import Any, Protocol, TypeVar, get_type_hints

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")
# Makes the request from a body that is a file, and from the charset that its sender declared, if any.
FromFile = Callable[[bytes, str | None], object]


class Searches(Protocol):
    """Where a search is made, so that it holds up no other call."""

    async def run(self, function: Callable[..., T], *arguments: object) -> T: ...


@dataclass(frozen=True)
class Operation:
    """`answer(request, words)` for a POST; `answer(words)` for a GET; then the `query`, if it has one.

    Its docstring goes in the spec.
    """

    path: str
    answer: Callable[..., Any]
    request: type | None
    query: type | None  # the struct that the URL's parameters fill, if `answer` takes one
    response: type
    example: Mapping[str, object] | None = None
    names_at: str | None = None  # where the request has the players' names, which its sentences then use
    from_file: FromFile | None = None
    slow: bool = False  # a few bytes of its request can stand for much work
    urgent: bool = False  # a table is waiting for its search, which therefore waits for no other kind

    @cached_property
    def searches(self) -> bool:
        """Whether `answer` is a coroutine, which takes the queue of searches as a third argument."""
        return iscoroutinefunction(self.answer)

    @cached_property
    def rules_field(self) -> str | None:
        """Where the request holds its rule set, if it has one."""
        fields = getattr(self.request, "__struct_fields__", ())
        if "rules" in fields:
            return "rules"
        holders = ("record", "sheet", "tournament")
        return next((f"{holder}.rules" for holder in holders if holder in fields), None)

    def names_in(self, request: object) -> Sequence[str] | None:
        return attrgetter(self.names_at)(request) if self.names_at else None


_OPERATION_OF: dict[Callable[..., Any], Operation] = {}


def operation(path: str, example: Mapping[str, object] | None = None, **options: Any) -> Callable[[F], F]:
    """Declares a function's path. The `options` are the last fields of `Operation`."""

    def declare(answer: F) -> F:
        hints = get_type_hints(answer)
        kinds = hints.get("request"), hints.get("query"), hints["return"]
        _OPERATION_OF[answer] = Operation(path, answer, *kinds, example, **options)
        return answer

    return declare


class Topic:
    """Operations that the spec lists under one tag."""

    def __init__(self, name: str, description: str, *answers: Callable[..., Any]) -> None:
        self.name, self.description = name, description
        self.operations = [_OPERATION_OF[answer] for answer in answers]
