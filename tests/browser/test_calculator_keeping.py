"""Nothing that a visitor has typed into a calculator is lost, and nothing else is counted."""

import pytest
from playwright.sync_api import expect

from tests.browser.calculator import click, expect_fragment, expect_values, field, paste, rows
from tests.browser.test_calculator_inputs import PHONE
from tests.browser.test_members import CLUB, pick

START = "rating=1800&k=20&games="
WINS = [f"{1801 + number}:1" for number in range(11)]
ASLEEP = """for (const type of ["storage", "visibilitychange"])
  addEventListener(type, (event) => event.stopImmediatePropagation(), true);"""


def add_game(page, opponent):
    row = rows(page).nth(rows(page).count() - 1)
    row.locator("input").fill(opponent)
    row.locator('[value="1"]').click()


def undo(page):
    return page.locator('[data-action="bring-back"]:visible')


def stored(page):
    return page.evaluate("JSON.stringify([{ ...localStorage }, { ...sessionStorage }])")


def second_tab(page, address):
    other = page.context.new_page()
    other.goto(address)
    return other


def tap_twice(page, button):
    button.evaluate("button => button.scrollIntoView({ block: 'center' })")
    box = button.bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.mark.parametrize("is_asleep", [False, True])
def test_two_tabs_follow_each_other_or_keep_both_versions(page, site_url, is_asleep):
    page.add_init_script(ASLEEP if is_asleep else "")
    page.goto(f"{site_url}fide/change/#rating=1800&k=20")
    add_game(page, "1801")
    expect_fragment(page, START + "1801:1")
    other = second_tab(page, site_url + "fide/change/")
    add_game(other, "1802")
    expect_fragment(other, START + "1801:1,1802:1")
    expect(rows(page)).to_have_count(2 if is_asleep else 3)
    add_game(page, "1803")
    expect_fragment(page, START + ("1801:1,1803:1" if is_asleep else "1801:1,1802:1,1803:1"))
    page.get_by_text("Recent calculations").click()
    expect(page.locator(".recent li")).to_have_count(1 + is_asleep)
    expect(page.locator(".recent li").last).to_contain_text("1802:1")


