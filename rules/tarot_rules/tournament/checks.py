"""What makes a document impossible. A result that is merely wrong is a fault, and is left to `results`."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import islice

from tarot_rules.arbitration.duplicate import IN_MATCH_POINTS, KINDS, Format
from tarot_rules.core.bounds import MOST_CAUSES, Input
from tarot_rules.core.faults import Cause, FieldPath, Impossible
from tarot_rules.core.ruleset import rule_set
from tarot_rules.tournament.code import CODE, needs_of
from tarot_rules.tournament.document import ROOT, Decision, Ranking, Sitting, TableResult, Tournament
from tarot_rules.tournament.room import LINES, SEATS, SOUTH, lines_kept, plays_of


def check_document(tournament: Tournament) -> None:
    rule_set(tournament.rules, (*ROOT, "rules"))
    refuse(_in_each_part(tournament))
    refuse(_across_the_schedule(tournament))  # it relies on each table being well formed


def refuse(causes: Iterable[Cause]) -> None:
    """Raises `Impossible` if there is any cause. Their paths are inside the document."""
    if found := list(islice(causes, MOST_CAUSES)):
        raise Impossible.of(found).under(*ROOT)


def _among_the_entrants(tournament: Tournament) -> Iterator[Cause]:
    holders: dict[str, int] = {}
    for number, entrant in enumerate(tournament.entrants):
        if entrant.licence and (holder := holders.setdefault(licence_key(entrant.licence), number)) != number:
            facts = {
                "text": entrant.licence,
                "first": tournament.entrants[holder].name,
                "other": entrant.name,
            }
            yield Cause("listed_twice.licence", ("entrants", number, "licence"), facts)


def licence_key(licence: str) -> str:
    """What two spellings of one licence share. A spreadsheet may have dropped its leading zeros."""
    return "".join(licence.split()).lstrip("0").casefold()


def _in_each_part(tournament: Tournament) -> Iterator[Cause]:
    yield from _among_the_entrants(tournament)
    for index, sitting in enumerate(tournament.schedule or ()):
        yield from _in_a_sitting(sitting, tournament, ("schedule", index))
    seats = {(each.round, each.table): len(each.seats) for each in tournament.schedule or ()}
    for index, result in enumerate(tournament.results or ()):
        size = seats.get((result.round, result.table))
        yield from _in_a_result(result, size, tournament.format, ("results", index))
    for index, ruling in enumerate(tournament.rulings or ()):
        yield from _unknown_entrants(ruling.entrants, tournament, ("rulings", index, "entrants"))
        yield from _in_a_ruling(ruling, tournament.format, ("rulings", index))


def _unknown_entrants(
    numbers: Iterable[int | None], tournament: Tournament, path: FieldPath
) -> Iterator[Cause]:
    last = len(tournament.entrants) - 1
    for index, number in enumerate(numbers):
        if number is not None and number > last:
            yield Cause("no_such_entrant", (*path, index), {"number": number, "last": last})


def _in_a_sitting(sitting: Sitting, tournament: Tournament, path: FieldPath) -> Iterator[Cause]:
    format, seats = tournament.format, sitting.seats
    yield from _unknown_entrants(seats, tournament, (*path, "seats"))
    if tournament.rounds and sitting.round > tournament.rounds:
        yield Cause("contradiction.rounds", (*path, "round"), {"rounds": tournament.rounds})
    if format is Format.FREE:
        if sitting.boards is not None:
            yield Cause("contradiction.no_boards", (*path, "boards"))
        return
    if sitting.boards is None:
        yield Cause("missing_field.boards", (*path, "boards"))
    elif len(set(sitting.boards)) < len(sitting.boards):
        yield Cause("listed_twice.board", (*path, "boards"))
    if len(seats) != len(SEATS):
        yield Cause("wrong_length.by_seat", (*path, "seats"), {"count": len(seats), "expected": len(SEATS)})
        return
    holders = [{seats[seat] for seat in line} for line in LINES[format]]
    if any(len(holder) > 1 for holder in holders):
        case = "quadrette" if format in IN_MATCH_POINTS else "triplette"
        yield Cause(f"contradiction.{case}_seats", (*path, "seats"))


def _in_a_result(result: TableResult, seats: int | None, format: Format, path: FieldPath) -> Iterator[Cause]:
    if malformed := [*_in_its_form(result, "one_of.result", path), *_in_its_hands(result, path)]:
        yield from malformed
    elif format is Format.FREE and result.board is not None:
        yield Cause("contradiction.no_boards", (*path, "board"))
    elif format is not Format.FREE and result.board is None:
        yield Cause("missing_field.board_result", (*path, "board"))
    elif result.balances is not None and seats not in (None, len(result.balances)):
        facts = {"count": len(result.balances), "expected": seats}
        yield Cause("wrong_length.balances", (*path, "balances"), facts)


def _in_its_hands(result: TableResult, path: FieldPath) -> Iterator[Cause]:
    yield from _in_its_form(result.summary, "one_of.count", (*path, "summary"))
    for index, row in enumerate(result.rows or ()):
        yield from _in_its_form(row, "one_of.row", (*path, "rows", index))
        yield from _in_its_form(row.summary, "one_of.count", (*path, "rows", index, "summary"))


def _in_its_form(stated: Input | None, reason: str, path: FieldPath) -> Iterator[Cause]:
    try:
        if stated is not None:
            stated.form(reason, path)
    except Impossible as error:
        yield from error.causes


def _in_a_ruling(ruling: Decision, format: Format, path: FieldPath) -> Iterator[Cause]:
    clause = CODE[format].get(ruling.kind)
    if len(set(ruling.entrants)) < len(ruling.entrants):
        yield Cause("listed_twice.offender", (*path, "entrants"))
    if clause is None and (format is Format.FREE or ruling.kind not in KINDS):
        near = get_close_matches(ruling.kind, CODE[format], n=1, cutoff=0.8)
        facts = {"text": ruling.kind, "near": near[0] if near else None}
        yield Cause("not_in_rule_set.ruling", (*path, "kind"), facts)
        return
    needs = needs_of(clause, format) if clause else ()
    taken = (*needs, "board", "side") if format is not Format.FREE else needs or ("side",)
    for field in ("board", "side", "minutes", "amount"):
        facts = {"text": ruling.kind, "name": field}
        if getattr(ruling, field) is None:
            if field in needs:
                yield Cause("missing_field.of_ruling", (*path, field), facts)
        elif field not in taken:
            yield Cause("contradiction.of_ruling", (*path, field), facts)


def _across_the_schedule(tournament: Tournament) -> Iterator[Cause]:
    # A quadrette is at two tables in each round, and meets each board twice: once in each role.
    has_two_roles = tournament.format in IN_MATCH_POINTS
    tables, seated, boards_met = set(), set(), set()
    for index, sitting in enumerate(tournament.schedule or ()):
        path, facts = ("schedule", index), {"round": sitting.round, "table": sitting.table}
        if (sitting.round, sitting.table) in tables:
            yield Cause("listed_twice.table", path, facts)
            continue
        tables.add((sitting.round, sitting.table))
        earlier_lines = []
        for seat, *_ in LINES[tournament.format][: len(sitting.seats)]:
            if (entrant := sitting.seats[seat]) is None:
                continue
            role = (entrant, has_two_roles and seat == SOUTH)
            name = tournament.entrants[entrant].name
            if tournament.entrants[entrant].eliminated:
                yield Cause("contradiction.eliminated", (*path, "seats", seat), facts | {"text": name})
            if (role, sitting.round) in seated or entrant in earlier_lines:
                yield Cause("listed_twice.entrant", (*path, "seats", seat), facts | {"text": name})
            seated.add((role, sitting.round))
            earlier_lines.append(entrant)
        for play in plays_of([sitting], tournament.format):
            roles = [(each, has_two_roles and side, play.board) for each, side in play.sides.items()]
            if again := [role[0] for role in roles if role in boards_met]:
                seen = {"text": tournament.entrants[again[0]].name, "board": play.board}
                yield Cause("listed_twice.board_met", (*path, "boards"), facts | seen)
            boards_met.update(roles)
    if tournament.ranking is Ranking.ALTERNATED and lines_kept(tournament) is None:
        yield Cause("contradiction.alternated", ("ranking",))
