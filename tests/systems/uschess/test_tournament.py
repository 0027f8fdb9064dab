import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratingpages import InputError
from ratingpages.formats.reader import read_tournament
from tests.evaluation.cases import evaluated
from tests.evaluation.test_links import follow, link_of
from tests.systems.uschess import sections
from tests.systems.uschess.sections import DUAL, REGULAR, SECOND, games_csv, rated, table_csv
from tests.tournament_page.test_answer import ask

DUEL = games_csv([("Ann", "Bo", 1)])
ESTABLISHED = {"rating": 1700, "games": 50}


def column(result, name):
    return [player[name] for player in result["players"].values()]


@settings(max_examples=60)
@given(sections.players, sections.games, st.randoms())
def test_the_order_of_players_and_games_changes_nothing(players, games, random):
    def new_ratings(players, games):
        tournament = read_tournament(games_csv(games), "games.csv")
        rows = evaluated(tournament, "uschess", table_csv(players)).rows()
        return {player.name: result.new_rating for player, result in rows}

    others = dict(random.sample([*players.items()], len(players)))
    assert new_ratings(others, random.sample(games, len(games))) == new_ratings(players, games)


@settings(max_examples=60)
@given(sections.players, sections.games, st.sampled_from(["regular", "dual", "online"]))
def test_a_players_link_gives_the_same_rating_in_the_calculator(players, games, rating_type):
    tournament = read_tournament(games_csv(games, "2024-03-02"), "games.csv")
    evaluation = evaluated(tournament, "uschess", table_csv(players), rating_type=rating_type)
    for at, result in enumerate(evaluation.results):
        alone = follow(link_of(evaluation, at))["unrounded"]
        assert alone == pytest.approx(result.new_rating, abs=0.02)


def test_two_passes(tmp_path):
    # K is 800 / 21.0118. The first pass gives 1719.04 and 1680.96, and then E is 0.527368.
    result = rated(tmp_path, DUEL, {"Ann": ESTABLISHED, "Bo": ESTABLISHED})
    assert column(result, "new_rating") == pytest.approx([1717.995, 1682.005], abs=0.001)
    assert column(result, "marks") == [[], ["floor_unknown"]]
    assert "may be a match" in " ".join(result["notes"])


def test_a_newcomer_counts_at_a_first_estimate(tmp_path):
    # Ann's estimate solves (x − 1300) / 800 + 0.5 + (x − 1700) / 800 = 1, and is 1700. Then Bo
    # falls to 1680.96 in the first pass, and Ann's one win puts her 400 above that.
    ann, _ = rated(tmp_path, DUEL, {"Bo": ESTABLISHED})["players"].values()
    assert ann["new_rating"] == pytest.approx(2080.96, abs=0.005)
    assert ann["marks"] == ["start_without_age", "special_formula", "not_matched"]


@pytest.mark.parametrize(
    ("cells", "options", "new", "mark"),
    [
        # A win against 100 leaves a newcomer at the start, if that is 500 or more.
        ({}, {}, 1300, "start_without_age"),
        ({}, {"newcomers": "child"}, 750, "start_without_age"),
        ({"birth_year": 2014}, {}, 50 * 4456 / 365.25, "start_from_age"),
        ({"elo": 1600}, {}, 1433.72, "start_from_ratings"),
        ({"cfc": 1500}, {}, 1270, "start_from_ratings"),
    ],
)
def test_a_newcomers_start(tmp_path, cells, options, new, mark):
    players = {"Ann": cells, "Bo": {"rating": 100, "games": 40}}
    ann = rated(tmp_path, DUEL, players, **options)["players"]["Ann"]
    assert (ann["new_rating"], ann["marks"][0], ann["assumed"]) == (pytest.approx(new), mark, True)


@pytest.mark.parametrize(
    ("cells", "marks"),
    [
        ({"rating": 1650}, ["established_assumed"]),
        ({"rating": 1650, "games": 26}, []),
        ({"rating": 1650, "earlier games": 0}, ["special_formula"]),
        ({"uscf": 0}, ["start_without_age", "special_formula"]),
        ({"rating": 1650, "games": 25}, ["history_assumed"]),
        ({"uscf": "1650P25"}, ["history_assumed"]),
        ({"uscf": "1650/25", "history": "mixed"}, []),
        ({"rating": 1700, "games": 26, "floor": 1500}, []),
        ({"rating": 1700, "games": 26, "floor": 1700}, ["held_at_floor"]),
    ],
)
def test_each_assumption_is_marked_at_the_player(tmp_path, cells, marks):
    result = rated(tmp_path, DUEL, {"Ann": ESTABLISHED, "Bo": cells})
    assert result["players"]["Bo"]["marks"] == marks


