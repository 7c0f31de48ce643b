"""The deal, the auction, the call, the discard and handfuls."""

from typing import Annotated

from msgspec import Meta, Struct

from tarot_api.language import sources
from tarot_api.language.words import Translator
from tarot_api.operations import examples
from tarot_api.operations.operation import Topic
from tarot_api.wire.faults import Fault, describe_faults
from tarot_rules import questions
from tarot_rules.book import call, declarations, discard
from tarot_rules.book.auction import Bid, legal_bids
from tarot_rules.book.deal import Deal, Redeal, redeal
from tarot_rules.book.declarations import HandfulOption, HandfulSize
from tarot_rules.book.discard import DiscardOptions
from tarot_rules.core.bounds import Cards, Input, Players, Seat
from tarot_rules.core.cards import KINGS, Card, cards_in, exactly, holds, set_of
from tarot_rules.core.ruleset import CallableCards, Contract, HouseRules, rule_set
from tarot_rules.core.table import TABLES
from tarot_rules.record.record import Bids

GROUP = Topic("Before the play", "The deal, the auction, the call, the discard and handfuls.")


class DealRequest(Input, frozen=True):
    """The cards as they were dealt."""

    hands: Annotated[tuple[Cards, ...], Meta(min_length=3, max_length=5)]
    """The hands, by seat."""
    dog: Cards
    """The dog."""
    players: Players | None = None
    """3, 4 or 5. By default, the number of hands."""
    pack: Cards | None = None
    """The 78 cards in the order dealt, to check the dealing too. Needs `dealer`."""
    dealer: Seat | None = None
    """The dealer's seat."""
    rules: HouseRules | None = None
    """The preset and the house rules."""


class DealCheck(Struct):
    """Whether a deal is regular."""

    valid: bool
    """Whether the deal may be played."""
    faults: list[Fault]
    """Everything that is wrong with it."""
    redeal: Redeal | None
    """Who deals again, if it may not."""
    explanation: str
    """What happens next, in a sentence."""


@GROUP.operation("/v1/deals/validate", examples.DEAL)
def validate_deal(request: DealRequest, words: Translator) -> DealCheck:
    """Validate a deal

    Finds cards dealt twice or not at all, wrong counts and petit sec. With `pack`, it also checks the
    packets and how the dog was made.
    """
    table = TABLES[request.players or len(request.hands)]
    deal, rules = Deal.of(request.hands, request.dog), rule_set(request.rules)
    faults = questions.judge_deal(deal, table, rules, pack=request.pack, dealer=request.dealer)
    again = redeal(faults)
    return DealCheck(
        not faults, describe_faults(faults, rules, words), again, words.say(f"deal.{again or 'valid'}")
    )


class AuctionRequest(Input, frozen=True):
    """The bids so far."""

    players: Players
    """3, 4 or 5."""
    dealer: Seat
    """The dealer's seat."""
    bids: Bids
    """The bids so far, from the dealer's right."""
    rules: HouseRules | None = None
    """The preset and the house rules."""


class AuctionResult(Struct):
    """Where an auction stands."""

    valid: bool
    """Whether every bid is allowed."""
    faults: list[Fault]
    """The bids that are not."""
    complete: bool
    """Whether everybody has spoken."""
    taker: int | None
    """Who made the best valid bid so far."""
    contract: Contract | None
    """The best valid bid so far."""
    to_act: int | None
    """Who speaks next."""
    legal: tuple[Bid, ...]
    """What he may say, rising from `pass`."""
    explanation: str
    """Where the auction stands, in a sentence."""


@GROUP.operation("/v1/auctions/resolve", {"players": 4, "dealer": 3, "bids": ["petite", "pass", "garde"]})
def resolve_auction(request: AuctionRequest, words: Translator) -> AuctionResult:
    """Resolve an auction

    There is one round, from the dealer's right, unless the house rule `auction` says otherwise. Each player
    passes or bids above the standing bid.
    """
    table, rules = TABLES[request.players], rule_set(request.rules)
    judged = questions.judge_auction(request.bids, request.dealer, table, rules)
    auction = judged.auction
    if auction.to_act is not None:
        explanation = words.say("auction.open", seat=auction.to_act)
    elif auction.taker is not None:
        explanation = words.say("auction.taken", seat=auction.taker, contract=auction.contract)
    else:
        explanation = words.say("auction.all_passed")
    return AuctionResult(
        valid=not judged.faults,
        faults=describe_faults(judged.faults, rules, words),
        complete=auction.to_act is None,
        taker=auction.taker,
        contract=auction.contract,
        to_act=auction.to_act,
        legal=legal_bids(auction, rules),
        explanation=explanation,
    )


class Check(Struct):
    valid: bool | None
    """Whether it is allowed; null if there was nothing to check."""
    faults: list[Fault]
    """Why it is not."""
    explanation: str
    """The rule for this hand, in a sentence."""
    source: str
    """The rule's document and page."""


