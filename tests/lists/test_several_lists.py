"""Standard, rapid and blitz lists over one set of people."""

from datetime import date

import pytest

from ratingpages.cli import main
from ratingpages.lists.checking.duplicates import alike_pairs
from ratingpages.lists.reading import examine_lists
from ratingpages.site.settings import read_settings
from ratingpages.text.language import language
from tests.lists.folders import brief, games, write
from tests.site.owner import fill

TIMED = "date,event,white,black,result,time control\n"
MEMBERS = """name,id,start:standard,games:standard,start:rapid,last_played:rapid
"Alder, Ann",1,1800,40,,
"Birch, Bo",2,1800,,1400,2026-01-05
"Cedar, Cy",3,,,,
"""
EVENTS = (
    TIMED
    + """2026-02-01,Open,"Alder, Ann","Birch, Bo",1-0,standard
2026-03-01,Rapid Cup,Ann Alder,Bo Birch,1/2,rapid
2026-04-01,League,"Alder, Ann","Cedar, Cy",0-1,standard
2026-05-01,Blitz Night,Cy Cedar,Di Dale,1-0,blitz
"""
)


def federation(site, members=MEMBERS, files=None, **more):
    fill(site, {"ratingpages.toml": 'players = "members.csv"', "members.csv": members})
    fill(site, {f"results/{name}": text for name, text in (files or {"a.csv": EVENTS}).items()})
    for order, kind in enumerate(("standard", "rapid", "blitz"), 1):
        settings = f'time_control = "{kind}"\norder = {order}\ninclude = ["../../results"]\n'
        write(site, {}, f"{settings}min_games = 0\n{more.get(kind, '')}", name=kind)
    return site


def read(site, on=None):
    return examine_lists(site, on=on, from_site=read_settings(site).for_lists)


def by_list(site, value=lambda person: person.rating):
    outcome = read(site)
    assert outcome.errors == []
    return {own.id: {p.name: value(p) for p in own.people} for own in outcome.lists}


def said(problems):
    return "\n".join(map(language("en").problem, problems))


def test_each_game_goes_to_its_list_and_each_list_has_its_starts(tmp_path):
    found = by_list(federation(tmp_path), lambda person: (person.start.rating, person.games))
    assert list(found) == ["standard", "rapid", "blitz"]
    assert found == {
        "standard": {"Alder, Ann": (1800, 42), "Birch, Bo": (1800, 1), "Cedar, Cy": (1500, 1)},
        "rapid": {"Alder, Ann": (1500, 1), "Birch, Bo": (1400, 1)},
        "blitz": {"Cedar, Cy": (1500, 1), "Di Dale": (1500, 1)},
    }
    assert read(tmp_path).warnings == []


def test_a_plain_column_serves_the_lists_that_have_no_cell(tmp_path):
    members = "name,start,Start : RAPID\nAnn,1700,1300\nBo,1600,\n"
    found = by_list(federation(tmp_path, members, {"a.csv": TIMED + "2026-02-01,Open,X,Y,1-0,"}))
    assert (found["rapid"], found["blitz"]) == (
        {"Bo": 1600, "Ann": 1300},
        {"Ann": 1700, "Bo": 1600},
    )


def test_a_start_comes_from_the_other_list_on_that_day(tmp_path):
    more = {"rapid": 'start_from = "standard"', "blitz": 'start_from = "standard"\nprovisional = 5'}
    found = by_list(federation(tmp_path, **more), lambda p: (p.start.rating, p.is_provisional))
    assert found["rapid"] == {"Alder, Ann": (1810, False), "Birch, Bo": (1400, False)}
    cy = 1500 + 20 * (1 - 1 / (1 + 10 ** (310 / 400)))
    assert found["blitz"] == {"Cedar, Cy": (pytest.approx(cy), False), "Di Dale": (1500, True)}


def test_a_list_that_is_shown_first_may_start_from_a_later_one(tmp_path):
    rows = TIMED + "2026-01-01,Night,Ed,Flo,1-0,blitz\n2026-02-01,Open,Ed,Gus,1-0,standard\n"
    rows += "2026-03-01,Night 2,Gus,Flo,1-0,blitz\n"
    site = federation(
        tmp_path, "name\nAnn\n", {"a.csv": rows}, standard='start_from = "blitz"\nprovisional = 3'
    )
    found = by_list(site, lambda person: (person.start.rating, person.is_provisional))
    assert found["standard"] == {"Ed": (1510, False), "Gus": (1500, True)}


@pytest.mark.parametrize("system", ["fide", "dwz"])
def test_any_system_can_start_from_another_list(tmp_path, system):
    site = federation(tmp_path, rapid=f'start_from = "standard"\nsystem = "{system}"')
    assert by_list(site, lambda person: person.start.rating)["rapid"]["Alder, Ann"] == 1810


