"""A JSON Lines archive, audited in batches: every core is busy, and only a few batches exist at once."""

import signal
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from tarot_api.cli.output import FAULTS, NO_FAULT, UNREADABLE, complain, write
from tarot_api.cli.progress import progress_bar
from tarot_api.cli.refusals import error_lines
from tarot_api.cli.source import LONGEST_LINE, Source
from tarot_api.common.language.words import Language, Translator, words_in
from tarot_api.common.orphans import end_with_parent
from tarot_api.common.problems import problem_of
from tarot_api.disputes.audit import AuditRequest, AuditResult, audit_game
from tarot_api.files.mistakes import mistake
from tarot_api.records.hand_input import request_in_json
from tarot_api.records.seats import printable
from tarot_rules.auditing.audit import AuditVerdict
from tarot_rules.core.faults import Impossible

Batch = list[tuple[int, bytes]]  # lines with their numbers

_BATCH_LINES = 200
_BATCH_BYTES = 512 * 1024
_UNREADABLE = "unreadable"


class BatchResult(NamedTuple):
    output: str | bytes
    errors: list[str]
    verdicts: Counter[str]
    faults: Counter[str]


def audit_archive(source: Source, language: Language, as_json: bool, jobs: int) -> int:
    words = words_in(language)
    verdicts: Counter[str] = Counter()
    faults: Counter[str] = Counter()
    work = partial(_audit_batch, source.name, language, as_json)
    with (
        closing(_in_order(work, _batches(source.lines()), jobs)) as results,
        progress_bar(source, words) as bar,
        _if_a_worker_dies(words),
    ):
        for found in results:
            verdicts += found.verdicts
            faults += found.faults
            with bar.aside(bool(found.output), bool(found.errors)):
                write(found.output)
                complain(*found.errors)
            bar.advance(verdicts.total())
    summary = _summary(verdicts, faults, words)
    if as_json:
        complain(*summary)
    else:
        write("".join(f"{line}\n" for line in summary))
    return UNREADABLE if verdicts[_UNREADABLE] or not verdicts else FAULTS if faults else NO_FAULT


@contextmanager
def _if_a_worker_dies(words: Translator) -> Iterator[None]:
    try:
        yield
    except BrokenProcessPool:
        raise ChildProcessError(words.phrase("error.unreadable_record.worker_killed")) from None


def _summary(verdicts: Counter[str], faults: Counter[str], words: Translator) -> list[str]:
    if not verdicts:
        return [words.say("command.archive.empty")]
    counts = {str(verdict): verdicts[verdict] for verdict in (*AuditVerdict, _UNREADABLE)}
    commonest = sorted(faults.items(), key=lambda item: (-item[1], item[0]))
    total = words.say("command.archive.summary", count=verdicts.total(), **counts)
    return [total, *(f"{count:>8}  {code}" for code, count in commonest)]


def _batches(lines: Iterable[tuple[int, bytes]]) -> Iterator[Batch]:
    batch: Batch = []
    size = 0
    for number, line in lines:
        batch.append((number, line))
        size += len(line)
        if len(batch) == _BATCH_LINES or size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _in_order(
    work: Callable[[Batch], BatchResult], batches: Iterator[Batch], jobs: int
) -> Generator[BatchResult, None, None]:
    """Like the pool's own `map`, which would read the whole archive before its first result."""
    first = list(islice(batches, 2))
    if jobs == 1 or len(first) < 2:
        yield from map(work, chain(first, batches))
        return
    waiting: deque[Future[BatchResult]] = deque()
    pool = ProcessPoolExecutor(jobs, initializer=_follow_parent)
    usual = signal.signal(signal.SIGINT, _interrupt_once)
    try:
        for batch in chain(first, batches):
            waiting.append(pool.submit(work, batch))
            if len(waiting) > 2 * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        interrupted = signal.signal(signal.SIGINT, signal.SIG_IGN) is signal.SIG_IGN
        pool.shutdown(cancel_futures=True)
        if not interrupted:
            signal.signal(signal.SIGINT, usual)


def _interrupt_once(*_: object) -> None:
    """Take only the first Ctrl-C.

    A second Ctrl-C while the pool shuts down would leave its workers waiting for ever.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt


def _follow_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive one that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()


def _audit_batch(name: str, language: Language, as_json: bool, batch: Batch) -> BatchResult:
    words, encoder = words_in(language), msgspec.json.Encoder()
    answers: list[object] = []
    told: list[str] = []
    found = BatchResult("", [], Counter(), Counter())
    for number, line in batch:
        try:
            result = _audit_line(line, words, as_json)
        except Impossible as error:
            problem = problem_of(error, words)
            for detail in problem.errors:
                detail.line = number
            answers.append(problem)
            found.errors.extend(error_lines(f"{name}:{number}", problem))
            found.verdicts[_UNREADABLE] += 1
            continue
        if as_json:
            answers.append(result)
        found.verdicts[result.verdict] += 1
        for fault in result.faults:
            found.faults[fault.code] += 1
            told.append(f"{name}:{number}: {fault.message}\n")
    return found._replace(output=encoder.encode_lines(answers) if as_json else "".join(told))


def _audit_line(line: bytes, words: Translator, as_json: bool) -> AuditResult:
    if len(line) > LONGEST_LINE:
        raise mistake("long_line", most=LONGEST_LINE)
    return audited(request_in_json(line), words, as_json)[1]


def audited(request: AuditRequest, words: Translator, as_json: bool) -> tuple[AuditRequest, AuditResult]:
    """The request as it was audited, and the answer. JSON has escapes of its own, so its names stay."""
    names = request.record.names
    if names and not as_json and not all(map(str.isprintable, names)):
        request = replace(request, record=replace(request.record, names=tuple(map(printable, names))))
    return request, audit_game(request, words)
