"""What is wrong with a text, or doubtful in it, line by line."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from msgspec import Struct

from tarot_api.language.words import Words
from tarot_api.wire.decoding import Rejected
from tarot_api.wire.limits import ERRORS_LISTED
from tarot_api.wire.problems import problem_of
from tarot_rules.core.faults import Impossible


def mistake(case: str, /, **facts: object) -> Impossible:
    return Impossible(f"unreadable_record.{case}", "/text", **facts)


class Unreadable(Exception):
    """A text that is not taken. Each cause has its line, or None where the text as a whole is at fault."""

    def __init__(self, *causes: tuple[int | None, Impossible]) -> None:
        super().__init__(*causes)
        self.causes = causes
        self.names: Sequence[str] | None = None  # for the messages, once the text has given them

    def rejected(self, words: Words) -> Rejected:
        """The API's error. It is a 422 even for an unknown card, since the request itself is well formed."""
        errors, words = [], words.naming(self.names)
        for line, cause in self.causes:
            told = problem_of(cause, words).errors[0]
            sentence = told.detail
            if line is not None:
                sentence = after_colon(sentence, words.names)
            case = "as_a_whole" if line is None else "on_line"
            errors.append(mistake(case, line=line, cause=sentence, suggestions=tuple(told.suggestions)))
        return Rejected(*errors)


def after_colon(sentence: str, names: Sequence[str] | None = None) -> str:
    """A sentence without its capital, unless it opens with a player's name."""
    return sentence if sentence.startswith(tuple(names or ())) else sentence[:1].lower() + sentence[1:]


class TextWarning(Struct):
    """A line that has a valid reading, but may mean something else."""

    code: str
    """The kind of doubt. More may come."""
    message: str
    """The line, how it was read, and what to write if something else was meant."""
    line: int
    """The line of the text, counted from 1."""


class Doubt(NamedTuple):
    """A warning that is not yet in any language."""

    line: int
    code: str
    facts: dict[str, object]

    def worded(self, words: Words) -> TextWarning:
        cause = after_colon(words.say(f"text_warning.{self.code}", **self.facts), words.names)
        message = words.say("error.unreadable_record.on_line", line=self.line, cause=cause)
        return TextWarning(self.code, message, self.line)


class Warn(Protocol):
    """Notes a doubt about the line that is being read."""

    def __call__(self, code: str, /, **facts: object) -> None: ...


class Mistakes:
    """Gathers the mistakes and the doubts of several lines, so that they can all be mended in one go."""

    def __init__(self) -> None:
        self._causes: list[tuple[int, Impossible]] = []
        self._doubts: dict[tuple[int, str], Doubt] = {}  # one of each kind is enough for a line

    @property
    def doubts(self) -> list[Doubt]:
        return sorted(self._doubts.values(), key=lambda doubt: doubt.line)[:ERRORS_LISTED]

    def warning_on(self, line: int) -> Warn:
        def warn(code: str, /, **facts: object) -> None:
            self._doubts.setdefault((line, code), Doubt(line, code, facts))

        return warn

    @contextmanager
    def on(self, line: int) -> Iterator[Warn]:
        try:
            yield self.warning_on(line)
        except Impossible as cause:
            self._causes.append((line, cause))
        except Rejected as rejected:
            self._causes.append((line, rejected.errors[0]))
        if len(self._causes) >= ERRORS_LISTED:
            self.stop_if_any()

    def stop_if_any(self) -> None:
        if self._causes:
            raise Unreadable(*sorted(self._causes, key=lambda cause: cause[0]))


@contextmanager
def on_line(line: int) -> Iterator[None]:
    """For a mistake after which nothing more can be read."""
    try:
        yield
    except Impossible as cause:
        raise Unreadable((line, cause)) from None


def line_of(pointer: str, lines: dict[str, int]) -> int | None:
    """The line that gave a part of the record, or the nearest part that holds it."""
    while pointer and pointer not in lines:
        pointer = pointer.rpartition("/")[0]
    return lines.get(pointer)
