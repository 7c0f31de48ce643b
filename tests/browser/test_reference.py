"""The interactive reference at /docs, tried as a newcomer would."""

from playwright.sync_api import expect

from tests.browser.desk import SMALL, Desk


def test_the_reference_fits_a_phone(new_page, service):
    page = new_page(viewport=SMALL)
    page.goto(f"{service.url}/docs")
    block = page.locator(".opblock", has=page.locator("[data-path='/v1/games/audit']"))
    block.wait_for()
    assert Desk(page).overflow() == 0
    block.locator(".opblock-summary-control").click()
    block.locator("button.execute").click()
    block.locator(".live-responses-table").wait_for()
    assert Desk(page).overflow() == 0


def test_every_example_can_be_executed(new_page, service, client):
    paths = client.get("/openapi.json").json()["paths"]
    operations = {path: item for path, methods in paths.items() for item in methods.values()}
    page = new_page(viewport={"width": 800, "height": 600})
    page.goto(f"{service.url}/docs")
    expect(page.locator(".opblock")).to_have_count(len(operations))

    statuses = {}
    for path in operations:
        block = page.locator(".opblock", has=page.locator(f"[data-path='{path}']"))
        block.locator(".opblock-summary-control").click()
        block.locator("button.execute").click()
        statuses[path] = block.locator(".live-responses-table tbody .response-col_status").inner_text()
        block.locator(".opblock-summary-control").click()
    assert statuses == dict.fromkeys(operations, "200")
    expect(page.locator(".errors-wrapper")).to_have_count(0)
