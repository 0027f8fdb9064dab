"""A site's own settings, from `ratingpages.toml` in its folder."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import quote

from ratingpages.formats.containers.source import usual_encodings
from ratingpages.lists.folder.settings import FromSite, Wording, read_wording
from ratingpages.registry import by_section
from ratingpages.text.catalogue import language_codes
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.own_languages import OwnLanguages, using
from ratingpages.text.settings import Reader, flag, language_code, read_toml, read_utf8
from ratingpages.text.shipped import SHIPPED
from ratingpages.text.typed import excerpt, one_of

SETTINGS_FILE = "ratingpages.toml"
LANGUAGES = "languages"
"""The folder of a site's own words."""
SYSTEMS = tuple(by_section())
LOGO_TYPES = (".svg", ".png", ".jpg", ".jpeg", ".webp")

_PACKAGE = Path(__file__).resolve().parents[1]
_BUNDLED = _PACKAGE / "site" / "project"
PROJECT = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parents[1]
"""Holds mkdocs.yml, docs/ and hooks/: a folder of the wheel, or else the checkout."""


@dataclass(frozen=True)
class Settings:
    folder: Path
    """Holds the settings, `pages/`, `lists/` and `languages/`."""
    name: str = "ratingpages"
    description: Wording = field(default_factory=Wording)
    url: str | None = None
    """The public address, ending in a slash."""
    logo: Path | None = None
    colour: str | None = None
    """As #rrggbb."""
    languages: tuple[str, ...] = SHIPPED
    default_language: str = "en"
    detail_languages: tuple[str, ...] = ()
    """Those with pages for players and events. Empty means all."""
    systems: tuple[str, ...] = SYSTEMS
    """Empty for a site that has only lists."""
    install_from: str | None = None
    """What the site's workflow hands to pip."""
    pyodide_archive: Path | None = None
    """A local copy of Pyodide's npm archive."""
    dwz_list: Path | None = None
    """A club's list of players, offered in the DWZ calculator."""
    players: Path | None = None
    """The players table of all lists."""
    publish_ids: bool = False
    """Whether the lists' downloads have member numbers."""
    own_languages: OwnLanguages = field(default_factory=OwnLanguages)
    for_lists: FromSite = field(default_factory=FromSite, compare=False)
    """It follows from the others, and from whether `languages` is set."""

    @property
    def has_manual(self) -> bool:
        """Only the project's own site has it."""
        return self.folder.resolve() == PROJECT and "en" in self.languages

    def sources(self) -> list[Path]:
        """The owner's files and folders that a build reads."""
        named = (self.folder / name for name in (SETTINGS_FILE, "lists", "pages", LANGUAGES))
        return [path for path in (*named, self.logo, self.dwz_list, self.players) if path]

    def require_site(self) -> None:
        """A command that is pointed at the wrong folder must write nothing there."""
        if not self.has_manual and not any(path.exists() for path in self.sources()):
            problem = msg("hosting.build.no_site", file=SETTINGS_FILE)
            raise InputError(Problem(problem, file=str(self.folder)))


def _text(value: object) -> str:
    if not isinstance(value, str) or not value.strip() or "\0" in value:
        raise InputError(msg("hosting.wrong.text"))
    return value.strip()


def read_url(value: object) -> str:
    url = _text(value)
    if not re.fullmatch(r"https?://([\w.-]+|\[[\da-f:]+\])(:\d+)?(/[^?#\\]*)?", url, re.IGNORECASE):
        raise InputError(msg("hosting.wrong.url", value=url))
    scheme, _, rest = url.partition("://")
    host, _, path = rest.partition("/")
    return f"{scheme}://{host}".lower() + quote(f"/{path}".rstrip("/"), safe="/%~+@") + "/"


def _colour(value: object) -> str:
    match = re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", _text(value).lower())
    if not match:
        raise InputError(msg("hosting.wrong.colour", value=value))
    return "#" + "".join(digit * (6 // len(match[1])) for digit in match[1])


def _language(value: object) -> str:
    code = language_code(str(value))
    if not code or code not in language_codes():
        raise InputError(msg("input.choice", value=excerpt(value), choices=language_codes()))
    return code


def _some_of(value: object, choices: Sequence[str], read: Reader) -> tuple[str, ...]:
    if not isinstance(value, list) or not value:
        example = ", ".join(f'"{choice}"' for choice in choices)
        raise InputError(msg("hosting.wrong.list", example=f"[{example}]"))
    return tuple(dict.fromkeys(map(read, value)))


def _readers(folder: Path) -> dict[str, Reader]:
    def file(value: object) -> Path:
        path = folder / _text(value)
        if not path.is_file():
            raise InputError(msg("hosting.wrong.file", value=value))
        return path

    def logo(value: object) -> Path:
        if Path(_text(value)).suffix.lower() not in LOGO_TYPES:
            raise InputError(msg("hosting.wrong.logo", value=value, types=LOGO_TYPES))
        return file(value)

    return {
        "name": _text,
        "description": read_wording,
        "url": read_url,
        "logo": logo,
        "colour": _colour,
        "languages": lambda value: _some_of(value, language_codes(), _language),
        "default_language": _language,
        "detail_languages": lambda value: _some_of(value, language_codes(), _language),
        "systems": lambda value: () if value == [] else _some_of(value, SYSTEMS, one_of(SYSTEMS)),
        "install_from": _text,
        "pyodide_archive": file,
        "dwz_list": file,
        "players": file,
        "publish_ids": flag,
    }


def _own_languages(folder: Path, problems: list[Problem]) -> OwnLanguages:
    if not (folder / LANGUAGES).is_dir():
        return OwnLanguages()
    from ratingpages.site.languages.reading import read_languages  # It brings Babel with it.

    return read_languages(folder / LANGUAGES, problems)


def examine_settings(folder: Path, problems: list[Problem]) -> Settings:
    """The good settings and languages. What is wrong goes to `problems`."""
    path, own, values = folder / SETTINGS_FILE, _own_languages(folder, problems), {}
    with using(own):
        try:
            source = read_utf8(path) if path.exists() else ""
            values = read_toml(source, str(path), _readers(folder), problems)
        except InputError as error:
            problems += error.problems
    # A site that names no languages has all of them, which says nothing about its keeper's files.
    named = values.get("languages", ())
    languages = values.setdefault("languages", (*SHIPPED, *own.new))
    default = values.setdefault("default_language", "en" if "en" in languages else languages[0])
    chosen = {"default_language": [default], "detail_languages": values.get("detail_languages", ())}
    problems += (
        Problem(msg("hosting.wrong.default", value=code, choices=languages), name, str(path))
        for name, codes in chosen.items()
        for code in codes
        if code not in languages
    )
    # A new language has no say here, or it could change how another one's files are decoded.
    legacy = usual_encodings(*[code for code in (default, *named) if code in SHIPPED] or ["en"])
    tables = (values["dwz_list"],) if "dwz_list" in values else ()
    for_lists = FromSite(legacy, tables, values.get("players"))
    own = replace(own, default=default) if own.texts else own
    return Settings(folder, **values, own_languages=own, for_lists=for_lists)


def read_settings(folder: Path) -> Settings:
    """Every setting is optional, and so is the file. All wrong ones are reported at once."""
    problems: list[Problem] = []
    settings = examine_settings(folder, problems)
    if problems:
        raise InputError(*problems)
    return settings
