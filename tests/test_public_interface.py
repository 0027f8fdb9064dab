"""What other people's programs and links rely on. Add to these lists; never take from them."""

import inspect
import json
import re

import pytest

import ratingpages
from ratingpages.cli import main
from ratingpages.tools.registry import all_tools

FLAGS = {
    "new": "",
    "build": "--out --url",
    "serve": "--port",
    "calc": "--input --json",
    "rate": "--system --k --date --time-control --ratings --players --encoding --date-order "
    "--json --csv --stored-csv --column --bye --merge --pick --rating-type --newcomers",
    "check": "--suggest --summary --verbose",
    "lists": "--json --on",
    "freeze": "",
    "tune": "--json",
    "export": "--list --format --on --out",
    "translate": "",
}

# The page, the fields, and the JSON fields of the example's result.
CALCULATORS = {
    "fide-change": (
        "fide/change/",
        "rating k birth_year games_played peak time_control games events target date "
        "standard_rating",
        "new_rating change score expected k games edition",
    ),
    "fide-expected": (
        "fide/expected/",
        "rating opponent time_control date standard_rating",
        "expected opponent_expected gap rule edition",
    ),
    "fide-first": (
        "fide/first-rating/",
        "games events target date",
        "new_rating score missing_games games edition",
    ),
    "fide-performance": ("fide/performance/", "games", "performance score average norms games"),
    "fide-k": (
        "fide/k-factor/",
        "rating birth_year games_played peak time_control date",
        "k rule edition",
    ),
    "dwz": (
        "dwz/calculator/",
        "rating index age games fide_rating stored target date",
        "new_rating new_index change score expected k performance k0 a b games edition",
    ),
    "dwz-uplift": ("dwz/uplift/", "rating index", "new_rating new_index edition"),
    "uschess": (
        "uschess/calculator/",
        "rating games_played games age fide_rating cfc_rating rated_on target floor most_met date "
        "history rating_type",
        "new_rating unrounded change score expected effective_games k bonus floor formula games",
    ),
    "xiangqi": (
        "xiangqi/calculator/",
        "rating opponent result k opponent_k games target",
        "new_rating change opponent_new_rating expected odds k games",
    ),
}

EMBEDDABLE = [
    *(page for page, _, _ in CALCULATORS.values()),
    *("fide/table/", "dwz/table/", "xiangqi/table/", "tournament/", "lists/example/"),
    "uschess/table/",
]
READING = ["", "fide/", "dwz/", "xiangqi/", "compare/", "checks/", "licences/", "lists/", "search/"]
READING += ["start/", "lists/example/send/", "lists/example/calculator/", "uschess/"]

# The pages under manual/, with the anchors of their sections.
MANUAL = {
    "api/": "calculate rate inputerror",
    "architecture/": "layers glossary a-calculator a-build what-stays checks",
    "calculators/": "fields results on-the-page what-the-browser-keeps",
    "command-line/": "calc",
    "editions/": "freezing an-earlier-day",
    "embedding/": "addresses a-part-of-a-list height if-your-page-has-restrictions",
    "formats/": "a-list-of-games round-pairings crosstables trf pgn players naming-the-columns "
    "dates what-is-checked text-and-workbooks dwz-lists limits adding-a-format",
    "hosting/": "a-site-of-your-own what-a-build-may-change a-large-site the-sites-address "
    "github-pages nginx content-security-policy other-hosts offline-use",
    "": "",
    "languages/": "1-the-messages 2-plurals 3-the-pages 4-files-in-that-language 5-check "
    "correcting-a-text",
    "links/": "games pasted-games events other-addresses",
    "list-pages/": "categories clubs the-ranking players-and-events downloads",
    "list-systems/": "where-a-player-starts taking-over-a-list plain-elo tuning fides-rules "
    "the-dwz",
    "lists/": "from-the-first-file-to-a-published-list events-names-and-dates "
    "correcting-a-mistake an-archive-with-many-faults settings columns single-files "
    "playerscsv namesakes hidden-players what-is-published json",
    "programs/": "web-pages chess-results vega swiss-chess swi swt limits credit",
    "rules/": "a-new-value a-new-kind-of-rule then editing-an-explanation",
    "runtime/": "what-the-build-needs what-a-visitor-downloads what-is-kept-offline "
    "when-python-does-not-start for-developers adding-an-import upgrading-pyodide",
    "sending/": "names the-file the-figures what-the-page-downloads",
    "settings/": "the-settings logo-and-colour own-pages",
    "speed/": "method where-the-time-goes",
    "systems/": "",
    "tables/": "",
    "tournaments/": "what-was-read corrections flags fide dwz stored-games plain-elo "
    "players-files json the-page",
}


