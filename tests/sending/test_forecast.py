"""The figures on the sending page are those of the next build."""

import json
from datetime import date, timedelta
from random import Random

import pytest

from tests.lists.folders import games, write
from tests.seeds import seeds
from tests.sending.asking import ask, send, state_of, table

PLAYERS = (
    "name,start,birth_year,hidden\nAnn,1800,1980,\nBo,1900,2012,\nCy,1700,,\nKim,1850,1931,yes\n"
)
SETTINGS = [
    "",
    'update = "event"\nstart_from_files = true',
    "k = [{ games_below = 5, k = 40 }, { rating_from = 1600, k = 10 }, { k = 20 }]",
    "provisional = 6\nfloor = 1450\n"
    "k = [{ age_below = 15, k = 60 }, { age_below = 19, k = 40 }, { k = 20 }]",
    'update = "event"\nprovisional = 4\nstart_from_files = true\nfloor = 1450',
    'update = "month"\nprovisional = 5\nk = [{ age_below = 19, k = 40 }, { k = 20 }]',
    'update = "month"\nfloor = 1480\nk = [{ games_below = 8, k = 60 }, { k = 20 }]',
    'system = "fide"\nfloor = 0',
    'system = "fide"\nk = 40',
    'system = "dwz"',
    'system = "uschess"',
]
EVENING = {"event": "Evening", "first_day": "2026-05-20"}


def test_plain_elo(tmp_path):
    # E is 0.359935 at a gap of 100, and 20 × 0.640065 is 12.8.
    result = send(write(tmp_path, {}, "", PLAYERS), [("Ann", "Bo", "1-0")], **EVENING)
    assert table(result["changes"]) == {
        "Bo": ["0/1", "1900", "1887", "−12.8"],
        "Ann": ["1/1", "1800", "1813", "+12.8"],
    }


def test_a_month_is_rounded_once_with_its_pending_games(tmp_path):
    # Ann gains 20 × 0.07 = 1.4 from each draw: 1 alone, and 3 for both. Bo's K is a junior's 40.
    pending = games("2026-05-02,Cup,1,Kim,Ann,½-½")
    site = write(
        tmp_path, pending, 'system = "fide"', PLAYERS.replace("1900", "1850"), as_of="2026-05-25"
    )
    html = send(site, [("Ann", "Bo", "½-½")], **EVENING)["changes"]
    assert table(html) == {
        "Bo": ["½/1", "1850", "1847", "−3"],
        "Ann": ["½/1", "1801", "1803", "+2"],
    }
    assert "on the list today: 1800" in html
    assert "takes effect on 1 June 2026" in html


def random_event(random, name, first_day, names, ratings):
    rows = []
    step = random.choice([0, 0, 1, 9])
    for round_ in range(random.randint(1, 6)):
        order = random.sample(names, len(names))
        day = first_day + timedelta(step * round_)
        for white, black in zip(order[::2], order[1::2], strict=False):
            result = random.choice(["1-0", "0-1", "½-½"])
            cells = day, name, round_ + 1, white, black, result, ratings[white], ratings[black]
            rows.append(",".join(map(str, cells)) + "\n")
    return "date,event,round,white,black,result,white_rating,black_rating\n" + "".join(rows)


@pytest.mark.parametrize("seed", [*seeds(9, quick=2), 35])
@pytest.mark.parametrize("settings", SETTINGS)
def test_any_recent_event_gives_the_figures_of_the_build(tmp_path, settings, seed):
    """It may come last, lie between others, or continue one, and may bring newcomers.

    With seed 35, its rounds cut an event of the list in two.
    """
    random = Random(seed)
    names = ["Ann", "Bo", "Cy", "Dan", "Eve", "Flo", "Gus", "Hal", "Ida"]
    ratings = {name: random.choice(["", 1450, 1650, 2000]) for name in names}

    def event(name, earliest, latest, players):
        day = date(2026, 1, 1) + timedelta(random.randint(earliest, latest))
        return random_event(random, name, day, random.sample(players, 6), ratings)

    files = {f"{n}.csv": event(f"Event {n}", n * 50, n * 50 + 30, names[:7]) for n in range(6)}
    site = write(tmp_path, files, settings, PLAYERS, as_of="2026-12-30")
    new = event(random.choice(["New", "New", "Event 5"]), 200, 310, names)
    assert table(send(site, new)["changes"])


@pytest.mark.parametrize("settings", SETTINGS)
def test_hidden_opponents_are_in_the_figures_but_not_in_the_state(tmp_path, settings):
    old = games(
        *(f"2026-05-0{n},Kim Cup,{n},Kim,{name},0-1" for n, name in enumerate(["Ann", "Bo"], 1))
    )
    site = write(tmp_path, old, settings, PLAYERS, as_of="2026-05-25")
    text = state_of(site)
    assert [word for word in ("Kim", "1931", "1980", "2012", "birth") if word in text] == []
    assert json.loads(text)["names"] == ["Bo", "Ann", "Cy"]
    send(site, [("Ann", "Bo", "1-0"), ("Cy", "Bo", "½-½")], **EVENING)


@pytest.mark.parametrize(("system", "years"), [("fide", (2008, 2019)), ("dwz", (2001, 2005))])
def test_the_state_is_the_same_for_all_years_of_an_age_class(tmp_path, system, years):
    def state(year):
        files, players = games("2026-05-02,Cup,1,Ann,Bo,1-0"), PLAYERS.replace("2012", str(year))
        return state_of(write(tmp_path, files, f'system = "{system}"', players))

    assert state(years[0]) == state(years[1]) != state(years[0] - 1)


def test_an_event_from_before_the_known_games_is_called_rough(tmp_path):
    old = games("2024-03-01,Old,1,Ann,Bo,1-0", "2026-05-02,Cup,1,Ann,Bo,1-0")
    site = write(tmp_path, old, "", PLAYERS)
    result = ask(site, [("Ann", "Cy", "1-0")], event="Older", first_day="2023-05-01")
    assert "only a rough guide" in result["changes"]
    assert "rough" not in send(site, [("Ann", "Cy", "1-0")], **EVENING)["changes"]


def test_an_age_class_of_another_year_is_doubted(tmp_path):
    site, typed = write(tmp_path, {}, 'system = "dwz"', PLAYERS), [("Ann", "Bo", "1-0")]
    doubt = "age classes for 2026 only"
    assert doubt in ask(site, typed, event="Open", first_day="2025-12-30")["changes"]
    assert doubt not in ask(site, typed, **EVENING)["changes"]


def test_the_last_day_decides_the_month(tmp_path):
    site = write(tmp_path, {}, 'system = "fide"', PLAYERS)
    days = {"first_day": "2026-04-29", "last_day": "2026-05-02"}
    result = send(site, "white,black,result\nAnn,Bo,1-0\n", event="Open", **days)
    assert "takes effect on 1 June 2026" in result["changes"]
