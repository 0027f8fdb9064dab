"""The same files through a list and through `rate`."""

import pytest

from ratingpages import rate
from tests.lists.folders import rated


def both(site, files, settings="", players=None, system="elo", **options):
    """The list, once `rate` has given the same new ratings."""
    club = rated(site, files, f'system = "{system}"\n{settings}', players, **options)
    folder = site / "lists/club"
    results = sorted(path for path in (folder / "results").rglob("*") if path.is_file())
    result = rate(results[::-1], system, players=[*folder.glob("players.csv")])
    on_list = sorted(person.rating for person in club.people if person.periods)
    assert sorted(player["new_rating"] for player in result["players"]) == pytest.approx(on_list)
    assert result["games"] == club.rated_games
    return club


def games_of(club):
    return {person.full_name: person.games for person in club.people}
