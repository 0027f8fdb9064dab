"""Editions share what has not changed. Each must still be the list as it stood on its day."""

from datetime import date, timedelta
from random import Random

import pytest

from ratingpages.lists.reading import read_lists
from ratingpages.rules.rounding import round_whole
from tests.lists.folders import games, write

PLAYERS = """name,rating,region,region_changes,died,games,last_played
Ann,1800,North,2023-03-01 South; 2024-07-15 North,,,
Bo,1700,North,,2024-02-29,,
Cy,1600,South,,,30,2021-09-30
Di,1600,,,,,
"""
SETTINGS = 'editions = "quarterly"\nregion = "North"\ninactive_years = 1\nmin_games = 2\n'


@pytest.mark.parametrize("system", ["", 'update = "event"', 'system = "dwz"'])
def test_each_edition_is_the_list_of_the_evening_before(tmp_path, system):
    random, rows = Random(5), []
    for number in range(14):
        day = date(2022, 1, 1) + timedelta(random.randrange(1100))
        white, black = random.sample(["Ann", "Bo", "Cy", "Di", "Ed", "Flo"], 2)
        black = "bye" if number % 7 == 0 else black
        rows.append(f"{day},Cup {number},1,{white},{black},{random.choice(['1-0', '0-1'])}")
    site = write(tmp_path, games(*rows), SETTINGS + system, PLAYERS)
    before, statuses = {}, set()
    for edition in read_lists(site).lists[0].editions:
        (then,) = read_lists(site, on=edition.day - timedelta(1)).lists
        (today,) = read_lists(site, on=edition.day).lists
        people = [person for person in then.people if person.rating is not None]
        assert [(row.name, row.rating, row.games, row.last_played) for row in edition.rows] == [
            (person.name, person.rating, person.games, person.last_played) for person in people
        ]
        status = {person.name: person.status for person in today.people}
        assert [row.status for row in edition.rows] == [status[person.name] for person in people]
        whole = {person.name: round_whole(person.rating) for person in people}
        assert [row.change for row in edition.rows] == [
            rating - before[name] if name in before else None for name, rating in whole.items()
        ]
        assert list(edition.rows[1:]) == [edition.rows[at] for at in range(1, len(people))]
        before, statuses = whole, statuses | {row.status for row in edition.rows}
    assert statuses == {"main", "outside", "few_games", "inactive", "died"}
