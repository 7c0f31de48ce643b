"""The duplicate code in words: its citations, and what it prescribes."""

from tarot_api.common.language.words import Translator
from tarot_rules.arbitration.duplicate import (
    BOOKLET,
    IN_MATCH_POINTS,
    NOTHING,
    REFEREE_DECIDES,
    Effect,
    Format,
    Sanction,
)
from tarot_rules.core.table import Side
from tarot_rules.tournament.code import CODE

# The whole chapter, for an irregularity that it does not name.
_CODE_PAGES = {
    Format.FREE: "37-41",
    Format.INDIVIDUAL: "24-31",
    Format.TRIPLETTES: "32-37",
    Format.QUADRETTES: "22-31",
    Format.MATCH: "18-23",
}


def name_of_kind(kind: str, words: Translator) -> str:
    """Most kinds are incidents of free deals too, and have their name there."""
    own = f"duplicate.kind.{kind}"
    return words.say(own if own in words.catalogue.texts else f"incident.{kind}")


def booklet_page(booklet: int, page: str) -> str:
    return f"FFT Fascicule {booklet} (2025), p. {page}"


def cited_clause(kind: str, format: Format, words: Translator) -> str:
    """Where that format's code rules on that kind, such as "FFT Fascicule 3 (2025), p. 26"."""
    clause = CODE[format].get(kind)
    if clause is None:
        return booklet_page(BOOKLET[format], _CODE_PAGES[format])
    written = booklet_page(clause.booklet or BOOKLET[format], clause.page)
    return words.phrase("source.ours", after=written) if clause.ours else written


def prescribed(kind: str, format: Format, side: Side, words: Translator) -> str:
    """What that format's code prescribes for that kind, against an offender of that side."""
    clause = CODE[format].get(kind)
    if clause is None:
        return words.say("duplicate.no_clause")
    sanction = clause.against(side)
    sentences = [words.say(f"duplicate.first.{kind}")] if has_first_step(kind, sanction, words) else []
    if clause.whole_table:
        sentences.append(words.say("duplicate.whole_table"))
    return " ".join([*sentences, describe_sanction(sanction, format, words)])


def has_first_step(kind: str, sanction: Sanction, words: Translator) -> bool:
    """Whether something is to be done at the table, before the board is marked."""
    return sanction != NOTHING and f"duplicate.first.{kind}" in words.catalogue.texts


def describe_sanction(sanction: Sanction, format: Format, words: Translator) -> str:
    if sanction == REFEREE_DECIDES:
        return words.say("duplicate.referee")
    sentences = [words.say(f"duplicate.handful.{sanction.handful}")] if sanction.handful else []
    sentences.append(describe_effect(sanction, format, words))
    if sanction.penalty:
        sentences.append(words.say("duplicate.penalty", amount=in_units(sanction.penalty, format, words)))
    else:
        sentences.append(words.say("duplicate.no_penalty"))
    return " ".join(sentences)


def describe_effect(sanction: Sanction, format: Format, words: Translator) -> str:
    if sanction.effect is Effect.FLAT:
        offender, other_side = (
            words.phrase("duplicate.no_note") if mark is None else in_units(mark, format, words)
            for mark in sanction.marks
        )
        return words.say("duplicate.flat", offender=offender, other_side=other_side)
    if sanction.effect is Effect.NONE:
        return words.say("duplicate.unchanged")
    return words.say(f"duplicate.{sanction.effect}.{format if format in IN_MATCH_POINTS else 'notes'}")


def decimal(amount: float, words: Translator, *, padded: bool = False) -> str:
    """To three decimals at most, or exactly if `padded`, with the language's own decimal mark."""
    written = f"{round(amount, 3) + 0.0:.3f}"  # adding zero drops the sign of -0
    written = written if padded else written.rstrip("0").rstrip(".")
    return written.replace(".", words.phrase("duplicate.decimal_mark"))


def in_units(amount: float, format: Format, words: Translator) -> str:
    unit = "points" if format is Format.FREE else "pm" if format in IN_MATCH_POINTS else "percent"
    return words.phrase(f"duplicate.unit.{unit}", n=decimal(amount, words))
