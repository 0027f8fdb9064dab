"""What the parts of a build share: the site being written, and the page being made."""

import json
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path, PurePosixPath
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from ratingpages.render.borrowed import page_with_languages
from ratingpages.render.html import Html
from ratingpages.site.assets import asset_source
from ratingpages.site.keeping import Kept
from ratingpages.site.output import leaves
from ratingpages.site.settings import Settings
from ratingpages.text.language import Language
from ratingpages.text.marks import unmarked
from ratingpages.text.messages import Problem, Tell, msg

T = TypeVar("T")
_SECONDS_BETWEEN_NEWS = 3
_TEXT_FILES = (".csv", ".json", ".xml", ".txt")
_ANY_BYTE = "surrogateescape"
_DETAIL = re.compile(r"(lists/[^/]+/)(?:players|events|clubs)/.")


def teller(t: Language, show: Callable[[str], None]) -> Tell:
    return lambda news: show(t.problem(news) if isinstance(news, Problem) else t.say(news))


def compact_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


class Written(NamedTuple):
    """What another process has added to the site."""

    pages: int
    addresses: dict[str, list[str]]
    sizes: dict[str, int]


@dataclass
class Site:
    """One build, in all of its languages."""

    settings: Settings
    out: Path
    tell: Tell = lambda news: None
    """Shows progress or a warning to whoever started the build."""
    is_for_publishing: bool = False
    """False for a preview, which freezes no edition and writes nothing into the keeper's folder."""
    built_before: set[str] = field(default_factory=set)
    """The files of the site that this one replaces."""
    kept: list[Kept] = field(default_factory=list)
    """What goes into the keeper's folder once the site is whole."""
    pages: list["Page"] = field(default_factory=list)
    """The pages written so far, apart from bulk ones."""
    addresses: dict[str, list[str]] = field(default_factory=dict)
    """For the sitemap: the path of every page to be found, with the languages that have it."""
    manual: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each part of the manual, the titles of its pages, by path."""
    own_pages: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each language, the titles of the owner's pages, by path."""
    _computed: dict[Callable[..., object], Any] = field(default_factory=dict)
    _assets: dict[str, str] = field(default_factory=dict)
    _sizes: dict[str, int] | None = None
    _written: int = 0
    _last_told: float = field(default_factory=monotonic)

    def __getstate__(self) -> dict[str, object]:
        """What another process needs in order to write pages."""
        return vars(self) | {"tell": None, "pages": [], "kept": [], "built_before": set()}

    def once(self, compute: Callable[["Site"], T]) -> T:
        """`compute(site)`, worked out once for all languages."""
        if compute not in self._computed:
            self._computed[compute] = compute(self)
        result: T = self._computed[compute]
        return result

    def prefix(self, lang: str) -> str:
        return "" if lang == self.settings.default_language else f"{lang}/"

    @property
    def detail_languages(self) -> tuple[str, ...]:
        """Those in which each player and each event has a page."""
        return self.settings.detail_languages or self.settings.languages

    def detail_language(self, lang: str) -> str:
        """The language in which a reader of `lang` gets the pages of players and events."""
        return lang if lang in self.detail_languages else self.detail_languages[0]

    def add(self, page: "Page", *, bulk: bool = False) -> None:
        """Record a page that is being written. A long build shows how far it has come."""
        if not bulk:
            self.pages.append(page)
        if page.place.listed:
            self.addresses.setdefault(page.place.path, []).append(page.place.t.code)
        self._written += 1
        if monotonic() - self._last_told > _SECONDS_BETWEEN_NEWS:
            self._last_told = monotonic()
            self.tell(msg("hosting.build.progress", pages=self._written))

    def start_apart(self) -> None:
        """In another process it tells nothing, and records only what that one writes."""
        self.tell, self.addresses, self._sizes, self._written = lambda news: None, {}, {}, 0

    def written(self) -> Written:
        return Written(self._written, self.addresses, self.files())

    def add_written(self, other: Written) -> None:
        self._written += other.pages
        for path, codes in other.addresses.items():
            self.addresses.setdefault(path, []).extend(codes)
        self.files().update(other.sizes)

    def _without_marks(self, path: str, content: str | bytes) -> str | bytes:
        """Only a page can say which of its words are borrowed from another language."""
        if not self.settings.own_languages.new:
            return content
        if isinstance(content, bytes):
            is_text = path.endswith(_TEXT_FILES) and not path.startswith("pages/")
            if not is_text:
                return content
            return unmarked(content.decode(errors=_ANY_BYTE)).encode(errors=_ANY_BYTE)
        return self.finished(content) if path.endswith(".html") else unmarked(content)

    def finished(self, page: str) -> str:
        """A whole page, with the true language of each text that it has borrowed."""
        own = self.settings.own_languages
        return page_with_languages(page, own.default) if own.new else page

    def write(self, path: str, content: str | bytes) -> None:
        content = self._without_marks(path, content)
        # Paths as plain strings: with pathlib, this is the dearest part of a player's page.
        target = f"{self.out}/{path}"
        folder = target.rpartition("/")[0]
        try:
            os.mkdir(folder)  # noqa: PTH102
        except OSError:
            os.makedirs(folder, exist_ok=True)  # noqa: PTH103
        with open(target, "wb") as file:  # noqa: PTH123
            size = file.write(content.encode() if isinstance(content, str) else content)
        if self._sizes is not None:
            self._sizes[path] = size

    def files(self) -> dict[str, int]:
        """The size of each file, by path. Ask only once MkDocs has written its own."""
        if self._sizes is None:
            self._sizes = {
                path: os.lstat(f"{self.out}/{path}").st_size for path in leaves(self.out)
            }
        return self._sizes

    def publish(self, name: str, content: str | bytes) -> str:
        """Write an asset under a name with its hash, so no cache can pair it with a wrong page."""
        content = self._without_marks(name, content)
        data = content.encode() if isinstance(content, str) else content
        plain = PurePosixPath(name)
        path = f"assets/{plain.with_stem(f'{plain.stem}.{sha256(data).hexdigest()[:10]}')}"
        self.write(path, data)
        return path

    def asset(self, name: str) -> str:
        """The path of one of our stylesheets or scripts, which is written on first use."""
        if name not in self._assets:
            self._assets[name] = self.publish(name, asset_source(name, self.settings.colour))
        return self._assets[name]


