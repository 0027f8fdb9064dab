"""No control character of a file reaches the terminal."""

import json
import re

import pytest

from ratingpages.cli import main
from tests.lists.folders import games, write

NAME = "Ann\x9b2J\x7f\u202eAlder"
RESULTS = games(f"2026-03-14,Cup,1,{NAME},Bo,1-0")
UNSAFE = re.compile("[\x1b\x07\x7f\x9b\u202e]")


@pytest.mark.parametrize("command", [["lists"], ["check", "--verbose"]])
@pytest.mark.parametrize("result", ["1-0", "\x9b1m"])
def test_a_lists_names_settings_and_file_names(tmp_path, capsys, command, result):
    files = {"\x1b]0;x\x07.csv": RESULTS.replace("1-0", result)}
    main([*command, str(write(tmp_path, files, 'title = "\\u001b[31m"'))])
    printed = "".join(capsys.readouterr())
    assert "\\u001b" in printed
    assert not UNSAFE.search(printed)


def test_json_keeps_the_name(tmp_path, capsys):
    (file := tmp_path / "cup.csv").write_text(RESULTS, "utf-8")
    assert main(["rate", str(file), "--system", "elo", "--json"]) == 0
    printed = capsys.readouterr().out
    assert not UNSAFE.search(printed)
    assert json.loads(printed)["players"][0]["name"] == NAME
