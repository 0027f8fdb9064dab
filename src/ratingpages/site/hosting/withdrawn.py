"""Blanks what was once published and no longer is, since an upload by FTP deletes nothing."""

import os
import re
from functools import cache
from urllib.parse import quote, unquote

from ratingpages.site.context import Site
from ratingpages.site.frame import Frame
from ratingpages.site.hosting.signposts import gone_page
from ratingpages.site.keeping import Kept
from ratingpages.text.language import Language
from ratingpages.text.marks import unmarked
from ratingpages.text.own_languages import for_pages

RECORD = "published.txt"
"""In the site's folder. This is a stored format: a comment, then a percent-encoded path a line."""

_MAY_NAME_SOMEONE = re.compile(r"(.*/)?(lists|pages)/.*[^/]|assets/(search-[^/]+|[^/]+\.csv)")
_LEADS_ELSEWHERE = re.compile(r"^/|(^|/)\.\.(/|$)|[\\:\0]")


def _frames(site: Site) -> dict[str, Frame]:
    return {}


def write(site: Site, t: Language, frame: Frame) -> None:
    site.once(_frames)[t.code] = frame


def _recorded(site: Site) -> set[str]:
    path = site.settings.folder / RECORD
    lines = path.read_text("utf-8-sig", "replace").splitlines() if path.is_file() else []
    files = (unquote(line.strip(), errors="surrogateescape") for line in lines if line[:1] != "#")
    return {file for file in files if not _LEADS_ELSEWHERE.search(file)}


def _is_free(site: Site, file: str) -> bool:
    """A folder may have taken a file's place since, or a file a folder's."""
    path = site.out / file
    return not os.path.lexists(path) and not any(folder.is_file() for folder in path.parents)


def finish(site: Site) -> None:
    if not site.is_for_publishing:
        return
    t = for_pages(site.settings.default_language)
    current = set(filter(_MAY_NAME_SOMEONE.fullmatch, site.files()))
    earlier = set(filter(_MAY_NAME_SOMEONE.fullmatch, _recorded(site) | site.built_before))

    @cache
    def notice(depth: int) -> str:
        return site.once(_frames)[t.code].render(gone_page(site, t, depth))

    for file in sorted(earlier - current):
        if _is_free(site, file):
            site.write(file, notice(file.count("/")) if file.endswith(".html") else "")
    paths = (quote(file, errors="surrogateescape") for file in sorted(earlier | current))
    record = "\n".join([f"# {t('hosting.build.record')}", *paths, ""])
    site.kept.append(Kept(site.settings.folder / RECORD, unmarked(record).encode()))
