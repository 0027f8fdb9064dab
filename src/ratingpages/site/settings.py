"""A site's own settings."""

from dataclasses import dataclass
from pathlib import Path

from ratingpages.text.catalogue import language_codes

SYSTEMS = ("fide", "dwz", "xiangqi")


@dataclass(frozen=True)
class Settings:
    folder: Path
    """Holds the settings and `lists/`."""
    name: str = "ratingpages"
    url: str | None = None
    languages: tuple[str, ...] = language_codes()
    default_language: str = "en"
    systems: tuple[str, ...] = SYSTEMS
    pyodide_archive: Path | None = None
    """A local copy of Pyodide's npm archive."""
    dwz_list: Path | None = None
    """A club's list of players, offered in the DWZ calculator."""
