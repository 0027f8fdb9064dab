"""What `build` refuses. Whole builds are in tests/site/."""

import pytest

from ratingpages.cli import main
from tests.site.owner import contents, fill


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["missing"], "This is not a site's folder"),
        (["club/ratingpages.toml"], "This is not a site's folder"),
        (["club", "--out", "photos"], "holds files that no build wrote"),
        (["club", "--out", "photos/a.jpg"], "No build wrote this"),
        (["club", "--out", "club"], "because the build reads"),
        (["club", "--out", "."], "because the build reads"),
        (["club", "--out", "club/lists/site"], "because the build reads"),
        (["club", "--url", "example.org"], "is not a site's address"),
        (["missing", "--lang", "zh"], "这不是网站文件夹"),
    ],
)
def test_a_refusal_changes_nothing(tmp_path, monkeypatch, capsys, words, expected):
    monkeypatch.chdir(fill(tmp_path, {"club/ratingpages.toml": "", "photos/a.jpg": "x"}))
    before = contents(tmp_path), sorted(tmp_path.rglob("*"))
    assert main(["build", *words]) == 2
    assert expected in capsys.readouterr().err
    assert (contents(tmp_path), sorted(tmp_path.rglob("*"))) == before
