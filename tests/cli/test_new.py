import re
from types import SimpleNamespace

import pytest

from ratingpages.cli import main, new
from ratingpages.lists.reading import read_lists
from ratingpages.site.settings import read_settings
from tests.site.owner import GAMES, contents, fill


@pytest.mark.parametrize("lang", ["en", "de", "pl", "zh"])
def test_a_new_site_is_valid_as_it_is_and_with_every_example_switched_on(tmp_path, lang):
    folder = tmp_path / "Läufer's 象棋"
    assert main(["new", str(folder), "--lang", lang]) == 0
    settings = read_settings(folder)
    assert (settings.name, settings.default_language) == ("Läufer's 象棋", lang)
    text = (folder / "ratingpages.toml").read_text(encoding="utf-8")
    fill(folder, {"ratingpages.toml": re.sub(r"(?m)^# (?=\w+ = )", "", text), "logo.png": ""})
    assert read_settings(folder).url == "https://example.org/ratings/"


@pytest.mark.parametrize("lang", ["en", "de", "pl", "zh"])
def test_the_starter_list_takes_a_file_and_every_example(tmp_path, capsys, lang):
    assert main(["new", str(tmp_path), "--lang", lang]) == 0
    assert "http://127.0.0.1:8000/start/" in capsys.readouterr().err
    (empty,), _, warnings, *_ = read_lists(tmp_path)
    assert (empty.people, warnings) == ([], [])
    text = (tmp_path / "lists/club/list.toml").read_text(encoding="utf-8")
    every = re.sub(r"(?m)^# (?=\w+ = )", "", text)
    fill(tmp_path, {"lists/club/list.toml": every, "lists/club/results/spring.csv": GAMES})
    fill(tmp_path, {"lists/club/players.csv": "name,birth_year,sex\nAnna Alt,2015,f\n"})
    (club,), _, warnings, *_ = read_lists(tmp_path)
    assert ([person.rating for person in club.people], warnings) == ([1700, 1300], [])
    assert (club.settings.game, bool(club.editions)) == ("chess", True)
    assert club.settings.repository == ("OWNER/NAME", "main")


def test_a_site_is_never_overwritten(tmp_path, capsys):
    before = contents(fill(tmp_path, {"ratingpages.toml": 'name = "Mine"'}))
    assert main(["new", str(tmp_path)]) == 2
    assert "There is a site here already" in capsys.readouterr().err
    assert contents(tmp_path) == before


def test_other_files_in_the_folder_stay(tmp_path, capsys):
    before = contents(fill(tmp_path, {".gitignore": "mine", "lists/a/results/r.csv": "x"}))
    assert main(["new", str(tmp_path)]) == 0
    assert before.items() < contents(tmp_path).items()
    assert not (tmp_path / "lists/club").exists()
    assert ".gitignore: This file was there already" in capsys.readouterr().err


def test_two_new_sites_have_different_ids_for_their_feeds(tmp_path):
    for name in "ab":
        assert main(["new", str(tmp_path / name / "club")]) == 0
    assert len({path.read_text() for path in tmp_path.rglob("feed-id.txt")}) == 2


@pytest.mark.parametrize(
    ("platform", "folder", "typed"),
    [
        ("win32", "my club", '"my club"'),
        ("win32", "R&D", '"R&D"'),
        ("win32", "klub_ż", "klub_ż"),
        ("linux", "my club", "'my club'"),
    ],
)
def test_the_next_command_is_quoted_for_the_shell(
    tmp_path, monkeypatch, capsys, platform, folder, typed
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(new, "sys", SimpleNamespace(platform=platform))
    assert main(["new", folder]) == 0
    assert capsys.readouterr().out.endswith(f"ratingpages serve {typed}\n")
