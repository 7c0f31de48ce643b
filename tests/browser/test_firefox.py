"""The desk's main jobs, in a second engine. They are one test, since Firefox is slow to start."""

from tests.browser.desk import NAMES, stored
from tests.browser.firefox import firefox_in
from tests.support.serving import wait_until


def test_the_main_jobs_are_done_in_firefox(service, tmp_path):
    with firefox_in(tmp_path) as desk:
        desk.visit(service.url)
        desk.press("example")
        assert desk.texts("#status") == ["3 of trumps: not legal"]

        desk.press("tab-evening")
        for seat, name in enumerate(NAMES):
            desk.type(f"name-{seat}", name)
        desk.press("score-hand", "taker-0", "oudlers-2")
        desk.type("points", "45")
        desk.press("to-evening")
        assert desk.figures("#totals") == [174, -58, -58, -58]

        desk.press("tab-incident", "kind-card_exposed", "seat-0-2", "taker-0", "to-evening")
        assert "warning for Léa" in desk.texts("#row-1")[0]

        desk.press("tab-audit", "cell-1-0", "led-by-0")
        desk.press(*(f"pick-{card}" for card in ["HK", "D9", "H5", "H2", "HQ", "H10"]), "picker-done")
        assert desk.texts("#status")[0].startswith("One fault")

        desk.visit(f"{service.url}/#evening")
        assert desk.figures("#totals") == [174, -58, -58, -58]
        desk.press("save-evening")
        (saved,) = wait_until(lambda: [file for file in tmp_path.glob("tarot-*.json") if file.stat().st_size])

        first = stored("evening-1.json")
        desk.visit(f"{service.url}/{first['link']}")
        assert desk.figures("#totals") == first["totals"]

        desk.run("localStorage.clear(); sessionStorage.clear()")
        desk.visit(f"{service.url}/#evening")
        desk.type("file", str(saved))
        wait_until(lambda: desk.figures("#totals") == [174, -58, -58, -58])
        assert "one warning" in desk.texts("#standings")[0]