def test_exports():
    assert sorted(ratingpages.__all__) == ["InputError", "__version__", "calculate", "rate"]
    assert issubclass(ratingpages.InputError, ValueError)
    assert list(inspect.signature(ratingpages.calculate).parameters) == ["tool", "lang", "fields"]
    keywords = "file system k date time_control ratings players encoding date_order lang"
    keywords += " columns byes merge picks"
    assert set(keywords.split()) <= set(inspect.signature(ratingpages.rate).parameters)


@pytest.mark.parametrize("command", FLAGS)
def test_commands_and_flags(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert {"--lang", *FLAGS[command].split()} <= set(
        re.findall(r"--[\w-]+", capsys.readouterr().out)
    )


@pytest.mark.parametrize("name", CALCULATORS)
def test_fields_and_results(name, built_site):
    page, fields, results = CALCULATORS[name]
    result = ratingpages.calculate(name, **all_tools()[name].example)
    assert {"notes", *results.split()} <= set(result)
    html = (built_site / page / "index.html").read_text("utf-8")
    assert set(fields.split()) <= set(re.findall(r'data-field="(\w+)"', html))
    inputs = re.findall(r'<(?:input|textarea) [^>]*\bname="(\w+)"', html)
    assert set(fields.split()) - {"events"} <= set(inputs)
    main_result = results.split()[0]
    assert f'<output name="{main_result}" data-value="{result[main_result]}"' in html


def test_json_of_games_and_norms():
    (game,) = ratingpages.calculate("fide-change", rating=1800, k=20, games="1900")["games"]
    keys = "opponent result counted reason gap expected change rule win draw loss"
    assert set(keys.split()) <= set(game)
    norms = ratingpages.calculate("fide-performance", games="2400:1")["norms"]
    for title in ("GM", "IM", "WGM", "WIM"):
        assert {"reached", "status", "performance", "average", "needed"} <= set(norms[title])


def test_json_of_tournaments_and_lists(tmp_path, capsys):
    file = tmp_path / "lists" / "club" / "results" / "games.csv"
    file.parent.mkdir(parents=True)
    file.write_text("date,event,white,black,result\n2026-03-14,Cup,A,B,1-0\n")
    for system in ("fide", "dwz", "elo", "uschess"):
        rated = ratingpages.rate(file, system)
        assert rated["games"] == 1
        assert {"name", "rating", "games", "score", "change", "new_rating"} <= set(
            rated["players"][0]
        )
    assert main(["lists", str(tmp_path), "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)["club"]["players"][0]
    assert {"name", "rating", "games", "table"} <= set(listed)


@pytest.mark.parametrize("prefix", ["", "pl/", "de/", "zh/"])
def test_addresses(prefix, built_site):
    paths = [*READING, *EMBEDDABLE, *(f"embed/{path}" for path in EMBEDDABLE)]
    assert [p for p in paths if not (built_site / f"{prefix}{p}index.html").is_file()] == []
    for file in ("embed.js", "sw.js", "404.html", f"{prefix}manifest.webmanifest"):
        assert (built_site / file).is_file()


@pytest.mark.parametrize("page", MANUAL)
def test_addresses_in_the_manual(page, built_site):
    html = (built_site / "manual" / page / "index.html").read_text("utf-8")
    assert set(MANUAL[page].split()) <= set(re.findall(r' id="([^"]+)"', html))
