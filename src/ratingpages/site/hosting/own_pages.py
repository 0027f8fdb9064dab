"""The owner's own pages: plain Markdown in `pages/`, with the files that they link to."""

import posixpath
import re
from html import unescape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit, urlunsplit

import yaml
from markdown import markdown
from markdown.extensions.toc import TocExtension, slugify_unicode

from ratingpages.render.html import escape, tag
from ratingpages.site import prose
from ratingpages.site.context import Page, Place, Site
from ratingpages.site.frame import Frame
from ratingpages.text.catalogue import language_codes
from ratingpages.text.language import Language, language
from ratingpages.text.leftovers import is_leftover
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.settings import language_code, read_utf8

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?\n)---[ \t]*(?:\n|\Z)", re.DOTALL)
_LINK = re.compile(r"""(<[a-z][^<>]*?\s(?:href|src)=)(["'])(.*?)\2""", re.IGNORECASE)


class _Text(NamedTuple):
    source: str
    """From the site's folder: "pages/about.de.md"."""
    title: str
    description: str
    html: str


def _sources(site: Site) -> list[str]:
    """Hidden files and drafts, whose names start with _, are not published."""
    folder = site.settings.folder
    paths = (path.relative_to(folder) for path in (folder / "pages").rglob("*") if path.is_file())
    return sorted(p.as_posix() for p in paths if not any(part[0] in "._" for part in p.parts))


def _is_leftover(source: str) -> bool:
    return any(map(is_leftover, source.split("/")))


def _is_markdown(source: str) -> bool:
    return source.lower().endswith(".md")


def _page_of(source: str) -> tuple[str, str | None]:
    """The path and the language of the page that a Markdown file gives."""
    stem = source[: -len(".md")]
    name, _, ending = stem.rpartition(".")
    code = language_code(ending)
    return (f"{name}/", code) if code in language_codes() else (f"{stem}/", None)


def _front_matter(text: str, file: Path) -> dict[str, str]:
    try:
        values = yaml.load(text, yaml.BaseLoader) or {}
    except yaml.YAMLError:
        values = None
    if not isinstance(values, dict) or not all(
        key in ("title", "description") and isinstance(value, str) for key, value in values.items()
    ):
        raise InputError(Problem(msg("hosting.wrong.front_matter"), file=str(file)))
    return values


def _read(site: Site, source: str) -> _Text:
    file = site.settings.folder / source
    text, given = read_utf8(file), {}
    if match := _FRONT_MATTER.match(text):
        text, given = text[match.end() :], _front_matter(match[1], file)
    # Columns are aligned by attribute, since the Content-Security-Policy forbids inline style.
    tables = {"extra": {"tables": {"use_align_attribute": True}}}
    anchors = TocExtension(slugify=slugify_unicode)
    html = markdown(text, extensions=["extra", anchors], extension_configs=tables)
    heading = re.search(r"<h1[^>]*>(.*?)</h1>", html, re.DOTALL)
    fallback = prose.plain(heading[1]) if heading else ""
    title = given.get("title") or fallback or Path(_page_of(source)[0]).name
    html = html if heading else tag("h1", title) + html
    return _Text(source, title, given.get("description") or prose.summary(html) or title, html)


def _texts(site: Site) -> dict[str, dict[str | None, _Text]]:
    texts: dict[str, dict[str | None, _Text]] = {}
    for source in _sources(site):
        if _is_markdown(source) and not _is_leftover(source):
            path, code = _page_of(source)
            texts.setdefault(path, {})[code] = _read(site, source)
    return texts


def _best(site: Site, versions: dict[str | None, _Text], lang: str) -> tuple[_Text, str]:
    """The version to show in `lang`, and the language that it is in."""
    default = site.settings.default_language
    code = next(code for code in (lang, None, default, *versions) if code in versions)
    return versions[code], code or (lang if default in versions else default)


def prepare(site: Site) -> None:
    for lang in site.settings.languages:
        site.own_pages[lang] = {
            path: _best(site, versions, lang)[0].title
            for path, versions in site.once(_texts).items()
        }


def _links(site: Site) -> dict[str, Problem]:
    """The addresses that the pages link to, each with the error for its absence."""
    return {}


def _address(place: Place, source: str, target: str) -> str:
    """`/x/` is a page of the site. Anything else is a file, seen from the Markdown file."""
    prefix = place.site.prefix(place.t.code)
    if target.startswith("/"):
        return prefix + target[1:]
    file = posixpath.normpath(posixpath.join(posixpath.dirname(source), target))
    return prefix + _page_of(file)[0] if _is_markdown(file) else file


def _relink(place: Place, text: _Text) -> str:
    def replace(match: re.Match[str]) -> str:
        target = unescape(match[3])
        if re.match(r"[a-z][\w+.-]*:|//|[#?]|$", target, re.IGNORECASE):
            return match[0]
        url = urlsplit(target)
        address = _address(place, text.source, unquote(url.path))
        file = str(place.site.settings.folder / text.source)
        problem = Problem(msg("hosting.wrong.link", target=target), file=file)
        place.site.once(_links)[address] = problem
        return f'{match[1]}"{escape(urlunsplit(url._replace(path=place.root(quote(address)))))}"'

    return _LINK.sub(replace, text.html)


def write(site: Site, t: Language, frame: Frame) -> None:
    for path, versions in site.once(_texts).items():
        place = Place(site, t, path)
        text, code = _best(site, versions, t.code)
        body = prose.finish(place, _relink(place, text))
        if code != t.code:
            body = tag("div", body, lang=language(code)("language.tag"))
        frame.write(Page(place, text.title, text.description, body))


def finish(site: Site) -> None:
    for source in _sources(site):
        wanted = not _is_leftover(source) or source in site.once(_links)
        if wanted and not _is_markdown(source):
            site.write(source, (site.settings.folder / source).read_bytes())
    broken = []
    for address, problem in site.once(_links).items():
        target = (site.out / address).resolve()
        there = target.is_file() or (target / "index.html").is_file()
        if not (there and target.is_relative_to(site.out.resolve())) and problem not in broken:
            broken.append(problem)
    if broken:
        raise InputError(*broken)
