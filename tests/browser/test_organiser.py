"""A tournament on the organiser's page, from the list to the last printout."""

import csv
import io
import json
import re
import subprocess
from collections import Counter
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.browser.desk import SMALL
from tests.browser.organiser import Organiser, field
from tests.support.asking import ask
from tests.support.serving import ROOT
from tests.support.tournaments import with_results

TABS = ("players", "results", "rulings", "standings", "print", "wall", "files")
STORED = json.loads((ROOT / "tests" / "contract" / "stored" / "tournaments.json").read_text(encoding="utf-8"))


def planned(count, format="free", **more):
    return ask("tournaments/plan", tournament=field(count, format, **more))["tournament"]


def workbook_of(count):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Nom", "Prénom", "Licence", "Club"])
    for number in range(count):
        book.active.append([f"Nom{number:02}", "Zoé", f"07001{number:02}", "Mâcon"])
    book.save(content)
    return content.getvalue()


def play_round(page, round, totals):
    """Types a whole round with the keypad, and adds each figure to the name that stands beside it."""
    page.press("tab-results", f"page-{round}")
    page("#sheets .figure").first.focus()
    for table, names in enumerate(page.names_by_table(), 1):
        figures = [10 * round + table, -30 * table, 8][: len(names) - 1]
        figures.append(-sum(figures))
        totals.update(dict(zip(names, figures, strict=True)))
        page.key_in(*figures)
    page.settle()
    page.says("Every result is in", "#awaited")


def test_a_contest_of_26_from_a_spreadsheet_to_the_csv(organise):
    page, totals = organise(), Counter()
    page.give_file("club.xlsx", workbook_of(26))
    page.says("7 tables", "#room")
    page.choose("rounds", "3")
    page.press("seat", "tab-results")
    assert page.names_by_table()[0] == [f"Nom0{number} Zoé" for number in range(4)]
    assert page("#sheet-1-1 .seat").all_text_contents() == ["North", "South", "East", "West"]
    play_round(page, 1, totals)
    page.says("Round 1 is in. Save the file now.", "#status")
    assert page.document()["results"][0] == {"round": 1, "table": 1, "balances": [-30, 8, 11, 11]}
    page.says("The file is up to date", "#status")
    after_one = dict(totals)

    page.press("tab-players")
    page.fill("names", "Dupont")
    page.press("add")
    assert [(row["Name"], row["Rounds"]) for row in page.rows("#moves")] == [("Dupont", "2, 3")]
    page.press("confirm")
    play_round(page, 2, totals)

    page.press("tab-players", "entrant-5")
    page.choose("entrant-left", "Left after round 2")
    page.press("entrant-save")
    assert [(row["Name"], row["Goes to"]) for row in page.rows("#moves")] == [("Nom05 Zoé", "—")]
    page.press("confirm")
    play_round(page, 3, totals)

    page.press("page-1")
    page.fill("figure-1-1-0", "30")
    page.says("the sign for Nom01 Zoé is reversed", "#sheet-1-1")
    page.says("✗", "#page-1")
    page.fill("figure-1-1-2", "-49")
    expect(page("#sheet-1-1")).to_have_class("card good")
    correction = {"Nom01 Zoé": 60, "Nom00 Zoé": -60}
    totals.update(correction)

    page.press("tab-standings")
    page.says("Final standings", "#standings")
    rows = list(csv.DictReader(io.StringIO(page.download("csv").decode("utf-8-sig"))))
    assert {row["Name"]: int(row["Total"]) for row in rows} == dict(totals)
    assert (len(rows), rows[-1]["Name"], rows[-1]["Licence"]) == (27, "Nom05 Zoé", "'0700105")
    page.choose("after-round", "After round 1")
    shown = {row["Name"]: int(row["Total"]) for row in page.rows("#ranking")}
    assert shown == {name: total + correction.get(name, 0) for name, total in after_one.items()}


