"""The output folder. A build writes beside the old site, and takes its place once it is whole."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ratingpages.text.messages import InputError, Problem, msg

MARKER = ".ratingpages"
"""Marks a folder as our output. It names what the build put there, and only that is replaced."""
_HEADING = "ratingpages output 1"
_SCRATCH = f"{MARKER}-"


def _visible(folder: Path) -> list[str]:
    return sorted(path.name for path in folder.iterdir() if not path.name.startswith("."))


def mark(folder: Path) -> None:
    (folder / MARKER).write_bytes("\n".join([_HEADING, *_visible(folder), ""]).encode())


def _ours(out: Path) -> list[str]:
    present = _visible(out)
    marker = out / MARKER
    lines = marker.read_text("utf-8", "replace").splitlines() if marker.is_file() else []
    if present and lines[:1] != [_HEADING]:
        raise InputError(Problem(msg("hosting.build.foreign"), file=str(out)))
    return [name for name in present if name in lines]


def _swap(out: Path, new: Path, old: Path) -> None:
    ours = _ours(out)
    for name in _visible(new):
        if name not in ours and (out / name).exists():
            raise InputError(Problem(msg("hosting.build.in_the_way"), file=str(out / name)))
    moves = [(out / name, old / name) for name in ours]
    moves += [(new / name, out / name) for name in (*_visible(new), MARKER)]
    done = []
    try:
        for source, target in moves:
            source.replace(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.replace(source)
        raise


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """Yields an empty folder, whose content becomes that of `out` unless there is an error.

    It lies inside `out`, which may be a mount point or the only place that we may write to.
    """
    created = not out.exists()
    if not created and not out.is_dir():
        raise InputError(Problem(msg("hosting.build.in_the_way"), file=str(out)))
    out.mkdir(parents=True, exist_ok=True)
    _ours(out)
    for abandoned in out.glob(f"{_SCRATCH}*/"):
        shutil.rmtree(abandoned)
    try:
        with TemporaryDirectory(prefix=_SCRATCH, dir=out) as scratch:
            new, old = Path(scratch, "new"), Path(scratch, "old")
            new.mkdir()
            old.mkdir()
            yield new
            mark(new)
            _swap(out, new, old)
    finally:
        if created:
            with suppress(OSError):
                out.rmdir()
