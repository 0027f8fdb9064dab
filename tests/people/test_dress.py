"""One name in other clothes is one person, by every door. Anything less is two."""

import pytest

from ratingpages import InputError, rate
from ratingpages.lists.shown.addresses import former_player_paths, player_path
from tests.formats.programs import writers
from tests.formats.programs.test_pages import EVENT
from tests.formats.writers import trf_line
from tests.intake.doors import both, games_of
from tests.lists.folders import errors, games, people, warnings


def season(*names):
    """Each name wins a game against someone new, a month after the one before."""
    rows = (f'2026-0{n}-10,Cup {n},1,"{name}",Rival {n},1-0' for n, name in enumerate(names, 1))
    return {f"{n}.csv": games(row) for n, row in enumerate(rows)}


def winners(club):
    return sorted(person.games for person in club.people if not person.name.startswith("Rival"))


@pytest.mark.parametrize(
    "names",
    [
        ("Rook, Rita", "Rita Rook", "RITA  ROOK"),
        ("Rook, Rita", "Rook Rita", "Ｒook，Rita"),
        ("Müller, Jörg", "Joerg Mueller", "MUELLER,JOERG"),
        ("Weiß, Hans-Peter", "Weiss, Hans Peter", "Weiß, Hanspeter"),
        ("Rita Rook", "WGM Rita Rook", "Dr. Rita Rook"),
        ("Rook,Rita", "Rook,Rita (W)", "Rook,Rita (W"),
        ("O'Neil, Pat", "Pat O’Neil", "ONeil, Pat"),
    ],
)
def test_one_person_and_every_old_address_leads_on(tmp_path, names):
    club = both(tmp_path, season(*names))
    assert winners(club) == [3]
    paths = {player_path(club.people[0].name), *former_player_paths(club.people)}
    assert paths >= set(map(player_path, names))


@pytest.mark.parametrize(
    "names",
    [
        ("Li Wang", "Wang Li"),
        ("Li Wang", "Wang Li", "Wang, Li"),
        ("Martin, Thomas", "Thomas, Martin"),
        ("Müller, Jörg", "Muller, Jorg"),
        ("Rita Rook", "Rita Maria Rook", "Rita Rok"),
        ("Im Sung", "Sung"),
        ("王伟", "王玮", "王伟 (?)", "王伟 (7)"),
    ],
)
def test_anything_less_is_someone_else(tmp_path, names):
    assert winners(both(tmp_path, season(*names))) == [1] * len(names)


@pytest.mark.parametrize(
    "files",
    [
        {"a.csv": games('2026-01-10,Cup,,"Rook, Rita",Rita Rook,1-0')},
        {
            "a.csv": games(
                '2026-01-10,Cup,1,"Rook, Rita",Rival A,1-0',
                "2026-01-10,Cup,1,Rita Rook,Rival Al,1-0",
            )
        },
        {
            "a.csv": games('2026-01-10,Cup,1,"Rook, Rita",Rival A,1-0'),
            "b.csv": games("2026-01-10,Cup,1,Rita Rook,Rival B,1-0"),
        },
    ],
)
def test_those_who_meet_or_play_in_one_round_are_two(tmp_path, files):
    assert winners(both(tmp_path, files)) == [1, 1]


def test_a_typo_in_a_copys_opponent_does_not_split_the_player(tmp_path):
    files = {
        "a.csv": games('2026-01-10,Cup,1,"Rook, Rita",Rival Able,1-0'),
        "b.csv": games("2026-01-10,Cup,1,Rita Rook,Rival Abel,1-0"),
    }
    assert winners(both(tmp_path, files)) == [2]


def test_years_of_birth_that_tell_two_apart_in_one_file_do_so_in_all(tmp_path):
    files = season("Max Moor (2005)") | {
        "x.csv": games("2026-03-10,Cup,1,Max Moor (1975),Max Moor (2005),1-0")
    }
    assert games_of(both(tmp_path, files, "start_from_files = true"))["Max Moor (2005)"] == 2


@pytest.mark.parametrize(
    ("row", "names", "counts"),
    [
        ("Müller, Jörg", ("Jorg Muller", "Müller, Jörg"), [2]),
        ("Rook, Rita", ("Rita Rook", "Rook Rita"), [2]),
        ("Wang Li", ("Li Wang",), [1]),
        ("Wang Li", ("Li Wang", "Wang Li"), [1, 1]),
    ],
)
def test_a_row_is_found_without_accents_and_in_either_order(tmp_path, row, names, counts):
    club = both(tmp_path, season(*names), players=f'name,rating\n"{row}",2000\n')
    assert winners(club) == counts
    assert (club.people[0].name, club.people[0].start.rating) == (row, 2000)


def test_a_row_each_keeps_two_spellings_apart(tmp_path):
    table = 'name,rating\n"Müller, Jörg",2000\n"Mueller, Joerg",1600\n'
    assert winners(both(tmp_path, season("Müller, Jörg", "Mueller, Joerg"), players=table)) == [
        1,
        1,
    ]
    assert ("which_row", "2.csv", 2) in warnings(tmp_path, season("A", "B", "Jörg Müller"))


