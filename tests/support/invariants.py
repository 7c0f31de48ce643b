"""What must be true of every hand, for the property tests and the soak."""

import msgspec

from tests.support import book


def check_hand(games, rules):
    """`games` is each step of one hand."""
    for game in games[:-1]:
        options = game.options
        assert options.bids or options.calls or options.discard or options.slam or options.cards
    end = msgspec.to_builtins(games[-1].view(None))
    score = end["score"]
    if score is None:
        assert end["annulment"] in ("petit_sec", "all_passed")
        return
    tricks = [(trick["leader"], list(trick["cards"])) for trick in end["tricks"]]
    aside = list(end["discard"] or end["dog"])
    played = [card for _, cards in tricks for card in cards]
    assert book.in_order(played + aside) == book.DECK
    assert sum(score["scores"]) == 0
    assert sum(line["amount"] for line in score["lines"]) == score["unit"]

    players = end["players"]
    held = [[cards[(seat - leader) % players] for leader, cards in tricks] for seat in range(players)]
    for number, (leader, cards) in enumerate(tricks):
        for turn, card in enumerate(cards):
            assert card in book.legal(held[(leader + turn) % players][number:], cards[:turn])
        if number + 1 < len(tricks):
            assert tricks[number + 1][0] == (leader + book.winning_turn(cards)) % players

    mine = [] if end["contract"] == "garde_contre" else aside
    attack, excuse_rule = {end["taker"], end["partner"]}, end["rules"]["excuse_last_trick"]
    points, *others, _ = book.count(tricks, attack, mine, excuse_rule=excuse_rule)
    assert [2 * points, *others] == list(score["result"].values())
    if rules is None:
        assert score["unit"] == book.unit_of(end, tricks, aside)
