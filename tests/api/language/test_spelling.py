import pytest

from tarot_api.language.spelling import possible_cards, read_bid, read_card
from tests.support import book
from tests.support.asking import problem


@pytest.mark.parametrize(
    ("code", "spellings"),
    [
        ("HK", "KH|kh|hk|R♥|♥R|♥️ R|K♡|roi de cœur|ROI DE COEUR|le roi de cœur|king of hearts| HK "),
        ("S10", "10S|10 ♠|dix de pique|ten of spades"),
        ("H1", "AH|1H|as de cœur|ace of hearts|A♥"),
        ("DN", "C ♦|C♦|ND|cavalier de carreau|knight of diamonds"),
        ("CQ", "D♣|QC|dame de trèfle|dame de trefle"),
        ("C1", "As ♣|♣A"),
        ("S1", "AS|as de pique"),
        ("T21", "21A|21 A|atout 21|21 d'atout|21 d’atout|t21|21T|21 of trumps"),
        ("T1", "as d'atout|petit|Le Petit|1A"),
        ("EX", "excuse|Exc|fou|l'Excuse|ex"),
    ],
)
def test_a_card_is_read_as_people_write_it(code, spellings):
    assert {read_card(text) for text in spellings.split("|")} == {code}


def test_every_code_and_every_name_reads_as_its_own_card(client):
    cards = client.get("/v1/cards").json()["cards"]
    assert [card["code"] for card in cards] == book.DECK
    assert [card["points"] for card in cards] == list(map(book.value, book.DECK))
    for card in cards:
        for text in (card["code"].lower(), card["name_fr"], card["name_en"]):
            assert read_card(text.partition(" (")[0]) == card["code"]


@pytest.mark.parametrize(
    ("text", "candidates"),
    [
        ("RC", "HK DK CK"),
        ("DC", "HQ DN DQ CQ"),
        ("7C", "H7 D7 C7"),
        ("7T", "C7 T7"),
        ("AC", "H1 D1 C1"),
        ("RP", "SK"),
    ],
)
def test_what_a_french_player_could_mean_otherwise_is_refused(text, candidates):
    assert (read_card(text), list(possible_cards(text))) == (None, candidates.split())
    (error,) = problem("moves/legal", hand=[text])["errors"]
    assert error["suggestions"] == candidates.split()
    assert all(f"({code})" in error["detail"] for code in candidates.split())


@pytest.mark.parametrize(
    "text", ["", "21", "T22", "T0", "S11", "T1 1", "2 1A", "KT", "roi", "♥", "H٣", "S1\x00"]
)
def test_anything_else_is_no_card(text):
    assert read_card(text) is None


@pytest.mark.parametrize(
    ("text", "bid"),
    [
        ("prise", "petite"),
        ("Garde Sans", "garde_sans"),
        ("garde-sans le chien", "garde_sans"),
        ("GS", "garde_sans"),
        ("GC", "garde_contre"),
        (" PASSE", "pass"),
        ("g", None),
    ],
)
def test_a_bid_is_read_as_people_say_it(text, bid):
    assert read_bid(text) == bid