def test_a_hidden_player_is_hidden_under_a_programs_mark(tmp_path):
    table = 'name,hidden\n"Unseen, Kim",yes\n'
    found = people(tmp_path, season("Kim Unseen (W)", "Kim Unseen (1800)"), players=table)
    assert [(p.hidden, p.games) for name, p in found.items() if "Kim" in name] == [(True, 2)]


@pytest.mark.parametrize(("others", "count"), [((), 5), (("Alexandrinus",), 7)])
def test_a_cut_name_is_the_only_full_name_that_begins_so(tmp_path, others, count):
    names = [f"{name} Alexandrina" for name in EVENT.names]
    cut = EVENT._replace(names=[name[:16] for name in names])
    files = season(*names, *(f"{EVENT.names[0]} {other}" for other in others))
    files["2026-05-20 Open.html"] = writers.swiss_chess_pairings(cut)
    found = [name for name in people(tmp_path, files, as_of="2027-01-01") if "Rival" not in name]
    assert len(found) == count
    assert set(names) <= set(found)


NUMBERED = "date,event,white,white_id,black,black_id,result\n"


def test_member_numbers_come_before_names(tmp_path):
    rows = "2026-03-07,Cup,Ann Alder,0101,Wang Wei,102,1-0\n"
    rows += "2026-05-07,Open,Ann Birch,101.0,Wang Wei,103,1-0"
    club = both(tmp_path, NUMBERED + rows, players="name,id,rating\nAnn Alder,101,1700\n")
    assert games_of(club) == {"Ann Alder": 2, "Wang Wei": 1, "Wang Wei (#2)": 1}
    assert former_player_paths(club.people) == {player_path("Ann Birch"): club.people[:1]}


SWI_LINES = writers.swi_line(1, "Annie", ["1W  2"], pkz=101), writers.swi_line(2, "Bo", ["0B  1"])
TRF_LINES = trf_line(1, "Annie", None, 1, ["   2 w 1"]), trf_line(2, "Bo", None, 0, ["   1 b 0"])
US_CHESS = """\
 Pair | Player Name |Total|Round|
 Num  | USCF ID / Rtg (Pre->Post) | Pts |  1  |
    1 | Annie |1.0|W   2|
   ON | 00000101 / R: 1700 ->1704 | |W|
    2 | Bo |0.0|L   1|
   ON | 00000007 / R: 1500 ->1496 | |B|
"""


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "No.,Name,ID,1.Rd\n1,Annie,101,2w1\n2,Bo,7,1b0"),
        ("a.csv", "Bo.,Name,ID,Result,Name,ID\n1,Annie,101,1-0,Bo,7"),
        ("a.pgn", '[White "Annie"]\n[WhiteId "101"]\n[Black "Bo"]\n[Result "1-0"]\n'),
        ("a.swi", "\n".join(["Cup", "", writers.SWI_RULER, *SWI_LINES, "###"])),
        ("a.trf", "\n".join([*TRF_LINES, f"{'GER    1':48}1700{'101':>16}"])),
        ("a.txt", US_CHESS),
    ],
)
def test_member_numbers_in_each_format(tmp_path, name, text):
    club = both(tmp_path, {f"2026-03-07 Cup {name}": text}, players="name,id,rating\nAnn,101,1700")
    assert games_of(club) == {"Ann": 1, "Bo": 1}


def test_ids_that_are_no_member_numbers_join_nobody(tmp_path):
    table = "ID,Name,1.Rd\n1,{},2w1\n2,{},1b0"
    files = {
        "2026-03-07 Cup.csv": table.format("A", "B"),
        "2026-04-07 Cup.csv": table.format("C", "D"),
    }
    files["c.csv"] = NUMBERED + "2026-05-07,Open,E,new,F,new,1-0"
    assert len(both(tmp_path, files).people) == 6


def test_a_file_of_another_numbering_goes_by_names(tmp_path):
    rows = NUMBERED + "2026-03-07,Cup,A,9001,B,9002,1-0\n2026-03-07,Cup,C,9003,D,9004,1-0"
    assert warnings(tmp_path, rows, players="name,id\nA,1\nB,2\nC,3\n") == [
        ("renumbered", "games.csv")
    ]
    assert len(people(tmp_path, rows)) == 4


@pytest.mark.parametrize(
    ("text", "table", "said"),
    [
        (
            NUMBERED + "2026-03-07,Cup,Ann,5,Bo,5,1-0",
            "name",
            r"Ann \(.*row 2\) and Bo \(.*row 2\).* 5",
        ),
        (
            "No.,Name,ID,1.Rd\n1,Ann,5,2w1\n2,Bo,5,1b0",
            "name",
            r"Ann \(.*row 2\) and Bo \(.*row 3\).* 5",
        ),
        (
            NUMBERED + "2026-03-07,Cup,Bo,5,Cy,,1-0",
            "name,id\nAnn,5\nBo,6",
            r"row 2: Bo .*row 2.*row 3",
        ),
    ],
)
def test_a_contradiction_is_an_error_that_names_both_places(tmp_path, text, table, said):
    assert len(errors(tmp_path, {"2026-03-07 Cup.csv": text}, players=table)) == 1
    folder = tmp_path / "lists/club"
    with pytest.raises(InputError, match=said):
        rate(folder / "results/2026-03-07 Cup.csv", "elo", players=folder / "players.csv")
