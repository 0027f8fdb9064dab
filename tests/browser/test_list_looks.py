"""How a list's pages spend a screen, and how they answer their reader."""

import csv
import re
from datetime import date
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from ratingpages.lists.shown.addresses import event_path, player_path
from ratingpages.site.build import build
from tests.browser.serving import serve
from tests.lists.folders import games, many, write

LONG = "Wolfeschlegelsteinhausenbergerdorff-Hohenzollern Maximiliane"
CLUB = "Schachgemeinschaft Königsspringer Mönchengladbach-Rheydt 1921 e.V."
PLAYERS = f"""name,start,club,title,sex,town,hidden
Ann,2000,West,GM,f,,
Bob,2000,{CLUB},,,,
{LONG},2000,{CLUB},WGM,f,Garmisch-Partenkirchen am Wetterstein,
Cy,2000,,,,,
Unseen,2000,,,,,yes
Veiled,2000,,,,,yes
"""
RESULTS = games(
    "2026-01-10,Open,1,Ann,Bob,1-0",
    "2026-01-11,Open,2,Cy,Ann,1-0",
    f"2026-01-11,Open,3,Ann,{LONG},1/2-1/2",
    "2026-04-05,Cup,1,Bob,Ann,1-0",
    "2026-04-05,Cup,2,Ann,Unseen,0-1",
    "2026-04-05,Cup,3,Ann,Veiled,1/2-1/2",
    "2026-04-05,Cup,4,Ann,Bob,+:-",
    "2026-05-05,Evening,1,Ann,Cy,1/2-1/2",
    "2026-05-05,Evening,2,Novice,Cy,1/2-1/2",
    f"2026-06-01,June,1,{LONG},Cy,1-0",
)
LEAGUE = """date,event,round,white,white_team,black,black_team,result
2026-02-01,League,1,Ann,<West>,Bob,East,1-0
2026-02-01,League,1,Di,East,Cy,<West>,1/2-1/2
2026-02-01,League,1,Ed,<West>,Flo,East,+:-
2026-02-01,League,2,Unseen,Secret,Ann,<West>,1-0
2026-02-01,League,2,Cy,<West>,Veiled,Secret,1-0
"""
ANN, MATCHES = player_path("Ann"), event_path("League", date(2026, 2, 1))
LISTS = {
    "elo": "provisional = 3",
    "monthly": 'update = "month"\nprovisional = 3',
    "fide": 'system = "fide"\neditions = "quarterly"',
    "dwz": 'system = "dwz"\neditions = "quarterly"',
}
PHONE = {"width": 360, "height": 640}
LIGHT, DARK = "rgb(250, 249, 246)", "rgb(19, 23, 22)"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    site = tmp_path_factory.mktemp("looks")
    for name, settings in LISTS.items():
        write(site, RESULTS, f'min_games = 0\ngame = "chess"\n{settings}', PLAYERS, name=name)
    write(site, LEAGUE, 'game = "xiangqi"', PLAYERS, name="teams")
    write(site, games(*many(45)), name="long")
    write(site, {}, 'min_games = 0\neditions = "monthly"', "name,start\nAnn,1900\n", name="still")
    (site / "ratingpages.toml").write_text(
        'languages = ["en", "de"]\nsystems = []\ncolour = "#8a1538"'
    )
    build(site, site / "site", lambda news: None)
    with serve(site / "site") as address:
        yield address


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_inner_texts()]


def test_the_ranking_is_wide_with_the_title_first_and_the_club_in_a_column(page, url):
    page.goto(url + "lists/elo/#q=ann")
    assert page.locator(".ranking").bounding_box()["width"] > 1000
    assert texts(page, "#main tbody tr:visible td")[1:3] == ["GM Ann female", "West"]
    page.goto(url + "lists/elo/#sort=club")
    assert texts(page, "#main td.club") == [CLUB, CLUB, "West", "", ""]


def test_the_club_leads_to_its_page(page, url):
    for path in ("de/lists/elo/", f"lists/elo/{ANN}"):
        page.goto(url + path)
        page.get_by_role("link", name="West", exact=True).click()
        expect(page.locator("h1")).to_have_text("West")


@pytest.mark.parametrize("name", ["elo", "monthly"])
def test_a_provisional_rating_is_marked_and_explained(page, url, name):
    legend = page.get_by_text("? marks a provisional rating: one that rests on fewer than 3 games.")
    page.goto(f"{url}lists/{name}/")
    assert texts(page, "#main tr:has(abbr) .text a") == ["Novice"]
    expect(legend).to_be_visible()
    page.get_by_role("link", name="Novice").click()
    expect(page.locator(".figures .main")).to_contain_text(re.compile(r"\d{4}\? rank"))
    expect(page.locator(".answer b")).to_contain_text("?")
    expect(legend).to_be_visible()
    page.goto(f"{url}lists/{name}/{ANN}")
    assert "?" not in page.inner_text(".player")


