"""What the parts of a build share: the site being written, and the page being made."""

from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple, TypeVar

from ratingpages.render.html import Html
from ratingpages.site.assets import asset_source
from ratingpages.site.settings import Settings
from ratingpages.text.language import Language

T = TypeVar("T")


@dataclass
class Site:
    """One build, in all of its languages."""

    settings: Settings
    out: Path
    pages: list["Page"] = field(default_factory=list)
    """The pages written so far, apart from bulk ones."""
    _computed: dict[Callable[..., object], Any] = field(default_factory=dict)
    _assets: dict[str, str] = field(default_factory=dict)

    def once(self, compute: Callable[["Site"], T]) -> T:
        """`compute(site)`, worked out once for all languages."""
        if compute not in self._computed:
            self._computed[compute] = compute(self)
        result: T = self._computed[compute]
        return result

    def prefix(self, lang: str) -> str:
        return "" if lang == self.settings.default_language else f"{lang}/"

    def write(self, path: str, content: str | bytes) -> None:
        target = self.out / path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content.encode() if isinstance(content, str) else content)

    def publish(self, name: str, content: str | bytes) -> str:
        """Write an asset under a name with its hash, so no cache can pair it with a wrong page."""
        data = content.encode() if isinstance(content, str) else content
        plain = PurePosixPath(name)
        path = f"assets/{plain.with_stem(f'{plain.stem}.{sha256(data).hexdigest()[:10]}')}"
        self.write(path, data)
        return path

    def asset(self, name: str) -> str:
        """The path of one of our stylesheets or scripts, which is written on first use."""
        if name not in self._assets:
            self._assets[name] = self.publish(name, asset_source(name))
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
    wide: bool = False
    """Set by a widget that needs more room than a column of prose."""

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
