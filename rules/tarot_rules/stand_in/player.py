"""The stand-in's turn, in any phase. He chooses among the view's options, so he obeys every house rule."""

from tarot_rules.core.cards import set_of
from tarot_rules.core.faults import Impossible
from tarot_rules.game.action import Action
from tarot_rules.game.view import View
from tarot_rules.stand_in.before_play import choose_bid, choose_call, choose_discard, has_sure_slam
from tarot_rules.stand_in.card_play import choose_card
from tarot_rules.stand_in.maxims import Maxim, Suggestion
from tarot_rules.stand_in.memory import Memory


def suggest(view: View) -> Suggestion:
    """`view` is that of the seat to act."""
    seat, options, hand = view.to_act, view.options, set_of(view.hand)
    if seat is None:
        raise Impossible("hand_is_over", ("record",), phase=view.phase)
    if options.bids:
        bid, maxim = choose_bid(view)
        return Suggestion(Action(seat, bid=bid), maxim)
    if options.calls:
        return Suggestion(Action(seat, call=choose_call(hand, options.calls)), Maxim.CALL_MISSING_COURT)
    if options.discard:
        discard, maxim = choose_discard(hand, options.discard, view.called)
        return Suggestion(Action(seat, discard=discard), maxim)
    if view.trick is None:
        slam = has_sure_slam(hand, set_of(view.discard))
        return Suggestion(Action(seat, slam=slam), Maxim.ANNOUNCE_SURE_SLAM if slam else Maxim.RISK_NO_SLAM)
    if options.handfuls:
        return Suggestion(Action(seat, handful=options.handfuls[-1].cards), Maxim.SHOW_HANDFUL)
    if options.miseres:
        return Suggestion(Action(seat, misere=options.miseres[0]), Maxim.DECLARE_MISERE)
    card, maxim = choose_card(Memory(view, seat, view.trick))
    return Suggestion(Action(seat, card=card), maxim)
