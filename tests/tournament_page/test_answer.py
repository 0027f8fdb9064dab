import re
import tomllib
from importlib.resources import files

import pytest

from ratingpages.evaluation.summary import mark_meaning
from ratingpages.registry import all_systems
from ratingpages.text.catalogue import language_codes
from ratingpages.text.language import language
from ratingpages.tournament_page.answer import answer
from tests.evaluation.cases import EXAMPLE, evaluated, event, named

DUEL = "White,White Elo,Black,Black Elo,Result\nA,1800,B,1900,1-0"
# Two newcomers beat everyone else and draw with each other.
ENDLESS = "White,Black,Black DWZ,Result\n" + "A,C,1500,1-0\nB,C,1500,1-0\n" * 5 + "A,B,,½-½"


def ask(*texts, lang="en", progress=lambda share: None, **changes):
    """Text is pasted, and bytes are a file."""
    data = [text.encode() if isinstance(text, str) else text for text in texts]
    files = [
        {"name": "file", "size": len(content), "pasted": content is not text}
        for text, content in zip(texts, data, strict=True)
    ]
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
    return answer(payload | changes, language(lang), b"".join(data), progress)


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
    t, codes = language(lang), 0
    tournament = event([named("A"), named("B")], [(0, 1, 1)])
    for system in all_systems():
        evaluation = evaluated(tournament, system)
        own = files("ratingpages.systems") / system / "locales" / lang / "tournament.toml"
        for code in tomllib.loads(own.read_text("utf-8"))["tournament"]["mark"]:
            assert "None" not in t.say(mark_meaning(evaluation, code))
            codes += 1
    assert codes > 15


def test_the_file_suggests_a_system_among_those_offered():
    assert ask(DUEL)["system"] == "fide"
    assert ask(DUEL.replace("Elo", "DWZ"))["system"] == "dwz"
    assert ask("Red,Black,Result\nA,B,1-0")["system"] == "elo"
    assert ask(DUEL, systems=["elo"])["system"] == "elo"
    assert ask(DUEL, systems=["dwz", "elo"])["system"] == "dwz"
    both = "White,White Elo,Black,Black Elo,Black DWZ,Result\nA,1800,B,1900,1850,1-0"
    assert ask(both, systems=["elo", "dwz"])["system"] == "dwz"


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
    assert "no first DWZ for “A”, “B”" in str(result)
    assert (result["errors"], new_ratings(result).count("–")) == ([], 2)
    assert "–" not in new_ratings(ask(ENDLESS, edits={"A": {"dwz": "2000"}}))


@pytest.mark.parametrize(
    ("text", "system", "warning"),
    [
        ("象棋公开赛\n红方,红方等级分,黑方,黑方等级分,结果\n甲,2000,乙,1900,2:0", "elo", None),
        ("Nr.,Name,TWZ,1.Rd\n1,A,1800,2w1\n2,B,1700,1s0", "dwz", "TWZ"),
        ("Nr.,Name,ELO,NWZ,1.Rd\n1,A,1800,1850,2w1\n2,B,,1700,1s0", "dwz", None),
        ("No.,Name,RtgI,RtgN,1.Rd\n1,A,1800,1850,2w1\n2,B,,1700,1b0", "fide", None),
    ],
)
def test_the_system_follows_what_the_file_shows(text, system, warning):
    result = ask(text)
    assert result["system"] == system
    assert warning is None or f"Guess: {warning}" in result["read"]
    assert ("xiangqi" in ask(text, settings={"system": "fide"})["notes"]) == (system == "elo")


def earlier(text, **corrections):
    typed = {"fields": {"k": "10"}, "edits": {}, "corrections": corrections}
    return {"event": ask(text)["event"], "typed": typed}


ROUNDS = "Date,Round,White,Black,Result\n" + "".join(
    f"2026-09-12,{line}\n" for line in ("1,A,B,1-0", "1,C,D,0-1", "2,A,C,1-0", "2,B,D,1-0")
)


@pytest.mark.parametrize(
    ("text", "same"),
    [
        (ROUNDS.replace("1-0", "0-1"), True),
        (ROUNDS.replace("A,", "Aa,"), True),
        (ROUNDS + "2026-09-13,3,A,D,1-0\n", True),
        (ROUNDS.replace("09-12", "10-12"), False),
        (ROUNDS.replace(",1,", ",3,").replace(",2,", ",1,"), False),
        ("%PDF-1.7", False),
    ],
)
def test_a_corrected_file_is_told_from_another_event(text, same):
    assert ("same_event" in ask(text, earlier=earlier(ROUNDS))) == same


def test_a_paste_falls_back_on_its_text():
    markup = "<table><tr><td>A menu</td></tr></table>"
    file = {"name": "paste", "size": len(markup), "pasted": True, "plain": DUEL}
    assert new_ratings(ask(markup, files=[file])) == ["1813", "1887"]