def test_a_double_tap_removes_one_game_whose_undo_is_in_sight_and_lasts(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(f"{site_url}fide/change/#{START}{','.join(WINS)}")
    for at in (1, 4):  # The second removal closes the first one's gap, which moves the rows.
        rows(page).nth(at).locator(".more").tap()
        tap_twice(page, rows(page).nth(at).get_by_role("button", name="Remove"))
        expect(undo(page)).to_be_in_viewport(ratio=1)
    expect_fragment(page, START + ",".join([WINS[0], *WINS[2:5], *WINS[6:]]))
    page.reload()
    undo(page).press("Enter")
    tap_twice(page, undo(page))
    expect_fragment(page, START + ",".join(WINS))
    expect(undo(page)).to_have_count(0)


def test_a_removed_event_and_a_removed_calculation_come_back_after_a_reload(page, site_url):
    link = f"{START}1801:1&events=2026-03-07@1790/1790:1;2026-03-21/1910:0.5"
    page.goto(f"{site_url}fide/change/#{link}")
    click(page, "remove-event")
    expect_fragment(page, f"{START}1801:1&events=2026-03-21/1910:0.5")
    page.reload()
    undo(page).click()
    expect_fragment(page, link)
    page.get_by_text("Recent calculations").click()
    click(page, "discard")
    page.goto(site_url + "fide/change/")
    page.get_by_text("Recent calculations").click()
    undo(page).click()
    expect(page.locator(".recent li")).to_contain_text("1790:1")


@pytest.mark.parametrize("starts_empty", [False, True])
def test_a_name_that_is_given_first_stays(page, site_url, starts_empty):
    page.goto(site_url + "fide/change/")
    if starts_empty:
        click(page, "clear")
    page.get_by_text("Recent calculations").click()
    page.get_by_label("Name for this calculation").fill("League")
    field(page, "rating").fill("1777")
    expect(page.locator(".recent li small")).to_have_text(["1777"])
    page.reload()
    page.get_by_text("Recent calculations").click()
    expect(page.get_by_label("Name for this calculation")).to_have_value("League")


@pytest.mark.parametrize("card", range(3))
def test_the_home_pages_sample_is_an_example_and_goes(page, site_url, card):
    page.goto(site_url)
    change = page.locator(".sample strong").nth(card).inner_text()
    page.locator(".sample").nth(card).click()
    expect(page.locator('output[name="change"]')).to_contain_text(change)
    expect(page.locator("#result-heading")).to_have_text("Result of the example")
    assert "1900" not in stored(page)
    field(page, "rating").fill("1650")
    expect_fragment(page, "rating=1650")


def test_a_requested_bye_earns_no_relief(page, site_url):
    games = ",".join(["2450:1"] * 4 + ["2450:0.5"] * 4)
    page.goto(f"{site_url}fide/performance/#games={games}")
    norms, ninth = page.locator('output[name="norms"]'), rows(page).nth(8)
    ninth.locator(".more").click()
    ninth.get_by_role("button", name="full-point bye").click()
    expect(norms).to_contain_text("GM")
    ninth.get_by_role("button", name="Requested bye").click()
    expect_fragment(page, f"games={games},-:H")
    page.reload()
    expect(norms).to_have_text("none")


def test_an_empty_k_opens_the_fields_that_give_it(page, site_url):
    page.goto(f"{site_url}fide/change/#rating=1800&games=1800:1")
    expect(page.locator("#k-hint")).to_contain_text("year of birth and number of games")
    expect(field(page, "games_played")).to_be_visible()
    field(page, "k").fill("20")
    expect(field(page, "games_played")).to_be_hidden()
    field(page, "k").fill("")
    field(page, "birth_year").fill("1980")
    field(page, "games_played").fill("10")
    expect_values(page, change="20.0")


def test_a_pasted_bye_of_two_points_shows_the_scoring(page, site_url):
    page.goto(site_url + "zh/xiangqi/calculator/#rating=1550&k=20")
    page.locator('details:has([data-field="games"]) > summary').click()
    paste(page, rows(page).locator("input").first, "张三 1600 1\n轮空 2\n李四 1500 1")
    expect_fragment(page, "rating=1550&k=20&games=1600:0.5,-:+,1500:0.5")


def open_club(page, site_url, content=CLUB):
    page.goto(site_url + "dwz/calculator/")
    page.get_by_text("Pick players by name").click()
    file = {"name": "club.csv", "mimeType": "text/csv", "buffer": content.encode()}
    page.locator('input[type="file"]').set_input_files(file)


@pytest.mark.parametrize("is_asleep", [False, True])
def test_forgotten_names_come_back_by_no_undo_and_no_other_tab(page, site_url, is_asleep):
    page.add_init_script(ASLEEP if is_asleep else "")
    open_club(page, site_url)
    pick(page, "me", "groesser", "Größer, Jörg")
    for _ in range(2):
        pick(page, "opponent", "fritz", "Fritz")
        page.keyboard.press("0")
    rows(page).first.locator(".more").click()
    rows(page).first.get_by_role("button", name="Remove").click()
    expect_fragment(page, "rating=1300&index=11&age=1970&games=1300:0")
    assert "Fritz" in stored(page)
    other = second_tab(page, site_url + "dwz/calculator/")
    click(other, "forget")
    for tab in (page, other):
        undo(tab).or_(tab.locator("#age-input")).last.press("Enter")
        expect(tab.locator("#find-me")).to_be_hidden()
        expect(tab.locator(".who:not(:empty)")).to_have_count(0)
    expect_fragment(page, "rating=1300&index=11&age=1970&games=1300:0,1300:0")
    assert not any(name in stored(page) + stored(other) for name in ("Fritz", "Größer"))


def test_nobody_is_offered_as_their_own_opponent_but_a_namesake_is(page, site_url):
    open_club(page, site_url, CLUB + '3,C1,A,"Größer,Jörg",2001,1750,20,\r\n')
    pick(page, "me", "groesser", "1300-11")
    page.locator("#find-opponent").fill("groesser")
    expect(page.get_by_role("option")).to_contain_text(["1750-20"])
    expect(page.get_by_role("option")).to_have_count(1)
    pick(page, "opponent", "fritz", "Fritz")
    page.locator("#find-me").fill("fritz")
    expect(page.get_by_role("option")).to_have_text("Nobody of that name")


def test_a_lists_player_is_not_offered_as_their_own_opponent(page, site_url):
    page.goto(site_url + "xiangqi/calculator/")
    page.locator(".list-picker summary").click()
    page.locator("#pick-player").fill("erika mustermann")
    page.get_by_role("option", name="Erika").click()
    page.locator("#pick-opponent").fill("mustermann")
    expect(page.locator("#pick-opponent + .suggestions [role=option]")).to_contain_text(["Jörg"])
    expect(page.get_by_role("option", name="Erika")).to_have_count(0)


def test_the_first_input_asks_for_persistent_storage(page, site_url):
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    page.goto(site_url + "fide/change/")
    assert not page.evaluate("window.asked")
    field(page, "rating").fill("1777")
    expect_fragment(page, "rating=1777")
    assert page.evaluate("window.asked")