def test_an_individual_with_a_revoke(organise):
    page = organise()
    page.fill("names", "\n".join(f"Player {number:03}" for number in range(20)))
    page.press("add")
    page.choose("format", "Duplicate, individual")
    page.press("seat", "tab-results")
    page.start_at("1-1-1-0")
    page.key_in(56, 62, -56, -52, 56)
    notes = ["62.5 / 37.5", "100 / 0", "0 / 100", "25 / 75", "62.5 / 37.5"]  # Fascicule 3, p. 7
    expect(page(".marks")).to_have_text(notes)
    page.page.keyboard.press("Enter")
    page.says("Board 2", ".heading")
    expect(page("#sheets .figure").first).to_be_focused()

    page.press("tab-rulings")
    page.choose("ruling-who", "Player 000")
    page("#ruling-kind").select_option("revoke_consumed")
    expect(page("#ruling-give")).to_be_disabled()
    page.choose("ruling-board", "1")
    page.press("ruling-give")
    page.says("Fascicule 3", "#rulings")
    page.press("tab-standings")
    (offender,) = (row for row in page.rows("#ranking") if row["Name"] == "Player 000")
    # His 62.5 comes down to 40, and he pays half a per cent.
    assert (offender["Line"], offender["Total"], offender["Penalties"]) == ("North", "39.500", "0.500")


def test_names_typed_in_a_row_all_arrive_and_a_field_with_no_movement_is_told_the_nearest(organise):
    page, names = organise(), ["Ana", "Ben", "Cléo", "Dan", "Éva"]
    page("#names").focus()
    held = page.held_request("entrants/parse", lambda: page.key_in(*names))
    held.continue_()
    expect(page("#entrants td button")).to_have_text(names)
    page.press("entrant-1", "entrant-remove")
    page.choose("format", "Duplicate, individual")
    page.says("no movement for 4 entrants here. The nearest field that has one is 12", "#room")
    page.fill("names", "Name;Licence\nGuy;12\nLuc;12")
    page.press("add")
    page.says("Line 3", "#names-errors")


def test_an_earlier_warning_shows_and_a_repeat_costs_500(organise):
    page = organise()
    page.seat(field(12, rulings=[{"kind": "phone_rang", "entrants": [3]}]))
    page.press("tab-rulings")
    page.choose("ruling-who", "Player 003")
    page.says("Already warned for: Telephone rang", "#new-ruling")
    page.choose("ruling-kind", "Telephone rang")
    page.says("500 points", "#ruling-effect")
    page.press("ruling-give", "ruling-remove-0")
    assert page.document()["rulings"] == [{"kind": "phone_rang", "entrants": [3], "round": 1}]


def test_by_rank_seats_the_next_round_once_the_results_are_in(organise):
    page, totals = organise(), Counter()
    page.seat(field(8, movement="by_rank", rounds=2))
    page.press("tab-results", "page-2", "seat-next")
    page.says("while a result is missing", "#proposal")
    page.press("cancel")
    play_round(page, 1, totals)
    page.press("page-2", "seat-next", "confirm")
    assert set(page.names_by_table()[0]) == {name for name, _ in totals.most_common(4)}


def test_the_cut_is_shown_before_it_is_made_and_the_first_session_stays(organise):
    page = organise()
    day = planned(20, rounds=1, title="Cup")
    day["results"] = [{"round": 1, "table": t, "balances": [t, 10 * t, 20 * t, -31 * t]} for t in range(1, 6)]
    page.open_document(day)
    page.press("tab-standings")
    page.fill("keep", "16")
    assert [row["Total"] for row in page.rows("#cut")] == ["-62", "-93", "-124", "-155"]
    page.says("weight of 1.15", "#next-session")  # for a cut of 20 % (Fascicule 2, p. 28)
    page.press("begin-next")
    expect(page("#room .card")).to_have_count(4)
    page.press("tab-files")
    expect(page("#files h3")).to_have_text(["Cup", "Cup"])


