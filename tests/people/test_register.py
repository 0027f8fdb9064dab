import pytest

from ratingpages import InputError
from ratingpages.lists.checking.duplicates import alike_pairs
from ratingpages.lists.shown.addresses import former_player_paths, player_path
from tests.lists.folders import errors, games, many, people, rated, ratings, warnings

TEAMS = (
    "date,event,red,red_team,black,result\n"
    "2026-01-10,Open,王伟,杭州,Ann,1-0\n2026-02-10,Cup,王伟,宁波,Bob,0-1\n"
)


def pgn(*players):
    return "".join(
        f'[Event "Open"]\n[Date "2026.01.10"]\n[White "{name}"]\n[WhiteFideId "{fide_id}"]\n'
        f'[Black "Rival {fide_id}"]\n[Result "1-0"]\n\n1-0\n\n'
        for name, fide_id in players
    )


def test_a_merge_recomputes_everything(tmp_path):
    rows = games("2026-01-10,Open,1,卜凤波,Bob,1-0", "2026-01-10,Open,2,Bob,卜风波,0-1")
    assert len(ratings(tmp_path, rows)) == 3
    merged = ratings(tmp_path, rows, players="name,aliases\n卜凤波,卜凤坡|卜风波\n")
    assert merged == pytest.approx({"卜凤波": 1519.42498, "Bob": 1480.57502})


@pytest.mark.parametrize("order", [1, -1])
def test_case_and_spacing_make_no_new_person(tmp_path, order):
    names = ['"MÜLLER, JÖRG"', '"Müller,Jörg"', '"Müller,  Jörg"', '"MÜLLER, Jörg"'][::order]
    files = {f"{n}.csv": games(*many(1, name, event=f"E{n}")) for n, name in enumerate(names)}
    assert people(tmp_path, files)["Müller, Jörg"].games == 4


def test_a_change_of_team_makes_no_new_person(tmp_path):
    person = people(tmp_path, TEAMS, players="name,teams\n王伟,杭州\n")["王伟"]
    assert (person.games, person.team) == (2, "宁波")


@pytest.mark.parametrize(
    "players",
    [
        "name,label,teams\n王伟,,\n王伟,小,宁波|温州\n",
        "name,label,teams\n王伟,,杭州\n王伟,小,宁波\n",
        "name,label,club\n王伟,,\n王伟,小,宁波|温州\n",
        "name,label,events\n王伟,,\n王伟,小,cup\n",
        "name,label,events,teams\n王伟,,,杭州|宁波\n王伟,小,Cup,\n",
    ],
)
def test_namesakes_are_told_apart(tmp_path, players):
    found = ratings(tmp_path, TEAMS, players=players)
    assert (found["王伟"], found["王伟 (小)"]) == (1510, 1490)


@pytest.mark.parametrize(
    ("players", "expected"),
    [
        ("name,teams\n王伟,杭州\n王伟,宁波\n", ("needs_label", "players.csv", 3)),
        ("name,label\n王伟,\n王伟,小\n", ("needs_marks", "players.csv", 3)),
        ("name,aliases\n王伟,Wang\nAnn,Wang\n", ("needs_marks", "players.csv", 3)),
        ("name,label,teams\n王伟,,杭州\n王伟,小,温州\n", ("which_namesake", "games.csv", 3)),
        ("name,aliases\n王伟,Bob\n", ("self", "games.csv", 3)),
    ],
)
def test_a_namesake_is_never_guessed(tmp_path, players, expected):
    assert expected in errors(tmp_path, TEAMS, players=players)


def test_namesakes_within_one_event_must_be_told_apart(tmp_path):
    files = {"2026-01-10 Open.csv": "No.,Name,1.Rd\n1,Li Wei,3w1\n2,Li Wei,4w1\n3,A,1b0\n4,B,2b0"}
    assert [error[0] for error in errors(tmp_path, files)] == ["two_namesakes"] * 2


@pytest.mark.parametrize("order", [1, -1])
def test_two_fide_ids_are_two_people(tmp_path, order):
    files = dict(
        zip(["a.pgn", "b.pgn"][::order], [pgn(("Li Wei", 11)), pgn(("Li Wei", 22))], strict=True)
    )
    assert [kind for kind, *_ in warnings(tmp_path, files)] == ["namesakes"]
    assert people(tmp_path, files)["Li Wei (#2)"].fide_ids == {"22"}
    found = people(tmp_path, files, players="name,label,fide_id\nLi Wei,,\nLi Wei,II,22\n")
    assert (found["Li Wei"].games, found["Li Wei (II)"].games) == (1, 1)


