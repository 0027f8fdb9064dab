"""The form, the address, and what is shown while there is no answer."""

import re

from playwright.sync_api import expect

from tests.browser.calculator import click, expect_fragment, expect_values, field, paste, rows

LINK = "rating=1800&k=20&games=1900:1,1850:0.5"  # +12.8 and +1.4


def test_typing_before_python_is_up_is_answered_and_the_example_is_not(page, site_url):
    held = []
    page.route("**/assets/*wasm*", lambda route: held.append(route))
    page.goto(site_url + "fide/change/")
    expect(page.locator("progress")).to_be_visible()
    field(page, "rating").fill("1900")
    assert page.locator("output").count() == 0
    field(page, "k").fill("20")
    rows(page).locator("input").first.focus()
    page.keyboard.type("1900\n11850\n=2240\n0")
    expect_fragment(page, "rating=1900&k=20&games=1900:1,1850:0.5,2240:0")
    expect(page.locator(".report")).to_contain_text("as soon as")
    held[0].continue_()
    expect_values(page, change="6.2")  # 20 · (0.50 − 0.07 − 0.12)


def test_if_python_cannot_start_there_is_no_number_but_a_way_on(page, site_url):
    page.route("**/assets/*wasm*", lambda route: route.fulfill(status=404))
    page.goto(f"{site_url}de/fide/change/#{LINK}")
    expect(page.locator(".report")).to_contain_text("kein Ergebnis")
    assert page.locator("output").count() == 0
    expect(page.locator(".python-failure a")).to_have_attribute("href", re.compile("fide/table/$"))
    page.faults.clear()
    page.unroute("**/assets/*wasm*")
    page.locator(".python-failure button").click()
    expect_values(page, new_rating="1814")


def test_a_result_loses_its_value_the_moment_that_the_input_changes(page, site_url):
    page.goto(f"{site_url}fide/change/#{LINK}")
    expect_values(page, new_rating="1814")
    left = field(page, "k").evaluate(
        """input => {
          input.value = "40";
          input.dispatchEvent(new Event("input", { bubbles: true }));
          return document.querySelectorAll("output[data-value]").length;
        }"""
    )
    assert left == 0
    expect_values(page, new_rating="1828")


def test_rows_by_touch(new_page, site_url):
    page = new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    page.goto(site_url + "fide/change/#rating=1800&k=20")
    for opponent, result in (("1900", "Win"), ("2300", "Loss"), ("1700", "Draw")):
        rows(page).last.locator("input").fill(opponent)
        rows(page).nth(rows(page).count() - 2).get_by_role("button", name=f"{result} (").tap()
        expect(rows(page).last.locator("input")).to_be_focused()
    expect_values(page, change="8.4")  # 12.8 − 1.6 − 2.8
    expect(page.locator(".report")).to_contain_text("The gap counts as 400.")
    expect(page.locator(".summary")).to_be_in_viewport()
    expect(page.locator(".summary")).to_have_text("New rating: 1808 (+8)")

    for at, action in ((2, "Remove"), (1, "Lost by forfeit"), (0, "Opponent unrated")):
        rows(page).nth(at).locator(".more").tap()
        rows(page).nth(at).get_by_role("button", name=action).tap()
    expect_values(page, change="0.0")
    expect_fragment(page, "rating=1800&k=20&games=-:1,2300:-")


def test_a_second_tap_takes_a_result_back_and_looks_ahead(page, site_url):
    page.goto(f"{site_url}fide/change/#{LINK}&target=1820")
    rows(page).nth(1).locator('[value="0.5"]').click()
    expect_values(page, needed="2.0")
    expect(page.locator(".report")).to_contain_text("Win +11.4, draw +1.4, loss −8.6")
    expect(page.get_by_role("img", name="final score")).to_be_visible()


def test_a_pasted_list_fills_the_rows_and_keeps_what_it_cannot_read(page, site_url):
    page.goto(site_url + "de/fide/change/")
    paste(page, rows(page).locator("input").first, "Muster, Max\t1900\t1\nProbe\t1850\t0,5\n")
    field(page, "rating").fill("1800")
    field(page, "k").fill("20")
    expect_values(page, new_rating="1814")
    expect_fragment(page, LINK)
    paste(page, rows(page).last.locator("input"), "1700 1\n<b>1600</b> 3")
    expect(rows(page).nth(3).locator(".error")).to_contain_text("„<b>1600</b> 3“")
    expect(rows(page).nth(3).locator("input")).to_have_value("<b>1600</b> 3")
    expect(rows(page).nth(2).locator("input")).to_have_value("1700")


