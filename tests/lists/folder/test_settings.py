import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.lists.folder.settings import ListSettings, read_settings
from ratingpages.text.messages import InputError
from tests.lists.folders import errors, games, many


@pytest.mark.parametrize(
    ("text", "key", "field"),
    [
        ("min_game = 5", "misspelt", "min_game"),
        ("zebra = 5", "unknown", "zebra"),
        ("version = 2", "version", "version"),
        ("title = 5", "text", "title"),
        ('title = { fr = "Liste" }', "unknown", "title.fr"),
        ("start = nan", "number", "start"),
        ('start = "1500"', "number", "start"),
        ("k = 0", "number", "k"),
        ("k = true", "number", "k"),
        ("k = []", "last_tier", "k"),
        ("k = [{ games_below = 30, k = 40 }]", "last_tier", "k"),
        ("k = [{ k = 40 }, { k = 20 }]", "last_tier", "k"),
        ("k = [40, { k = 20 }]", "tier", "k.1"),
        ("k = [{ games_under = 30, k = 40 }, { k = 20 }]", "misspelt", "k.1.games_under"),
        ("k = [{ rating_from = 9, rating_below = 9, k = 9 }, { k = 9 }]", "empty_tier", "k.1"),
        ('update = "year"', "choice", "update"),
        ('skip_rapid = "no"', "flag", "skip_rapid"),
        ("min_games = -1", "whole", "min_games"),
        ("inactive_years = 1.5", "whole", "inactive_years"),
        ('as_of = "03/04/2026"', "ambiguous_date", "as_of"),
        ("as_of = 2026", "date", "as_of"),
        ('encoding = "rot13"', "encoding", "encoding"),
        ('include = "../none/*.csv"', "no_file", "include"),
        ('include = "a\\u0000/*.csv"', "no_file", "include"),
        ('players = "a\\u0000"', "no_file", "players"),
        ('[files."other.csv"]\nevent = "Open"', "no_file", "files"),
        ('[files."games.csv"]\nk = 20', "unknown", "files.games.csv.k"),
        ('[files]\nevent = "Open"', "files", "files.event"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, text, key, field):
    assert errors(tmp_path, games(*many(1)), text, as_of=None) == [(key, "list.toml", field)]


@pytest.mark.parametrize("line", ["title = “Club”", "k: 20", "start = 1600", 'title = "Club'])
def test_bad_syntax_names_its_row(tmp_path, line):
    found = errors(tmp_path, {}, f"start = 1500\n{line}\n", as_of=None)
    assert found == [("syntax", "list.toml", 2)]


@pytest.mark.parametrize("start", ["", "0x", "0o"])
def test_a_number_with_thousands_of_digits_names_its_row(tmp_path, start):
    found = errors(tmp_path, {}, f"k = 20\nstart = {start}{'7' * 5000}\nmin_games = 1", as_of=None)
    assert found == [("syntax", "list.toml", 2)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_as_notepad_saves_it(encoding):
    data = 'title = "浙江省象棋等级分榜"\r\nk = 32.0\r\nas_of = "2026年3月4日"\r\n'.encode(encoding)
    found = read_settings(data, "list.toml", (), [])
    facts = found.title.get("de"), found.system.rules.tiers[0].k, str(found.as_of)
    assert facts == ("浙江省象棋等级分榜", 32, "2026-03-04")


@given(
    st.sampled_from([*ListSettings.__dataclass_fields__]),
    st.sampled_from(
        [
            "0",
            "-1",
            "1e400",
            "true",
            '""',
            '"\\u0000"',
            "[]",
            "[[]]",
            "{}",
            "{ k = {} }",
            "07:00:00",
        ]
    ),
)
def test_no_value_gives_a_traceback(name, value):
    problems = []
    found = read_settings(f"{name} = {value}".encode(), "list.toml", (), problems)
    assert isinstance(found, ListSettings)
    assert not problems or name in str(InputError(*problems))