def test_a_floor_does_not_help_the_opponent(tmp_path):
    result = rated(tmp_path, DUEL, {"Ann": ESTABLISHED, "Bo": ESTABLISHED | {"floor": 1700}})
    assert column(result, "new_rating") == pytest.approx([1717.995, 1700], abs=0.001)


def test_forfeits_and_byes_do_not_count(tmp_path):
    unplayed = DUEL + "2026-09-12,Open,Ann,Cy,+:-\n2026-09-12,Open,Bo,bye,1-0\n"
    result = rated(tmp_path, unplayed, {"Ann": ESTABLISHED, "Bo": ESTABLISHED})
    assert column(result, "new_rating") == pytest.approx([1717.995, 1682.005, None], abs=0.001)


@pytest.mark.parametrize(
    ("heading", "options", "rating", "mark"),
    [
        ("rating", {}, 1800, "taken_as_uschess"),
        ("rating", {"ratings": "fide"}, None, "start_from_ratings"),
        ("elo", {}, None, "start_from_ratings"),
        ("elo", {"ratings": "uschess"}, 1800, "established_assumed"),
        ("uscf", {}, 1800, "established_assumed"),
    ],
)
def test_what_a_files_ratings_are(tmp_path, heading, options, rating, mark):
    text = f"white,white {heading},black,black {heading},result\nAnn,1800,Bo,1750,1-0"
    ann = rated(tmp_path, text, **options)["players"]["Ann"]
    assert (ann["rating"], ann["marks"][0]) == (rating, mark)


def test_a_dual_rated_crosstable_gives_the_regular_rating(tmp_path):
    result = rated(tmp_path, DUAL)
    assert column(result, "rating") == [2300, 1392, 980]
    assert column(result, "earlier_games") == [None, None, 6]
    assert column(result, "published") == [2301, 1391, 980]
    # N′ is 45.705, and a quarter of K goes at 2300.
    assert column(result, "k")[0] == pytest.approx(0.75 * 800 / 47.705, abs=0.001)
    assert column(result, "marks")[:2] == [["established_assumed"], []]


def test_its_quick_rating_starts_from_the_regular_one(tmp_path):
    result = rated(tmp_path, DUAL, rating_type="quick")
    assert column(result, "rating") == [1857, None, 950]
    assert column(result, "published") == [1875, 1380, 950]
    bo = result["players"]["BO BIRCH"]
    assert (bo["effective_games"], bo["marks"]) == (10, ["start_from_ratings"])


@pytest.mark.parametrize(
    ("other", "warning"),
    [
        (SECOND.replace("2300", "1300"), None),
        (SECOND, "does not show that the whole event is dual-rated"),
        (SECOND.replace("R:", "B:"), "several time controls"),
    ],
)
def test_another_section_of_the_page_does_not_change_a_masters_k(tmp_path, other, warning):
    result = rated(tmp_path, f"Section 1 - OPEN\n{REGULAR}Section 2 - OTHER\n{other}")
    assert result["players"]["ANN ALDER"]["k"] == pytest.approx(800 / 47.705, abs=0.001)
    notes = " ".join(result["notes"])
    assert warning in notes if warning else "dual" not in notes


def test_a_table_adds_to_the_crosstable_by_member_number(tmp_path):
    players = {"Birch B.": {"uscf id": 90000002, "rating": 1392.16, "floor": 1400}}
    bo = rated(tmp_path, DUAL, players)["players"]["BO BIRCH"]
    assert (bo["rating"], bo["new_rating"], bo["marks"]) == (1392.16, 1400, ["held_at_floor"])


def test_the_clock_gives_the_type_of_rating(tmp_path):
    pgn = '[White "Ann"]\n[Black "Bo"]\n[Result "1-0"]\n[TimeControl "1800+5"]\n'
    assert "Dual" in rated(tmp_path, pgn)["rules"]
    assert "Regular" in rated(tmp_path, pgn.replace("1800", "5400"))["rules"]


@pytest.mark.parametrize(
    ("field", "value"),
    [("games", -3), ("games", 2.5), ("floor", 50), ("floor", 2300), ("history", "x"), ("uscf", 99)],
)
def test_an_impossible_input_is_refused_by_its_column_and_row(tmp_path, field, value):
    with pytest.raises(InputError) as caught:
        rated(tmp_path, DUEL, {"Ann": ESTABLISHED | {field: value}})
    assert caught.value.describe("en").startswith(f"players.csv, {field}, row 2: “{value}”")


def test_the_page_opens_the_crosstable_under_us_chess_where_the_site_has_it():
    assert ask(DUAL, systems=["fide", "dwz", "elo", "uschess"])["system"] == "uschess"
    assert ask(DUAL, systems=["dwz", "fide", "elo"])["system"] == "fide"