@pytest.mark.parametrize("case", STORED, ids=lambda case: case["name"])
def test_a_stored_document_opens_whole(organise, case):
    page, tournament = organise(), case["request"]["tournament"]
    page.open_document(tournament)
    page.press(*(f"tab-{tab}" for tab in TABS))
    page.lacks("#alerts p")
    assert page.document() == tournament


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Name\nAna", "not a tournament's file"),
        (json.dumps(field(4, title="é"), ensure_ascii=False).encode("cp1252"), "UTF-8"),
        (b'{"format": "free", "entrants": [], "entrants": []}', "comes twice"),
        (json.dumps({"tournament": field(4), "results": []}).encode(), "“results” is outside"),
        (json.dumps(field(4, version=2)).encode(), "/tournament/version"),
    ],
    ids=["a list", "not UTF-8", "a field twice", "a field outside", "a later version"],
)
def test_a_file_that_would_lose_something_is_refused_with_its_cause(organise, content, cause):
    page = organise("#files")
    page.give_file("day.json", content)
    page.says(cause, "#alerts")
    page.lacks("#files .card")


def test_typing_among_600_touches_one_table_and_needs_no_answer(organise):
    page = organise()
    page.open_document(planned(600))
    page.press("tab-results")
    page.start_at("1-75-2")
    # Drawing a field reads its value, so the fields that are read are the ones that are drawn.
    page.page.evaluate("""() => {
        window.drawn = new Set();
        const { get, set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value");
        const counted = function () { drawn.add(this.closest(".card").id); return get.call(this); };
        Object.defineProperty(HTMLInputElement.prototype, "value", { get: counted, set });
    }""")
    held = page.held_request("tournaments/score", lambda: page.key_in(100, 20, -30, 90))
    page.says("sum to +180", "#sheet-1-75")
    expect(page("#figure-1-76-2")).to_be_focused()
    held.continue_()
    page.says("is reversed", "#sheet-1-75")
    assert page.page.evaluate("[...drawn]") == ["sheet-1-75"]


def printed(page, printout, folder):
    """The text of each page, with the browser's own header and footer asked for."""
    page("#printout").select_option(printout)
    page.settle()
    file = Path(folder, f"{printout}.pdf")
    page.page.pdf(path=file, prefer_css_page_size=True, display_header_footer=True)
    assert "(A4)" in subprocess.check_output(["pdfinfo", file], text=True)
    pages = subprocess.check_output(["pdftotext", "-layout", file, "-"], text=True).split("\f")[:-1]
    assert not re.search("127.0.0.1|Tournaments|Printout|Save", "".join(pages))
    return pages


def names_on(text):
    return re.findall(r"Player \d+", text)


def test_the_printouts_of_free_deals_name_everybody_and_cut_no_table(organise, tmp_path):
    page, day = organise(), with_results(planned(120))
    everybody = [entrant["name"] for entrant in day["entrants"]]
    page.open_document(day)
    page.press("tab-print")
    for printout in ("by_table", "by_name", "routes", "standings"):
        pages = printed(page, printout, tmp_path)
        assert (len(pages) > 1, sorted(names_on("".join(pages)))) == (True, everybody), printout
    for text in printed(page, "by_table", tmp_path):
        assert len(names_on(text)) == 4 * len(re.findall(r"Table \d", text))
    for text in printed(page, "routes", tmp_path):
        assert len(re.findall("North|South|East|West", text)) == 5 * len(names_on(text))
    for text in printed(page, "table_sheets", tmp_path):
        assert text.count("Round 5, table") == text.count("Initials") == len(names_on(text)) / 4 > 0


def test_the_printouts_of_duplicate_keep_each_sheet_on_one_page(organise, tmp_path):
    page = organise()
    page.open_document(with_results(planned(44, "individual")))
    page.press("tab-print")
    sheets = printed(page, "travelling_sheets", tmp_path)
    assert "Board 1 · North deals, North takes" in sheets[0]
    assert [len(names_on(text)) for text in sheets] == [44 * text.count("Board") for text in sheets]
    for text in printed(page, "own_boards", tmp_path):
        assert len(re.findall("Attack|Defence", text)) == 22 * len(names_on(text)) > 0
    assert "PCN" in printed(page, "standings", tmp_path)[0]


