"""Getting Pyodide and the xz decoder, with a stand-in for npm that can fail in each way."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from ratingpages.site.runtime import cache, node, npm, pyodide, xz
from ratingpages.text.messages import InputError


@pytest.fixture(scope="module")
def real_archive(tmp_path_factory):
    path = tmp_path_factory.mktemp("archive") / "pyodide.tgz"
    path.write_bytes(npm.archive(npm.PYODIDE))
    return path


@pytest.fixture(scope="module")
def decoder_archive():
    return npm.archive(npm.XZ)


@pytest.fixture
def install(real_archive, tmp_path, monkeypatch):
    """An empty cache and an empty PATH. `install(name, code)` puts a Python program on it."""
    monkeypatch.setenv("RATINGPAGES_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(npm.ARCHIVE_VARIABLE, raising=False)

    def write(name, code):
        script = tmp_path / f"{name}.py"
        script.write_text(f"import shutil, sys\n{code}", encoding="utf-8")
        if os.name == "nt":
            (tmp_path / f"{name}.cmd").write_text(f'@"{sys.executable}" "{script}" %*')
        else:
            (tmp_path / name).write_text(f'#!/bin/sh\nexec "{sys.executable}" "{script}" "$@"')
            (tmp_path / name).chmod(0o755)

    return write


def delivering(archive):
    return (
        f"assert sys.argv[1:3] == ['pack', 'pyodide@314.0.7']\nshutil.copy({str(archive)!r}, '.')"
    )


def test_a_second_build_needs_no_network(install, real_archive):
    install("npm", delivering(real_archive))
    assert pyodide.load().wasm.startswith(b"\0asm")
    install("npm", "sys.exit('offline')")
    assert npm.archive(npm.PYODIDE) == real_archive.read_bytes()


def test_a_half_written_cache_entry_is_fetched_again(install, real_archive):
    install("npm", delivering(real_archive))
    npm.archive(npm.PYODIDE)
    [entry] = (cache.folder() / "pyodide").iterdir()
    entry.write_bytes(entry.read_bytes()[:1000])
    assert npm.archive(npm.PYODIDE) == real_archive.read_bytes()


def test_builds_can_share_the_cache(install):
    content = bytes(1_000_000)
    with ThreadPoolExecutor(8) as pool:
        results = set(pool.map(lambda n: cache.cached(f"a/{n // 8}", lambda: content), range(64)))
    assert results == {content}
    assert sorted(path.name for path in (cache.folder() / "a").iterdir()) == list("01234567")


def test_a_cache_that_cannot_be_written_stops_nothing(install, real_archive):
    cache.folder().write_text("a file in the folder's place")
    install("npm", delivering(real_archive))
    assert npm.archive(npm.PYODIDE) == real_archive.read_bytes()


@pytest.mark.parametrize(
    ("program", "message"),
    [
        (None, r"npm was not found.*Install Node\.js.*pyodide_archive"),
        ("sys.exit('ENOTFOUND')", r"could not be downloaded.*pyodide_archive.*\nENOTFOUND"),
        ("open('a.tgz', 'w').write('abc')", r"SHA-256 is ba7816bf\w+, not 66b7949e"),
    ],
)
def test_a_failed_fetch_says_what_to_do_and_is_not_cached(install, program, message):
    if program:
        install("npm", program)
    with pytest.raises(InputError, match=message):
        npm.archive(npm.PYODIDE)
    assert not cache.folder().exists()


def test_a_local_copy_needs_no_npm(install, real_archive, monkeypatch):
    assert npm.archive(npm.PYODIDE, real_archive) == real_archive.read_bytes()
    monkeypatch.setenv(npm.ARCHIVE_VARIABLE, str(real_archive))
    assert npm.archive(npm.PYODIDE, Path("elsewhere.tgz")) == real_archive.read_bytes()


def test_the_decoder_is_taken_from_beside_a_local_copy(decoder_archive, install, tmp_path):
    copy, beside = tmp_path / "copy.tgz", tmp_path / "xz-decompress-0.2.3.tgz"
    with pytest.raises(InputError, match=r"npm pack pyodide@314\.0\.7 xz-decompress@0\.2\.3"):
        xz.unpacker(copy)
    beside.write_text("abc")
    with pytest.raises(InputError, match=r"0\.2\.3\.tgz: This is not the archive of xz-decompress"):
        xz.unpacker(copy)
    beside.write_bytes(decoder_archive)
    assert b"walloc (c) 2020 Igalia" in xz.unpacker(copy)


def test_a_local_copy_is_checked_too(install, tmp_path):
    with pytest.raises(InputError, match=r"copy\.tgz: This copy of Pyodide cannot be opened"):
        npm.archive(npm.PYODIDE, tmp_path / "copy.tgz")
    (tmp_path / "copy.tgz").write_text("abc")
    with pytest.raises(InputError, match=r"copy\.tgz: This is not the archive.*npm pack"):
        npm.archive(npm.PYODIDE, tmp_path / "copy.tgz")


def test_a_missing_or_failing_node_is_named(install, real_archive):
    runtime = pyodide.load(real_archive)
    with pytest.raises(InputError, match=r"Node\.js was not found"):
        node.compile_sources(runtime, {})
    install("node", "sys.exit('SyntaxError')")
    with pytest.raises(InputError, match=r"node --version.*\nSyntaxError"):
        node.compile_sources(runtime, {})


@pytest.mark.slow
def test_a_failed_build_leaves_the_old_site_alone(install, tmp_path):
    old = tmp_path / "site" / "index.html"
    old.parent.mkdir()
    old.write_text("old")
    command = [sys.executable, "-m", "mkdocs", "build", "--site-dir", old.parent]
    done = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, check=False)
    assert done.returncode == 1
    assert b"npm was not found" in done.stdout
    assert b"Traceback" not in done.stderr
    assert list(old.parent.iterdir()) == [old]
