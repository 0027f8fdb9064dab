"""The output folder. A build writes beside the old site, and takes its place once it is whole.

No system can exchange two folders in one step everywhere, so each file is replaced in one step, and
in such an order that every page has what it needs. A build may be killed between any two steps.
"""

import errno
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from tempfile import gettempdir
from typing import NamedTuple
from urllib.parse import quote, unquote

from filelock import FileLock, Timeout

from ratingpages.text.leftovers import is_leftover
from ratingpages.text.messages import InputError, Problem, Tell, msg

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


def leaves(folder: str | Path, prefix: str = "") -> Iterator[str]:
    """Every file, link and empty folder. What is hidden at the top level is no part of a site."""
    entries = [entry for entry in os.scandir(folder) if prefix or not entry.name.startswith(".")]
    if prefix and not entries:
        yield prefix
    for entry in entries:
        if entry.is_dir(follow_symlinks=False):
            yield from leaves(entry.path, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name


def _marker_text(files: Iterable[str]) -> bytes:
    lines = (quote(file, errors="surrogateescape") for file in sorted(files))
    return "\n".join([_HEADING, *lines, ""]).encode()


def mark(folder: Path, files: Iterable[str]) -> None:
    (folder / MARKER).write_bytes(_marker_text(files))


def _marker_lines(out: Path) -> list[str]:
    """Refuses a folder that holds something, but no marker."""
    present, marker = _visible(out), out / MARKER
    lines = marker.read_text("utf-8", "replace").splitlines() if marker.is_file() else []
    if present and lines[:1] not in ([_HEADING], [_FIRST_HEADING]):
        raise InputError(Problem(msg("hosting.build.foreign"), file=str(out)))
    return lines


def _named(lines: list[str]) -> set[str]:
    return {unquote(line, errors="surrogateescape") for line in lines[1:]}


def _written_before(out: Path, present: set[str], new: set[str]) -> set[str]:
    lines = _marker_lines(out)
    if lines[:1] != [_FIRST_HEADING]:
        return present & _named(lines)

    def is_ours(file: str) -> bool:
        published_by_mistake = file.startswith("pages/") and is_leftover(Path(file).name)
        return file in new or published_by_mistake or bool(_FIRST_FILES.fullmatch(file))

    return {file for file in present if file.partition("/")[0] in lines and is_ours(file)}


def built_files(out: Path) -> set[str]:
    """The files in `out` that a build wrote."""
    return _written_before(out, set(leaves(out)), set())


def _with_folders(files: set[str]) -> set[str]:
    paths = [file.removesuffix("/").split("/") for file in files]
    return {"/".join(parts[: end + 1]) for parts in paths for end in range(len(parts))}


class _Step(NamedTuple):
    """A file or a whole folder, by its path, and whether the old site and the new one have it."""

    path: str
    is_old: bool
    is_new: bool

    def order(self) -> tuple[int, bool]:
        """What is linked to comes before what links to it, and goes after it."""
        is_asset = self.path.partition("/")[0] == "assets"
        if not self.is_new:
            return 2, is_asset
        return int(self.is_old), not is_asset


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _is_unchanged(present: Path, wanted: Path) -> bool:
    return present.is_file() and wanted.is_file() and present.read_bytes() == wanted.read_bytes()


def _steps(out: Path, new: Path, others: set[str], top: str = "") -> Iterator[_Step]:
    """`others` are the owner's files and the folders that hold them, which never move."""
    names = {
        path.name for side in (out, new) if (side / top).is_dir() for path in (side / top).iterdir()
    }
    for path in (top + name for name in sorted(names) if top or not name.startswith(".")):
        present, wanted = out / path, new / path
        if _is_folder(present) and (wanted.is_dir() or (path in others and not wanted.exists())):
            yield from _steps(out, new, others, f"{path}/")
        elif path in others:
            if wanted.exists():
                raise InputError(Problem(msg("hosting.build.in_the_way"), file=str(present)))
        elif not _is_unchanged(present, wanted):
            yield _Step(path, os.path.lexists(present), wanted.exists())


def _take_place(present: Path, wanted: Path | None, backup: Path) -> None:
    """What was there is then at `backup`. A file that is replaced is never missing meanwhile."""
    if wanted and wanted.is_file() and present.is_file():
        try:
            backup.hardlink_to(present)
        except OSError:  # Some disks have no links. Half a copy must not pass for the backup.
            Path(shutil.copy2(present, backup.with_suffix(".part"))).replace(backup)
    elif os.path.lexists(present):
        present.replace(backup)
    if wanted:
        wanted.replace(present)


def _undo(present: Path, backup: Path, was_there: bool) -> None:
    if was_there and not os.path.lexists(backup):
        return  # The step had not begun.
    if os.path.lexists(present) and not (backup.is_file() and present.is_file()):
        present.replace(backup.with_suffix(".undone"))
    if was_there:
        backup.replace(present)


def _swap(out: Path, new: Path, old: Path) -> None:
    if not (new / MARKER).exists():
        mark(new, leaves(new))
    present, written = set(leaves(out)), _named(_marker_lines(new))
    ours = _written_before(out, present, written)
    steps = sorted(_steps(out, new, _with_folders(present - ours)), key=_Step.order)
    # Meanwhile the marker names both builds' files, so the next build knows them all as ours.
    (old / "both").write_bytes(_marker_text(ours | written))
    changes = [
        (out / MARKER, old / "both"),
        *((out / step.path, new / step.path if step.is_new else None) for step in steps),
        (out / MARKER, new / MARKER),
    ]
    begun = []
    try:
        for number, (place, wanted) in enumerate(changes):
            begun.append((place, old / str(number), os.path.lexists(place)))
            _take_place(place, wanted, old / str(number))
    except BaseException:
        for change in reversed(begun):
            _undo(*change)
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
