"""An archive's progress bar. It is drawn on standard error, and only if that is a terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from tarot_api.cli.source import Source
from tarot_api.common.language.words import Translator

if TYPE_CHECKING:
    from rich.progress import Progress


class Bar:
    def __init__(self, source: Source, words: Translator, progress: "Progress | None") -> None:
        self._source, self._words, self._progress = source, words, progress

    def advance(self, hands: int) -> None:
        if progress := self._progress:
            told = self._words.phrase("command.archive.progress", count=hands)
            progress.update(
                progress.task_ids[0], description=told, completed=self._source.position, refresh=True
            )

    @contextmanager
    def aside(self, output: bool, errors: bool) -> Iterator[None]:
        """Takes the bar away while something else is written to the terminal."""
        in_the_way = self._progress if errors or (output and sys.stdout.isatty()) else None
        if in_the_way:
            in_the_way.stop()
        yield
        if in_the_way:
            in_the_way.start()


@contextmanager
def progress_bar(source: Source, words: Translator) -> Iterator[Bar]:
    if not sys.stderr.isatty():
        yield Bar(source, words, None)
        return
    from rich.console import Console
    from rich.progress import Progress

    # No thread redraws it, since the workers are forked while it shows.
    with Progress(
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as progress:
        progress.add_task("", total=source.size)
        yield Bar(source, words, progress)
