"""The manual's steps for a new system, taken in a copy of the checkout. No file of it is edited."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.serving import serve
from tests.site.links import broken_links
from tests.site.owner import build, copy_checkout, fill

GAMES = "date,event,white,black,result\n2026-03-14,Cup,Ann,Bo,1-0\n2026-03-14,Cup,Cy,Ann,0-1\n"
FILES = {
    "docs/ladder/index.md": '# Ladder\n\n{{ calculator("ladder", "Ladder") }}\n',
    "docs/ladder/table.md": '# Ladder table\n\n{{ reference_tables("ladder") }}\n',
    "ratingpages.toml": 'languages = ["en"]',
    "lists/club/list.toml": 'system = "ladder"\nmin_games = 1\ninactive_years = 0',
    "lists/club/results/cup.csv": GAMES,
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ladder")
    environment = copy_checkout(folder)
    shutil.copytree(
        Path(__file__).parents[1] / "made_up_system", folder / "src/ratingpages/systems/ladder"
    )
    fill(folder, FILES)
    return build(folder, env=environment)


def test_a_new_system_is_on_every_page_that_has_systems(site, page):
    def text(path):
        return (site / path).read_text("utf-8")

    assert "The ladder" in text("index.html")
    assert '<th scope="col">Ladder</th>' in text("compare/index.html")
    assert "Ten points for a win." in text("lists/club/index.html")
    players = json.loads(text("lists/club/list.json"))["players"]
    assert {p["name"]: p["rating"] for p in players} == {"Ann": 120, "Bo": 90, "Cy": 90}
    assert broken_links(site) == []

    with serve(site) as url:
        page.goto(f"{url}ladder/#rating=130&games=90:1,200:1,150:0.5")
        expect(page.locator('output[name="new_rating"]')).to_have_text("150")
        page.goto(f"{url}tournament/")
        page.get_by_label("Ladder").check()
        file = {"name": "cup.csv", "mimeType": "text/csv", "buffer": GAMES.encode()}
        page.set_input_files('[name="file"]', file)
        expect(page.locator("td.new_rating")).to_have_text(["120", "90", "90"])
