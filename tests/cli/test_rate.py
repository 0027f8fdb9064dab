import csv
import json

import pytest

from ratingpages.cli import main
from ratingpages.evaluation.files import rate
from ratingpages.text.catalogue import language_codes
from ratingpages.text.language import language
from tests.evaluation.cases import EXAMPLE

DUEL = "Date,White,White Elo,Black,Black Elo,Result\n03/04/2026,=1+1,1800,<b>Łoś</b>,1900,1-0"


@pytest.fixture
def duel(tmp_path):
    (tmp_path / "duel.csv").write_text(DUEL, encoding="utf-8")
    return tmp_path / "duel.csv"


@pytest.fixture
def run(capsys):
    def command(*words):
        code = main(["rate", *map(str, words)])
        out, err = capsys.readouterr()
        assert bool(err) == bool(code) != bool(out)
        return err if code == 2 else json.loads(out) if "--json" in words else out

    return command


def test_json_is_what_the_function_returns(run, duel):
    result = run(duel, "--system", "fide", "--k", "40", "--date", "2025-01-05", "--json")
    assert result == rate(duel, "fide", k=40, date="2025-01-05")
    assert result["games"] == 1
    expected = {
        "name": "=1+1",
        "rating": 1800,
        "games": 1,
        "score": 1,
        "change": 25.6,
        "new_rating": 1826,
    }
    assert result["players"][0].items() >= expected.items()


def test_an_ambiguous_date_is_not_guessed(run, duel):
    result = run(duel, "--system", "fide", "--json")
    assert result["first_day"] is None
    assert "Set the order of dates" in result["warnings"][0]
    assert (
        run(duel, "--system", "fide", "--date-order", "mdy", "--json")["first_day"] == "2026-03-04"
    )


@pytest.mark.parametrize("lang", language_codes())
def test_text_shows_the_figures_and_the_assumptions(run, duel, lang):
    text, t = run(duel, "--system", "dwz", "--lang", lang), language(lang)
    assert "1824-7" in text  # 38 · (1 − 0.362)
    assert t("tournament.mark.adult_assumed.label") in text


def test_csv_opens_in_a_german_spreadsheet_with_names_as_text(run, duel, tmp_path):
    run(duel, "--system", "fide", "--lang", "de", "--csv", tmp_path / "out.csv")
    text = (tmp_path / "out.csv").read_bytes().decode()
    header, first, second = csv.reader(text.splitlines(), delimiter=";")
    assert header[0] == "\ufeffName"
    assert first[:10] == [
        "'=1+1",
        "1800",
        "20",
        "1",
        "1",
        "0,36",
        "2700",
        "12,8",
        "1813",
        "K geschätzt",
    ]
    assert (header[10:], first[10:]) == (["Nr.", "Verein", "FIDE-ID"], ["1", "", ""])
    assert (second[0], second[7]) == ("<b>Łoś</b>", "-12,8")


def test_stored_games_are_written_for_the_next_tournament(run, tmp_path):
    run(EXAMPLE, "--system", "dwz", "--stored-csv", tmp_path / "stored.csv")
    again = rate(EXAMPLE, "dwz", players=tmp_path / "stored.csv", date="2026-10-01")
    assert again["players"][-1]["new_index"] == 1


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--k", "0"], "k: “0”"),
        (["--date", "03/04/2026"], "could be"),
        (["--encoding", "ascii"], "not text in the encoding"),
        (["--players", "missing.csv"], "missing.csv"),
        (["--stored-csv", "out.csv"], "has no stored games"),
        (["--csv", "duel.csv"], "overwritten"),
    ],
)
def test_bad_input_is_explained(run, duel, monkeypatch, words, said):
    monkeypatch.chdir(duel.parent)
    assert said in run(duel, "--system", "fide", *words)
    assert duel.read_text(encoding="utf-8") == DUEL


def test_a_file_past_the_limit_is_refused(run, duel):
    with duel.open("ab") as file:
        file.truncate(2**32)
    assert "larger than 20 MB" in run(duel, "--system", "elo")


@pytest.mark.parametrize("system", ["fide", "dwz", "elo"])
@pytest.mark.parametrize(
    ("name", "players", "games"),
    [
        ("swiss_in_progress.trf", 52, 89),
        ("swiss_latin1.trf", 21, 44),
        ("team_league.trf", 160, 522),
        ("round_robin_broadcast.pgn", 10, 45),
        ("crosstable_by_rank.csv", 40, 72),
        ("crosstable_by_start_number.csv", 38, 83),
        ("crosstable_round_robin.csv", 9, 35),
        ("xiangqi_round_pairings.csv", 30, 16),
        ("xiangqi_five_events.csv", 164, 863),
    ],
)
def test_samples(run, samples, name, players, games, system):
    result = run(samples / name, "--system", system, "--json")
    assert (len(result["players"]), result["games"]) == (players, games)


@pytest.mark.parametrize(
    ("name", "change"),
    [("swiss_in_progress.trf", 7.6), ("swiss_latin1.trf", -32.4), ("team_league.trf", 11.6)],
)
def test_sample_changes(run, samples, name, change):
    result = run(samples / name, "--system", "fide", "--k", "20", "--json")
    assert next(p for p in result["players"] if "001" in p["name"])["change"] == change
    if "progress" in name:
        assert sum(p["games"] for p in result["players"]) == 2 * 59
    if "latin1" in name:
        assert any("Player 015" in warning for warning in result["warnings"])


@pytest.mark.slow
def test_xiangqi_samples_give_a_lists_figures(run, samples):
    players = run(samples / "xiangqi_five_events.csv", "--system", "elo", "--json")["players"]
    listed = {p["name"]: round(p["new_rating"], 2) for p in players if p["games"] >= 18}
    assert len(listed) == 23
    assert listed.items() >= {"赵鑫鑫": 1587.57, "洪智": 1572.14, "黄海林": 1559.04}.items()
    masters = run(samples / "xiangqi_masters.csv", "--system", "elo", "--json")
    assert (len(masters["players"]), masters["games"]) == (2065, 15119)
    assert sum(player["games"] >= 18 for player in masters["players"]) == 230


def test_a_flag_of_another_system_is_reported(run, duel):
    notes = run(duel, "--system", "dwz", "--k", "40", "--time-control", "blitz", "--json")["notes"]
    assert any("no use for --time-control, --k," in note for note in notes)
    assert not any("no use" in note for note in rate(duel, "fide", k=40)["notes"])


def test_the_function_refuses_a_keyword_that_no_system_has(duel):
    with pytest.raises(TypeError, match="'kk'"):
        rate(duel, "fide", kk=40)
