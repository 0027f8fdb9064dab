"""A player's link must give the same number in the one-player calculator."""

from datetime import date
from urllib.parse import unquote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratingpages import calculate
from ratingpages.formats.reader import read_tournament
from ratingpages.rules.clock import TimeControl
from ratingpages.tools.registry import all_tools
from tests.evaluation.cases import evaluated, event, named, worked_example


def follow(link):
    page, _, fragment = link.partition("#")
    tool = next(name for name, tool in all_tools().items() if tool.page == page)
    fields = dict(pair.split("=") for pair in fragment.split("&"))
    return calculate(tool, **{name: unquote(value) for name, value in fields.items()})


def link_of(evaluation, at):
    """An address, or the sentence that says why there is none."""
    period = evaluation.period
    return evaluation.evaluator.player_link(at, period.outcome(at), period.shares(at))


@st.composite
def events(draw):
    ratings = st.none() | st.integers(1100, 2850)
    details = {
        "column": st.sampled_from(["rating", "fide_rating"]),
        "birth_year": st.none() | st.integers(1990, 2012),
    }
    players = draw(
        st.lists(st.builds(named, st.just("A"), ratings, **details), min_size=3, max_size=7)
    )
    for seat, player in enumerate(players):
        player.seat = seat
    pairs = st.permutations(range(len(players))).map(lambda order: order[:2])
    games = draw(st.lists(st.tuples(pairs, st.sampled_from([0, 0.5, 1])), min_size=8, max_size=30))
    day = draw(st.none() | st.dates(date(2017, 1, 1), date(2026, 12, 1)))
    return event(players, [(*pair, result) for pair, result in games], day)


@settings(max_examples=60)
@given(events(), st.sampled_from(["fide", "dwz"]), st.sampled_from(TimeControl))
def test_a_players_link(tournament, system, time_control):
    rated = evaluated(tournament, system, time_control=time_control)
    for at, entry in enumerate(rated.results):
        if isinstance(link := link_of(rated, at), str):
            alone = follow(link)
            assert alone["new_rating"] == entry.new_rating
            if entry.change is not None:
                assert alone["change"] == pytest.approx(entry.change, abs=1e-6)
                assert sum(g.change or 0 for g in rated.period.shares(at)) == pytest.approx(
                    entry.change
                )
        else:
            assert link or not entry.games


@settings(max_examples=20)
@given(events())
def test_each_elo_games_link(tournament):
    rated = evaluated(tournament, "elo", edits={1: {"k": 32}})
    for share in rated.period.shares(0):
        link = rated.evaluator.game_link(share, rated.results)
        assert follow(link)["change"] == pytest.approx(share.change, abs=0.001)


def test_newcomers_rated_together_get_a_link_only_if_it_agrees():
    games, players = worked_example()
    evaluation = evaluated(read_tournament(games, "games.csv"), "dwz", players)
    without = []
    for at, (player, entry) in enumerate(evaluation.rows()):
        if isinstance(link := link_of(evaluation, at), str):
            assert follow(link)["new_rating"] == entry.new_rating
        else:
            assert link
            without.append(player.name)
    assert "Player L" in without  # at 100%, the added draw is against the others' start values
    assert len(without) < 3
