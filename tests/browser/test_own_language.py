"""Czech, partly translated, on a Polish site: in a browser, with Python's answers."""

import json

import pytest
from playwright.sync_api import expect

from ratingpages.text.language import language
from tests.browser.calculator import click, field
from tests.browser.serving import serve
from tests.browser.tournament_page import choose
from tests.site.languages import CZECH, MARKS
from tests.site.owner import LIST, build, fill

POLISH = language("pl")
COLUMNS = '[columns]\nwhite = "Bílý"\nblack = "Černý"\nresult = "Výsledek"\nevent = "Soutěž"'
GAMES = "Datum,Soutěž,Černý,Bílý,Výsledek\n2026-03-01,Pohár,Bo Berg,Anna Alt,1-0\n"
LANGUAGE = "element => element.closest('[lang]').lang"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    files = {
        "ratingpages.toml": 'languages = ["pl", "cs"]',
        "languages/cs.toml": CZECH + COLUMNS,
        "lists/club/results/spring.csv": GAMES + "2026-03-01,Pohár,Cy Cole,Bo Berg,1-0\n",
    }
    with serve(build(fill(tmp_path_factory.mktemp("czech"), LIST | files))) as address:
        yield f"{address}cs/"


def language_of(place, text):
    """Waits for the text."""
    return place.get_by_text(text).first.evaluate(LANGUAGE)


def test_a_calculator_answers_with_czech_plurals_and_says_what_is_polish(page, url):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    sentences = {
        1: "Zbývá jedna partie.",
        3: "Zbývají 3 partie.",
        5: "Zbývá 5 partií.",
        22: "Zbývá 22 partií.",
    }
    report = page.locator(".report")
    for count, sentence in sentences.items():
        page.goto(f"{url}fide/change/#rating=1800&k=20&games=1900:1{',1850:?' * count}")
        assert language_of(report, sentence) == "cs"
    assert language_of(report, POLISH("calc.outlook.table")) == "pl"
    assert language_of(report, "Vaše Elo") == "cs"
    assert language_of(page.locator(".summary"), POLISH("calc.figure.new_rating")) == "pl"
    assert page.locator("h1").evaluate(LANGUAGE) == "pl"
    assert not MARKS.search(page.content())
    packs = [own.rpartition("/")[2].partition(".")[0] for own in requests if "messages-" in own]
    assert set(packs) == {"pyodide-messages-cs"}


def test_texts_that_scripts_put_in_have_their_language_and_the_clipboard_has_no_marks(page, url):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{url}fide/change/#rating=1800&k=20&games=1900:1")
    expect(page.locator(".calculator")).to_have_attribute("data-state", "answered")
    assert language_of(page.locator(".result h2"), POLISH("form.result")) == "pl"
    click(page, "copy-text")
    assert language_of(page.locator(".result"), POLISH("form.copied")) == "pl"
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("Vaše Elo: 1800")
    assert not MARKS.search(copied)
    field(page, "rating").fill("99999")
    field(page, "rating").blur()
    assert language_of(page.locator('[data-field="rating"] .error'), "99999") == "pl"


def test_a_list_its_calculator_and_the_tournament_page(page, url):
    page.goto(f"{url}lists/club/")
    assert language_of(page, "1. června 2026") == "cs"
    assert language_of(page, "Žebříčky") == "cs"
    page.locator("#find-player").fill("nikdo")
    assert language_of(page, POLISH("lists.filter.none")) == "pl"

    page.goto(f"{url}lists/club/calculator/#player=Anna+Alt&opponent=Cy+Cole")
    assert page.locator(".endings dt :last-child").first.evaluate(LANGUAGE) == "pl"

    page.goto(f"{url}tournament/")
    choose(page, GAMES.encode())
    assert page.locator("table.players thead bdi").first.evaluate(LANGUAGE) == "pl"
    with page.expect_download() as download:
        page.locator("button[data-download]").first.click()
    text = download.value.path().read_text("utf-8")
    assert "Anna Alt" in text
    assert not MARKS.search(json.dumps([text, page.content()]))
