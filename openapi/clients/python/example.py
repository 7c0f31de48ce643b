"""Play a hand at five from the options alone, audit it, and read an error."""

import sys
from typing import TypeVar

from tarot_client import Client
from tarot_client.api.disputes import audit_game
from tarot_client.api.games import act, new_game
from tarot_client.api.play import list_legal_moves
from tarot_client.models import (
    Action,
    ActionRequest,
    AuditRequest,
    Bid,
    Card,
    MovesRequest,
    NewGameRequest,
    Options,
    Problem,
)

T = TypeVar("T")


def answer(reply: T | Problem | None) -> T:
    if reply is None or isinstance(reply, Problem):
        raise RuntimeError(reply)
    return reply


def choose(seat: int, options: Options) -> Action:
    """A player who takes a garde if he can, and otherwise the first thing on offer."""
    if options.bids:
        return Action(seat, bid=Bid.GARDE if Bid.GARDE in options.bids else Bid.PASS)
    if options.calls:
        return Action(seat, call=options.calls[0])
    if discard := options.discard:
        return Action(seat, discard=(discard.required + discard.choose_from)[: discard.count])
    if options.slam:
        return Action(seat, slam=False)
    if options.handfuls:
        return Action(seat, handful=options.handfuls[0].cards)
    return Action(seat, card=options.cards[0])


with Client(sys.argv[1], raise_on_unexpected_status=True) as client:
    # The service keeps nothing: each answer holds the record to send with the next action.
    game = answer(new_game.sync(client=client, body=NewGameRequest(players=5, seed="example")))
    record, state = game.record, game.state
    while state.to_act is not None:
        action = choose(state.to_act, state.options)
        result = answer(act.sync(client=client, body=ActionRequest(record, action)))
        if not result.valid:
            raise RuntimeError(result.faults[0].message)
        record, state = result.record, result.state
    print(f"played: {state.contract} by seat {state.taker}, {len(state.tricks)} tricks")

    audit = answer(audit_game.sync(client=client, body=AuditRequest(record)))
    print(f"audit: {audit.verdict}, scores {audit.score and audit.score.scores}")

    # An illegal move is an answer with faults. A request that cannot be true is an error.
    reply = list_legal_moves.sync(client=client, body=MovesRequest([Card.SK, Card.SK]))
    if isinstance(reply, Problem):
        print(f"error: {reply.status} {reply.code} at {reply.errors[0].pointer}")
