"""Each language's folder of TOML files: the messages that we write, and the words that we read."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

LOCALES = Path(__file__).parent / "locales"
_SYSTEMS = Path(__file__).parents[1] / "systems"


def language_codes() -> tuple[str, ...]:
    """Every language that has a catalogue, English first."""
    codes = (path.parent.name for path in LOCALES.glob("*/language.toml"))
    return tuple(sorted(codes, key=lambda code: (code != "en", code)))


def read_catalogue(code: str) -> dict[str, str]:
    """All messages of a language.

    Key `b` in table `[a]` of the shared `file.toml` is `file.a.b`. A system's files add to any
    area, so their tables spell out the whole key.
    """
    messages: dict[str, str] = {}

    def add(prefix: str, table: dict[str, Any]) -> None:
        for key, value in table.items():
            if isinstance(value, dict):
                add(f"{prefix}{key}.", value)
            else:
                messages[prefix + key] = value

    for path in sorted((LOCALES / code).glob("*.toml")):
        add(f"{path.stem}.", tomllib.loads(path.read_text(encoding="utf-8")))
    for path in sorted(_SYSTEMS.glob(f"*/locales/{code}/*.toml")):
        add("", tomllib.loads(path.read_text(encoding="utf-8")))
    return messages


@cache
def read_own_area(code: str, area: str) -> dict[str, str]:
    """The messages `AREA.*`, for an area that the browser gets only with the code that uses it."""
    return {key: text for key, text in read_catalogue(code).items() if key.startswith(f"{area}.")}


@cache
def read_words(area: str) -> dict[str, dict[str, str]]:
    """By table and meaning, the spellings in `words/AREA.toml`, with spaces between them.

    A file's language need not be its reader's, so those of all languages and systems are joined.
    Give `area` as a literal: by that the build finds the words that a module needs in the browser.
    """
    words: dict[str, dict[str, str]] = {}
    for code in language_codes():
        of_systems = sorted(_SYSTEMS.glob(f"*/locales/{code}/words/{area}.toml"))
        for path in (*(LOCALES / code).glob(f"words/{area}.toml"), *of_systems):
            for name, table in tomllib.loads(path.read_text(encoding="utf-8")).items():
                joined = words.setdefault(name, {})
                for meaning, spellings in table.items():
                    joined[meaning] = f"{joined.get(meaning, '')} {spellings}".strip()
    return words
