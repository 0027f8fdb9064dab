import json
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratingpages.forecast.columns import unpack
from ratingpages.formats.reader import read_tournament
from ratingpages.lists.shown.export import list_json
from tests.evaluation.cases import evaluated
from tests.list_calculator.asking import ask as ask_calculator
from tests.lists.folders import people, rated, warnings, write
from tests.sending.asking import ask, send, state_of
from tests.systems.uschess import sections
from tests.systems.uschess.sections import DUAL, games_csv, table_csv

SYSTEM = 'system = "uschess"\n'


def season(*events):
    """A section on the first of each month."""
    return {
        f"{month}.csv": games_csv(games, f"2026-{month:02}-01", f"Event {month}")
        for month, games in enumerate(events, 1)
    }


def history_of(cells, scores):
    """Worked out from the games, for the table of the next section."""
    had_games = cells.get("games") != 0 if cells.get("rating") else cells.get("elo")
    earlier = {{"won": 1, "lost": 0}.get(cells.get("history"), 0.5)} if had_games else set()
    return {(1,): "won", (0,): "lost"}.get(tuple(earlier | set(scores)))


@settings(max_examples=40)
@given(sections.players, st.lists(sections.games, min_size=1, max_size=4))
def test_a_list_agrees_with_rate_on_each_section(players, events):
    files = season(*events)
    with TemporaryDirectory() as folder:
        listed = people(Path(folder), files, SYSTEM, table_csv(players))
    for text, games in zip(files.values(), events, strict=True):
        tournament = read_tournament(text, "games.csv")
        for player, result in evaluated(tournament, "uschess", table_csv(players)).rows():
            person, cells, own = listed[player.name], players[player.name], result.own
            (period,) = (one for one in person.periods if one.day == tournament.last_day)
            assert period.rated.after[person].rating == pytest.approx(result.new_rating, abs=1e-6)
            scores = [s if white == player.name else 1 - s for white, *rest, s in games
                      if player.name in (white, *rest)]  # fmt: skip
            before = cells.get("games") if cells.get("rating") else int(own["effective_games"])
            players = players | {
                player.name: {
                    "rating": f"{result.new_rating:.9f}",
                    "games": None if before is None else before + len(scores),
                    "floor": own.get("new_floor") or own.get("new_absolute_floor"),
                    "history": history_of(cells, scores),
                }
            }


def test_newcomers_alone_make_a_list_and_keep_their_histories(tmp_path):
    # The estimates are 750 ± 200, and the first pass gives 950 and 550 again.
    first = [("Ann", "Bo", 1)]
    listed = people(tmp_path, season(first), SYSTEM + 'newcomers = "child"')
    assert [(own.rating, own.state.own["history"]) for own in listed.values()] == [
        (950, "won"),
        (550, "lost"),
    ]
    listed = people(tmp_path, season(first, first), SYSTEM)
    assert [own.state.own["history"] for own in listed.values()] == ["won", "lost"]
    listed = people(tmp_path, season(first, first, [("Ann", "Bo", 0.5)]), SYSTEM)
    assert [("history" in own.state.own, own.games) for own in listed.values()] == [(False, 3)] * 2


def test_an_earned_floor_is_carried_over(tmp_path):
    players = {"Ann": {"rating": 1590, "games": 25}, "Bo": {"rating": 1600}, "Cy": {"rating": 900}}
    falls = [[("Cy", "Ann", 1), ("Ann", "Cy", 0)]] * 5
    club = rated(tmp_path, season([("Ann", "Bo", 1)], *falls), SYSTEM, table_csv(players))
    ann = next(p for p in list_json(club, "en", with_hidden=False)["players"] if p["name"] == "Ann")
    assert (ann["rating"], ann["floor"], ann["games"], ann["provisional"]) == (
        1400,
        1400,
        36,
        False,
    )


def test_a_rating_is_provisional_up_to_25_games(tmp_path):
    players = {"Ann": {"rating": 1500, "games": 24}, "Bo": {"uscf": "1500P25"}}
    listed = people(tmp_path, season([("Ann", "Bo", 1)]), SYSTEM, table_csv(players))
    assert [(own.games, own.is_provisional) for own in listed.values()] == [(25, True), (26, False)]


@pytest.mark.parametrize("rating_type", ["dual", "quick"])
def test_the_federations_crosstable_starts_a_list(tmp_path, rating_type):
    alone = sections.rated(tmp_path, DUAL, rating_type=rating_type, date="2026-03-14")["players"]
    own = f'{SYSTEM}rating_type = "{rating_type}"'
    listed = people(tmp_path, {"2026-03-14 Open.txt": DUAL}, own)
    assert {n: p.rating for n, p in listed.items()} == {
        n: p["new_rating"] for n, p in alone.items()
    }
    assert listed["CY CEDAR"].games == 7


def test_a_start_from_another_list_is_provisional(tmp_path):
    write(tmp_path, season([("Ann", "Bo", 1)]), "", "name,start:other\nAnn,1800", name="other")
    later = {"club.csv": games_csv([("Ann", "Cy", 1)], "2026-05-01")}
    ann = people(
        tmp_path, later, SYSTEM + 'start_from = "other"\nplayers = "../other/players.csv"'
    )["Ann"]
    # E is 0.849020 at a gap of 300.
    assert (ann.start.rating, ann.games) == (pytest.approx(1803.02, abs=0.005), 5 + 1)
    assert (ann.is_provisional, ann.state.own.get("floor")) == (True, None)


def test_a_newcomer_without_an_age_is_named(tmp_path):
    found = warnings(tmp_path, season([("Ann", "Bo", 1)]), SYSTEM, "name,birth_year\nAnn,2015")
    assert found == [("newcomers_ages", "club")]


def test_the_sending_page_passes_on_the_crosstables_ratings_and_a_newcomers_age(tmp_path):
    site = write(tmp_path, season([("Di", "Ed", 1)]), SYSTEM)
    assert "980P6" in send(site, DUAL, event="Open", first_day="2026-05-20")["csv"]
    kids = "white,white born,black,result\nFlo,2016,Ed,1-0\n"
    assert "2016" in send(site, kids, event="Kids", first_day="2026-05-27")["csv"]


def test_no_age_is_published_and_the_pages_say_what_that_costs(tmp_path):
    players = "name,rating,birth_year\nAnn,,2015\nBo,900,2014\n"
    site = write(tmp_path, season([("Ann", "Bo", 0.5)]), SYSTEM, players)
    state = state_of(site)
    assert [own["age_class"] for own in unpack(json.loads(state)["players"])] == [None, None]
    assert state == state_of(write(tmp_path, {}, SYSTEM, players.replace("2014", "1960")))
    doubt = "years of birth are not published"
    assert doubt in ask(site, [("Ann", "Bo", "1-0")], event="E", first_day="2025-12-30")["changes"]
    assert (
        doubt
        not in send(site, [("Ann", "Bo", "1-0")], event="L", first_day="2026-05-20")["changes"]
    )
    assert "This is an estimate" in ask_calculator(state, "Ann", ("Bo", "1"))["total"]