def test_no_column_is_empty_or_all_zeros(page, url):
    page.goto(url + "lists/still/")
    assert texts(page, "#main th") == ["Rank", "Name", "Rating"]


@pytest.mark.parametrize("width", [360, 680, 1090])
@pytest.mark.parametrize("name", LISTS)
def test_nothing_is_clipped(new_page, url, name, width):
    page = new_page(viewport={"width": width, "height": 640})
    for path in (f"lists/{name}/", f"embed/lists/{name}/", f"lists/{name}/{ANN}"):
        page.goto(f"{url}de/{path}")
        page.evaluate("for (const part of document.querySelectorAll('#unlisted')) part.open = true")
        clipped = page.locator("html, .scroll, .scroll *").evaluate_all(
            """(all) => all.filter((box) => box.scrollWidth > box.clientWidth
                && (box.tagName === "HTML" || getComputedStyle(box).overflowX !== "visible")
            ).map((box) => box.textContent)"""
        )
        assert clipped == [], path
    page.goto(f"{url}de/lists/{name}/")
    expect(page.locator("#main td.club", has_text=CLUB).first).to_be_visible()


def test_the_chart_answers_the_keyboard_and_a_screen_reader(page, url):
    """Ann first wins 10 points from an equal, and never gets back there."""
    page.goto(f"{url}lists/elo/{ANN}")
    slider = page.get_by_role("slider", name="The rating after each event")
    said = []
    for key in ("Home", "ArrowRight", "ArrowRight"):
        slider.press(key)
        said.append(slider.get_attribute("aria-valuetext"))
    assert said == [
        "2000, at the start",
        "2010, Open, 2026-01-10, during the event",
        "2000, Open, 2026-01-10 – 2026-01-11",
    ]
    page.locator(".answer a").click()
    expect(page.locator("h1")).to_have_text("Open")


def test_a_months_point_names_its_events(page, url):
    page.goto(f"{url}lists/fide/{ANN}")
    assert texts(page, ".answer > *")[1:] == ["Evening", "from 2026-06-01"]


def test_the_pointer_finds_the_peak_at_the_ring(page, url):
    page.goto(f"{url}lists/elo/{ANN}")
    page.locator(".mark").hover()
    expect(page.locator(".answer b")).to_have_text("2010")
    assert "Peak 2010 10 January 2026" in texts(page, ".figures div")


def test_a_finger_reads_the_chart_sideways_and_scrolls_the_page_upwards(new_page, url):
    page = new_page(viewport=PHONE, has_touch=True, is_mobile=True)
    page.goto(f"{url}lists/elo/{ANN}")
    page.locator(".mark").tap()
    expect(page.locator(".answer b")).to_have_text("2010")
    box, device = page.locator(".history svg").bounding_box(), page.context.new_cdp_session(page)

    def swipe(right, down):
        for step in range(11):
            point = {"x": 100 + right * step / 10, "y": box["y"] + 90 + down * step / 10}
            kind = "touchMove" if step else "touchStart"
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    top = page.evaluate("scrollY")
    swipe(230, 0)
    expect(page.locator(".answer a")).to_have_text("Evening")
    assert page.evaluate("scrollY") == top
    swipe(0, -80)
    page.wait_for_function("(top) => scrollY > top", arg=top)


def test_results_differ_in_shape_and_not_only_in_colour(page, url):
    def shapes(*selectors):
        look = """(cell) => {
            const { backgroundColor, borderTopLeftRadius } = getComputedStyle(cell, "::before");
            return [backgroundColor === "rgba(0, 0, 0, 0)", borderTopLeftRadius].join();
        }"""
        return {page.locator(selector).first.evaluate(look) for selector in selectors}

    page.goto(f"{url}lists/elo/{ANN}")
    assert [set(texts(page, f".career .{name}")) for name in "wdl"] == [{"1"}, {"½"}, {"0"}]
    assert len(shapes(".career .w", ".career .d", ".career .l")) == 3
    assert len(shapes(*(f".results tfoot td:nth-child({at})" for at in (3, 4, 5)))) == 3
    page.goto(f"{url}lists/elo/{event_path('Open', date(2026, 1, 10))}")
    signs = [{text[0] for text in texts(page, f".standings .{name}")} for name in "wdl"]
    assert signs == [{"+"}, {"="}, {"−"}]
    assert len(shapes(".standings .w", ".standings .d", ".standings .l")) == 3


