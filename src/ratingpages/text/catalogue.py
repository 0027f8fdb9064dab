"""The message catalogues: one folder of TOML files for each language."""

import tomllib
from pathlib import Path
from typing import Any

LOCALES = Path(__file__).parent / "locales"


def language_codes() -> tuple[str, ...]:
    """Every language that has a catalogue, English first."""
    codes = (path.parent.name for path in LOCALES.glob("*/language.toml"))
    return tuple(sorted(codes, key=lambda code: (code != "en", code)))


def read_catalogue(code: str) -> dict[str, str]:
    """All messages of a language. Key `b` in table `[a]` of `file.toml` is `file.a.b`."""
    messages: dict[str, str] = {}

    def add(prefix: str, table: dict[str, Any]) -> None:
        for key, value in table.items():
            if isinstance(value, dict):
                add(f"{prefix}.{key}", value)
            else:
                messages[f"{prefix}.{key}"] = value

    for path in sorted((LOCALES / code).glob("*.toml")):
        add(path.stem, tomllib.loads(path.read_text(encoding="utf-8")))
    return messages
