"""A player's link must give the same number in the one-player calculator."""

from datetime import date
from urllib.parse import unquote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratingpages import calculate
from ratingpages.formats.model import Player
from ratingpages.formats.reader import read_tournament
from ratingpages.rules.fide.editions import TimeControl
from ratingpages.tools.registry import all_tools
from tests.evaluation.cases import evaluated, event, worked_example


def follow(link):
    page, _, fragment = link.partition("#")
    tool = next(name for name, tool in all_tools().items() if tool.page == page)
    fields = dict(pair.split("=") for pair in fragment.split("&"))
    return calculate(tool, **{name: unquote(value) for name, value in fields.items()})


@st.composite
def events(draw):
    ratings = st.none() | st.integers(1100, 2850)
    details = {
        "rating_system": st.sampled_from([None, "fide"]),
        "birth_year": st.none() | st.integers(1990, 2012),
    }
    players = draw(
        st.lists(st.builds(Player, st.just("A"), ratings, **details), min_size=3, max_size=7)
    )
    pairs = st.permutations(range(len(players))).map(lambda order: order[:2])
    games = draw(st.lists(st.tuples(pairs, st.sampled_from([0, 0.5, 1])), min_size=8, max_size=30))
    day = draw(st.none() | st.dates(date(2017, 1, 1), date(2026, 12, 1)))
    return event(players, [(*pair, result) for pair, result in games], day)


@settings(max_examples=60)
@given(events(), st.sampled_from(["fide", "dwz"]), st.sampled_from(TimeControl))
def test_a_players_link(tournament, system, time_control):
    rated = evaluated(tournament, system, time_control=time_control).rated
    for at, entry in enumerate([] if rated.problems else rated.entries):
        detail = rated.detail(at)
        if detail.link:
            alone = follow(detail.link)
            assert alone["new_rating"] == entry.new_rating
            if entry.change is not None:
                assert alone["change"] == pytest.approx(entry.change, abs=1e-6)
                assert sum(g.change or 0 for g in detail.lines) == pytest.approx(entry.change)
        else:
            assert detail.remark or not entry.games


@settings(max_examples=20)
@given(events())
def test_each_elo_games_link(tournament):
    for line in evaluated(tournament, "elo", edits={1: {"k": 32}}).rated.detail(0).lines:
        assert follow(line.link)["change"] == pytest.approx(line.change, abs=0.001)


def test_newcomers_rated_together_get_a_link_only_if_it_agrees():
    games, players = worked_example()
    evaluation = evaluated(read_tournament(games, "games.csv"), "dwz", players)
    without = []
    for at, (player, entry) in enumerate(evaluation.rows()):
        detail = evaluation.rated.detail(at)
        if detail.link:
            assert follow(detail.link)["new_rating"] == entry.new_rating
        else:
            assert detail.remark
            without.append(player.name)
    assert "Player L" in without  # at 100%, the added draw is against the others' start values
    assert len(without) < 3