@pytest.mark.parametrize("names", [("Müller", "Mueller"), ("Mueller", "Müller")])
def test_one_fide_id_is_one_player_in_two_files(tmp_path, names):
    files = {f"{n}.pgn": pgn((name, 7)).replace("Open", f"E{n}") for n, name in enumerate(names)}
    found = rated(tmp_path, files).people
    assert [(p.name, p.games) for p in found] == [("Müller", 2), ("Rival 7", 2)]
    assert former_player_paths(found) == {player_path("Mueller"): found[:1]}
    assert warnings(tmp_path, files) == []


def test_a_row_fits_either_spelling_of_one_id_within_a_file(tmp_path):
    files = {"a.pgn": pgn(("Ann Married", 7), ("Ann Maiden", 7))}
    assert people(tmp_path, files)["Ann Married"].games == 2
    found = people(tmp_path, files, players="name,hidden\nAnn Maiden,yes\n")
    assert [(name, p.hidden) for name, p in found.items()] == [
        ("Ann Maiden", True),
        ("Rival 7", False),
    ]


def test_a_rows_fide_id_finds_another_spelling(tmp_path):
    found = people(tmp_path, {"a.pgn": pgn(("Wei Li", 7))}, players="name,fide_id\nLi Wei,7\n")
    assert (found["Li Wei"].games, "Wei Li" in found) == (1, False)


def test_one_fide_id_for_two_who_have_met_or_have_a_row_each_is_an_error(tmp_path):
    files = {"a.pgn": pgn(("Ann", 7)), "b.pgn": pgn(("Bob", 7))}
    assert errors(tmp_path / "rows", files, players="name\nAnn\nBob\n") == [
        ("other_row", "b.pgn", 1)
    ]
    with pytest.raises(InputError, match=r"c.csv, row 2: Ann \(.*a.pgn, row 1\) and Bob \(.*b.pgn"):
        people(tmp_path, files | {"c.csv": games("2026-02-01,Cup,1,Ann,Bob,1-0")})


def test_full_width_letters_make_no_new_person_within_a_file(tmp_path):
    rows = games(*many(1, "ＡＢ Lee"), *many(1, "AB Lee", event="Cup"))
    assert people(tmp_path, rows)["AB Lee"].games == 2


def suggested(site, first, second, **options):
    rows = games(*many(2, f'"{first}"'), *many(1, f'"{second}"', event="Cup"))
    found = rated(site, rows, **options)
    return [[person.name for person in group] for group, _ in alike_pairs([found])]


@pytest.mark.parametrize(
    "names",
    [
        ["卜凤波", "卜风波"],
        ["许银川", "許銀川"],
        ["许银川", "Xu, Yinchuan"],
        ["Li Wang", "Wang Li"],
        ["Müller, Jörg", "Müller, Jörg Peter"],
        ["Müller, Jörg", "Dr. Jorg Muller"],
        ["Müller, Jörg", "Müller, J."],
        ["Wojtaszek, Łucja", "Wojtaszek Lucja"],
        ["Kowalski, Marek", "Kowalsky, Marek"],
        ["Kowalski, Marek", "Marek Kowalsk"],
    ],
)
def test_names_that_may_be_one_person_are_suggested(tmp_path, names):
    assert suggested(tmp_path, *names) == [names]


@pytest.mark.parametrize(
    "names", [("王伟", "王强"), ("Müller, Jörg", "Müller, Jana"), ("Player 001", "Player 002")]
)
def test_other_names_are_not(tmp_path, names):
    assert suggested(tmp_path, *names) == []


def test_a_row_each_or_a_game_between_them_settles_it(tmp_path):
    assert suggested(tmp_path, "张惠", "张辉", players="name\n张惠\n张辉\n") == []
    met = rated(tmp_path / "met", games("2026-01-10,Open,1,张惠,张辉,1-0"))
    assert alike_pairs([met]) == []


def test_a_game_without_a_team_does_not_bring_back_an_old_one(tmp_path):
    assert people(tmp_path, TEAMS + "2026-03-10,Late,王伟,,Bob,0-1\n")["王伟"].team == "宁波"
