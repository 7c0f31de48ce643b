"""The address under which a browser keeps the pages' files."""

import re
import shutil

import pytest
from litestar import Litestar
from litestar.testing import TestClient

from tarot_api.web import pages


def links_in(html):
    return re.findall(r'(?:href|src)="([^"]+\.(?:js|css))"', html)


@pytest.mark.parametrize("page", ["/", "/tournament"])
def test_a_page_is_asked_for_again_and_its_scripts_and_styles_are_kept_for_good(client, page):
    index = client.get(page)
    assert index.headers["cache-control"] == "no-cache"
    caching = {client.get(link).headers["cache-control"] for link in links_in(index.text)}
    assert caching == {"public, max-age=31536000, immutable"}


def test_a_change_to_any_file_changes_the_address_and_the_old_one_is_not_found(tmp_path, monkeypatch):
    copy = shutil.copytree(pages._PAGES, tmp_path / "pages")
    monkeypatch.setattr(pages, "_PAGES", copy)

    def started():
        return TestClient(Litestar(pages.page_routes(), openapi_config=None, logging_config=None))

    with started() as before:
        old = links_in(before.get("/tournament").text)[-1]
        module = old.replace("organiser/main.js", "common/dom.js")
        served = before.get(module).text
        (copy / "common" / "dom.js").write_text("// changed")
        assert before.get(module).text == served
    with started() as after:
        new = links_in(after.get("/tournament").text)[-1]
        assert (after.get(old).status_code, after.get(new).status_code) == (404, 200)
