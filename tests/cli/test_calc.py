import json
import subprocess
import sys

import pytest

from ratingpages.cli import main


def run(*words, stdin=""):
    command = [sys.executable, "-m", "ratingpages", *words]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", check=False)


def test_json_in_and_out_with_a_field_overridden():
    fields = {"rating": 1800, "k": 40, "games": [{"opponent": 1900, "result": 1}]}
    done = run("calc", "fide-change", "--input", "-", "--json", "k=20", stdin=json.dumps(fields))
    assert (done.returncode, json.loads(done.stdout)["new_rating"]) == (0, 1813)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_input_file_as_windows_saves_it(tmp_path, capsys, encoding):
    file = tmp_path / "in.json"
    file.write_text('{"rating": 1800, "opponent": 1900}', encoding=encoding)
    assert main(["calc", "fide-expected", "--input", str(file), "--lang", "de"]) == 0
    assert capsys.readouterr().out.startswith("Punkterwartung: 0,36")


@pytest.mark.parametrize(
    ("words", "stdin", "message"),
    [
        (["calc", "elo"], "", "Choose one of: fide-change"),
        (["calc", "dwz", "1800"], "", "field=value"),
        (["calc", "dwz", "age=1", "age=2"], "", "given twice"),
        (["calc", "dwz", "games=1900:1,x:1", "--lang", "zh"], "", "games、第2行"),
        (["calc", "dwz", "--input", "-"], "{\n,", "row 2: This is not a JSON object"),
        (["calc", "dwz", "--input", "-"], "[]", "not a JSON object"),
        (["calc", "dwz", "--input", "-"], "[" * 9000, "not a JSON object"),
        (["calc", "dwz", "--input", "absent.json"], "", "absent.json: This cannot be opened"),
        ([], "", "COMMAND"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_exits_with_2_and_a_message(words, stdin, message):
    done = run(*words, stdin=stdin)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr
