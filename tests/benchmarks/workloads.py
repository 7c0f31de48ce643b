"""The requests that are measured."""

from tarot_api.common import examples
from tests.support.bots import played_hand

_GAMES = played_hand(4, 0)
_MIDDLE = _GAMES[-36]

RULINGS = {
    "moves/legal": {"hand": examples.DEAL["hands"][0], "trick": ["C8", "T5"]},
    "tricks/resolve": {"players": 4, "cards": ["S2", "EX", "SK", "S3"], "leader": 1, "attack": [0]},
    "hands/score": {"players": 4, **examples.SUMMARY},
    "deals/validate": examples.DEAL,
}
WHOLE_HANDS = {
    "games/audit": {"record": _GAMES[-1].record},
    "games/act": {
        "record": _MIDDLE.record,
        "action": {"seat": _MIDDLE.to_act, "card": _MIDDLE.options.cards[0]},
    },
}
