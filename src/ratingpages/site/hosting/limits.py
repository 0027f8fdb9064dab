"""Tells the owner when the site nears what a well-known free host takes."""

from ratingpages.lists.folder.files import SETTINGS
from ratingpages.site.context import Site
from ratingpages.site.list_pages.view import published_lists
from ratingpages.site.settings import SETTINGS_FILE
from ratingpages.text.messages import msg

CLOUDFLARE_FILES = 20_000
GITHUB_MEGABYTES = 1000
_NEAR = 0.8
_ENOUGH_JSON = 12


def report(site: Site) -> None:
    sizes = site.files()
    files, megabytes = len(sizes), round(sum(sizes.values()) / 1e6)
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
    for rated in (published.rated for published in site.once(published_lists)):
        if rated.settings.json_editions is None and len(rated.editions) > _ENOUGH_JSON:
            file = f"{rated.folder}/{SETTINGS}"
            site.tell(msg("hosting.limits.json", editions=_ENOUGH_JSON, file=file))
