"""The output folder. A build writes beside the old site, and takes its place once it is whole."""

import errno
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from tempfile import gettempdir
from urllib.parse import quote, unquote

from filelock import FileLock, Timeout

from ratingpages.site.context import Tell
from ratingpages.text.leftovers import is_leftover
from ratingpages.text.messages import InputError, Problem, msg

MARKER = ".ratingpages"
"""Marks a folder as our output. It names each file that the build wrote, and only those go."""
LOCK = f"{MARKER}.lock"
_HEADING = "ratingpages output 2"
_SCRATCH = re.compile(rf"{re.escape(MARKER)}-[a-z0-9_]{{8}}")
_ROOM_FOR_NODE = 20_000_000

# The first marker named only the top level. These are the files that such a build wrote below it.
_FIRST_HEADING = "ratingpages output 1"
_FIRST_FILES = re.compile(
    r"[^/]+|.*/(index\.html|manifest\.webmanifest)|assets/[^/]+\.[0-9a-f]{10}\.\w+"
    r"|(\w+/)?(\w+/table/(expected|k0|pd|dp)|lists/[^/]+/(list|picker))\.(csv|json)"
)


def _visible(folder: Path) -> list[str]:
    return sorted(path.name for path in folder.iterdir() if not path.name.startswith("."))


def _leaves(folder: str | Path, prefix: str = "") -> Iterator[str]:
    """Every file, link and empty folder. What is hidden at the top level is no part of a site."""
    entries = [entry for entry in os.scandir(folder) if prefix or not entry.name.startswith(".")]
    if prefix and not entries:
        yield prefix
    for entry in entries:
        if entry.is_dir(follow_symlinks=False):
            yield from _leaves(entry.path, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name


def _marker_text(files: set[str]) -> bytes:
    lines = (quote(file, errors="surrogateescape") for file in sorted(files))
    return "\n".join([_HEADING, *lines, ""]).encode()


def mark(folder: Path) -> None:
    (folder / MARKER).write_bytes(_marker_text(set(_leaves(folder))))


def _marker_lines(out: Path) -> list[str]:
    """Refuses a folder that holds something, but no marker."""
    present, marker = _visible(out), out / MARKER
    lines = marker.read_text("utf-8", "replace").splitlines() if marker.is_file() else []
    if present and lines[:1] not in ([_HEADING], [_FIRST_HEADING]):
        raise InputError(Problem(msg("hosting.build.foreign"), file=str(out)))
    return lines


def _written_before(out: Path, present: set[str], new: set[str]) -> set[str]:
    lines = _marker_lines(out)
    if lines[:1] != [_FIRST_HEADING]:
        return present & {unquote(line, errors="surrogateescape") for line in lines[1:]}

    def is_ours(file: str) -> bool:
        published_by_mistake = file.startswith("pages/") and is_leftover(Path(file).name)
        return file in new or published_by_mistake or bool(_FIRST_FILES.fullmatch(file))

    return {file for file in present if file.partition("/")[0] in lines and is_ours(file)}


def _with_folders(files: set[str]) -> set[str]:
    paths = [file.removesuffix("/").split("/") for file in files]
    return {"/".join(parts[: end + 1]) for parts in paths for end in range(len(parts))}


def _moves(
    out: Path, new: Path, old: Path, others: set[str], top: str = ""
) -> Iterator[tuple[Path, Path]]:
    """A folder changes places as a whole, unless it is among `others`, which never move."""
    names = {
        path.name for side in (out, new) if (side / top).is_dir() for path in (side / top).iterdir()
    }
    for path in (top + name for name in sorted(names) if top or not name.startswith(".")):
        present, wanted = out / path, new / path
        if path not in others:
            if os.path.lexists(present):
                yield present, old / token_hex(8)
            if wanted.exists():
                yield wanted, present
        elif present.is_dir() and not present.is_symlink() and not wanted.is_file():
            yield from _moves(out, new, old, others, f"{path}/")
        elif wanted.exists():
            raise InputError(Problem(msg("hosting.build.in_the_way"), file=str(present)))


def _swap(out: Path, new: Path, old: Path) -> None:
    present, written = set(_leaves(out)), set(_leaves(new))
    ours = _written_before(out, present, written)
    # While folders change places the marker names both builds' files, in case we are killed.
    (new / MARKER).write_bytes(_marker_text(written))
    (old / "both").write_bytes(_marker_text(ours | written))
    moves = [(old / "both", out / MARKER), *_moves(out, new, old, _with_folders(present - ours))]
    if (out / MARKER).exists():
        shutil.copy(out / MARKER, old / MARKER)
    done = []
    try:
        for source, target in (*moves, (new / MARKER, out / MARKER)):
            source.replace(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.replace(source)
        with suppress(FileNotFoundError):
            (old / MARKER).replace(out / MARKER)
        raise


@contextmanager
def _turn(out: Path, tell: Tell) -> Iterator[None]:
    """One build at a time. The system frees the lock of a build that was killed."""
    lock = FileLock(out / LOCK)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        tell(msg("hosting.build.waiting", out=out))
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _scratch(out: Path) -> Iterator[Path]:
    for path in out.iterdir():
        named_so = _SCRATCH.fullmatch(path.name) and path.is_dir() and not path.is_symlink()
        if named_so and {inner.name for inner in path.iterdir()} <= {"new", "old"}:
            shutil.rmtree(path)  # left by a build that was killed
    # Not a temporary folder: on Windows the site would inherit that one's private permissions.
    scratch = out / f"{MARKER}-{token_hex(4)}"
    try:
        (scratch / "new").mkdir(parents=True)
        (scratch / "old").mkdir()
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _full_disk(error: OSError, out: Path) -> InputError:
    """A failed write names no file. Only Node's work is done in the temporary folder."""
    temporary = Path(gettempdir())
    elsewhere = error.errno == errno.ENOSPC and shutil.disk_usage(temporary).free < _ROOM_FOR_NODE
    return InputError(
        Problem(msg("hosting.build.disk_full"), file=str(temporary if elsewhere else out))
    )


@contextmanager
def replacing(out: Path, tell: Tell = lambda news: None) -> Iterator[Path]:
    """Yields an empty folder, whose content becomes that of `out` unless there is an error.

    It lies inside `out`, which may be a mount point or the only place that we may write to.
    """
    created = not out.exists()
    if not created and not out.is_dir():
        raise InputError(Problem(msg("hosting.build.in_the_way"), file=str(out)))
    try:
        out.mkdir(parents=True, exist_ok=True)
        _marker_lines(out)
        with _turn(out, tell), _scratch(out) as scratch:
            yield scratch / "new"
            _swap(out, scratch / "new", scratch / "old")
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise _full_disk(error, out) from error
        raise
    finally:
        with suppress(OSError):
            if created and [path.name for path in out.iterdir()] in ([], [LOCK]):
                (out / LOCK).unlink(missing_ok=True)
                out.rmdir()
