"""The federation's crosstable on the tournament page, and the way from there to the calculator."""

from playwright.sync_api import expect

from tests.browser.calculator import output
from tests.browser.tournament_page import choose, row, serious_findings, settled
from tests.systems.uschess.sections import DUAL


def test_a_crosstable_is_rated_corrected_and_followed_into_the_calculator(page, site_url):
    page.goto(site_url + "tournament/")
    choose(page, DUAL, "open.txt")
    expect(page.locator("[name=system][value=uschess]")).to_be_checked()
    expect(page.locator("td.published")).to_have_text(["2301", "1391", "980"])
    offered = page.locator("#ratings option:not([hidden])")
    assert offered.evaluate_all("all => all.map(own => own.value)") == ["", "fide", "uschess"]

    page.select_option("#rating_type", "quick")
    expect(page.locator("td.published")).to_have_text(["1875", "1380", "950"])
    expect(row(page, "BO BIRCH")).to_contain_text("start from another rating: 1392")

    page.get_by_role("button", name="CY CEDAR", exact=True).click()
    games = page.locator('.opened [data-edit="earlier_games"]')
    games.fill("-6")
    games.blur()
    settled(page, "blocked")
    expect(page.locator('[data-part="status"]')).to_contain_text("CY CEDAR (Earlier games)")
    games.fill("")
    page.locator('.opened [data-edit="floor"]').fill("1200")
    expect(row(page, "CY CEDAR").locator("td.new_rating")).to_have_text("1200")
    assert serious_findings(page) == []

    page.goto(page.get_by_role("link", name="Open in the calculator").evaluate("a => a.href"))
    expect(output(page, "new_rating")).to_have_text("1200")
