"""Games found are the rated ones plus the others, by reason."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.evaluation.export import as_json
from ratingpages.formats.model import Game
from ratingpages.rules.games import Kind
from ratingpages.text.catalogue import language_codes
from ratingpages.text.language import language
from tests.evaluation.cases import evaluated, event, named, rated

PLAYERS = [named("A", 2700), named("B", 2000), named("C", 2100), named("New"), named("Newer")]


def game(white, black, control="rapid", kind=Kind.PLAYED, **details):
    return Game(white, black, 1, 0, kind, control=control, **details)


MIXED = [
    game(1, 2),
    game(0, 1),  # In rapid, FIDE does not rate a gap of 600 above 2600.
    game(1, 2, "blitz"),
    game(1, 3),
    game(3, 4),
    game(2, 0, kind=Kind.FORFEIT),
    game(2, 0, kind=Kind.NOT_RATED),
    game(4, None, kind=Kind.BYE),
]


@pytest.mark.parametrize(
    ("system", "count", "reasons"),
    [("fide", 1, {"gap": 1, "blitz": 1, "unrated": 2}), ("dwz", 3, {"unrated": 2}), ("elo", 5, {})],
)
def test_each_system_gives_its_own_reasons(system, count, reasons):
    not_rated = reasons | {"forfeit": 1, "not_rated": 1, "bye": 1}
    games = rated(event(PLAYERS, MIXED), system)["reading"]["games"]
    assert games == {"found": 8, "rated": count, "not_rated": not_rated}


def test_a_first_rating_makes_games_count_for_one_side():
    result = rated(event(PLAYERS, [(3, 1, 0.5)] * 5 + [(1, 2, 1)]), "fide")
    assert (result["reading"]["games"]["rated"], result["reading"]["one_sided"]) == (6, 5)


GAMES = st.builds(
    lambda sides, control, kind: game(*sides[:2], control, kind),
    st.permutations(range(5)),
    st.sampled_from([None, "standard", "rapid", "blitz"]),
    st.sampled_from([Kind.PLAYED, Kind.PLAYED, Kind.PLAYED, Kind.FORFEIT, Kind.NOT_RATED]),
)


@given(
    st.lists(GAMES, min_size=1, max_size=25),
    st.sampled_from(["fide", "dwz", "elo"]),
    st.sampled_from(language_codes()),
)
def test_the_count_agrees_with_the_players_rows(games, system, lang):
    evaluation = evaluated(event(PLAYERS, games), system)
    result = as_json(evaluation, language(lang))
    count, one_sided = result["reading"]["games"], result["reading"]["one_sided"]
    assert count["found"] == len(games) == count["rated"] + sum(count["not_rated"].values())
    assert sum(player["games"] for player in result["players"]) == 2 * count["rated"] - one_sided


@pytest.mark.parametrize(
    ("controls", "chosen", "rules", "left_out"),
    [
        (["rapid", "blitz"], None, "rapid", {"blitz": 1}),
        (["rapid", "blitz"], "blitz", "blitz", {"rapid": 1}),
        (["standard", "rapid", "rapid"], None, "standard", {"rapid": 2}),
        (["standard", "rapid", "rapid"], "rapid", "rapid", {"standard": 1}),
        ([None, "rapid"], None, "standard", {"rapid": 1}),
        ([None, *["rapid"] * 20], None, "rapid", {"unmarked": 1}),
        ([None, None], "blitz", "blitz", {}),
        (["standard", "standard"], "rapid", "rapid", {}),
    ],
)
def test_fide_rates_one_time_control_and_names_the_others(controls, chosen, rules, left_out):
    games = [game(1, 2, control) for control in controls]
    result = rated(event(PLAYERS, games), "fide", time_control=chosen)
    assert result["rules"].endswith(rules)
    assert result["reading"]["games"]["not_rated"] == left_out
    assert any("Left out" in note for note in result["notes"]) == bool(left_out)


@pytest.mark.parametrize(
    ("higher", "minutes", "least"),
    [(1799, 60, None), (1800, 60, 90), (2399, 90, None), (2400, 90, 120), (2400, 120, None)],
)
def test_fide_warns_of_too_short_a_time_and_still_rates(higher, minutes, least):
    players = [named("A", 1700), named("B", higher)]
    result = rated(event(players, [game(0, 1, "standard", minutes=minutes)]), "fide")
    warnings = [note for note in result["notes"] if "60 moves" in note]
    assert [f"asks for {least} minutes" in note for note in warnings] == ([True] if least else [])
    assert result["players"][0]["games"] == 1


def test_unconfirmed_rules_are_named_where_they_apply():
    old = rated(event(PLAYERS, [game(1, 2)], date(2020, 5, 1)), "fide")
    assert any("capped at 735" in note for note in old["notes"])
    for rating, warned in ((2399, False), (2400, True)):
        notes = rated(event([named("A", rating), named("B", 2000)], [(0, 1, 1)]), "dwz")["notes"]
        assert any("From a DWZ of 2400" in note for note in notes) == warned
