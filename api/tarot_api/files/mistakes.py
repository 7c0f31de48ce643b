"""What is wrong with a text, or doubtful in it, line by line."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from msgspec import Struct

from tarot_api.common.language.words import Translator, after_colon
from tarot_rules.core.bounds import MOST_CAUSES
from tarot_rules.core.faults import Cause, FieldPath, Impossible

Lines = dict[FieldPath, int]  # the line of each part of what a text says


def mistake(case: str, /, **facts: object) -> Impossible:
    return Impossible(f"unreadable_record.{case}", ("text",), **facts)


def question(case: str, option: str, choices: Sequence[str] = (), /, **facts: object) -> Impossible:
    """An error that one of those choices settles, once it is stated in that option of the request."""
    return Impossible(f"unreadable_record.{case}", (option,), suggestions=tuple(choices), **facts)


def unreadable(line: int | None, error: Impossible) -> Impossible:
    """The error as one of a text, on that line or else in the text as a whole.

    It is a 422 even for an unknown card, since the request itself is well formed.
    """
    reason = "unreadable_record.as_a_whole" if line is None else "unreadable_record.on_line"
    return Impossible.of(
        cause if cause.because else Cause(reason, _pointed_at(cause), line=line, because=cause)
        for cause in error.causes
    )


def _pointed_at(cause: Cause) -> FieldPath:
    return cause.path if cause.code == "unreadable_record" else ("text",)


def on_their_lines(error: Impossible, lines: Lines, names: Sequence[str] | None) -> Impossible:
    """An error about what a text says, with each cause on the line that says it."""
    each = (unreadable(line_of(cause.path, lines), Impossible.of([cause])) for cause in error.causes)
    located = Impossible.of(one.causes[0] for one in each)
    located.names = names
    return located


class TextWarning(Struct):
    """What was inferred from a line, passed over, or found odd in it."""

    code: str
    """Its kind. More may come."""
    message: str
    """The line, how it was read, and what to write if something else was meant."""
    line: int
    """The line of the text, counted from 1."""


class Doubt(NamedTuple):
    """A warning that is not yet in any language."""

    line: int
    code: str
    facts: dict[str, object]

    def worded(self, words: Translator) -> TextWarning:
        cause = after_colon(words.say(f"text_warning.{self.code}", **self.facts), words.names)
        message = words.say("error.unreadable_record.on_line", line=self.line, cause=cause)
        return TextWarning(self.code, message, self.line)


class Warn(Protocol):
    """Notes a doubt about the line that is being read."""

    def __call__(self, code: str, /, **facts: object) -> None: ...


class Mistakes:
    """Gathers the mistakes and the doubts of several lines, so that they can all be mended in one go."""

    def __init__(self) -> None:
        self._causes: list[Cause] = []
        self._doubts: dict[tuple[int, str], Doubt] = {}  # one of each kind is enough for a line

    @property
    def doubts(self) -> list[Doubt]:
        return sorted(self._doubts.values(), key=lambda doubt: doubt.line)[:MOST_CAUSES]

    def warning_on(self, line: int) -> Warn:
        def warn(code: str, /, **facts: object) -> None:
            self._doubts.setdefault((line, code), Doubt(line, code, facts))

        return warn

    @contextmanager
    def on(self, line: int) -> Iterator[Warn]:
        try:
            yield self.warning_on(line)
        except Impossible as error:
            self._causes.append(unreadable(line, error).causes[0])
        if len(self._causes) >= MOST_CAUSES:
            self.stop_if_any()

    def stop_if_any(self) -> None:
        if self._causes:
            raise Impossible.of(sorted(self._causes, key=lambda cause: cause.line or 0))


@contextmanager
def on_line(line: int) -> Iterator[None]:
    """For a mistake after which nothing more can be read."""
    try:
        yield
    except Impossible as error:
        raise unreadable(line, error) from None


def line_of(path: FieldPath, lines: Lines) -> int | None:
    """The line that gave a part of the record, or the nearest part that holds it."""
    while path and path not in lines:
        path = path[:-1]
    return lines.get(path)
