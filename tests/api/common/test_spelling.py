import pytest

from tarot_api.common.language import spelling
from tarot_api.common.language.spelling import possible_cards, read_bid, read_card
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
        ("S3", "3P|3 p"),
        ("SK", "RP"),
        ("H9", "9❤️|❤9"),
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
        ("RT", "CK"),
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
    ("bid", "spellings"),
    [
        ("pass", " PASSE|je passe"),
        ("petite", "prise|Take|Small"),
        ("garde", "G|g.|Guard"),
        ("garde_sans", "Garde Sans|garde-sans le chien|GS|G.S.|Garde S|Guard without"),
        ("garde_contre", "GC|Garde C|garde c.|Guard Against"),
        (None, "P|gardes|sans|"),
    ],
)
def test_a_bid_is_read_as_people_say_it(bid, spellings):
    assert {read_bid(text) for text in spellings.split("|")} == {bid}


def test_p_is_petite_only_where_that_is_asked():
    assert spelling.read_contract("P") is None
    assert spelling.read_contract("P", p_is_petite=True) == "petite"
    assert spelling.read_contract("passe", p_is_petite=True) is None


@pytest.mark.parametrize(
    ("text", "size"),
    [("Simple", "simple"), ("Poignée double", "double"), ("TRIPLE handful", "triple"), ("poignée", None)],
)
def test_the_size_of_a_handful(text, size):
    assert spelling.read_handful_size(text) == size


@pytest.mark.parametrize(
    ("text", "side"), [("Attaque", "attack"), ("DÉFENSE", "defence"), ("la défense", "defence"), ("us", None)]
)
def test_a_side(text, side):
    assert spelling.read_side(text) == side


@pytest.mark.parametrize(
    ("text", "bid"),
    [
        ("gadre", "garde"),
        ("garde cotnre", "garde_contre"),
        ("guard witout", "garde_sans"),
        *((unsure, None) for unsure in ("gardes", "garde x", "garde avec", "posse", "gx")),
    ],
)
def test_a_hint_names_the_contract_meant_or_none(text, bid):
    assert spelling.nearest_bid(text) == bid


@pytest.mark.parametrize(
    "text",
    [
        "T22",
        "S15",
        "77 de pique",
        "onze d'atout",
        "reine de coeur",
        "troi de pique",
        "roi de careur",
        "atout",
    ],
)
def test_an_unsure_card_gets_no_hint(text):
    assert spelling.nearest_card(text) is None


def test_no_slip_in_a_name_is_hinted_as_another_card(client):
    hinted = 0
    for card in client.get("/v1/cards").json()["cards"]:
        for name in (card["name_fr"].partition(" (")[0], card["name_en"].partition(" (")[0]):
            dropped = [name[:at] + name[at + 1 :] for at, char in enumerate(name) if char.isalpha()]
            hints = [spelling.nearest_card(text) for text in dropped if read_card(text) is None]
            assert set(hints) <= {card["code"], None}, name
            hinted += hints.count(card["code"])
    assert hinted > 500
