"""sitemap.xml, which needs the site's address."""

from collections.abc import Iterable
from urllib.parse import quote

from ratingpages.render.html import escape
from ratingpages.site.context import Site

MOST_ADDRESSES = 50_000
"""In one file, by the protocol of sitemaps.org. A larger site gets an index of several."""


def _xml(root: str, item: str, urls: Iterable[str]) -> str:
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n'
        + "".join(f"<{item}><loc>{escape(url)}</loc></{item}>\n" for url in urls)
        + f"</{root}>\n"
    )


def write(site: Site) -> None:
    root = site.settings.url
    if not root:
        return
    urls = sorted(
        root + site.prefix(code) + quote(path)
        for path, codes in site.addresses.items()
        for code in codes
    )
    if len(urls) <= MOST_ADDRESSES:
        site.write("sitemap.xml", _xml("urlset", "url", urls))
        return
    parts = []
    for number, start in enumerate(range(0, len(urls), MOST_ADDRESSES), 1):
        name = f"sitemap-{number}.xml"
        site.write(name, _xml("urlset", "url", urls[start : start + MOST_ADDRESSES]))
        parts.append(root + name)
    site.write("sitemap.xml", _xml("sitemapindex", "sitemap", parts))