def test_tuning_one_list_does_not_move_the_starts_of_the_next(tmp_path, capsys):
    rows = [f"2026-01-{n % 28 + 1:02},E{n},P{n % 9},Q{n % 7},1-0,standard" for n in range(210)]
    rows += [f"2026-03-{n % 28 + 1:02},R{n},P{n % 9},Q{n % 7},1-0,rapid" for n in range(210)]
    files = {"a.csv": TIMED + "\n".join(rows)}
    federation(tmp_path, "name\nAnn\n", files, rapid='start_from = "standard"')
    outputs = []
    for order in (1, 9):
        path = tmp_path / "lists/standard/list.toml"
        path.write_text(path.read_text().replace("order = 1", f"order = {order}"))
        assert main(["tune", str(tmp_path)]) == 0
        outputs.append(sorted(capsys.readouterr().out.splitlines()))
    assert outputs[0] == outputs[1]


@pytest.mark.parametrize(
    ("members", "more", "words"),
    [
        ("name,id\nAnn,17\nBo,017\n", {}, "members.csv, row 3: The member number 017 is also in"),
        ("name,start:rapd\nAnn,1500\n", {}, "no list “rapd”"),
        ("name,start:rapid,rating:rapid\nAnn,1500,1500\n", {}, "rating:rapid, row 1: This column"),
        ("name,start:rapid\nAnn,high\n", {}, "start:rapid, row 2"),
        ("name,hidden:rapid\nAnn,yes\n", {}, "hidden:rapid, row 1: There is no such column"),
        (MEMBERS, {"rapid": 'start_from = "classic"'}, "no list “classic”"),
        (MEMBERS, {"rapid": 'start_from = "rapid"'}, "rapid → rapid"),
        (
            MEMBERS,
            {"rapid": 'start_from = "blitz"', "blitz": 'start_from = "rapid"'},
            "blitz → rapid",
        ),
        (MEMBERS, {"rapid": "skip_rapid = true"}, 'skip_rapid: This means time_control = "st'),
    ],
)
def test_an_error_names_its_cause(tmp_path, members, more, words):
    errors = read(federation(tmp_path, members, **more)).errors
    assert len(errors) == 1
    assert words in said(errors)


def test_a_lists_own_table_still_opens_with_a_number_twice(tmp_path):
    outcome = read(write(tmp_path, {}, players="name,id,start\nAnn,17,1500\nBo,17,1500\n"))
    assert (outcome.errors, brief(outcome.warnings)) == ([], [("number_twice", "players.csv", 3)])


@pytest.mark.parametrize("number", ["1", "1.0", "10"])
def test_a_member_number_is_no_slipped_yes(tmp_path, number):
    outcome = read(write(tmp_path, {}, players=f"name,id,start,hidden\nAnn,{number},1500,\n"))
    assert (outcome.lists[0].people[0].hidden, outcome.warnings) == (False, [])


def counts(site):
    return {own.id: own.rated_games for own in read(site).lists}


def test_an_unmarked_file_is_standard_and_check_says_so(tmp_path, capsys):
    site = federation(tmp_path, files={"a.csv": games("2026-02-01,Cup,1,Ann,Bo,1-0")})
    write(site, games("2026-02-08,Night,1,Ann,Bo,1-0"), 'time_control = "blitz"', name="blitz")
    assert counts(site) == {"standard": 1, "rapid": 0, "blitz": 1}
    assert main(["check", str(site)]) == 0
    shown = capsys.readouterr().out
    assert '"standard": 1 (results/a.csv)' in shown
    assert '"blitz": 1 (lists/blitz/results/games.csv)' in shown


def test_no_game_counts_on_two_lists(tmp_path):
    files = {"a.csv": games("2026-02-01,Cup,1,Ann,Bo,1-0")}
    setting = '[files."../../results/a.csv"]\ntime_control = "{}"'
    site = federation(tmp_path, files=files, rapid=setting.format("rapid"))
    assert counts(site) == {"standard": 0, "rapid": 1, "blitz": 0}
    federation(tmp_path, files=files, rapid=setting.format("rapid"), blitz=setting.format("blitz"))
    assert brief(read(site).errors) == [("two_kinds", "a.csv")]


def test_a_file_of_another_list_keeps_that_lists_kind(tmp_path):
    write(tmp_path, games("2026-02-01,Cup,1,Ann,Bo,1-0"), 'time_control = "rapid"', name="rapid")
    write(tmp_path, {}, 'skip_rapid = true\ninclude = ["../rapid/results"]', name="standard")
    assert counts(tmp_path) == {"rapid": 1, "standard": 0}


def test_only_a_files_own_heading_overrules_its_mark(tmp_path):
    files = {"a.csv": TIMED + "2026-02-01,Cup,Ann,Bo,1-0,blitz"}
    for heading, rapid in (("*", 0), ("../../results/a.csv", 1)):
        federation(tmp_path, files=files, rapid=f'[files."{heading}"]\ntime_control = "rapid"')
        assert counts(tmp_path) == {"standard": 0, "rapid": rapid, "blitz": 1 - rapid}


