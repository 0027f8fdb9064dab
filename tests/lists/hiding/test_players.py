import re
from datetime import date

import pytest

from ratingpages.cli import main
from ratingpages.lists.reading import read_lists
from ratingpages.lists.shown.addresses import event_path, event_paths
from tests.formats import writers
from tests.lists.folders import brief, games, many, people, rated, warnings, write

KIM = games(*many(1, "Kim Unseen"))
HIDDEN = "name,hidden\nKim Unseen,yes\n"


def against(name):
    return games(*many(1, f'"{name}"'))


@pytest.mark.parametrize(
    ("hidden", "name"),
    [
        *[
            ("Kim Unseen", name)
            for name in (
                *("Kim Unseen (U12)", "Kim Unseen U12", "Kim Unseen2", "Kim Unseen jr.", "Unseen"),
                *("Kim Unsean", "Kim Uns", "Unseen, K.", "K. Unseen [SC Ort]", "Kim Maria Unseen"),
            )
        ],
        ("Müller, Hans-Jörg", "Mueller, Hans"),
        ("Wojciechowska, Anna", "Wojciechow"),
        *[("王天一", name) for name in ("王天一（杭州）", "小王天一", "王天", "Wang Tianyi U12")],
        ("王伟", "王伟小"),
    ],
)
def test_a_likely_match_is_hidden_until_a_row_says_otherwise(tmp_path, hidden, name):
    table = f'name,hidden\n"{hidden}",yes\n'
    assert people(tmp_path, against(name), players=table)[name].hidden
    assert ("like_hidden", "club") in brief(read_lists(tmp_path).warnings)
    assert not people(tmp_path, against(name), players=f'{table}"{name}",no\n')[name].hidden


@pytest.mark.parametrize(
    ("hidden", "name"),
    [
        ("Kim Unseen", "Kim Other"),
        ("Kim Unseen", "Eva Unseen"),
        ("Jörg Müller", "Jörg Müllerson"),
        ("Player 10", "Player 1"),
        ("王伟", "王伟明"),
        ("王天一", "王天二"),
    ],
)
def test_other_names_are_shown(tmp_path, hidden, name):
    assert not people(tmp_path, against(name), players=f"name,hidden\n{hidden},yes\n")[name].hidden


def test_an_opponent_of_the_hidden_player_is_someone_else(tmp_path):
    found = people(tmp_path, games("2026-01-10,Open,1,Kim Unseen,Kim Unseen jr,1-0"), "", HIDDEN)
    assert not found["Kim Unseen jr"].hidden


def test_a_likely_match_is_hidden_on_another_list(tmp_path):
    write(tmp_path, KIM, players=HIDDEN, name="other")
    assert people(tmp_path, against("Unseen, Kim"))["Unseen, Kim"].hidden


@pytest.mark.parametrize(
    ("table", "warning"),
    [
        ("Kim Unseen,yes\nname,hidden\n", "unread_wish"),
        ("name,aliases,hidden\nKim Unseen,yes\n", "slipped_yes"),
        ("姓名,城市,隐藏\nKim Unseen,是,\n", "slipped_yes"),
    ],
)
def test_a_wish_in_the_wrong_place_of_the_table(tmp_path, table, warning):
    assert people(tmp_path, KIM, players=table)["Kim Unseen"].hidden
    assert warning in [found[0] for found in brief(read_lists(tmp_path).warnings)]


@pytest.mark.parametrize("header", [[["hidden", "name"]], []])
def test_a_wish_on_a_second_sheet(tmp_path, header):
    second = [*header, ["yes", "Kim Unseen"]]
    write(tmp_path, KIM, 'players = "p.xlsx"')
    (tmp_path / "lists/club/p.xlsx").write_bytes(writers.xlsx([["hidden", "name"]], second))
    (found,), _, said, *_ = read_lists(tmp_path)
    assert [person.name for person in found.people if person.hidden] == ["Kim Unseen"]
    assert [warning[0] for warning in brief(said)] == ["unread_wish", "other_sheet"]