def test_a_quadrettes_64_boards_fit_on_one_page(organise, tmp_path):
    page = organise()
    page.open_document(with_results(planned(17, "quadrettes")))
    page.press("tab-print")
    for text in printed(page, "own_boards", tmp_path):
        assert len(re.findall("Attack|Defence", text)) == 64 * len(names_on(text)) > 0


def test_a_leaver_in_duplicate_moves_nobody_and_his_tables_await_nothing(organise):
    page = organise()
    page.seat(field(20, "individual"))
    page.press("entrant-0")
    page.choose("entrant-left", "Left after round 3")
    page.press("entrant-save")
    assert [(row["Name"], row["Rounds"]) for row in page.rows("#moves")] == [("Player 000", "4, 5")]
    page.press("confirm", "tab-standings")
    page.says("92 results are missing", "#standings")  # of 100, less two rounds of four boards


def test_teams_are_ranked_by_the_sum_of_their_members(organise):
    page = organise()
    entrants = [{"name": f"Player {number}", "team": f"Duo {number // 2}"} for number in range(20)]
    page.seat({"format": "free", "entrants": entrants})
    play_round(page, 1, totals := Counter())
    page.press("tab-standings")
    sums = {f"Duo {n}": totals[f"Player {2 * n}"] + totals[f"Player {2 * n + 1}"] for n in range(10)}
    assert {row["Team"]: int(row["Total"]) for row in page.rows("#teams")} == sums


def test_the_wall_follows_the_first_window(organise):
    page = organise()
    page.seat(field(12))
    page.press("tab-wall")
    with page.page.expect_popup() as popup:
        page.tap("open-wall")
    wall = Organiser(popup.value)
    wall.says("Round 1", "h1")
    page.choose("minutes", "20")
    wall.says("20:00", "#clock")
    page.press("clock-run")
    wall.says("19:5", "#clock")
    play_round(page, 1, totals := Counter())
    wall.says("Round 2", "h1")
    page.press("tab-wall", "shows-standings", "lang-fr")
    wall.says("Classement", "h1")
    assert {row["Nom"]: int(row["Total"]) for row in wall.rows("#ranking")} == dict(totals)
    wall.page.close()


@pytest.mark.parametrize("format", ["free", "triplettes", "quadrettes"])
def test_names_stay_text_and_every_view_fits_a_phone_in_french(organise, format):
    page, name = organise(viewport=SMALL, locale="fr-FR"), "<img src=x onerror=alert(1)>WWWWWWWWWWWW"
    day = with_results(planned(12, format, title=name))
    day["entrants"][0]["name"] = name
    page.open_document(day)
    for tab in TABS:
        page.press(f"tab-{tab}")
        assert (tab, page.overflow(), page("img").count()) == (tab, 0, 0)
    page.press("tab-standings")
    page.says(name, "#ranking")


def test_both_languages_have_the_words_that_the_page_uses(organise):
    english, french = organise().page.evaluate("""Promise.all(["en", "fr"].map(async (code) =>
        (await import(new URL(`words/${code}.js`, document.scripts[0].src))).default))""")
    facts = [
        {key: set(re.findall(r"{\w+}", text)) for key, text in each.items()} for each in (english, french)
    ]
    assert facts[0] == facts[1]
    sources = (ROOT / "api" / "tarot_api" / "pages" / "organiser").rglob("*.js")
    used = {
        key for file in sources for key in re.findall(r'\bt\("([\w.]+)"', file.read_text(encoding="utf-8"))
    }
    assert used - english.keys() == set()


def test_the_desk_links_to_it_and_a_second_visit_fetches_no_script_or_style(visit):
    desk = visit()
    fetched = """performance.getEntriesByType("resource")
        .filter((each) => each.transferSize > 0).map((each) => new URL(each.name).pathname)"""
    desk.press("organiser")
    desk.says("Players", "#tab-players")
    desk("header a[href='/']").click()
    desk.settle()
    assert [path for path in desk.page.evaluate(fetched) if path.endswith((".js", ".css"))] == []
    desk.press("organiser")
    assert [path for path in desk.page.evaluate(fetched) if path.endswith((".js", ".css"))] == []
