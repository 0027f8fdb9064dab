"""Tells the owner when the site nears what a well-known free host takes."""

import os
from collections.abc import Iterator
from pathlib import Path

from ratingpages.site.context import Site
from ratingpages.site.settings import SETTINGS_FILE
from ratingpages.text.messages import msg

CLOUDFLARE_FILES = 20_000
GITHUB_MEGABYTES = 1000
_NEAR = 0.8


def _sizes(folder: str | Path) -> Iterator[int]:
    for entry in os.scandir(folder):
        if entry.is_dir(follow_symlinks=False):
            yield from _sizes(entry.path)
        else:
            yield entry.stat(follow_symlinks=False).st_size


def report(site: Site) -> None:
    sizes = list(_sizes(site.out))
    files, megabytes = len(sizes), round(sum(sizes) / 1e6)
    limits = []
    if files >= _NEAR * CLOUDFLARE_FILES:
        limits.append(msg("hosting.limits.files", most=CLOUDFLARE_FILES))
    if megabytes >= _NEAR * GITHUB_MEGABYTES:
        limits.append(msg("hosting.limits.megabytes", most=GITHUB_MEGABYTES))
    if not limits:
        return
    for news in (msg("hosting.limits.size", files=files, megabytes=megabytes), *limits):
        site.tell(news)
    if len(site.detail_languages) > 1:
        site.tell(msg("hosting.limits.remedy", file=SETTINGS_FILE))
