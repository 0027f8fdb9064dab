"""The languages that come with the program: a folder of TOML files for each."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

LOCALES = Path(__file__).parent / "locales"
SYSTEMS = Path(__file__).parents[1] / "systems"

_FOUND = (path.parent.name for path in LOCALES.glob("*/language.toml"))
SHIPPED = tuple(sorted(_FOUND, key=lambda code: (code != "en", code)))
"""Their codes, English first."""

FORMS = ("zero", "one", "two", "few", "many", "other")
"""A message with plurals has a key for some of these forms, by their names in CLDR."""


def flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each value, with the names of the tables around it in its key."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def shipped_messages(code: str) -> Mapping[str, str]:
    """Key `b` in table `[a]` of the shared `file.toml` is `file.a.b`.

    A system's files add to any area, so their tables spell out the whole key.
    """
    messages: dict[str, str] = {}
    for path in sorted((LOCALES / code).glob("*.toml")):
        messages.update(flattened(tomllib.loads(path.read_text(encoding="utf-8")), f"{path.stem}."))
    for path in sorted(SYSTEMS.glob(f"*/locales/{code}/*.toml")):
        messages.update(flattened(tomllib.loads(path.read_text(encoding="utf-8"))))
    return messages


@cache
def shipped_words(area: str, *codes: str) -> dict[str, dict[str, str]]:
    """The tables of these languages' `words/AREA.toml`, joined."""
    words: dict[str, dict[str, str]] = {}
    for code in codes:
        of_systems = sorted(SYSTEMS.glob(f"*/locales/{code}/words/{area}.toml"))
        for path in (*(LOCALES / code).glob(f"words/{area}.toml"), *of_systems):
            for name, table in tomllib.loads(path.read_text(encoding="utf-8")).items():
                joined = words.setdefault(name, {})
                for meaning, spellings in table.items():
                    joined[meaning] = f"{joined.get(meaning, '')} {spellings}".strip()
    return words
