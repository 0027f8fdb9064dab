"""A site's language files: writing them, their errors, and the commands that use them."""

import json
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratingpages.cli import main
from ratingpages.site.settings import read_settings
from ratingpages.text.language import language
from ratingpages.text.own_languages import using
from tests.site.languages import CZECH, MARKS
from tests.site.owner import LIST, fill


@pytest.fixture
def command(tmp_path, capsys, monkeypatch):
    """Runs in a site's folder, and gives the status, the output and the errors."""
    monkeypatch.chdir(fill(tmp_path, LIST))

    def run(*words, **languages):
        fill(tmp_path, {f"languages/{code}.toml": text for code, text in languages.items()})
        return main(words), *capsys.readouterr()

    return run


def content(folder, code="cs"):
    return (folder / f"languages/{code}.toml").read_text("utf-8")


def test_a_new_file_has_the_lists_first_and_the_forms_of_its_language(command, tmp_path):
    status, out, _ = command("translate", "cs")
    assert (status, "0 of " in out) == (0, True)
    text = content(tmp_path)
    assert next(iter(tomllib.loads(text))) == "lists"
    assert text.index("lists.head.rank") < text.index("form.clear") < text.index("lists.error.")
    assert '#: (2, 3, 4) {count} rated games\nlists.count.games.few = ""' in text
    assert command("check")[0] == 0


def test_an_update_loses_nothing_that_was_typed(command, tmp_path):
    more = '[nav2] # nadpis\nold = "Staré"  # už není\n'
    more += '[hosting.embed]\nbutton = """Z#pět "a" \\\n b"""\n# konec'
    status, _, errors = command("translate", "cs", cs=CZECH + more)
    assert status == 0
    assert "nav2.old: This key is not in use." in errors
    text = content(tmp_path)
    assert '# Přeložila Jana.\nnav.lists = "Žebříčky"' in text
    assert text.endswith('# konec\n# nadpis\n# už není\n# nav2.old = "Staré"\n')
    assert tomllib.loads(text)["hosting"]["embed"]["button"] == 'Z#pět "a" b'
    assert tomllib.loads(text)["lists"]["count"]["games"]["other"] == "{count} hodnocených partií"
    assert command("translate", "cs")[::2] == (0, "")
    assert content(tmp_path) == text


@pytest.mark.slow
@settings(max_examples=10)
@given(text=st.text(min_size=1))
def test_any_text_outlasts_an_update(tmp_path_factory, text):
    spelt = "".join(f"\\U{ord(letter):08x}" for letter in text)
    folder = fill(tmp_path_factory.mktemp("any"), {"languages/cs.toml": f'nav.lists = "{spelt}"'})
    main(["translate", "cs", str(folder)])
    assert tomllib.loads(content(folder))["nav"]["lists"] == text


def test_an_update_keeps_a_wrong_text_and_names_its_new_line(command, tmp_path):
    status, _, errors = command("translate", "cs", cs='nav.lists = "{x}"')
    row = content(tmp_path).split("\n").index('nav.lists = "{x}"') + 1
    assert (status, f"cs.toml, nav.lists, row {row}: " in errors) == (2, True)


def test_a_file_that_cannot_be_read_is_left_alone(command, tmp_path):
    status, _, errors = command("translate", "cs", cs="\nnav.lists = Žebříčky")
    assert (status, "cs.toml, row 2: " in errors) == (2, True)
    assert content(tmp_path) == "\nnav.lists = Žebříčky"


def test_the_settings_may_name_the_language_before_or_after_its_file_is_there(command, tmp_path):
    fill(tmp_path, {"ratingpages.toml": 'languages = ["en", "pt-BR"]'})
    assert command("translate", "PT_br")[::2] == (0, "")
    assert 'add "cs" to languages' in command("translate", "cs")[2]
    assert read_settings(tmp_path).languages == ("en", "pt-BR")


@pytest.mark.parametrize("code", ["../cs", "czech", "dwz", "cz"])
def test_what_names_no_language_gets_no_file(command, tmp_path, code):
    status, _, errors = command("translate", code)
    assert (status, f"“{code}”" in errors) == (2, True)
    assert not (tmp_path / "languages").exists()


