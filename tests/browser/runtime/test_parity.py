"""The same seeded requests get the same answers from CPython and from Pyodide in its worker."""

from random import Random

import pytest

from ratingpages.registry import all_systems
from ratingpages.text.catalogue import language_codes
from ratingpages.tools.registry import all_tools
from tests.browser.runtime.probe import in_browser, in_cpython, watch_downloads

EACH_TOOL = 50
NONSENSE = (
    *("", " ", "abc", "-5", "0", "99999", "1e3", "1_800", "nan", "½", "4½", "１８００", "1887-44"),
    *("<b>", "\0", "\ud83d", "😀", "٣", "1900:2", "1900;;", "@", "2026-02-30", "03/04/2026"),
)
RESULTS = ("1", "0", "0.5", "½", "=") * 4 + ("+", "-", "")


def day(random):
    return f"{random.randint(2019, 2027)}-{random.randint(1, 12):02}-{random.randint(1, 28):02}"


def games(random, level):
    def game():
        opponent = "-" if random.random() < 0.02 else level + random.randint(-450, 450)
        return f"{opponent}:{random.choice(RESULTS)}".rstrip(":")

    return ",".join(game() for _ in range(random.randint(1, 12)))


def events(random, level, *, own_rating):
    head = f"@{level}" if own_rating else ""
    days = sorted(day(random) for _ in range(random.randint(1, 3)))
    return ";".join(f"{first}{head}/{games(random, level)}" for first in days)


def plausible(random, field, level):
    if field.choices:
        return random.choice(field.choices)
    if field.control == "games":
        return games(random, level)
    if field.control.endswith("events"):
        return events(random, level, own_rating=field.control == "events")
    if field.name in ("date", "rated_on"):
        return day(random)
    ranges = {
        "k": (10, 40),
        "opponent_k": (10, 40),
        "birth_year": (1940, 2015),
        "games_played": (0, 80),
        "index": (1, 60),
        "age": (6, 80),
        "floor": (1200, 2200),
        "most_met": (1, 3),
        "peak": (level, level + 200),
    }
    number = random.randint(*ranges.get(field.name, (level - 60, level + 60)))
    return f"{number}.{random.randint(0, 99)}" if field.control == "decimal" else str(number)


def request(random, tool):
    level = random.randint(1460, 2750)
    fields = {
        field.name: plausible(random, field, level)
        for field in tool.fields
        if random.random() < (0.95 if field.name in tool.example else 0.2)
    }
    if "events" in fields:
        fields.pop("games", None)
    if random.random() < 0.2:
        fields[random.choice([*fields, "unknown"])] = random.choice(NONSENSE)
    payload = {"tool": tool.name, "fields": fields, "as_text": random.random() < 0.1}
    return "calculate", payload, None


@pytest.mark.parametrize("lang", language_codes())
def test_calculators_agree_and_need_nothing_beyond_the_start(page, probe_url, lang):
    random = Random(lang)
    requests = [request(random, tool) for tool in all_tools().values() for _ in range(EACH_TOOL)]
    assert len(requests) * len(language_codes()) >= 1000
    downloads = watch_downloads(page)
    page.goto(probe_url(lang))

    expected = in_cpython(lang, requests)
    for asked, ours, theirs in zip(requests, in_browser(page, requests), expected, strict=True):
        assert ours == theirs, asked

    of_systems = [f"system-{name}" for name in sorted(all_systems())]
    assert sorted(downloads) == [
        "core",
        f"messages-{lang}",
        "python",
        *of_systems,
        "wasm",
        "worker",
    ]
    for tool in all_tools():
        pairs = zip(requests, expected, strict=True)
        refused = [
            bool(answer.get("problems")) for asked, answer in pairs if asked[1]["tool"] == tool
        ]
        assert 0 < sum(refused) < 0.7 * EACH_TOOL, tool
