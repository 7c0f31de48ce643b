"""`/v1/auctions/resolve`: who has taken, and who may bid what?"""

from msgspec import Struct

from tarot_api.common.faults import Fault, describe_faults
from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation
from tarot_rules import questions
from tarot_rules.book.auction import Bid, legal_bids
from tarot_rules.core.bounds import Input, Players, Seat
from tarot_rules.core.ruleset import Contract, HouseRules, rule_set
from tarot_rules.core.table import TABLES
from tarot_rules.record.record import Bids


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


@operation("/v1/auctions/resolve", {"players": 4, "dealer": 3, "bids": ["petite", "pass", "garde"]})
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
