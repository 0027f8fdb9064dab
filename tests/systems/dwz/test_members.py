import pytest

from ratingpages.systems.dwz.members import answer
from ratingpages.text.language import language

LIST = """Spielername,Geburtsjahr,DWZ,Index,FIDE-Elo
"Müller,Hans-Jörg",2010,1450,4,
"Nowak,Łukasz",1990,,,1900
"Neu,Nina",2015,,,
"""


def ask(**payload):
    return answer(payload, language("en"), None, print)


@pytest.fixture(autouse=True)
def _opened():
    ask(forget=True)
    assert ask(number=1, name="club.csv", text=LIST)["summary"] == "club.csv: 3 players"


@pytest.mark.parametrize("text", ["mül", "MULLER", "mueller", "jörg müller", "Müller, Hans-J"])
def test_a_name_is_found_however_it_is_typed(text):
    (match,) = ask(find=text)["matches"]
    assert match["fields"] == {"rating": "1450", "index": "4", "age": "2010", "fide_rating": ""}


def test_players_with_no_dwz():
    assert [match["opponent"] for match in ask(find="n")["matches"]] == ["1900", "-"]
    assert ask(find="lukasz")["matches"][0]["fields"]["fide_rating"] == "1900"


def test_a_file_that_is_no_list_leaves_the_open_one():
    assert ask(number=2, name="notes.txt", text="hello")["error"].startswith("notes.txt: ")
    assert len(ask(find="neu")["matches"]) == 1


def test_forgetting():
    ask(forget=True)
    assert ask(find="neu") == {"matches": []}


def test_a_second_club_joins_the_first_and_a_newer_copy_replaces_it():
    other = 'Spielername,DWZ,Index\n"Neumann,Otto",1700,9\n'
    assert ask(number=2, name="club.csv", text=other)["replaces"] == []
    assert [match["label"] for match in ask(find="neu")["matches"]] == [
        "Neumann, Otto",
        "Neu, Nina",
    ]
    assert ask(number=3, name="new.csv", text=LIST.replace("1450", "1500"))["replaces"] == [1]
    assert [match["opponent"] for match in ask(find="müller")["matches"]] == ["1500"]
