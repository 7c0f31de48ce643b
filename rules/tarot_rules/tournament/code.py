"""The kinds of ruling that each format takes. Those of free deals are read from the audit's own articles."""

from collections.abc import Iterator

from tarot_rules.arbitration import duplicate
from tarot_rules.arbitration.articles import IN_FORCE, article_of
from tarot_rules.arbitration.duplicate import Clause, Format, Sanction, referees_own
from tarot_rules.arbitration.kinds import IncidentKind
from tarot_rules.arbitration.terms import PENALTY, Terms

MINUTES_BEFORE_FORFEIT = 15  # F2 36; F3 12; F4 30; F5 20


def _penalty_in(terms: Terms) -> int:
    """What the fault costs: at once, or when it is repeated after a warning."""
    if not terms.warning:
        return terms.penalty
    return terms.if_repeated.penalty if terms.if_repeated else PENALTY


def _priced_in_free_deals() -> Iterator[tuple[str, Clause]]:
    """What becomes of the deal is the audit's matter. Only a warning or a penalty outlasts it."""
    for kind in IncidentKind:
        _, article = article_of(kind, IN_FORCE)
        if penalty := _penalty_in(article.terms):
            takers_terms = article.for_taker or article.for_attack
            clause = Clause(
                article.page.number,
                Sanction(penalty=penalty),
                for_taker=Sanction(penalty=_penalty_in(takers_terms)) if takers_terms else None,
                warns_first=article.terms.warning,
                ours=article.page.ours,
            )
            yield kind.value, clause


_FREE_DEALS = referees_own("37-41", late=Clause("36", Sanction(penalty=100))) | dict(_priced_in_free_deals())
_FREE_DEALS["phone_consulted"] = _FREE_DEALS[IncidentKind.PHONE_USED]

CODE = {Format.FREE: _FREE_DEALS, **duplicate.CODE}


def needs_of(clause: Clause, format: Format) -> tuple[str, ...]:
    """The fields that a ruling must give, beside `kind` and `entrants`."""
    return tuple(field for field in clause.needs if field != "board" or format is not Format.FREE)


def turns_on_side(clause: Clause, format: Format) -> bool:
    """Whether `side` can change what a ruling does. With notes, the schedule shows the side."""
    if format is Format.FREE:
        return clause.for_taker not in (None, clause.sanction)
    return format in duplicate.IN_MATCH_POINTS and "board" in clause.needs and clause.side is None