@pytest.mark.parametrize(
    "place",
    ["players.csv", "lists/players.csv", "lists/club/results/players.csv", "lists/club/x.csv"],
)
def test_a_players_table_in_the_wrong_folder(tmp_path, place):
    (write(tmp_path, KIM) / place).write_text(HIDDEN)
    assert people(tmp_path, KIM)["Kim Unseen"].hidden
    assert [warning[0] for warning in warnings(tmp_path, KIM)] == ["unread_wish", "unused"]


@pytest.mark.parametrize(
    ("player", "event", "title"),
    [
        ("Nowak, Anna", "Match Müller – Nowak", "Match Müller – …"),
        ("Nowak, Anna", "Puchar Nowaka", "Puchar …"),
        ("Nowak, Anna", "Nowakowski Cup", "Nowakowski Cup"),
        ("Someone Else", "Match Müller – Nowak", "Match Müller – Nowak"),
        ("王天一", "王郑对抗赛", "…郑对抗赛"),
    ],
)
def test_a_surname_is_cut_from_the_players_own_events(tmp_path, player, event, title):
    rows, table = (
        games(*many(1, f'"{player}"', event=event)),
        "name;hidden\nNowak, Anna;x\n王天一;x",
    )
    assert rated(tmp_path, rows, "", table).events[0].title == title


def test_a_chinese_surname_stays_in_a_tournaments_title(tmp_path):
    found = rated(tmp_path, games(*many(4, "王天一", event="棋王赛")), "", "name,hidden\n王天一,是")
    assert found.events[0].title == "棋王赛"


def hidden_on(site, name):
    rated = next(own for own in read_lists(site).lists if own.id == name)
    return sorted(person.name for person in rated.people if person.hidden)


@pytest.mark.parametrize("name", ["Unseen, Kim", "Kim Unseem", "Kim Unseen (U12)"])
@pytest.mark.parametrize(("cell", "is_hidden"), [("", True), ("no", False)])
def test_only_a_no_says_that_a_row_on_another_list_is_someone_else(tmp_path, name, cell, is_hidden):
    write(tmp_path, KIM, players=HIDDEN, name="other")
    table = f'name,start,hidden\n"{name}",1700,{cell}'
    assert people(tmp_path, against(name), players=table)[name].hidden is is_hidden


@pytest.mark.parametrize(("name", "is_hidden"), [("Unseen, Kim", True), ("Kim Unseem", False)])
def test_a_row_in_the_same_table_is_someone_else_unless_it_has_her_words(tmp_path, name, is_hidden):
    table = f'{HIDDEN}"{name}",'
    assert people(tmp_path, against(name), players=table)[name].hidden is is_hidden


def test_a_table_that_two_lists_share_tells_namesakes_apart_on_both(tmp_path):
    table = "name,label,hidden,events\nKim Unseen,,yes,Cup\nKim Unseen,senior,,Open"
    write(tmp_path, KIM, players=table, name="other")
    write(tmp_path, KIM, 'players = "../other/players.csv"')
    assert hidden_on(tmp_path, "club") == []


def test_her_aliases_and_ids_on_one_list_hide_her_on_a_third(tmp_path):
    with_id = "date,event,white,white_fide_id,black,result\n2026-01-10,Open,{},4711,Bo,1-0"
    write(tmp_path, against("Kim Formerly"), name="a")
    write(tmp_path, with_id.format("K. Married"), name="b")
    write(tmp_path, with_id.format("Kim Unseen"), "", "name,aliases\nKim Unseen,Kim Formerly", "c")
    write(tmp_path, KIM, players=HIDDEN, name="d")
    assert [hidden_on(tmp_path, name) for name in "ab"] == [["Kim Formerly"], ["K. Married"]]


def garbled(name, saved, opened):
    return name.encode(saved, "replace").decode(opened, "replace")


