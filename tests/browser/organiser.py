"""The organiser's page, as a volunteer uses it."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.desk import DESKTOP, Desk

READ_TABLE = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
READ_SHEETS = """cards => cards.map(card =>
    [...card.querySelectorAll(".entry label span:last-child")].map(name => name.textContent))"""


def field(count, format="free", **more):
    return {"format": format, "entrants": [{"name": f"Player {n:03}"} for n in range(count)], **more}


class Organiser(Desk):
    @classmethod
    def visiting(cls, new_page, service, fragment="", viewport=DESKTOP, **settings):
        organiser = cls(new_page(viewport=viewport, **settings))
        organiser.page.goto(f"{service.url}/tournament{fragment}")
        organiser.settle()
        return organiser

    def give_file(self, name, content):
        self("#file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})
        self.settle()

    def open_document(self, tournament):
        self.press("tab-files")
        self.give_file("day.json", json.dumps(tournament).encode())

    def seat(self, tournament):
        self.open_document(tournament)
        self.press("seat")

    def key_in(self, *figures):
        """With the keypad alone, from wherever the caret is."""
        for figure in figures:
            self.page.keyboard.type(str(figure))
            self.page.keyboard.press("Enter")

    def start_at(self, figure_id):
        self(f"#figure-{figure_id}").focus()
        self(f"#figure-{figure_id}").select_text()

    def names_by_table(self):
        """Those of the round that is being entered, in the order of the screen."""
        return self("#sheets .card").evaluate_all(READ_SHEETS)

    def rows(self, where):
        headings, *rows = self(f"{where} tr").evaluate_all(READ_TABLE)
        return [dict(zip(headings, row, strict=True)) for row in rows]

    def download(self, button):
        with self.page.expect_download() as download:
            self.tap(button)
        return Path(download.value.path()).read_bytes()

    def document(self):
        return json.loads(self.download("save"))

    def holds(self, figure_id, text):
        expect(self(f"#figure-{figure_id}")).to_have_value(text)