class CallRequest(Input, frozen=True):
    """The taker's hand at five, and the card that he calls."""

    hand: Cards
    """The taker's 15 cards as dealt."""
    card: Card | None = None
    """The card to check."""
    rules: HouseRules | None = None
    """The preset and the house rules."""


class CallCheck(Check):
    """What may be called, and whether this card may."""

    legal: tuple[Card, ...]
    """The cards that may be called."""


@GROUP.operation("/v1/calls/check", examples.CALL)
def check_call(request: CallRequest, words: Translator) -> CallCheck:
    """Check the call of a partner

    At five the taker calls a king. Holding all four he may call a queen, and so on down to a jack.
    """
    table, rules = questions.AT_FIVE, rule_set(request.rules)
    hand = questions.full_hand(request.hand, table)
    legal = call.callable_cards(hand, table, rules)
    fault = request.card and call.check_call(request.card, exactly(hand), table, rules)
    if not legal:
        rule = "call.none"
    elif rules.callable is CallableCards.ANY_COURT:
        rule = "call.any_court"
    else:
        rule = "call.kings" if legal == KINGS else "call.lower"
    return CallCheck(
        valid=None if request.card is None else not fault,
        faults=describe_faults([fault.at(("card",))] if fault else [], rules, words),
        explanation=words.say(rule),
        source=sources.cited("callable" if rule == "call.any_court" else sources.CALL, rules, words),
        legal=cards_in(legal),
    )


class DiscardRequest(Input, frozen=True):
    """The taker's hand, the dog, and his discard."""

    hand: Cards
    """The taker's whole hand as dealt, without the dog."""
    dog: Cards
    """The dog."""
    discard: Cards | None = None
    """The discard to check."""
    players: Players | None = None
    """3, 4 or 5. By default, what the size of the hand shows."""
    rules: HouseRules | None = None
    """The preset and the house rules."""


class DiscardCheck(Check):
    """How the taker may discard, and whether this discard is allowed."""

    options: DiscardOptions
    """Every discard that is allowed."""
    shown: tuple[Card, ...]
    """The trumps in the discard, which everybody must see."""


@GROUP.operation("/v1/discards/check", examples.DISCARD)
def check_discard(request: DiscardRequest, words: Translator) -> DiscardCheck:
    """Check a discard

    Never a king or an oudler, and a trump only when every other suit card has gone.
    """
    rules = rule_set(request.rules)
    held, count = questions.hand_and_dog(request.hand, request.dog, request.players), len(request.dog)
    options = discard.discard_options(held, count)
    cards = request.discard
    found = [] if cards is None else discard.check_discard(cards, exactly(held), count)
    trumps_are_forced = holds(discard.DISCARDED_IF_FORCED, options.choose_from[0])
    return DiscardCheck(
        valid=None if cards is None else not found,
        faults=describe_faults([fault.at(("discard",)) for fault in found], rules, words),
        explanation=words.say("discard.forced" if trumps_are_forced else "discard.free", count=count),
        source=sources.cited(sources.DISCARD, rules, words),
        options=options,
        shown=cards_in(discard.shown_trumps(set_of(cards or ()) & held)),
    )


class HandfulRequest(Input, frozen=True):
    """A player's hand before his first card, and the handful that he shows."""

    players: Players
    """3, 4 or 5."""
    hand: Cards
    """The whole hand that he plays with: for the taker, after the discard."""
    shown: Cards | None = None
    """The handful to check."""
    discarded_trumps: Cards | None = None
    """The trumps that the taker was forced to discard, which he may show again."""
    rules: HouseRules | None = None
    """The preset and the house rules."""


class HandfulCheck(Check):
    """Which handfuls may be shown, and whether this one is allowed."""

    available: tuple[HandfulOption, ...]
    """Each tier within reach, with one valid way to show it."""
    size: HandfulSize | None
    """The tier of the handful shown, if it is valid."""


@GROUP.operation("/v1/handfuls/check", examples.HANDFUL)
def check_handful(request: HandfulRequest, words: Translator) -> HandfulCheck:
    """Check a handful

    A handful has exactly a tier's number of trumps. The Excuse may be one of them only if no trump stays
    hidden.
    """
    table, rules = TABLES[request.players], rule_set(request.rules)
    hand = questions.full_hand(request.hand, table)
    discarded = questions.forced_discard(request.discarded_trumps or (), hand, table)
    holding, shown = declarations.showable(hand, discarded), request.shown
    tier = declarations.tier_of(shown, None, table, rules)
    found = (
        [] if shown is None else declarations.check_handful(shown, tier, holding, table=table, rules=rules)
    )
    valid = None if shown is None else not found
    tiers = dict(zip(HandfulSize, table.handful_sizes, strict=True))
    return HandfulCheck(
        valid=valid,
        faults=describe_faults([fault.at(("shown",)) for fault in found], rules, words),
        explanation=words.say(
            "handful.tiers", players=table.players, count=declarations.most_to_show(holding), **tiers
        ),
        source=sources.cited(sources.DECLARATIONS, rules, words),
        available=declarations.available_handfuls(hand, discarded, table),
        size=tier if valid else None,
    )
