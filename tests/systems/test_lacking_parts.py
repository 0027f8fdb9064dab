"""A system may lack a part without harm to its other parts, or to the other systems."""

import json
from functools import partial

import pytest

from tests.site.links import broken_links
from tests.site.owner import LIST, copy_checkout, fill, run
from tests.systems.made_up import system_files

SYSTEMS = "src/ratingpages/systems"
RESULTS = "lists/club/results/spring.csv"
NAMES = ("listless", "eventless", "curveless", "pageless", "bare")
START, K = 1500, 20
"""The defaults of plain Elo."""


def lacking_systems():
    """Four copies of the made-up system that each lack one part, and one that lacks them all."""
    files = {path: text for name in NAMES for path, text in system_files(name).items()}
    del files[f"{SYSTEMS}/listless/lists.py"]
    del files[f"{SYSTEMS}/eventless/tournament.py"]
    pages = f"{SYSTEMS}/curveless/pages.py"
    files[pages] += "PAGES = PAGES._replace(curve=None)\n"
    del files[f"{SYSTEMS}/pageless/pages.py"], files["docs/pageless/table.md"]
    files[f"{SYSTEMS}/pageless/__init__.py"] += (
        'SYSTEM = SYSTEM._replace(menu={"pageless/": "calculator"})\n'
    )
    for part in ("calculator", "facts", "lists", "pages", "tournament"):
        del files[f"{SYSTEMS}/bare/{part}.py"]
    del files[f"{SYSTEMS}/bare/locales/en/words/columns.toml"]
    files[f"{SYSTEMS}/bare/__init__.py"] += "SYSTEM = SYSTEM._replace(calculators={})\n"
    return files | {"docs/bare/index.md": "# Bare\n", "docs/bare/table.md": "# Bare table\n"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("lacking")


@pytest.fixture(scope="module")
def command(folder):
    environment = copy_checkout(folder)
    fill(folder, lacking_systems() | LIST | {"ratingpages.toml": 'languages = ["en"]'})
    return partial(run, cwd=folder, env=environment)


@pytest.mark.slow
def test_the_site_offers_each_system_where_it_has_the_part(folder, command):
    done = command("build")
    assert done.returncode == 0, done.stderr

    def systems_on(path, markup):
        text = (folder / "site" / path).read_text("utf-8")
        return {name for name in NAMES if markup.format(name).lower() in text.lower()}

    assert systems_on("index.html", "The {}") == set(NAMES)
    assert systems_on("tournament/index.html", 'value="{}"') == set(NAMES) - {"eventless", "bare"}
    assert systems_on("compare/index.html", '<th scope="col">{}</th>') == {"listless", "eventless"}
    assert broken_links(folder / "site") == []


def test_an_elo_list_is_unharmed(command):
    players = json.loads(command("lists", "--json").stdout)["club"]["players"]
    assert [player["rating"] for player in players] == [START + K / 2, START - K / 2]


@pytest.mark.parametrize(
    ("system", "stake"), [("elo", K / 2), ("listless", 10), ("curveless", 10), ("pageless", 10)]
)
def test_rate_works_under_each_system_that_has_a_tournament_part(command, system, stake):
    players = json.loads(command("rate", RESULTS, "--system", system, "--json").stdout)["players"]
    assert [player["change"] for player in players] == [stake, -stake]


def test_rate_refuses_a_system_without_a_tournament_part(command):
    done = command("rate", RESULTS, "--system", "eventless")
    assert done.returncode == 2
    assert "--system: invalid choice: 'eventless'" in done.stderr


def test_a_list_needs_a_list_part_and_no_other(command, tmp_path):
    def lists_under(system):
        settings = f'system = "{system}"\nas_of = 2026-06-01'
        return command("lists", fill(tmp_path, LIST | {"lists/club/list.toml": settings}), "--json")

    players = json.loads(lists_under("eventless").stdout)["club"]["players"]
    assert [player["rating"] for player in players] == [100 + 10, 100 - 10]

    done = lists_under("listless")
    assert done.returncode == 2
    assert done.stderr.startswith("lists/club/list.toml, system: “listless” is not known.")