def test_an_error_stands_at_its_field_and_the_input_stays(page, site_url):
    page.goto(f"{site_url}pl/fide/change/#{LINK}")
    field(page, "rating").fill("<img src=x>")
    expect(field(page, "rating")).to_have_accessible_description(re.compile("„<img src=x>” tu nie"))
    expect(field(page, "rating")).to_have_attribute("aria-invalid", "true")
    expect(field(page, "rating")).to_be_focused()
    assert page.locator("output").count() == 0
    expect(page).to_have_url(re.compile("#rating=%3Cimg"))
    page.reload()
    expect(field(page, "rating")).to_have_value("<img src=x>")
    field(page, "rating").fill(" １８００ ")
    expect_values(page, new_rating="1814")
    expect(page.locator("#rating-error")).to_be_empty()


def test_links_as_people_write_them(page, site_url):
    page.goto(site_url + "fide/change/#rating=1800&k=20&games=1900:1,1850:0,5,2000:+")
    expect_values(page, new_rating="1814")
    for wrong, named in (
        ("time_control=bullet", "“bullet”"),
        ("timecontrol=blitz", "“timecontrol”"),
    ):
        page.goto(f"{site_url}fide/change/#{LINK}&{wrong}")
        expect(page.locator(".report")).to_contain_text(named)
    page.goto(site_url + "xiangqi/calculator/#rating=1580&opponent=1500&result==")
    expect_values(page, new_rating="1578")
    expect(page.locator('[name="result"][value="0.5"]')).to_be_checked()


def test_the_inputs_follow_a_change_of_language(page, site_url):
    page.goto(f"{site_url}fide/change/#{LINK},2240:0")
    field(page, "k").fill("40")
    expect(page).to_have_url(re.compile("k=40"))
    page.locator(".languages summary").click()
    page.get_by_role("link", name="中文").click()
    expect(page).to_have_url(re.compile("/zh/fide/change/#rating=1800&k=40&"))
    expect_values(page, change="25.2")  # 40 · (0.64 + 0.07 − 0.08)


def test_a_month_of_events_survives_its_link(page, site_url):
    page.goto(f"{site_url}fide/change/#{LINK}")
    page.get_by_text("More events in the same month").click()
    click(page, "add-event")
    for text, key in (("14/03/2026", "Tab"), ("1790", "Tab"), ("", "Tab"), ("1790", "Enter")):
        page.keyboard.type(text)
        page.keyboard.press(key)
    page.keyboard.press("1")
    expect_values(page, change="24.2")
    expect_fragment(page, f"{LINK}&events=14/03/2026@1790/1790:1")
    page.reload()
    expect_values(page, change="24.2")
    page.get_by_label("Your rating then").fill("x")
    expect(page.locator(".event > .error")).to_contain_text("“x”")
    click(page, "remove-event")
    expect_values(page, change="14.2")


def test_the_last_inputs_come_back_unless_a_link_has_others(page, site_url):
    address = site_url + "fide/expected/"
    page.goto(address)
    field(page, "rating").fill("1800")
    field(page, "opponent").fill("1700")
    expect(page).to_have_url(re.compile("opponent=1700"))
    for link, expected in (("", "0.64"), ("#rating=1500&opponent=1500", "0.5"), ("", "0.64")):
        page.goto("about:blank")
        page.goto(address + link)
        expect_values(page, expected=expected)
    click(page, "clear")
    click(page, "undo")
    expect(field(page, "opponent")).to_have_value("1700")


def test_inputs_stored_in_format_1_open(page, site_url):
    page.add_init_script(f"localStorage.setItem('ratingpages:1:fide-change', '{LINK}')")
    page.goto(site_url + "fide/change/")
    expect_values(page, new_rating="1814")


def test_composition_is_awaited(page, site_url):
    page.goto(site_url + "zh/fide/expected/#rating=1800&opponent=1900")
    expect_values(page, expected="0.36")
    field(page, "opponent").select_text()
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "yi", "selectionStart": 2, "selectionEnd": 2})
    expect(page.locator(".report")).to_have_css("opacity", "0")
    expect(page.locator("#opponent-error")).to_be_empty()
    keyboard.send("Input.insertText", {"text": "１７００"})
    expect_values(page, expected="0.64")


def test_a_result_copies_and_prints_with_its_inputs_and_edition(page, site_url):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    games = "1900:1,2300:0," + ",".join(["1850"] * 9)
    page.goto(f"{site_url}fide/change/#rating=1800&k=20&games={games}&target=1850")
    expect_values(page, new_rating="1811")
    click(page, "copy-text")
    expect(page.locator('[data-action="copy-text"]')).to_have_text("Copied")
    text = page.evaluate("navigator.clipboard.readText()")
    assert re.search(r"Your rating: 1800.*New rating: 1811.*1 October 2025.*#rating=", text, re.S)
    page.emulate_media(media="print")
    expect(page.locator(".inputs")).to_be_visible()
    expect(page.locator(".edition")).to_be_visible()
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1
