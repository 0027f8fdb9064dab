"""A calculator counts what the visitor meant, and nothing else."""

import pytest
from playwright.sync_api import expect

from tests.browser.calculator import click, expect_fragment, expect_values, field, paste, rows
from tests.browser.visible_change import hidden_changes

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
FIVE = "rating=1800&k=20&games=1800:1,1800:1,1800:0.5,1800:0.5,1800:0.5"  # 20 · (3.5 − 2.5)


def report(page):
    return page.locator(".report")


def test_a_tap_on_the_result_bar_goes_to_the_result_and_not_to_the_button_below(new_page, site_url):
    page = new_page(**PHONE)
    link = "rating=1800&k=20&games=" + ",".join(["1800:0.5"] * 9)
    page.goto(f"{site_url}fide/change/#{link}")
    expect_values(page, new_rating="1800")
    bar, win = page.locator(".summary"), rows(page).nth(6).locator('[value="1"]')
    page.evaluate("y => scrollBy(0, y)", win.bounding_box()["y"] - 600)
    over, under = bar.bounding_box(), win.bounding_box()
    x, y = under["x"] + under["width"] / 2, over["y"] + over["height"] / 2
    assert under["y"] < y < under["y"] + under["height"]
    page.touchscreen.tap(x, y)
    expect(page.locator('output[name="new_rating"]')).to_be_in_viewport()
    expect(win).to_have_attribute("aria-pressed", "false")
    expect_fragment(page, link)


def test_removed_rows_and_events_come_back_in_their_places(page, site_url):
    link = "rating=1800&k=20&games=1800:1,1700:0,1900:1&events=@k40/1800:1;/1800:0.5"
    page.goto(f"{site_url}fide/change/#{link}")
    for _ in range(2):
        rows(page).first.locator(".more").click()
        rows(page).first.get_by_role("button", name="Remove").click()
    click(page, "remove-event")
    expect_fragment(page, "rating=1800&k=20&games=1900:1&events=/1800:0.5")
    for thing in ("game", "event", "game"):
        page.get_by_role("button", name=f"bring the {thing} back").click()
    expect_fragment(page, link)
    expect_values(page, change="30.0")  # 20 · (0.5 − 0.64 + 0.64) + 40 · 0.5
    expect(page.get_by_role("button", name="Undo")).to_have_count(0)


def test_the_first_typed_value_clears_the_rest_of_the_example(page, site_url):
    page.goto(site_url + "dwz/calculator/")
    field(page, "rating").click()
    page.keyboard.type("2121")
    expect_fragment(page, "rating=2121")
    expect(page.locator(".example-note")).to_be_hidden()

    page.goto(site_url + "fide/change/")
    rows(page).nth(1).locator("input").fill("2000")
    expect_fragment(page, "games=2000")
    expect(rows(page).first.locator("input")).to_be_focused()

    page.goto(site_url + "xiangqi/calculator/")
    page.get_by_text("More games of the same event").click()
    paste(page, rows(page).locator("input").first, "1700 胜")
    field(page, "rating").fill("1700")
    expect_fragment(page, "rating=1700&games=1700:1")
    expect_values(page, change="10.0")


def test_a_junior_gets_her_own_k_and_not_the_examples(page, site_url):
    page.goto(site_url + "fide/change/")
    page.locator("summary", has_text="Which K is mine?").click()
    field(page, "birth_year").fill("2020")
    field(page, "rating").fill("1500")
    rows(page).locator("input").first.focus()
    page.keyboard.type("1500\n1")
    expect_values(page, k="40", change="20.0")


def test_trying_out_the_example_leaves_it_marked_and_unsaved(page, site_url):
    page.goto(site_url + "fide/change/")
    rows(page).nth(2).locator('[value="1"]').click()
    expect_values(page, change="32.6")  # 20 · (0.64 + 0.07 + 0.92)
    expect(page.locator(".example-note")).to_be_visible()
    expect(page.locator("#result-heading")).to_have_text("Result of the example")
    expect(page.locator(".summary")).to_contain_text("example")
    assert page.evaluate("[location.hash, localStorage.length]") == ["", 0]
    field(page, "k").fill("20")
    expect_fragment(page, "k=20")


def test_a_changed_link_overwrites_no_tournament_and_both_are_kept(page, site_url):
    address = site_url + "fide/change/"
    page.goto(f"{address}#{FIVE[:-4]}")
    rows(page).nth(4).locator('[value="0.5"]').click()
    expect_fragment(page, FIVE)
    page.get_by_text("Recent calculations").click()
    page.get_by_label("Name for this calculation").fill("<b>Easter</b> Open")
    page.goto(site_url)
    page.goto(f"{address}#rating=1800&k=20&games=1900:1")
    rows(page).first.locator('[aria-pressed="false"]').first.click()
    expect(page.locator(".calculator")).to_have_attribute("data-state", "answered")
    page.get_by_text("Recent calculations").click()
    kept = page.locator('.recent [data-action="open"]')
    expect(kept).to_have_count(2)
    changed_link = page.url

    page.goto("about:blank")
    page.goto(address)
    expect_values(page, new_rating="1820")
    page.get_by_text("Recent calculations").click()
    kept.first.click()
    expect(page).to_have_url(changed_link)
    page.locator(".recent li", has_text="Easter").get_by_role("button", name="Remove").click()
    expect(kept).to_have_count(1)
    page.get_by_role("button", name="bring the calculation back").click()
    page.get_by_role("button", name="<b>Easter</b> Open").click()
    expect_fragment(page, FIVE)


