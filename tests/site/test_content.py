"""The explanations, the comparison and the page of checks, as they are built."""

import html
import re
from pathlib import Path

import pytest

from ratingpages.site.context import Place, Site
from ratingpages.site.macros import Macros
from ratingpages.site.settings import SYSTEMS, Settings
from ratingpages.systems.dwz.pages import published as dwz
from ratingpages.systems.fide.pages import published as fide
from ratingpages.text.language import language

DOCS = Path(__file__).parents[2] / "docs"
PREFIXES = {"en": "", "pl": "pl/", "de": "de/", "zh": "zh/"}
PAGES = [f"{system}/{name}" for system in SYSTEMS for name in ("index", "table")]
PAGES += ["compare", "checks"]


def source(page, lang):
    name = f"{page}.md" if lang == "en" else f"{page}.{lang}.md"
    return (DOCS / name).read_text(encoding="utf-8").split("---\n", 2)[2]


def markup(site, path):
    return (site / path / "index.html").read_text(encoding="utf-8")


def text(site, path):
    cells_apart = re.sub(r"</t[dh]>", " ", markup(site, path))
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", cells_apart)).split())


@pytest.mark.parametrize("lang", PREFIXES)
@pytest.mark.parametrize("page", PAGES)
def test_no_number_is_typed_into_the_prose(page, lang):
    not_prose = r"\{\{.*?\}\}|\{%.*?%\}|\]\(.*?\)|^\d\. |B\.0\d|8\.1\.\d|10<sup>|\) / 2$"
    prose = re.sub(not_prose, "", source(page, lang), flags=re.M)
    assert set(re.findall(r"\d+", prose)) <= {"0", "1"}


@pytest.mark.parametrize("page", PAGES)
def test_every_language_gives_the_same_facts_and_links(page):
    def used(lang):
        macros = " ".join(re.findall(r"\{\{.*?\}\}", source(page, lang)))
        return set(re.findall(r'\b[a-z]\.[\w.]+|a\("[^"]+"', macros))

    for lang in PREFIXES:
        assert used(lang) == used("en"), lang


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("fide", "the band 99–106, which gives your opponent 0.64 and you 0.36"),
        ("fide", "about 3.6 points"),
        ("fide", "Your lead 0 100 200 400 Expected score 50% 64% 76% 92%"),
        ("fide", "Win +10.0 +7.2 +4.8 +1.6 Draw 0.0 −2.8 −5.2 −8.4"),
        ("fide", "2649 – 2100 0.92 0.08 1.00 2650 – 2100 0.97 0.08 1.05"),
        ("fide", "with 18 games, 40 becomes 38"),
        ("fide", "Your first rating is 1993"),
        ("fide", "the performance is 2620"),
        ("fide", "gains 0.8 for beating 2200. A game against 2100 is not rated"),
        ("fide", "1 December 2024 rapid, blitz A game is not rated from a difference of 600"),
        ("fide", "1 October 2025 standard No cap for a player rated 2650 or more."),
        ("fide", "at 134 of the differences from 0 to 400"),
        ("fide", "the gain is 1.6, not the formula's 1.9"),
        ("fide", "of 1 March 2024 as amended on 1 October 2025"),
        ("fide", "up to 10 October 2026"),
        ("de/fide", "Das ergibt 0,64 für ihn und 0,36 für dich"),
        ("pl/fide", "około 3,6 punktu"),
        ("zh/fide", "截至2026年10月10日"),
        ("dwz", "K0 is 32 and the bonus is 11.67, so K is 43.7"),
        ("dwz", "1200 1528 1600 1784 2000 2040"),
        ("dwz", "up to 2 November 2026"),
        ("xiangqi", "20 × (1 − 0.613) = 7.7, so you move to 1588"),
        ("zh/xiangqi", "你高出80分，就是四六开"),
        ("uschess", "We have not seen that text."),
        ("uschess", "edition of 6 April 2026"),
        ("uschess", "We know the rules up to 30 August 2026"),
        ("uschess", "A peak of 1950 gives 1700"),
        ("uschess", "1600 1434 1398"),
        ("uschess/table", "1700 20.0 34.8 33.3 32.0 29.6"),
        ("uschess/table", "9 30.0"),
        ("uschess/table", "1 June 2017 14"),
        ("compare", "Xiangqi = US Chess"),
        (
            "checks",
            "150 of the 209 results with fractions agree to the hundredth, and 164 as shown",
        ),
        ("compare", "100 0.64 0.638 0.640"),
        ("compare", "800 0.92 0.998 0.990"),
        ("checks", "Result minus PD of a game 191 191 0"),
        ("checks", "Rating on the next list 9 4 5"),
        ("checks", "2025-06 1824 1821"),
        ("checks", "Example, first DWZ: L 2329 2328"),
        ("checks", "zugzwang-foundation/Chess-ELO-Rating"),
    ],
)
def test_a_page_says(built_site, path, words):
    assert words in text(built_site, path)


@pytest.mark.parametrize("prefix", PREFIXES.values())
def test_the_sections_that_calculators_link_to_exist(built_site, prefix):
    sections = {
        "fide": {"expected", "cap", "change", "k", "first", "performance", "rapid"},
        "dwz": {"formula", "first", "uplift", "limits"},
        "xiangqi": {"steps"},
        "uschess": {"formula", "first", "floors", "estimate"},
    }
    for system, names in sections.items():
        assert names <= set(re.findall(r'<h2 id="(\w+)"', markup(built_site, prefix + system)))


def test_only_the_known_figures_differ():
    def differing(groups):
        found = {name: [c.name for c in cases if not c.agrees] for name, cases in groups.items()}
        return {name: cases for name, cases in found.items() if cases}

    assert differing(fide.cases()).keys() == {"lists"}
    others = differing(dwz.cases())
    del others["we"]
    assert others == {"performance": ["B", "H"], "iterated": ["L"], "first": ["L"]}
    assert all(abs(case.ours - case.published) < 0.0021 for case in dwz.cases()["we"])


@pytest.mark.parametrize("lang", PREFIXES)
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_site_with_one_system_shows_and_links_no_other(tmp_path, system, lang):
    site = Site(Settings(tmp_path, systems=(system,)), tmp_path)
    for page in ("compare", "checks"):
        macros = Macros(Place(site, language(lang), f"{page}/"))
        made = macros.restore(macros.expand(source(page, lang)))
        assert set(re.findall(r"\b(fide|dwz|xiangqi|uschess)/", made)) == {system}
        assert "{#differences}" not in made
