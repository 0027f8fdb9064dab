"""Finds the files of a list."""

import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from glob import glob
from pathlib import Path

from ratingpages.formats.containers.source import check_size
from ratingpages.formats.file_names import natural
from ratingpages.lists.folder.settings import ListSettings, names_file
from ratingpages.lists.model import Findings, Source
from ratingpages.text.leftovers import is_leftover
from ratingpages.text.messages import Problem, msg

SETTINGS, PLAYERS, RESULTS = "list.toml", "players.csv", "results"
EDITIONS, FEED_ID = "editions", "feed-id.txt"

_NOTE = re.compile(r".*\.md|readme(?:\..*)?", re.IGNORECASE | re.DOTALL)
_LOOKALIKE = re.compile(r"players?\b.*|.*\.toml\b.*|results?", re.IGNORECASE)


def is_stray(path: Path) -> bool:
    """Whether a program left it behind, or it is a note for the next volunteer."""
    return is_leftover(path.name) or bool(_NOTE.fullmatch(path.name))


def relative(path: Path, start: Path) -> str:
    """The same on every system: macOS stores accents apart from their letters."""
    name = os.path.relpath(path, start).replace(os.sep, "/")
    return unicodedata.normalize("NFC", os.fsencode(name).decode(errors="replace"))


def content(path: Path, shown: str) -> bytes:
    check_size(path.stat().st_size, shown)
    return path.read_bytes()


def _belongs_to_a_page(folder: Path) -> bool:
    """A browser saves a page's pictures beside it, in a folder such as NAME_files."""
    stem = re.sub(r"[_.-](?:files|Dateien|pliki)$", "", folder.name)
    pages = (folder.parent / f"{stem}{suffix}" for suffix in (".html", ".htm"))
    return stem != folder.name and any(page.is_file() for page in pages)


def walk(path: Path, seen: set[Path], real: Path | None = None) -> Iterator[tuple[Path, Path]]:
    """Each file with its real path. `seen` has the real paths that are not to come again."""
    if is_stray(path):
        return
    real = real or path.resolve()
    if real in seen:
        return
    seen.add(real)
    if not path.is_dir():
        yield path, real
        return
    for entry in sorted(os.scandir(path), key=lambda entry: os.path.normcase(entry.name)):
        child = path / entry.name
        if entry.is_file(follow_symlinks=False):
            yield from walk(child, seen, real / entry.name)
        elif not (child.is_dir() and _belongs_to_a_page(child)):
            yield from walk(child, seen)


def find_sources(
    folder: Path, site: Path, lists: Mapping[Path, ListSettings], found: Findings
) -> list[Source]:
    """The files in results/ and those that `include` names, each once."""
    settings, results = lists[folder], folder / RESULTS
    settings_file = relative(folder / SETTINGS, site)
    seen: set[Path] = set()
    in_results = ((path, real) for path, real in walk(results, seen) if path != results)
    names = {relative(path, results): (path, real) for path, real in in_results}
    included = {}
    for pattern in settings.include:
        pattern = pattern.replace("\\", "/")
        exact = [pattern] if (folder / pattern).exists() else []
        matches = exact or sorted(glob(pattern, root_dir=folder, recursive=True))  # noqa: PTH207
        if not matches:
            problem = msg("lists.setting.no_file", value=pattern)
            found.errors.append(Problem(problem, "include", settings_file))
        for match in matches:
            top = Path(os.path.normpath(folder / match))
            for path, real in walk(top, seen):
                included[relative(path, folder)] = path, real, relative(path, top.parent)

    sources = [
        Source(path, relative(path, site), name, settings.for_file(name), real)
        for name, (path, real) in names.items()
    ]
    for key, (path, real, name) in included.items():
        # A file of another list is read as that list reads it.
        inherited = None
        for other in lists.keys() & set(path.parents):
            name = relative(path, other / RESULTS)
            inherited = lists[other].for_file(name)
        own = settings.for_file(key, inherited)
        sources.append(Source(path, relative(path, site), name, own, real))

    known = [*names, *included, Path(settings.players or PLAYERS).name]
    for pattern in settings.files:
        if pattern not in names and not any(names_file(pattern, name) for name in known):
            problem = msg("lists.setting.no_file", value=pattern)
            found.errors.append(Problem(problem, "files", settings_file))
    _check_leftovers(folder, site, settings, seen, found)
    return sorted(sources, key=lambda source: natural(source.shown))


def _check_leftovers(
    folder: Path, site: Path, settings: ListSettings, used: set[Path], found: Findings
) -> None:
    """A players.xlsx that is passed over in silence could publish someone who asked not to be."""
    expected = [folder / name for name in (SETTINGS, settings.players or PLAYERS, RESULTS, FEED_ID)]
    present = [path for path in expected if path.exists()]
    if settings.editions and (folder / EDITIONS).is_dir():
        present.append(folder / EDITIONS)
    for path in sorted(folder.iterdir()):
        if is_stray(path) or path.resolve() in used or path.resolve() in map(Path.resolve, present):
            continue
        if any(path.is_dir() and path.resolve() in other.parents for other in used):
            continue
        if path.exists() and any(map(path.samefile, present)):  # a disk that ignores case
            continue
        meant = expected[0 if ".toml" in path.name.lower() else 2 if path.is_dir() else 1]
        if _LOOKALIKE.fullmatch(path.name) and meant not in present:
            found.error("misnamed", relative(path, site), name=meant.name)
        else:
            found.warn("unused", relative(path, site))
