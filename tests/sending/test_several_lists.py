"""A rapid list that starts from the standard one, on the sending page and in the calculator."""

import json
from datetime import date, timedelta
from random import Random

import pytest

from tests.list_calculator import asking as calculator
from tests.lists.folders import games, write
from tests.seeds import seeds
from tests.sending.asking import ask, latest, send, state_of, table
from tests.sending.test_forecast import EVENING, SETTINGS, random_event
from tests.site.owner import fill

MEMBERS = """name,start:standard,start:club,birth_year,index,hidden,start:blitz
Ann,1800,1700,1980,,
Bo,1900,,2012,3,
Cy,1600,0,2009,,
Dan,,,2015,,,1200
Eve,,1650,,,
Ida,,,,,,1300
Uma,,,2019,,
Kim,1850,,1931,,yes
"""
RAPID = 'time_control = "rapid"\nstart_from = "standard"\n'
CUP = games("2026-05-02,Cup,1,Bo,Flo,0-1", "2026-05-02,Cup,1,Kim,Ann,½-½")


def federation(site, standard=CUP, rapid=None, settings=("", ""), as_of=date(2026, 6, 1)):
    fill(site, {"ratingpages.toml": 'players = "members.csv"', "members.csv": MEMBERS})
    write(site, {}, name="blitz", as_of=as_of)
    write(site, standard, settings[0], name="standard", as_of=as_of)
    return write(site, rapid or {}, RAPID + settings[1], as_of=as_of)


def test_a_first_game_starts_from_the_other_lists_rating_of_that_day(tmp_path):
    # On 2 May, Bo lost 20 × 0.909091 to Flo, who started at 1500 and has no row.
    site = federation(tmp_path)
    state = state_of(site)
    assert "1900 against 1700" in calculator.ask(state, "Bo", "Ann", day="2026-05-01")["games"][1]
    result = calculator.ask(state, "Bo", "Flo", "Dan", day="2026-05-02")
    assert "1882 against 1518" in result["games"][1]
    assert "No game on this list yet" in result["player"]
    assert "on another list: Bo · Flo<" in result["total"]
    assert "from the result file: Dan<" in result["total"]

    html = send(site, [("Bo", "Flo", "1-0"), ("Dan", "Zed", "1-0")], **EVENING)["changes"]
    befores = {name: cells[1] for name, cells in table(html).items()}
    assert befores == {"Bo": "1882", "Flo": "1518", "Dan": "1500", "Zed": "1500"}
    assert html.count(">new<") == 1


def test_the_state_has_nobody_who_is_hidden_or_on_no_list_and_no_year_of_birth(tmp_path):
    text = state_of(federation(tmp_path, settings=("", 'system = "dwz"')))
    names = json.loads(text)["names"]
    assert names == ["Ann", "Eve", "Bo", "Cy", "Dan", "Flo", "Ida"]
    assert [word for word in ("Kim", "1931", "1980", "2012", "2015", "birth") if word in text] == []


def test_a_lists_own_table_keeps_those_who_are_on_no_list_to_itself(tmp_path):
    """With two tables only a number links people, so Flo is a stranger."""
    write(tmp_path, CUP, "", "name,id,start\nBo,7,1900\n", name="standard")
    state = state_of(write(tmp_path, {}, RAPID, "name,id\nBodo,7\nIda,8\n"))
    assert json.loads(state)["names"] == ["Bodo"]


def test_the_file_says_the_time_control_of_each_game(tmp_path):
    given = "white,black,result,remark\nAnn,Eve,1-0,\nAnn,Bo,1-0,standard\nAnn,Cy,1-0,blitz\n"
    result = send(federation(tmp_path), given, **EVENING)
    marks = [line.rpartition(",")[2] for line in result["csv"].splitlines()]
    assert marks == ["remark", "rapid", "standard", "blitz"]
    assert "will not rate: 2. It leaves out standard and blitz games." in result["changes"]


def test_a_year_of_birth_is_passed_on_for_a_member_whose_row_has_none(tmp_path):
    site = federation(tmp_path, settings=("", "k = [{ age_below = 18, k = 40 }, { k = 20 }]"))
    given = "white,black,result,white_birth_year,black_birth_year\nIda,Dan,1-0,2014,2015\n"
    assert "2015" not in ask(site, given, **EVENING)["csv"]
    assert table(send(site, given, **EVENING)["changes"])["Ida"][3] == "+20.0"


def random_federation(site, random, settings):
    """Hal plays on neither list, and Flo and Gus have no row."""
    names = ["Ann", "Bo", "Cy", "Dan", "Eve", "Flo", "Gus", "Hal", "Ida"]
    ratings = {name: random.choice(["", 1450, 1650, 2000]) for name in names}

    def event(name, earliest, latest, players):
        day = date(2026, 1, 1) + timedelta(random.randint(earliest, latest))
        return random_event(random, name, day, players, ratings)

    standard = {
        f"{n}.csv": event(f"Open {n}", n * 80, n * 80 + 70, ["Ann", *random.sample(names[1:7], 3)])
        for n in range(4)
    }
    rapid = {
        f"{n}.csv": event(f"Rapid {n}", 200, 310, ["Ann", random.choice(names[1:7])])
        for n in range(random.randint(0, 2))
    }
    both = random.choice(SETTINGS), settings
    federation(site, standard, rapid, both, date(2026, 12, 20))
    return event("New", 200, 300, random.sample(names, 6))


@pytest.mark.parametrize("seed", seeds(4, quick=2))
@pytest.mark.parametrize("settings", SETTINGS)
def test_any_event_gives_the_figures_of_the_build(tmp_path, settings, seed):
    new = random_federation(tmp_path, Random(f"{settings} {seed}"), settings)
    assert table(send(tmp_path, new)["changes"])


@pytest.mark.parametrize("seed", seeds(4, quick=2))
@pytest.mark.parametrize("settings", SETTINGS)
def test_the_calculator_gives_the_rating_of_the_build(tmp_path, settings, seed):
    random = Random(f"{settings} {seed}")
    random_federation(tmp_path, random, settings)
    state = state_of(tmp_path)
    player, *others = random.sample(json.loads(state)["names"], 6)
    day = date(2026, 12, 20) - timedelta(random.randint(0, 31))
    played = [(name, random.choice(["1", "0"])) for name in ["Ann", *others] if name != player]
    result = calculator.ask(state, player, *played, day=str(day))
    rows = [f"{day},Zonal,,{player},{name},{own}-{1 - int(own)}" for name, own in played]
    fill(tmp_path, {"lists/club/results/new.csv": games(*rows)})
    assert calculator.new_rating(result) == latest(tmp_path)[player]
