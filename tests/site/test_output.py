from pathlib import Path

import pytest

from ratingpages.site.output import replacing
from ratingpages.text.messages import InputError
from tests.site.owner import contents, fill


def publish(out, files, error=None):
    with replacing(out) as new:
        fill(new, files)
        if error:
            raise error


def test_a_build_replaces_its_own_files_and_keeps_the_owners(tmp_path):
    publish(tmp_path, {"index.html": "1", "gone/index.html": "1"})
    fill(tmp_path, {"CNAME": "example.org", ".git/HEAD": "x"})
    for _ in range(2):
        publish(tmp_path, {"index.html": "2"})
    left = contents(tmp_path)
    del left[".ratingpages"]
    assert left == {"index.html": b"2", "CNAME": b"example.org", ".git/HEAD": b"x"}


@pytest.mark.parametrize("marker", [{}, {".ratingpages": "thesis.txt"}])
def test_a_folder_of_someone_else_is_left_alone(tmp_path, marker):
    before = contents(fill(tmp_path, {"thesis.txt": "years of work"} | marker))
    with pytest.raises(InputError, match="no build wrote"):
        publish(tmp_path, {"index.html": "1"})
    assert contents(tmp_path) == before


def test_an_owners_file_is_never_overwritten(tmp_path):
    publish(tmp_path, {"index.html": "1"})
    before = contents(fill(tmp_path, {"sitemap.xml": "mine"}))
    with pytest.raises(InputError, match=r"sitemap\.xml"):
        publish(tmp_path, {"index.html": "2", "sitemap.xml": "ours"})
    assert contents(tmp_path) == before


def test_an_interrupted_build_leaves_the_old_site(tmp_path):
    publish(tmp_path, {"index.html": "1"})
    before = contents(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        publish(tmp_path, {"index.html": "2"}, KeyboardInterrupt())
    assert contents(tmp_path) == before


def test_a_swap_that_fails_halfway_is_undone(tmp_path, monkeypatch):
    publish(tmp_path, {"a": "1", "b": "1"})
    before, move = contents(tmp_path), Path.replace

    def locked(source, target):
        if (source.parent.name, source.name) == ("new", "b"):
            raise PermissionError(source)
        return move(source, target)

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(PermissionError):
        publish(tmp_path, {"a": "2", "b": "2"})
    assert contents(tmp_path) == before


def test_a_first_build_that_fails_leaves_no_folder(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        publish(tmp_path / "site", {"index.html": "1"}, KeyboardInterrupt())
    assert list(tmp_path.iterdir()) == []


def test_the_remains_of_a_killed_build_are_cleared(tmp_path):
    publish(fill(tmp_path, {".ratingpages-x/new/index.html": "half"}), {"index.html": "1"})
    assert set(contents(tmp_path)) == {"index.html", ".ratingpages"}