# What the first release stored for each calculator. These texts must never change.
RELEASED = {
    "fide-change": (
        "fide/change/",
        "rating=1800&k=20&games=1900:1,1850:0.5,-:+,2000&events=14/03/2026@1790/1790:1",
        "1824",
    ),
    "dwz": ("dwz/calculator/", "rating=1300%20-%2011&age=1970&games=1300-30:0", "1288"),
    "xiangqi": ("xiangqi/calculator/", "rating=1500,25&opponent=1500,25&result=1&k=32", "1516"),
}


@pytest.mark.parametrize("tool", RELEASED)
def test_inputs_saved_by_the_first_release_open_and_outlive_a_new_calculation(page, site_url, tool):
    path, stored, new_rating = RELEASED[tool]
    page.goto(site_url)
    page.evaluate("pair => localStorage.setItem(...pair)", [f"ratingpages:1:{tool}", stored])
    page.goto(site_url + path)
    expect_values(page, new_rating=new_rating)
    click(page, "clear")
    field(page, "rating").fill("2222")
    page.get_by_text("Recent calculations").click()
    expect(page.locator(".recent li")).to_have_count(2)
    page.locator('.recent [data-action="open"]').last.click()
    expect_values(page, new_rating=new_rating)


def test_a_list_of_calculations_stored_in_format_1_opens(page, site_url):
    stored = (
        '[{"id":"a","at":1798000000000,"title":"Liga","fragment":"rating=1300&index=11&age=50'
        '&games=1300:0","names":{"me":{"name":"Alt, Anna","fields":{"rating":"1300"}},'
        '"opponents":[["1300","Bunt, Bo"]]}}]'
    )
    page.goto(site_url)
    page.evaluate("text => localStorage.setItem('ratingpages:recent:1:dwz', text)", stored)
    page.goto(site_url + "dwz/calculator/")
    page.get_by_text("Recent calculations").click()
    page.get_by_role("button", name="Liga").click()
    expect_values(page, new_rating="1288")
    expect(rows(page).first.locator(".who")).to_have_text("Bunt, Bo")


def card_html():
    """In the shape of a player's page on chess-results, whose results are tables of their own."""

    def played(result):
        return f'<table><tr><td><div style="height:9px"></div><td>{result}</table>'

    lines = [
        ["Rd.", "Bo.", "SNo", "", "Name", "Rtg", "FED", "Pts.", "Res.", "K", "rtg+/-"],
        [1, 14, 130, "", "Lee, Bo", 0, "CHN", 3, played(0), "", ""],
        [2, 9, 101, "FM", "Muster, Max", 1900, "GER", "4,5", played(1), 20, "12,80"],
        [3, 40, -1, "", "bye", 0, "", 0, "- 1", "", ""],
        [4, 3, 7, "", "Probe, Pia", 2000, "POL", 1, "- 1K", "", ""],
        [5, 2, 5, "", "Test, Tom", 1850, "FRA", 0, played("½"), 20, "1,40"],
    ]
    table = "".join("<tr>" + "".join(f"<td>{cell}" for cell in line) for line in lines)
    about = "<tr><td>Name<td>Alt, Anna<tr><td>Rating<td>1800"
    return f"<h2>Open 2026</h2><table>{about}</table><table>{table}</table><p>Imprint"


def test_a_card_copied_by_the_browser_is_read_by_its_header(page, site_url):
    page.set_content(card_html())
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.press("ControlOrMeta+C")
    page.goto(site_url + "fide/change/#rating=1800&k=20")
    rows(page).locator("input").first.focus()
    page.keyboard.press("ControlOrMeta+V")
    expect_fragment(page, "rating=1800&k=20&games=-:0,1900:1,-:+,2000:+,1850:0.5")
    expect_values(page, change="14.2")
    remark = page.locator('[data-field="games"] .reading')
    expect(remark).to_contain_text("from the column “Rtg”")
    expect(remark).to_contain_text("Left out, as they are not games: “Open 2026”")


def test_pasted_rows_with_no_header(page, site_url):
    page.goto(site_url + "fide/change/#rating=1800&k=20")
    text = "Smith 1900\nbye\n3\t14\t130\tLee Bo\t0\tCHN\t3\ts 0"
    paste(page, rows(page).locator("input").first, text)
    expect_fragment(page, "rating=1800&k=20&games=1900,-:+,-:0")