@dataclass
class Place:
    """A page in the making. All links are relative, so the site works under any path."""

    site: Site
    t: Language
    path: str
    """Within the language: "fide/change/", or "" for the home page."""
    bare: bool = False
    """True for the copy that goes into an iframe, at embed/ + path."""
    assets: list[str] = field(default_factory=list)
    head: list[Html] = field(default_factory=list)
    first_script: Html | None = None
    """Stands before the stylesheets, since a script after them would wait for them."""
    wide: bool = False
    """Set by a widget that needs more room than a column of prose."""
    noindex: bool = False
    """Keeps the page out of the sitemap and of search engines."""
    title: str = ""
    description: str = ""
    """With `title`, set by a macro in place of the Markdown page's own."""

    @property
    def listed(self) -> bool:
        return not (self.bare or self.noindex)

    @property
    def address(self) -> str:
        """From the site's root."""
        return self.site.prefix(self.t.code) + ("embed/" if self.bare else "") + self.path

    def root(self, path: str = "") -> str:
        """A link to `path` from the site's root."""
        return "../" * self.address.count("/") + path or "./"

    def link(self, path: str) -> str:
        """A link to `path` in this page's language."""
        return self.root(self.site.prefix(self.t.code) + path)

    def detail_link(self, path: str) -> str:
        """A link to a player's or an event's page, which not every language need have."""
        return self.root(self.site.prefix(self.site.detail_language(self.t.code)) + path)

    @property
    def is_detail(self) -> bool:
        """Whether it is the page of a player, an event or a club."""
        return bool(_DETAIL.match(self.path))

    @property
    def stand_ins(self) -> dict[str, str]:
        """For each language that lacks this player's or event's page, the path of its list."""
        detail = self.site.settings.detail_languages and _DETAIL.match(self.path)
        if not detail:
            return {}
        lacking = (c for c in self.site.settings.languages if c not in self.site.detail_languages)
        return dict.fromkeys(lacking, detail[1])

    def need(self, *assets: str) -> None:
        self.assets += [name for name in assets if name not in self.assets]


class Page(NamedTuple):
    place: Place
    title: str
    description: str
    body: Html
    """With its own <h1>."""
    translated: bool = True
    """False for the manual, which is in English only."""
