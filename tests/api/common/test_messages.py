import re
from pathlib import Path
from string import Formatter

import pytest

import tarot_rules
from tarot_api.common.language import sources
from tarot_api.common.language.words import Language, words_in
from tarot_rules.arbitration.claim import ClaimVerdict
from tarot_rules.arbitration.codes import ARTICLES
from tarot_rules.arbitration.kinds import Finding, Group, IncidentKind
from tarot_rules.arbitration.terms import Outcome
from tarot_rules.book.play import Duty
from tarot_rules.book.score import Oddity
from tarot_rules.core.faults import FaultCode
from tarot_rules.scoring.slips import Slip
from tarot_rules.stand_in.maxims import Maxim
from tests.support.asking import ask

ENGLISH, FRENCH = (words_in(language).catalogue.texts for language in (Language.EN, Language.FR))


def facts(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_both_languages_say_the_same_things_with_the_same_facts():
    assert ENGLISH.keys() == FRENCH.keys()
    assert [key for key in ENGLISH if facts(ENGLISH[key]) != facts(FRENCH[key])] == []
    assert [key for key, text in ENGLISH.items() if text == FRENCH[key] and text.count(" ") > 3] == []


@pytest.mark.parametrize(
    ("table", "codes"),
    [
        ("fault", FaultCode),
        ("rule", FaultCode),
        ("duty", Duty),
        ("fault", IncidentKind),
        ("incident", IncidentKind),
        ("incident_group", Group),
        ("outcome", Outcome),
        ("slip", Slip),
        ("warning", Oddity),
        ("claim", ClaimVerdict),
    ],
)
def test_every_code_has_its_sentence(table, codes):
    assert set(codes) <= {key.split(".")[1] for key in ENGLISH if key.startswith(f"{table}.")}


def test_the_french_is_that_of_the_table():
    assert [
        key
        for key, text in FRENCH.items()
        if re.search("palier|budget|prémisse|irréparable|répond d'une", text, re.I)
    ] == []


def test_every_error_of_the_rules_has_its_sentence():
    source = "".join(file.read_text() for file in Path(tarot_rules.__file__).parent.rglob("*.py"))
    reasons = set(re.findall(r'(?:Impossible|LeaderUnknown|Cause|form)\(\s*"([\w.]+)"', source))
    assert len(reasons) > 40
    # The library's own error for a wrong type never reaches the service.
    assert {reason for reason in reasons if f"error.{reason}" not in ENGLISH} == {"invalid_request"}


def test_every_fault_and_remedy_has_its_source():
    assert set(sources.OF_FAULT) == set(FaultCode)
    assert all(set(code) == {*IncidentKind, *Finding} for code in ARTICLES.values())


@pytest.mark.parametrize(
    ("query", "header", "french"),
    [
        ("", "", False),
        ("?lang=fr", "en", True),
        ("?lang=en", "fr", False),
        ("", "fr-CA,fr;q=0.9,en;q=0.8", True),
        ("", "de, fr;q=0.3, en;q=0.2", True),
        ("", "fr;q=0.2, en", False),
        ("", "fr;q=0", False),
        ("", "fry, ;;;q=x", False),
    ],
)
def test_the_language_is_the_parameters_else_the_headers_else_english(client, query, header, french):
    headers = {"accept-language": header}
    answer = client.post(f"/v1/moves/legal{query}", json={"hand": ["S1"]}, headers=headers).json()
    error = client.post(f"/v1/moves/legal{query}", json={}, headers=headers).json()
    assert (answer["explanation"].startswith("Aucune"), error["detail"].startswith("Le champ")) == (
        french,
        french,
    )


def test_a_name_is_written_as_it_was_given():
    tricks = [{"leader": 0, "cards": ["H2", "D9", "H5"]}, {"cards": ["HQ", "H7", "H10"]}]
    record = {"players": 3, "names": ["A", "de {card} <b>", "C"], "tricks": tricks}
    assert ask("games/audit", record=record)["faults"][0]["message"].startswith("de {card} <b> discarded")


def test_errors_and_scores_use_the_names(client):
    record = {"names": ["Anne", "Marc", "Luc"], "taker": 0, "contract": "garde", "remaining": [None] * 3}
    assert (
        "what Anne holds"
        in client.post("/v1/games/claim", json={"record": record, "seat": 0}).json()["detail"]
    )
    (fault,) = ask("games/audit", record=record, claimed_scores=[2, -1, 0])["faults"]
    assert "Anne 2, Marc -1, Luc 0" in fault["message"]


def test_every_maxim_has_a_sentence():
    assert {f"maxim.{maxim}" for maxim in Maxim} <= words_in(Language.EN).catalogue.texts.keys()
