"""What the sending page asks and says, and the file that it makes."""

from dataclasses import astuple

import pytest

from ratingpages.lists.reading import read_lists
from tests.formats.reading import read
from tests.lists.folders import games, write
from tests.sending.asking import ask, send, table

EVENING = {"event": "Evening", "first_day": "2026-05-20"}
CUP = games(
    "2026-05-02,Cup,1,Jörg Müller,Ann Alder,1-0",
    "2026-05-02,Cup,2,Ann Alder,Bo Birch,1-0",
    "2026-05-02,Cup,3,Bo Birch,Jörg Müller,½-½",
)


@pytest.fixture
def site(tmp_path):
    return write(tmp_path, CUP, "", "name,aliases\nAnn Alder,Annie\n")


def errors(result):
    return {error["field"]: error["text"] for error in result["errors"]}


def test_the_file_has_the_lists_spellings_once_they_are_accepted(site):
    given = "White;Black;Result\nMuller, Jorg;ANNIE;1:0\nNeu, Nina;bo birch;+:-\n"
    name = "20.05.2026 Club: night.txt"
    first = ask(site, given, name)
    assert 'data-key="Muller, Jorg" value="Jörg Müller"' in first["names"]
    assert set(table(first["changes"])) == {"Muller, Jorg", "Ann Alder"}
    assert "until you say above who they are: Muller, Jorg" in first["changes"]
    result = send(site, given, name=name, listed={"Muller, Jorg": "Jörg Müller"})
    assert result["file_name"] == "2026-05-20 Club night.csv"
    assert result["csv"].splitlines() == [
        "\ufeffdate,event,white,black,result",
        "2026-05-20,Club: night,Jörg Müller,Ann Alder,1-0",
        '2026-05-20,Club: night,"Neu, Nina",Bo Birch,1-0 forfeit',
    ]


def test_it_asks_for_what_is_missing(site):
    assert set(errors(ask(site, [("Ann Alder", "Cy", "1-0")]))) == {"event", "first_day"}
    assert set(errors(ask(site, "white,black,result\nA,B,1-0", "03.04.2026.csv"))) == {"event"}
    assert set(errors(ask(site, "white,black,result\nA,B,1-0", "03-04-2026 X.csv"))) == {
        "first_day"
    }
    assert errors(ask(site, [("", "", ""), ("A", "", "1-0")], **EVENING)) == {
        "games": "Game 2 needs two names and a result."
    }
    assert "both sides" in errors(ask(site, [("A", "a", "1-0")], **EVENING))["games"]
    assert (
        "played each other"
        in errors(
            ask(site, [("Anna", "Ann Alder", "1-0")], listed={"Anna": "Ann Alder"}, **EVENING)
        )["names"]
    )
    assert set(errors(ask(site, "nothing of use"))) == {"file"}


def test_a_copy_is_noticed_under_any_name(site):
    again = ask(site, CUP)["changes"]
    assert "seems to have this event" in again
    assert table(again) == {}
    assert "seems to have" in ask(site, CUP.replace("05-02,Cup", "05-09,Pokal"))["changes"]
    assert "another result" in ask(site, CUP.replace("½-½", "1-0"))["changes"]
    assert "warning" not in ask(site, [("Jörg Müller", "Ann Alder", "1-0")], **EVENING)["changes"]


def test_more_games_of_one_evening_replace_no_file(site):
    for typed in ([("Ann Alder", "Bo Birch", "1-0")], [("Bo Birch", "Ann Alder", "1-0")]):
        result = send(site, typed, **EVENING)
    assert result["file_name"] == "2026-05-20 Evening_2.csv"
    assert "more of that event" in result["changes"]


def test_namesakes_have_to_be_told_apart(tmp_path):
    players = "name,label,teams,start\n王伟,,,1500\n王伟,宁波,宁波队,1700\n李明,,,1600\n"
    site, typed = write(tmp_path, {}, "", players), [("王伟", "李明", "1-0")]
    assert set(errors(ask(site, typed, **EVENING))) == {"names"}
    result = send(site, typed, listed={"王伟": "王伟 (宁波)"}, **EVENING)
    assert table(result["changes"])["王伟 (宁波)"][1] == "1700"
    assert read_lists(site).warnings == []
    # The team in the file does not overrule the choice.
    given = "white,white_team,black,result\n王伟,宁波队,李明,1-0\n"
    send(site, given, listed={"王伟": "王伟"}, event="A", first_day="2026-05-21")
    result = send(site, typed, listed={"王伟": "-"}, event="B", first_day="2026-05-22")
    assert "王伟 (?)" in table(result["changes"])


