"""What best play found, in sentences."""

from collections.abc import Iterator

from tarot_api.language.words import Translator
from tarot_rules.arbitration.best_play import Choice, Solution, ValuedCard
from tarot_rules.arbitration.gain import Gain
from tarot_rules.core.cards import Card


def explain_solution(solution: Solution, choice: Choice, words: Translator) -> str:
    sentences = [*_values(solution, choice, words), *_contract(solution, choice, words)]
    if solution.can_make is not None:
        sentences.append(words.say("solve.face_up"))
    return " ".join(sentences)


def _values(solution: Solution, choice: Choice, words: Translator) -> Iterator[str]:
    if not solution.best:
        yield words.say("solve.undecided")
        return
    yield words.say(
        "solve.best",
        seat=choice.ending.to_play,
        number=choice.ending.trick.trick_number,
        best=words.listed([words.card(card.card) for card in solution.best], "word.or"),
        **_figures(solution.best[0]),
    )
    if played := solution.played:
        if played not in solution.best:
            key = "solve.played" if played.legal else "solve.played_illegal"
            yield words.say(key, card=played.card, **_figures(played))
        if solution.gain and solution.gain.unit:
            yield from _gain(solution.gain, played.card, words)
        else:
            yield words.say("solve.level", card=played.card)


def _figures(valued: ValuedCard) -> dict[str, int]:
    result = valued.score.result
    return {"unit": valued.score.unit, "points": result.half_points, "oudlers": result.oudlers}


def _gain(gain: Gain, card: Card, words: Translator) -> Iterator[str]:
    """Card points and oudlers come first, since they are what a referee gives back."""
    half_points, oudlers = gain.pile.half_points, gain.pile.oudlers
    more, less = _pile(half_points, oudlers, words), _pile(-half_points, -oudlers, words)
    case = "traded" if more and less else "gained" if more else "lost" if less else "same_pile"
    yield words.say(f"solve.{case}", card=card, side=gain.side, more=more, less=less)
    bonuses = {
        "petit_au_bout": (gain.as_played.petit_au_bout, gain.at_best.petit_au_bout),
        "slam": (gain.as_played.slam_by, gain.at_best.slam_by),
    }
    for bonus, (as_played, at_best) in bonuses.items():
        if as_played is not at_best:
            yield words.say(f"solve.{bonus}", as_played=as_played or "nobody", at_best=at_best or "nobody")
    key = "solve.unit_gained" if gain.unit > 0 else "solve.unit_lost"
    yield words.say(key, side=gain.side, amount=abs(gain.unit))


def _pile(half_points: int, oudlers: int, words: Translator) -> str:
    """Those of the two figures that are above zero."""
    parts = []
    if half_points > 0:
        key = "solve.card_point" if half_points == 2 else "solve.card_points"
        parts.append(words.phrase(key, points=half_points))
    if oudlers > 0:
        parts.append(words.phrase("solve.oudlers", oudlers=oudlers))
    return words.listed(parts)


def _contract(solution: Solution, choice: Choice, words: Translator) -> Iterator[str]:
    before, after = solution.can_make, solution.can_make_as_played
    if before is not None:
        yield words.say("solve.can_make" if before else "solve.cannot_make")
    if after is not None:
        case = "unchanged" if after is before else "can_make" if after else "cannot_make"
        yield words.say(f"solve.as_played.{case}", card=choice.played)