def test_a_language_that_cldr_lacks_names_a_similar_one(command, tmp_path):
    assert command("translate", "qcs", qcs='language.like = "cs"')[0] == 0
    assert "lists.count.games.few" in content(tmp_path, "qcs")
    assert "1. června 2026" in command("lists", "--lang", "qcs")[1]


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ('nav.list = "x"', "There is no such key. Did you mean “nav.lists”?"),
        ('language.plural = "x"', "There is no such key."),
        ('"nav.skip" = "x"', "This key is in row 1 already."),
        ("nav.lists = 5", "5 must be text in quotes."),
        ('nav.lists = "{x}"', "This message has no placeholders, so {x} cannot be filled."),
        ('nav.lists = "a\\nb"', "This text must be on one line"),
        ('input.row = "{cislo}"', "{cislo} is no placeholder of this message. It has these: {n"),
        ('input.row = "{number.real}"', "{number.real} is no placeholder"),
        ('input.row = "{number[0]}"', "{number[0]} is no placeholder"),
        ('input.row = "{number:>9}"', "{number:>9} is no placeholder"),
        ('input.row = "{number!r}"', "{number!r} is no placeholder"),
        ('input.row = "{number} {}"', "{} is no placeholder"),
        ('input.row = "{number"', "A brace has no partner"),
        ('input.row = "řádek"', "The text lacks {number}."),
        ('lists.count.games = "{count}"', "In this language, this message has these plural forms"),
        ('lists.count.games.two = "{count}"', "In this language, this message has these plural"),
        ('lists.count.games.one = "partie"', "Translate all of a message's plural forms, or none."),
        ('language.decimal_mark = ";"', "“;” is not known."),
        ('language.months = "a|b"', "Give the twelve months"),
        ('language.date = "{day}. {year}"', "The text lacks {month_name}."),
        ('language.like = "cz"', "The plurals and dates of “cz” are not known."),
        ('xiangqi.numerals = "0 1"', "Give as many numerals"),
        ('columns.white = "Bílý | Weiß"', "The heading “Weiß” has a meaning already"),
        ('columns.event = "Tag"', "The heading “Tag” has a meaning already"),
        ('columns.points = "White Elo"', "The heading “White Elo” has a meaning already"),
        ('columns.name = "1."', "“1.” has no letter"),
    ],
)
def test_an_error_names_its_file_and_line(command, line, error):
    status, _, errors = command("lists", cs=f'nav.skip = """\nDál"""\n# "\n{line}\n')
    key = line.partition(" =")[0].strip('"')
    assert status == 2
    assert f"cs.toml, {key}, row 4: {error}" in errors


@pytest.mark.parametrize("name", ["build", "serve", "check", "lists", "freeze", "tune"])
def test_every_command_reports_an_error_in_the_language_of_the_faulty_file(command, name):
    port = ["--port", "0"] * (name == "serve")
    wrong = 'input.row = "řádek {number}"\nnav.lsts = "x"'
    status, _, errors = command(name, "--lang", "cs", *port, cs=wrong)
    assert (status, "cs.toml, nav.lsts, řádek 2: There is no such key." in errors) == (2, True)


def test_a_workflows_summary_has_the_error(command, tmp_path):
    command("check", "--summary", "summary.md", cs='nav.lsts = "x"')
    assert "nav.lsts, row 1" in (tmp_path / "summary.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("files", "error"),
    [
        ({"cs.toml.txt": ""}, "“cs.toml.txt” does not name a language"),
        ({"pt-BR.toml": "", "pt_BR.toml": ""}, "pt-BR.toml is for the same language"),
        ({"cs.toml": 'nav.lists = "Ž"'.encode("cp1250")}, "UTF-8"),
        ({"cs.toml": "#" * 2_000_001}, "at most 2 MB"),
        ({"cs.toml": 'a = """' + "\n" * 500 + '"""'}, "row 1: A text may have at most 100 lines"),
        (
            {"cs.toml": 'columns.name = "Hráč"', "sk.toml": 'columns.team = "hrac"'},
            "sk.toml, columns.team, row 1: The heading “hrac” has a meaning already",
        ),
    ],
)
def test_errors_of_whole_files(command, tmp_path, files, error):
    fill(tmp_path / "languages", files | {"README.md": "", ".cs.toml.swp": ""})
    status, _, errors = command("lists")
    assert (status, error in errors, errors.count("\n")) == (2, True, 1)


def test_commands_speak_the_sites_language_and_the_next_site_knows_nothing_of_it(command, tmp_path):
    status, out, _ = command("check", "--lang", "cs", cs=CZECH, en='nav.lists = "Rankings"')
    assert (status, "1 hodnocená partie" in out, MARKS.search(out)) == (0, True, None)
    assert not MARKS.search(json.dumps(json.loads(command("lists", "--json", "--lang", "cs")[1])))
    assert language("en")("nav.lists") == "Lists"
    with pytest.raises(SystemExit):
        main(["check", str(fill(tmp_path / "other", LIST)), "--lang", "cs"])


def test_a_borrowed_message_keeps_the_plural_rule_of_its_own_language(tmp_path):
    fill(tmp_path, {"languages/cs.toml": CZECH, "ratingpages.toml": 'default_language = "pl"'})
    with using(read_settings(tmp_path).own_languages):
        t, polish = language("cs"), language("pl")
        assert t("lists.count.games", count=22) == "22 hodnocených partií"
        assert t("lists.count.games", count=1.5) == "1,5 hodnocené partie"
        for count in (1, 5, 22, 1.5):
            assert t("lists.count.events", count=count) == polish("lists.count.events", count=count)
        assert t("lists.count.events", count=22) == "22 turnieje"


def test_one_plural_form_of_one_of_our_languages_can_be_changed_alone(command):
    assert "a single game" in command("check", en='lists.count.games.one = "a single game"')[1]


def test_a_new_language_does_not_change_which_encodings_are_tried(tmp_path):
    def encodings(languages):
        files = {"languages/cs.toml": "", "ratingpages.toml": f"languages = [{languages}]"}
        return read_settings(fill(tmp_path, files)).for_lists.legacy

    assert encodings('"cs", "pl"') == encodings('"pl"') == ("cp1250", "gb18030", "big5")