@pytest.mark.parametrize("lang", ["en", "de", "pl", "zh"])
def test_the_clean_file_loses_nothing_that_a_list_uses(tmp_path, lang):
    given = (
        "date,event,round,player1,player2,result,player1 elo,player2 elo,player1 dwz,"
        "player2 birth year,player1 team,player2 fide id,remark\n"
        "2026-05-20,Open,1,Ann,Bo,½-0,1800,1700,1750-12,2011,Rooks,1234567,\n"
        "2026-05-20,Open,1,Cy,bye,1,1600,,,,,,\n"
        "2026-05-21,Open,2,Cy,Bo,-:+,1600,1700,,2011,,1234567,\n"
        "2026-05-22,Open,3,Ann,Cy,*,1800,1600,1750-12,,Rooks,,\n"
        "2026-05-22,Open,4,Ann,Cy,0-1,1800,1600,1750-12,,Rooks,,rapid\n"
    )
    result = send(write(tmp_path, {}, 'system = "dwz"'), given, lang=lang)
    original, clean = (read(text.encode()) for text in (given, result["csv"]))
    assert [*map(astuple, clean.players), *clean.games] == [
        *map(astuple, original.players),
        *original.games,
    ]
    assert (clean.players[0].facts["index"], clean.players[1].birth_year) == (12, 2011)


def test_games_that_the_list_leaves_out_are_counted(tmp_path):
    site = write(tmp_path, {}, "skip_rapid = true\nsince = 2026-05-01")
    given = "date,white,black,result,remark\n2026-04-01,A,B,1-0,\n2026-05-02,A,B,1-0,blitz\n"
    html = send(site, given + "2026-05-03,A,B,0-1,\n")["changes"]
    assert "will not rate: 2. It leaves out rapid and blitz games, games before 1 May 2026." in html


def test_names_stay_text(site):
    result = ask(site, [("<b>x", "=1+1", "1-0")], event="<i>", first_day="2026-05-20")
    assert "<b>" not in result["names"] + result["changes"]
    assert ",'=1+1," in result["csv"]
    assert result["file_name"] == "2026-05-20 i.csv"


@pytest.mark.parametrize("typo", ["Ann Adler", "Ann Alde", "Anne Alder", "Alder, Amn"])
def test_a_name_with_one_typo_gets_an_offer(site, typo):
    names = ask(site, [(typo, "Bo Birh", "1-0"), ("Ann Alder", "Cy", "1-0")], **EVENING)["names"]
    assert f'data-key="{typo}" value="Ann Alder"' in names
    assert 'data-key="Bo Birh" value="Bo Birch"' in names


def test_two_spellings_that_are_taken_for_one_player_are_named(site):
    result = send(
        site, [("Neu, Nina", "Birch, Bo", "1-0"), ("Nina Neu", "annie", "1-0")], **EVENING
    )
    assert set(table(result["changes"])) == {"Neu, Nina", "Bo Birch", "Ann Alder"}
    assert "taken for one player: “Neu, Nina”, “Nina Neu”" in result["names"]


@pytest.mark.parametrize(("own", "kept"), [("", False), ('categories = ["U12"]', True)])
def test_a_new_players_year_of_birth_is_kept_for_age_categories(tmp_path, own, kept):
    given = "white,white_birth_year,black,result\nKid,2016,Ann Alder,1-0"
    assert ("2016" in send(write(tmp_path, CUP, own), given, **EVENING)["csv"]) == kept


def test_the_file_keeps_member_numbers_times_and_a_long_events_days(site):
    given = (
        "date,white,white_id,black,result\n2026-05-20 21:00,A,77,B,1-0\n2026-05-20 19:00,B,,C,1-0"
    )
    result = send(site, given, event="Arena")
    assert result["csv"].splitlines()[2] == "2026-05-20 21:00:00,Arena,A,B,1-0,77"
    assert "not published, so this page goes by names" in result["changes"]
    days = {"first_day": "2026-05-21", "last_day": "2026-05-30"}
    send(site, "white,black,result\nA,C,1-0", event="Long", **days)
    assert str(read_lists(site).lists[0].games[-1].day) == "2026-05-30"