@pytest.mark.parametrize(
    ("hidden", "name"),
    [
        ("Agnès Bérangère", garbled("Agnès Bérangère", "cp1252", "cp1250")),
        ("Agnès Bérangère", garbled("BÉRANGÈRE, Agnès", "cp1252", "big5")),
        ("Agnès Bérangère", garbled("Agnès Bérangère (U12)", "cp1252", "utf-8")),
        ("Björn Größ", garbled("Größ, Björn", "utf-8", "cp1252")),
        ("Björn Größ", garbled(garbled("Björn Größ", "utf-8", "cp1252"), "utf-8", "cp1252")),
        ("Björn Größ", garbled("Björn Größ", "cp850", "cp1252")),
        ("Łucja Żółć", garbled("Łucja Żółć", "cp1252", "cp1252")),
        ("Łucja Żółć", garbled("Łucja Żółć", "cp1250", "cp1252")),
        ("王天一", garbled("王天一（少年）", "gbk", "cp1252")),
        ("陳甲龍", garbled("陳甲龍", "big5", "gb18030")),
        ("Łucja Żółć", garbled("Żółć, Ł.", "utf-8", "cp1252")),
        ("Łucja Śliwka", garbled("Śliwka, Łucja", "cp1250", "big5hkscs")),
        # It may be the table that is garbled.
        (garbled("Björn Größ", "utf-8", "cp1252"), "Größ, Björn"),
        (garbled("Łucja Żółć", "cp1250", "cp1252"), "Lucja Zolc"),
    ],
)
def test_a_garbled_name_is_hidden_and_cut(tmp_path, hidden, name):
    rows = games(f'2026-01-10,"{name} Cup",1,"{name}",Björn Other,1-0')
    found = rated(tmp_path, rows, "", f'name,hidden\n"{hidden}",yes')
    assert [person.hidden for person in found.people] == [True, False]
    assert found.events[0].title.startswith("…")


def test_a_team_near_her_loses_her_surname_wherever_it_stands(tmp_path):
    header = "date,event,white,white_team,black,result\n"
    write(tmp_path, header + "2026-02-01,Cup,Bo,TEAM UNSEEN,Cy,1-0", name="other")
    rows = header + "2026-01-10,Open,Bo,Team Unseen,Kim Unseen,1-0"
    write(tmp_path, rows, "", "name,hidden,club\nKim Unseen,yes,\nBo,,Unseens Freunde")
    club, other = read_lists(tmp_path).lists
    assert [own.games[0].white_team for own in (club, other)] == ["Team …", "TEAM …"]
    assert club.games[0].white.club == "… Freunde"


def test_an_events_address_comes_from_what_is_left_of_its_name(tmp_path):
    rows = games(
        "2026-01-10,Kim Cup,1,Kim Unseen,Bo,1-0", "2026-01-11,Unseen Cup,1,Kim Unseen,Bo,1-0"
    )
    paths = event_paths(rated(tmp_path, rows, "", HIDDEN).events)
    assert list(paths.values()) == [
        event_path(name, date(2026, 1, 1)) for name in ("… Cup", "… Cup 2")
    ]


@pytest.mark.parametrize(
    ("table", "said"),
    [
        (HIDDEN, "“…” is not the result"),
        (HIDDEN + "Unseen, Kim,x", "it is not known who is hidden"),
        ("", "is empty"),
    ],
)
def test_the_summary_does_not_name_her(tmp_path, table, said):
    files = {
        "Kim_Unseen.csv": against("Unseen, Kim"),
        "b.csv": KIM,
        "c.csv": games("2026-01-10,X,1,A,B,Unseen"),
    }
    write(tmp_path, files, "", table)
    for command in ("check", "build"):
        assert main([command, str(tmp_path), "--summary", str(tmp_path / f"{command}.md")]) == 2
        summary = (tmp_path / f"{command}.md").read_text("utf-8")
        assert said in summary
        assert not re.search("Kim|Unseen", summary)
