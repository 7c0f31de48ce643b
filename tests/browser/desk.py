"""The desk, as a person uses it."""

import base64
import json
import time
from pathlib import Path

from playwright.sync_api import expect

NARROW = {"width": 320, "height": 640}
SMALL = {"width": 360, "height": 640}
PHONE = {"width": 390, "height": 800}
DESKTOP = {"width": 1280, "height": 900}
NAMES = ["Anne", "Marc", "Léa", "Paul"]

READ_GRID = """cells => cells.map(cell => [cell.id, cell.querySelector("[data-card]")?.dataset.card])"""


def fragment(view, content):
    return f"#{view}/" + base64.urlsafe_b64encode(json.dumps(content).encode()).decode().rstrip("=")


def content_of(link):
    return json.loads(base64.urlsafe_b64decode(link.partition("/")[2] + "=="))


def stored(name):
    return json.loads((Path(__file__).parent / "stored" / name).read_text(encoding="utf-8"))


class Desk:
    def __init__(self, page):
        self.page = page

    def __call__(self, selector):
        return self.page.locator(selector)

    def settle(self):
        self("main[aria-busy=false]").wait_for(state="attached")

    def tap(self, *ids):
        """Without waiting for the answers."""
        for each in ids:
            self(f"[id='{each}']").click()

    def press(self, *ids):
        for each in ids:
            self.tap(each)
            self.settle()

    def fill(self, field, text):
        self(f"#{field}").fill(text)
        self.settle()

    def fill_seats(self, field, texts):
        for seat, text in enumerate(texts):
            self(f"#{field}-{seat}").fill(str(text))
        self.settle()

    def choose(self, field, label):
        self(f"#{field}").select_option(label=label)
        self.settle()

    def unfold(self, fold):
        if self(f"#{fold}").get_attribute("open") is None:
            self(f"#{fold} > summary").click()

    def pick(self, opener, cards):
        self.press(opener)
        self.tap(*(f"pick-{card}" for card in cards.split()))
        self.settle()
        if self("#picker").is_visible():
            self.press("picker-done")

    def lead(self, number, seat, cards):
        """Begins a trick whose leader nothing shows."""
        self.press(f"cell-{number}-{seat}")
        self.pick(f"led-by-{seat}", cards)

    def follow(self, link):
        with self.page.expect_request("**/v1/**"):
            self.page.evaluate("link => location.hash = link", link)
        self.settle()

    def totals(self):
        """The evening's, by name."""
        names = self("#rows tfoot .name").all_text_contents()
        return dict(zip(names, self.figures("#totals"), strict=True))

    def score_garde(self, taker, points):
        """With two oudlers, so against 41."""
        self("#taker").get_by_label(taker).click()
        self.press("oudlers-2")
        self.fill("points", str(points))

    def write_garde(self, taker, points):
        self.press("score-hand")
        self.score_garde(taker, points)
        self.press("to-evening")

    def download(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path().read_bytes()

    def open_evening(self, content):
        """A file that the page reads by itself."""
        self("#file").set_input_files(
            {"name": "tarot.json", "mimeType": "application/json", "buffer": content}
        )
        expect(self("#file")).to_have_value("")
        self.settle()

    def open_file(self, content, name="hand.csv"):
        with self.page.expect_response("**/parse?*"):
            self("#file").set_input_files({"name": name, "mimeType": "text/csv", "buffer": content})
        expect(self("#file")).to_have_value("")
        self.settle()

    def held_request(self, operation, act):
        """Acts, and keeps the request that this causes from reaching the service."""
        held = []
        self.page.route(f"**/v1/{operation}*", lambda route: held.append(route), times=1)
        act()
        deadline = time.monotonic() + 15
        while not held:
            assert time.monotonic() < deadline, f"no request was made to {operation}"
            self.page.wait_for_timeout(20)
        return held[0]

    def reload(self):
        self.page.reload()
        self.settle()

    def link(self):
        link = self("#link").input_value()
        return link[link.index("#") :]

    def cards(self, selector):
        return self(f"{selector} [data-card]").evaluate_all("all => all.map(card => card.dataset.card)")

    def grid(self):
        """The cards in the grid, by trick number and seat."""
        cells = self("#table td button.cell").evaluate_all(READ_GRID)
        return {_trick_and_seat(cell): card for cell, card in cells if card}

    def leaders(self):
        """The seat marked as leading, by trick number."""
        cells = self("#table td.led button").evaluate_all("cells => cells.map(cell => cell.id)")
        return dict(map(_trick_and_seat, cells))

    def figures(self, selector="#figures"):
        return [int(text.replace("−", "-")) for text in self(f"{selector} strong").all_text_contents()]

    def says(self, text, where="#answer"):
        expect(self(where)).to_contain_text(text)

    def bar_says(self, text, tone):
        self.says(text, "#status")
        expect(self(".bar")).to_have_class(f"bar {tone}")

    def lacks(self, selector):
        expect(self(selector)).to_have_count(0)

    def overflow(self):
        return self.page.evaluate("document.documentElement.scrollWidth - innerWidth")


def _trick_and_seat(cell_id):
    _, number, seat = cell_id.split("-")
    return int(number), int(seat)