def test_bullet_is_blitz_and_a_bye_stays_with_its_event(tmp_path):
    tags = {"Event": "Arena", "Date": "2026.02.01", "White": "Ann", "Black": "Bo", "Result": "1-0"}
    pgn = "".join(f'[{k} "{v}"]\n' for k, v in (tags | {"TimeControl": "60+0"}).items())
    rows = TIMED + "2026-03-01,Cup,Ann,Bo,1-0,rapid\n2026-03-01,Cup,Cy,bye,1-0,\n"
    rows += "2026-04-01,Night,Ann,Bo,1-0,blitz\n"
    site = federation(tmp_path, files={"a.pgn": pgn + "\n1. e4 e5 1-0\n", "b.csv": rows})
    assert {own.id: len(own.games) for own in read(site).lists} == {
        "standard": 0,
        "rapid": 2,
        "blitz": 2,
    }


def test_an_event_does_not_wait_for_another_lists_events_in_its_file(tmp_path):
    rows = TIMED + "2026-02-01,Open,Ann,Bo,1-0,standard\n2026-04-15,Cup,Ann,Bo,1-0,rapid\n"
    site = federation(tmp_path, "name\nAnn\n", {"a.csv": rows}, standard='update = "month"')
    assert read(site).lists[0].people[0].periods[0].day == date(2026, 3, 1)


def test_a_file_that_no_list_takes_is_reported(tmp_path):
    write(tmp_path, TIMED + "2026-03-01,Cup,Ann,Bo,1-0,blitz", 'time_control = "rapid"')
    assert brief(read(tmp_path).warnings) == [("no_list_of_kind", "lists")]


def selves(site, name):
    everyone = (person for own in read(site).lists for person in own.people)
    person = next(person for person in everyone if person.name == name)
    return {list_id: own.name for list_id, own in person.on_lists.items()}


def test_people_without_a_row_are_one_by_the_usual_rules(tmp_path):
    rows = TIMED + '2026-02-01,Open,"Müller, Jörg",Li Wang,1-0,standard\n'
    rows += "2026-03-01,Cup,Joerg Mueller,Wang Li,1-0,rapid\n"
    site = federation(tmp_path, files={"a.csv": rows})
    assert selves(site, "Müller, Jörg") == {"standard": "Müller, Jörg", "rapid": "Joerg Mueller"}
    assert selves(site, "Li Wang") == {"standard": "Li Wang"}


def test_a_misspelt_member_of_another_list_is_suggested(tmp_path):
    rows = TIMED + '2026-03-01,Cup,"Alder, Anne",Xavier Young,1-0,blitz\n'
    (pair,) = alike_pairs(read(federation(tmp_path, files={"a.csv": rows})).lists)
    assert {person.name for person in pair.people} == {"Alder, Anne", "Alder, Ann"}


def two_clubs(site, first, second, settings=""):
    for name, table in (("a", first), ("b", second)):
        white, black = (line.split(",")[0] for line in table.splitlines()[1:3])
        day = "2026-02-01" if name == "a" else "2026-03-01"
        own = settings if name == "b" else ""
        write(site, games(f"{day},Cup,1,{white},{black},1-0"), own, table, name=name)
    return site


def test_lists_with_tables_of_their_own_are_linked_only_by_a_number(tmp_path):
    first, second = "name,id\nAnn Alder,7\nBo Birch,\n", "name,id\nAnn Oak,7\nBo Birch,\n"
    site = two_clubs(tmp_path, first, second, 'start_from = "a"')
    assert selves(site, "Ann Alder") == {"a": "Ann Alder", "b": "Ann Oak"}
    assert by_list(site, lambda person: person.start.rating)["b"] == {
        "Ann Oak": 1510,
        "Bo Birch": 1500,
    }
    assert brief(read(site).warnings) == [("start_by_number", "b"), ("one_number", "b")]


def test_two_clubs_own_numberings_link_nobody(tmp_path):
    site = two_clubs(tmp_path, "name,id\nAnn,1\nBo,2\nCy,3\n", "name,id\nXia,1\nYan,2\nZoe,3\n")
    assert selves(site, "Ann") == {"a": "Ann"}


def test_someone_who_is_hidden_is_hidden_wherever_her_number_is(tmp_path):
    first, second = "name,id,hidden\nAnn Alder,7,yes\nBo,,\n", "name,id\nKim Oak,7\nBo,\n"
    found = by_list(two_clubs(tmp_path, first, second), lambda person: person.hidden)
    assert found["b"] == {"Kim Oak": True, "Bo": False}


def test_the_sites_table_hides_on_a_list_that_has_its_own(tmp_path):
    fill(tmp_path, {"ratingpages.toml": 'players = "m.csv"', "m.csv": "name,hidden\nAnn Alder,yes"})
    write(tmp_path, games("2026-02-01,Cup,1,Ann Alder,Bo,1-0"), players="name\nBo\n")
    assert by_list(tmp_path, lambda person: person.hidden) == {
        "club": {"Ann Alder": True, "Bo": False}
    }
    assert ("own_table", "players.csv") in brief(read(tmp_path).warnings)


def test_an_earlier_day_gives_the_same_starts(tmp_path):
    site = federation(tmp_path, rapid='start_from = "standard"')
    rapid = read(site, on=date(2026, 3, 15)).lists[1]
    assert rapid.people[0].start.rating == 1810
