import pytest

from ratingpages.lists.folder import read_lists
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
                *("Unseen, Kim", "Kim Uns", "Unseen, K.", "K. Unseen [SC Ort]", "Kim Maria Unseen"),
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
    (found,), _, said = read_lists(tmp_path)
    assert [person.name for person in found.people if person.hidden] == ["Kim Unseen"]
    assert [warning[0] for warning in brief(said)] == ["other_sheet", "unread_wish"]


@pytest.mark.parametrize(
    "place",
    ["players.csv", "lists/players.csv", "lists/club/results/players.csv", "lists/club/x.csv"],
)
def test_a_players_table_in_the_wrong_folder(tmp_path, place):
    (write(tmp_path, KIM) / place).write_text(HIDDEN)
    assert people(tmp_path, KIM)["Kim Unseen"].hidden
    assert [warning[0] for warning in warnings(tmp_path, KIM)] == ["unused", "unread_wish"]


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