def test_the_games_against_one_opponent(page, url):
    page.goto(f"{url}lists/elo/{ANN}")
    everything = texts(page, ".career tr:visible")
    assert texts(page, ".versus option") == ["All", "Bob", "Cy", LONG]
    page.get_by_label("Opponent").first.select_option(label="Bob")
    expect(page).to_have_url(re.compile(f"#opponent={player_path('Bob').split('/')[1]}$"))
    for _ in ("chosen", "linked to"):
        assert texts(page, ".career th a:visible") == ["Cup", "Open"]
        assert texts(page, ".career td:nth-child(5):visible") == ["0", "1 (forfeit)", "1"]
        assert texts(page, ".versus [role=status]") == [
            "Games 2 · Won 1 · Drawn 0 · Lost 1 · Score 1"
        ]
        expect(page.locator(".versus .hint")).to_be_visible()
        page.reload()
    with page.expect_download() as saved:
        page.click(".table-download button")
    assert len(list(csv.reader(Path(saved.value.path()).read_text().splitlines()))) == 9

    page.locator(".opponents tr", has_text="Cy").get_by_role("link", name="2").click()
    expect(page.locator(".career th a:visible")).to_have_text(["Evening", "Open"])
    page.goto(f"{url}lists/elo/{ANN}#opponent={player_path('Unseen').split('/')[1]}")
    expect(page.locator(".versus select")).to_have_value("")
    assert texts(page, ".career tr:visible") == everything


def test_without_javascript_every_game_and_every_score_is_there(new_page, url):
    page = new_page(java_script_enabled=False)
    page.goto(f"{url}lists/elo/{ANN}#opponent={player_path('Bob').split('/')[1]}")
    expect(page.locator(".versus")).to_be_hidden()
    expect(page.locator(".career td:nth-child(5):visible")).to_have_count(8)
    assert texts(page, ".opponents tbody tr")[0] == "Bob 2 1 1 1"


def test_a_team_event_shows_its_matches_on_the_games_own_scale(new_page, url):
    page = new_page(viewport=PHONE)
    page.goto(f"{url}lists/teams/{MATCHES}")
    assert texts(page, ".matches summary") == [
        "<West> 5 : 1 East",
        "Name not shown 2 : 2 <West> Games with a result: only 2",
    ]
    assert texts(page, ".boards tr")[1] == "Cy Black · 2000 1 1 Di Red · 1500"
    assert texts(page, ".boards tr")[3] == "Name not shown Red 2 0 Ann Black · 2000"
    assert "Secret" not in page.content()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.goto(f"{url}lists/elo/{event_path('Open', date(2026, 1, 10))}")
    expect(page.locator(".matches")).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_accessible(new_page, url, scheme):
    page = new_page(color_scheme=scheme, bypass_csp=True)
    for path in ("elo/", f"elo/{ANN}#opponent={player_path('Bob')[8:-1]}", f"teams/{MATCHES}"):
        page.goto(f"{url}lists/{path}")
        found = Axe().run(page).response["violations"]
        assert [v["id"] for v in found if v["impact"] in ("serious", "critical")] == [], path


def colours(page):
    """The page's ground, and every colour that the stylesheet names."""
    return page.evaluate(
        """() => {
            const style = document.documentElement.computedStyleMap();
            const named = [...style].filter(([name]) => name.startsWith("--"));
            return [getComputedStyle(document.body).backgroundColor, ...named.map(String).sort()];
        }"""
    )


@pytest.mark.parametrize(
    ("theme", "ground", "device"), [("dark", DARK, "light"), ("light", LIGHT, "dark")]
)
def test_a_frame_takes_its_theme_from_its_address(new_page, url, theme, ground, device):
    page, model = new_page(color_scheme=device), new_page(color_scheme=theme)
    page.goto(url + "lists/elo/")
    page.get_by_role("button", name="Embed").click()
    page.select_option("#embed-theme", theme)
    assert f'embed/lists/elo/#theme={theme}"' in page.input_value(".embed textarea")

    page.add_init_script(
        """new MutationObserver(() => {
            if (document.body) window.first ??= document.documentElement.dataset.theme ?? "none";
        }).observe(document, { childList: true, subtree: true })"""
    )
    page.goto(f"{url}embed/lists/elo/#theme={theme}")
    model.goto(f"{url}embed/lists/elo/")
    assert page.evaluate("first") == theme
    assert colours(page) == colours(model)
    assert colours(page)[0] == ground
    page.fill("#find-player", "ann")
    expect(page).to_have_url(re.compile(f"#q=ann&theme={theme}$"))
    page.goto(f"{url}lists/elo/#theme={theme}")
    assert colours(page)[0] != ground


def test_in_a_long_career_an_opponent_who_was_met_once_can_still_be_chosen(page, url):
    page.goto(f"{url}lists/long/{ANN}")
    assert texts(page, ".opponents tbody tr") == ["Opponents met once 45 45 22½"]
    expect(page.locator(".versus option")).to_have_count(46)
    page.get_by_label("Opponent").first.select_option(label="Rival 7")
    expect(page.locator(".career td a:visible")).to_have_text(["Rival 7"])
