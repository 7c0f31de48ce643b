"""The desk, as a person uses it."""

import base64
import json

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 900}


def fragment(view, question):
    return f"#{view}/" + base64.urlsafe_b64encode(json.dumps(question).encode()).decode().rstrip("=")


class Desk:
    def __init__(self, page):
        self.page = page

    def __call__(self, selector):
        return self.page.locator(selector)

    def settle(self):
        self("main[aria-busy=false]").wait_for(state="attached")

    def press(self, *ids):
        for each in ids:
            self(f"[id='{each}']").click()
        self.settle()

    def fill(self, field, text):
        self(f"#{field}").fill(text)
        self.settle()

    def choose(self, field, label):
        self(f"#{field}").select_option(label=label)
        self.settle()

    def unfold(self, fold):
        self(f"#{fold}:not([open]) > summary").click()

    def pick(self, opener, cards):
        self.press(opener, *(f"pick-{card}" for card in cards.split()), "picker-done")

    def cards(self, selector):
        return self(f"{selector} [data-card]").evaluate_all("all => all.map(card => card.dataset.card)")

    def figures(self, selector="#figures"):
        return [int(text.replace("−", "-")) for text in self(f"{selector} strong").all_text_contents()]

    def says(self, text, where="#answer"):
        expect(self(where)).to_contain_text(text)

    def overflow(self):
        return self.page.evaluate("document.documentElement.scrollWidth - innerWidth")