def test_a_bye_needs_no_opponent(page, site_url):
    page.goto(f"{site_url}fide/change/#{FIVE}")
    rows(page).last.locator(".more").click()
    rows(page).last.get_by_role("button", name="full-point bye").click()
    expect_fragment(page, f"{FIVE},-:+")
    expect_values(page, new_rating="1820")


def test_events_that_cannot_be_pooled_are_pointed_out(page, site_url):
    events = "2026-03-07/1800:1;2026-09-05/1800:1"
    page.goto(f"{site_url}fide/change/#rating=1800&k=20&events={events}")
    expect(report(page).locator(".warning")).to_contain_text("begin in different months")
    page.goto(
        f"{site_url}fide/first-rating/#games=1800:1,1800:0&events=2021-05-01/1800:1,1800:1,1800:1"
    )
    expect_values(page, new_rating="null", score="1.0")
    expect(report(page)).to_contain_text("taken to be played now")


def test_each_event_has_a_box_for_its_k(page, site_url):
    page.goto(f"{site_url}fide/change/#{FIVE}&events=/1800:1")
    page.get_by_label("Your K then").fill("40")
    expect_values(page, change="40.0")
    expect_fragment(page, f"{FIVE}&events=@k40/1800:1")


def test_xiangqi_points_are_explained_and_can_be_read_the_other_way(page, site_url):
    page.goto(site_url + "zh/xiangqi/calculator/#rating=1700&k=20")
    page.locator('details:has([data-field="games"]) > summary').click()
    paste(page, rows(page).locator("input").first, "1700 1\n1700 1\n1700 0")
    expect_values(page, change="10.0")
    expect(page.locator(".reading")).to_contain_text("已把 1 分读作胜")
    click(page, "reread")
    expect_values(page, change="-10.0")
    expect_fragment(page, "rating=1700&k=20&games=1700:0.5,1700:0.5,1700:0")
    paste(page, rows(page).last.locator("input"), "１７００胜")
    expect_values(page, change="0.0")


def test_xiangqi_takes_decimals_and_says_whose_new_rating_it_shows(page, site_url):
    link = "rating=1587.57&opponent=1500&result=1&games=1600:0.5"
    page.goto(f"{site_url}xiangqi/calculator/#{link}")
    rows(page).first.locator("input").fill("1587,57")
    expect_fragment(page, link.replace("1600", "1587.57"))
    page.reload()
    expect_values(page, new_rating="1595")  # 20 · (1 − 0.623), and nothing for the draw
    expect(report(page)).to_contain_text("New rating of the opponent in game 1 (1500)")


def test_a_norm_outlives_a_later_loss_except_in_a_round_robin(page, site_url):
    games = ",".join(["2450:1"] * 4 + ["2450:0.5"] * 5 + ["2450:0"])
    page.goto(f"{site_url}fide/performance/#games={games}")
    norms = page.locator('output[name="norms"]')
    expect(norms).to_contain_text("GM (2616)")  # 6½/9 is 0.72, and dp 166
    expect(report(page)).to_contain_text("Later games left out: no. 10.")
    page.get_by_role("radio", name="Yes").check()
    expect(norms).to_have_text("IM (2560), WGM (2560), WIM (2560)")  # 0.65, and dp 110
    expect_fragment(page, f"games={games}&round_robin=true")


def test_the_word_false_is_no_forfeit(page, site_url):
    """The form's rows never say so, so the request is changed on its way to Python."""
    page.add_init_script(
        """const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message, ...rest) {
          const request = message?.request?.replace('"result":"1"', '"result":1,"forfeit":"false"');
          return post.call(this, request ? { ...message, request } : message, ...rest);
        };"""
    )
    page.goto(f"{site_url}fide/change/#{FIVE}")
    expect_values(page, change="20.0")


@pytest.mark.parametrize("lang", ["en", "pl", "de", "zh"])
def test_the_change_column_shows_on_a_small_phone(new_page, site_url, lang):
    page = new_page(viewport={"width": 320, "height": 640})
    root = site_url + ("" if lang == "en" else f"{lang}/")
    games = ",".join(["2400:1"] * 11 + ["1400:0.5"])
    for address in (
        f"fide/change/#rating=1500&k=39&games={games}",
        f"dwz/calculator/#rating=1200-1&age=12&games={games}",
        f"xiangqi/calculator/#rating=1500&k=40&games={games},1587.57:0",
    ):
        page.goto(root + address)
        expect(page.locator(".calculator")).to_have_attribute("data-state", "answered")
        for width in (320, 360, 390, 433, 833):
            page.set_viewport_size({"width": width, "height": 640})
            assert hidden_changes(page, lang) == [], (address, width)
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(root + "fide/performance/")
    overflow = "boxes => boxes.map((box) => box.scrollWidth - box.clientWidth)"
    assert set(page.locator(".report .scroll").evaluate_all(overflow)) == {0}
    for address in ("fide/", "dwz/"):
        page.goto(root + address)
        assert hidden_changes(page, lang) == [], address
