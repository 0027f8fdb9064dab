import re

import pytest

from ratingpages.evaluation.answer import answer
from ratingpages.evaluation.marks import Mark
from ratingpages.text.catalogue import language_codes
from ratingpages.text.language import language
from tests.evaluation.cases import EXAMPLE

DUEL = "White,White Elo,Black,Black Elo,Result\nA,1800,B,1900,1-0"
# Two newcomers beat everyone else and draw with each other.
ENDLESS = "White,Black,Black DWZ,Result\n" + "A,C,1500,1-0\nB,C,1500,1-0\n" * 5 + "A,B,,½-½"


def ask(*texts, lang="en", progress=lambda share: None, **changes):
    files = [{"name": "file", "size": len(text.encode()), "pasted": True} for text in texts]
    payload = {
        "want": "table",
        "files": files,
        "settings": {},
        "edits": {},
        "opened": [],
        "systems": ["fide", "dwz", "elo"],
        "sections": ["fide", "dwz", "xiangqi"],
        "root": "../",
    }
    return answer(payload | changes, language(lang), "".join(texts).encode(), progress)


def new_ratings(result):
    return re.findall(r"new_rating[^>]*><span>([^<]*)", "".join(result["rows"]))


@pytest.mark.parametrize("system", ["fide", "dwz", "elo"])
@pytest.mark.parametrize("lang", language_codes())
def test_the_example_in_every_language(lang, system):
    text, shares = EXAMPLE.read_text(encoding="utf-8"), []
    keys = ask(text)["keys"]
    result = ask(text, lang=lang, progress=shares.append, settings={"system": system}, opened=keys)
    assert (result["errors"], len(result["rows"]), len(result["opened"])) == ([], 12, 12)
    assert "warning" not in result["read"]
    assert shares == sorted(shares)


@pytest.mark.parametrize("lang", language_codes())
def test_every_marks_meaning_has_its_figures(lang):
    t = language(lang)
    codes = [
        key.split(".")[2] for key in t.messages if re.fullmatch(r"tournament\.mark\..*\.label", key)
    ]
    assert len(codes) > 20
    assert not any("None" in t.say(Mark(code).meaning) for code in codes)


def test_the_file_suggests_a_system_among_those_offered():
    assert ask(DUEL)["system"] == "fide"
    assert ask(DUEL.replace("Elo", "DWZ"))["system"] == "dwz"
    assert ask("Red,Black,Result\nA,B,1-0")["system"] == "elo"
    assert ask(DUEL, systems=["elo"])["system"] == "elo"


def test_no_link_leads_to_a_calculator_that_the_site_lacks():
    assert "../fide/change/#" in ask(DUEL, opened=["A"])["opened"][0][1]
    assert "href" not in ask(DUEL, opened=["A"], sections=["dwz"])["opened"][0][1]


@pytest.mark.parametrize(
    ("files", "changes", "field", "player"),
    [
        ([], {"edits": {"B": {"k": "4o"}}}, "k", 1),
        ([], {"settings": {"date": "soon"}}, "date", None),
        (["Name,K\nA,x"], {}, "players", None),
    ],
)
def test_with_an_error_there_are_rows_but_no_results(files, changes, field, player):
    result = ask(DUEL, *files, **changes)
    assert [(e["field"], e["player"]) for e in result["errors"]] == [(field, player)]
    assert new_ratings(result) == ["–", "–"]
    assert "csv" not in ask(DUEL, *files, want="results", **changes)


def test_input_of_another_system_waits_unjudged():
    result = ask(DUEL, settings={"system": "dwz", "k": "x"}, edits={"A": {"k": "x"}})
    assert result["errors"] == []


def test_an_endless_iteration_is_explained_and_an_edit_settles_it():
    result = ask(ENDLESS)
    assert "no first DWZ for “A”, “B”" in result["status"]
    assert set(new_ratings(result)) == {"–"}
    assert "–" not in new_ratings(ask(ENDLESS, edits={"A": {"dwz": "2000"}}))
