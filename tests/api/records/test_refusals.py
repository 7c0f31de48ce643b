"""What is unclear is refused, with its line and its cause."""

import random

import pytest

from tarot_api.common.decoding import Reader
from tarot_api.common.language.words import Language, words_in
from tarot_api.common.problems import problem_of
from tarot_rules import Impossible
from tarot_rules.record.record import Record
from tests.api.records.helpers import BY_SEAT, IN_ORDER, parsed, refused

P = "Players: Ann, Bob, Cy, Di\n"
TABLE = "Lead;Ann\nTrick;Ann;Bob;Cy;Di\n"

CASES = [
    ("", None, "is empty"),
    ("Dear referee,\nplease help.", None, "no hand"),
    (b"PK\x03\x04\0\0\0\0", None, "Save it as .xlsx"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81" * 9, None, "not text"),
    (b"#" * 100_001, None, "more than 100000 characters"),
    (P + "Note: x\n" * 400, 301, "more than 300 lines"),
    (P + "1. " + "S1 " * 999, 2, "more than 2000 characters"),
    ('{"players": 4,\n "taker": ,}', 2, "not valid JSON"),
    ('{"players": 4, "dog": ["7C"]}', None, "At /record/dog/0"),
    ("Taker: Ann\n1. S1 S2 S3 S4", 1, "players are not given"),
    ("Players: Ann, Bob", 1, "not 2"),
    ("Players: Jean Paul Marie Luc", 1, "with commas"),
    (f"Players: Ann, Bob, {'y' * 41}", 1, "1 to 40 characters"),
    (P + P, 2, "already given"),
    (P + "Taker: Ann\nPreneur: Bob", 3, "already given on line 2"),
    ("Takr: Ann\n" + P, 1, 'Did you mean "Taker"'),
    ("Takr Ann\n" + P, 1, "neither a header"),
    ("Attacker: Ann\n" + P, 1, "neither a header"),
    (P + "Poigne Ann: simple", 2, 'Did you mean "Poignée"'),
    (P + "Hand Ann S1 S2", 2, "neither a header"),
    (P + "Taker: 3", 2, "choose Ann, Bob, Cy or Di"),
    ("Players: 4\nTaker: West", 2, "Seat 0 to Seat 3"),
    ("Players: Ann, Bob, Ann\nTaker: Ann", 2, "Seat 0 or Seat 2"),
    (P + "Contract: gadre", 2, 'Did you mean "garde"'),
    (P + "Contract: pousse", 2, "no pousse"),
    (P + "Slam: yes", 2, "announced or only made"),
    (P + "Rules: belote", 2, "no preset"),
    (P + "Rule base: 30\nRule rounding: 7", 3, "1, 5 or 10"),
    (P + "Rule bas: 30", 2, 'Did you mean "base"'),
    (P + "Misère Ann: hearts", 2, "trumps or courts"),
    (P + "Bids: " + "pass " * 21, 2, "the most is 20"),
    (P + "Dealer: Di\nBids: garde, pass, pass, pass\nTaker: Bob", 4, "not those of the bids"),
    (P + "S1 S2 S3 S4", 2, "starts with its number"),
    (P + "1. S1 S2 S3 22", 2, "from 1 to 21"),
    (P + "1. S1 roi de couer", 2, '"roi de couer" is not a card'),
    (P + "1. 5 ♦ 10", 2, "more than one way"),
    (P + "1. S1 S2 S3 S4 S5", 2, "5 cards for 4 players"),
    (P + "1. S1 S2 S3\n2. H1", 2, "Only the last trick"),
    (P + "1. S1 S2 S3 S4\n1. H1", 3, "rising order"),
    (P + "19. Ann: S1", 2, "only 18 tricks"),
    (P + "Lead: Ann\n1. Bob: S1", 3, "two players"),
    (P + "Lead: Ann\n7. S1", 2, "is for trick 1"),
    ("Trick;Ann;Bob;Cy\n1;1;2;3", 2, "Lead or a Dealer"),
    (TABLE + "1;1;2;3;4\n5;5;6;7;8", 4, "follows a gap"),
    (P + TABLE + "1;1;;3;4", 4, "no card for Bob"),
    (TABLE + "1;;2;3;4", 3, "Ann, who had the lead"),
    (TABLE + "1;1;2;3;4;5", 3, "no heading"),
    (TABLE + "1;1;2;3;4\n2;5*;6*;7;8", 4, "two players"),
    (TABLE + "1;1;2;3;4\n#REF!;5;6;7;8", 4, "neither a header"),
    (TABLE + "1  1  2  4", 3, "spaces do not show"),
    (TABLE + "1;1;2;3;4\nTrick;Di;Cy;Bob;Ann", 4, "comes once"),
    (P + "Trick;Ann;Bob;Cy", 2, "each of the 4 players"),
    ("Trick;1;2;3;4", 1, "seats or the order of play"),
    ("Pli;Nord;Sud;Est;Ouest", 1, "not in playing order"),
    ("Lead;Ann\nAnn;Bob;Cy;Trick", 2, "no trick number stands"),
    ("Lead;Ann\nAnn;Bob;Cy;Trick\n1;2;3;1\n4;5;6;", 4, "nothing in the column of the trick numbers"),
    (BY_SEAT.encode("cp1252", "replace"), 7, "lost its suit symbol"),
    (TABLE + "1;6â™¦", 3, "lost its suit symbol"),
]


@pytest.mark.parametrize(("text", "line", "cause"), CASES, ids=[case[2] for case in CASES])
def test_line_and_cause(text, line, cause):
    english, french = refused(text)[0], refused(text, "fr")[0]
    assert (english.line, french.line) == (line, line)
    assert cause in english.detail
    assert french.detail != english.detail
    if line:
        assert english.detail.startswith(f"Line {line}: ")
        assert french.detail.startswith(f"Ligne {line}\u00a0: ")


def test_every_bad_card_is_listed_with_its_candidates():
    errors = refused(P + "1. RC S2 S3 S4\n\n2. H1 7T H3 H4")
    assert [(error.line, set(error.suggestions)) for error in errors] == [
        (2, {"HK", "DK", "CK"}),
        (4, {"C7", "T7"}),
    ]


def test_errors_are_capped():
    assert len(refused(P + "".join(f"{number}. zz\n" for number in range(1, 99)))) == 20


def test_a_damaged_text_gives_a_valid_record_or_a_422():
    rng, reader = random.Random(7), Reader(Record)
    scraps = [*"\";,\t|:*#?-()\n \\'0٣²\0", "none", "Pli", "Seat 9", "Rule ", "Handful", "Hand", "\\u{d800}"]
    extras = "Rule multipliers.garde: 3\nHandful Anne: simple, 1 2\nHand Denis: S1\nBids: garde\n"
    for _ in range(300):
        text = rng.choice([IN_ORDER, BY_SEAT])[:130].rpartition("\n")[0] + "\n" + rng.choice(["", extras])
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(scraps) + text[at + rng.choice([0, 1, 6]) :]
        try:
            record = parsed(text)
        except Impossible as error:
            assert problem_of(error, words_in(Language.FR)).status == 422
        else:
            reader.from_data(record)
