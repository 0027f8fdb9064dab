"""A file in an older encoding is read as its user's language makes likely, by every way in."""

import json

import pytest

from ratingpages import rate
from ratingpages.cli import main
from tests.lists.folders import games, write
from tests.tournament_page.test_answer import ask

WESTERN = ("cp1252", "André Muñiz", "Agnès Crèvecœur")
POLISH = ("cp1250", "Michał Łęcki", "Żaneta Świątek")
CHINESE = ("gbk", "胡小华", "杨大璘")
MOVES = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 1-0"
CASES = [("en", WESTERN), ("de", WESTERN), ("pl", POLISH), ("zh", CHINESE), ("en", CHINESE)]


def pgn(encoding, white, black):
    tags = {"Event": "Cup", "Date": "2026.03.14", "White": white, "Black": black, "Result": "1-0"}
    text = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
    return f"{text}\n{MOVES}\n".encode(encoding)


@pytest.mark.parametrize(("lang", "case"), CASES)
def test_rate_goes_by_its_language(tmp_path, capsys, lang, case):
    encoding, white, black = case
    (file := tmp_path / "cup.pgn").write_bytes(pgn(*case))
    (table := tmp_path / "p.csv").write_bytes(
        f"name,rating\n{white},1800\n{black},1700".encode(encoding)
    )
    result = rate(file, "elo", players=table, lang=lang)
    assert {p["name"]: p["rating"] for p in result["players"]} == {white: 1800, black: 1700}
    assert main(["rate", str(file), "--system", "elo", "--lang", lang]) == 0
    assert white in capsys.readouterr().out


@pytest.mark.parametrize(("lang", "case"), CASES)
def test_the_tournament_page_goes_by_its_language(lang, case):
    assert case[1] in str(ask(pgn(*case), lang=lang))


@pytest.mark.parametrize(
    ("site", "case"),
    [
        ("", WESTERN),
        ('default_language = "pl"', POLISH),
        ('languages = ["pl"]', POLISH),
        ('languages = ["de", "zh"]', WESTERN),
        ('default_language = "zh"', CHINESE),
    ],
)
def test_a_list_goes_by_the_sites_languages_and_not_by_the_commands(tmp_path, capsys, site, case):
    encoding, white, black = case
    results = games(f"2026-03-14,Cup,1,{white},{black},1-0").encode(encoding)
    (write(tmp_path, {"cup.csv": results}) / "ratingpages.toml").write_text(site)
    assert main(["lists", str(tmp_path), "--json", "--lang", "de"]) == 0
    out, err = capsys.readouterr()
    assert [player["name"] for player in json.loads(out)["club"]["players"]] == [white, black]
    assert "Unicode" in err


def test_a_name_in_every_row_does_not_make_a_file_chinese(tmp_path):
    rows = "White;Black;Result\n" + "Rößler, Max;Test, Eva;1-0\n" * 5
    (file := tmp_path / "a.csv").write_bytes(rows.encode("cp1252"))
    assert rate(file, "elo")["players"][0]["name"] == "Rößler, Max"


def test_a_web_page_that_names_its_encoding_is_believed_in_any_language(tmp_path):
    rows = "<tr><td>White<td>Black<td>Result<tr><td>Michał Łęcki<td>Bo<td>1-0"
    page = f'<html><meta charset="Windows-1250"><table>{rows}</table>'
    (file := tmp_path / "a.html").write_bytes(page.encode("cp1250"))
    assert rate(file, "elo")["players"][0]["name"] == "Michał Łęcki"
