"""Copy and Share, against the browser's own interfaces."""

import pytest

from tests.browser.desk import Desk

READ_CLIPBOARD = "navigator.clipboard.readText()"


@pytest.fixture
def desk_with(new_page, service):
    """A desk with a question, in a browser that this script has changed."""

    def make(script=""):
        desk = Desk(new_page())
        desk.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        desk.page.add_init_script(script)
        desk.page.goto(service.url)
        desk.press("example")
        return desk

    return make


def test_copy_puts_the_link_or_the_command_on_the_clipboard(desk_with):
    desk = desk_with()
    desk.press("copy-link")
    desk.bar_says("Copied", "notice")
    assert desk.page.evaluate(READ_CLIPBOARD) == desk("#link").input_value()

    desk.unfold("curl")
    desk("#curl button").click()
    assert desk.page.evaluate(READ_CLIPBOARD) == desk("#curl-0").text_content()


def test_copy_works_on_plain_http_where_the_clipboard_is_closed(desk_with):
    closed = """window.clipboard = navigator.clipboard;
        Object.defineProperty(navigator, "clipboard", { value: undefined });"""
    desk = desk_with(closed)
    desk.page.evaluate("clipboard.writeText('something else')")
    desk.press("copy-link")
    desk.bar_says("Copied", "notice")
    assert desk.page.evaluate("clipboard.readText()") == desk("#link").input_value()


def test_share_hands_the_link_to_the_browser_and_may_be_dismissed(desk_with):
    """Chromium on Linux has no sheet to share with, so this one notes what it is given and is dismissed."""
    dismissed = """navigator.share = async data => {
        window.shared = { ...data, byATap: navigator.userActivation.isActive };
        throw new DOMException("", "AbortError");
    };"""
    desk = desk_with(dismissed)
    desk.press("send-link")
    link = desk("#link").input_value()
    assert desk.page.evaluate("shared") == {"title": desk.page.title(), "url": link, "byATap": True}


def test_share_is_not_offered_where_the_browser_lacks_it(desk_with):
    desk_with("delete Navigator.prototype.share;").lacks("#send-link")
