import errno
import os
import sys
import threading
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.site.output import LOCK, MARKER, replacing
from ratingpages.text.messages import InputError
from tests.site.owner import contents, fill


def publish(out, files, error=None):
    with replacing(out) as new:
        fill(new, files)
        if error:
            raise error


def published(out):
    return {path: data for path, data in contents(out).items() if path not in (MARKER, LOCK)}


def test_a_build_replaces_its_own_files_and_keeps_the_owners(tmp_path):
    publish(tmp_path, {"index.html": "1", "gone/index.html": "1"})
    fill(tmp_path, {"CNAME": "example.org", ".git/HEAD": "x"})
    for _ in range(2):
        publish(tmp_path, {"index.html": "2"})
    left = published(tmp_path)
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


def test_the_remains_of_a_killed_build_are_cleared_but_no_folder_of_the_owner(tmp_path):
    mine = {".ratingpages-notes/new/a.txt": b"1", ".ratingpages-20260101/a.txt": b"2"}
    fill(tmp_path, mine | {".ratingpages-k3_x9abc/new/index.html": "half"})
    publish(tmp_path, {"index.html": "1"})
    assert published(tmp_path) == mine | {"index.html": b"1"}


def test_an_owners_file_inside_a_built_folder_stays(tmp_path):
    publish(tmp_path, {"lists/a/index.html": "1", "lists/a/players/x/index.html": "1"})
    mine = {"lists/a/regulations.pdf": b"mine", "lists/.htaccess": b"mine"}
    (fill(tmp_path, mine) / "lists" / "empty").mkdir()
    publish(tmp_path, {"lists/a/index.html": "2"})
    assert published(tmp_path) == mine | {"lists/a/index.html": b"2"}
    assert not (tmp_path / "lists/a/players").exists()
    publish(tmp_path, {"index.html": "3"})
    assert published(tmp_path) == mine | {"index.html": b"3"}
    assert (tmp_path / "lists" / "empty").is_dir()


PATHS = st.sets(st.from_regex(r"([ab]/){0,3}[xy%ü]\.t", fullmatch=True), min_size=1, max_size=6)


@given(PATHS, PATHS, PATHS)
def test_a_build_gives_its_own_files_and_the_owners_or_changes_nothing(first, added, second):
    with TemporaryDirectory() as name:
        out, mine = Path(name), dict.fromkeys(added - first, b"mine")
        publish(out, dict.fromkeys(first, b"1"))
        before = contents(fill(out, mine))
        if mine.keys() & second:
            with pytest.raises(InputError, match="No build wrote this"):
                publish(out, dict.fromkeys(second, b"2"))
            assert contents(out) == before
        else:
            publish(out, dict.fromkeys(second, b"2"))
            assert published(out) == mine | dict.fromkeys(second, b"2")


def test_the_output_of_the_first_release_is_replaced(tmp_path):
    """Its marker named only the top level."""
    built = ["index.html", "assets/club.0123456789.csv", "lists/a/players/x/index.html"]
    built += ["de/lists/a/list.csv", "de/fide/table/pd.json", "pages/a.md.bak", "pages/hall.jpg"]
    mine = dict.fromkeys(["CNAME", "lists/a/regulations.pdf", "lists/a/old.csv"], b"mine")
    marker = {MARKER: "ratingpages output 1\nassets\nde\nindex.html\nlists\npages\n"}
    fill(tmp_path, dict.fromkeys(built, "1") | mine | marker)
    new = {"index.html": b"2", "pages/hall.jpg": b"2"}
    publish(tmp_path, new)
    assert published(tmp_path) == mine | new


def test_a_second_build_says_that_it_waits_and_then_has_its_turn(tmp_path):
    told, waiting = [], threading.Event()

    def second():
        with replacing(tmp_path, lambda news: (told.append(news.key), waiting.set())) as new:
            fill(new, {"b": "2"})

    thread = threading.Thread(target=second)
    with replacing(tmp_path) as new:
        fill(new, {"a": "1"})
        thread.start()
        assert waiting.wait(60)
        assert (new / "a").exists()
    thread.join()
    assert (told, published(tmp_path)) == (["hosting.build.waiting"], {"b": b"2"})


def test_a_full_disk_is_named_with_its_folder(tmp_path):
    with pytest.raises(InputError, match="site: The disk that holds this folder is full"):
        publish(tmp_path / "site", {}, OSError(errno.ENOSPC, "No space left on device"))


def test_the_site_is_built_in_folders_with_ordinary_permissions(tmp_path):
    (tmp_path / "ordinary").mkdir()
    with replacing(tmp_path / "site") as new:
        modes = {path.stat().st_mode for path in (new, new.parent, tmp_path / "ordinary")}
    assert len(modes) == 1


OLD_SITE = {
    "assets/a.1.css": "",
    "index.html": "assets/a.1.css lists/a/index.html",
    "lists/a/index.html": "assets/a.1.css lists/a/x/index.html",
    "lists/a/x/index.html": "assets/a.1.css",
    "sw.js": "index.html",
}
NEW_SITE = {
    path.replace("1", "2").replace("x/", "y/"): text.replace("1", "2").replace("x/", "y/")
    for path, text in OLD_SITE.items()
}


def killed_at(step, out):
    """Whether a process that publishes the new site died at that change to the disk."""
    if child := os.fork():
        return os.waitpid(child, 0)[1] != 0
    changes = count()

    def die(event, arguments):
        if (
            event in ("os.rename", "os.link", "os.remove", "os.rmdir", "os.mkdir")
            and next(changes) == step
        ):
            os._exit(9)

    sys.addaudithook(die)
    try:
        publish(out, NEW_SITE)
    finally:
        os._exit(0)


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="It kills a copy of the test's process")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_build_that_is_killed_at_any_step_leaves_a_whole_site_and_needs_no_help(tmp_path):
    for step in count():
        publish(out := tmp_path / str(step), OLD_SITE)
        fill(out, {"lists/a/rules.pdf": ""})
        was_killed = killed_at(step, out)
        left = {path: data for path, data in contents(out).items() if not path.startswith(".")}
        assert left.keys() >= OLD_SITE.keys() & NEW_SITE.keys() | {"lists/a/rules.pdf"}
        assert {link for data in left.values() for link in data.decode().split()} <= left.keys()
        publish(out, {"index.html": "3"})
        assert published(out) == {"index.html": b"3", "lists/a/rules.pdf": b""}
        if not was_killed:
            break
    assert step > len(OLD_SITE)


def test_a_file_and_a_folder_may_change_places(tmp_path):
    publish(tmp_path, {"a/b": "1", "c": "1"})
    publish(tmp_path, {"a": "2", "c/d": "2"})
    assert published(tmp_path) == {"a": b"2", "c/d": b"2"}
