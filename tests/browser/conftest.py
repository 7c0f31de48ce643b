"""Headless Chromium, and pages that fail their test on any script error or request to another host."""

import os
import shutil
from functools import cache, partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.desk import NAMES, PHONE, Desk
from tests.browser.organiser import Organiser

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) => console.error("CSP: " + event.violatedDirective));
"""

expect.set_options(timeout=15_000)


def pytest_configure(config):
    config.addinivalue_line("markers", "outage: the test cuts the network, so a lost connection is no error")


@pytest.fixture(scope="session")
def browser():
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else ["chromium", "chromium-browser"]
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.exit(
            "Chromium was not found. Install it (Debian: apt-get install chromium), "
            "or set CHROMIUM to the path of its executable.",
            returncode=1,
        )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="session")
def window(browser):
    """One for each locale, since a window is slow to open. Each has its own local storage."""

    @cache
    def of_locale(locale):
        context = browser.new_context(locale=locale)
        context.set_default_timeout(15_000)
        context.add_init_script(REPORT_VIOLATIONS)
        context.new_page()  # keeps the window open between tests
        return context

    return of_locale


@pytest.fixture
def new_page(window, service, request):
    pages, complaints = [], []
    is_an_outage = request.node.get_closest_marker("outage") is not None

    def on_console(message):
        # Chromium logs each refused or cut call to the API, and those are part of normal use.
        from_api = message.text.startswith("Failed to load resource") and "/v1/" in message.location["url"]
        is_expected = is_an_outage if "ERR_INTERNET_DISCONNECTED" in message.text else from_api
        if message.type == "error" and not is_expected:
            complaints.append(f"console: {message.text} at {message.location['url']}")

    def on_request(request):
        if not request.url.startswith((f"{service.url}/", "data:", "blob:")):
            complaints.append(f"outside request: {request.url}")

    def make(locale="en-GB", viewport=PHONE):
        pages.append(page := window(locale).new_page())
        page.set_viewport_size(viewport)
        page.on("console", on_console)
        page.on("request", on_request)
        page.on("pageerror", lambda error: complaints.append(f"script: {error}"))
        return page

    yield make
    for page in pages:
        page.close()
    for context in {page.context for page in pages}:
        tools = context.new_cdp_session(context.pages[0])
        tools.send("Storage.clearDataForOrigin", {"origin": service.url, "storageTypes": "local_storage"})
        tools.detach()
    assert complaints == []


@pytest.fixture
def visit(new_page, service):
    def go(fragment="", **settings):
        desk = Desk(new_page(**settings))
        desk.page.goto(f"{service.url}/{fragment}")
        desk.settle()
        return desk

    return go


@pytest.fixture
def evening(visit):
    """Anne has made a garde by 4, and Marc has lost one by 1."""
    desk = visit("#evening")
    desk.fill_seats("name", NAMES)
    desk.write_garde("Anne", 45)
    desk.write_garde("Marc", 40)
    return desk


@pytest.fixture
def organise(new_page, service):
    return partial(Organiser.visiting, new_page, service)
