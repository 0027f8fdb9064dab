"""A page's <head>: what browsers, search engines and link previews read."""

from collections.abc import Iterator

from ratingpages.render.html import Html, join, tag
from ratingpages.site.brand import OUR_COLOUR, pictures
from ratingpages.site.context import Page, Place
from ratingpages.site.runtime import prefetch_head
from ratingpages.text.language import language

MANIFEST = "manifest.webmanifest"


def _alternates(place: Place) -> dict[str, str]:
    """The prefix of the page's address for each hreflang value."""
    site = place.site
    codes = [code for code in site.settings.languages if code not in place.stand_ins]
    default = site.settings.default_language
    prefixes = {language(code)("language.tag"): site.prefix(code) for code in codes}
    return prefixes | {"x-default": site.prefix(default if default in codes else codes[0])}


def _public(place: Place, address: str) -> str:
    """Absolute if the site's address is known. A guess would send search engines astray."""
    url = place.site.settings.url
    return url + address if url else place.root(address)


def _for_finding(page: Page, path: str) -> Iterator[Html]:
    place, site = page.place, page.place.site
    canonical = _public(place, site.prefix(place.t.code) + path)
    yield tag("link", rel="canonical", href=canonical)
    if page.translated and len(site.settings.languages) > 1:
        for code, prefix in _alternates(place).items():
            yield tag("link", rel="alternate", hreflang=code, href=_public(place, prefix + path))
    preview = {
        "type": "website",
        "site_name": site.settings.name,
        "title": page.title,
        "description": page.description,
    }
    if site.settings.url:
        preview |= {"url": canonical, "image": _public(place, site.once(pictures).preview)}
    for name, content in preview.items():
        yield tag("meta", property=f"og:{name}", content=content)
    yield tag("meta", name="twitter:card", content="summary")


def head(page: Page, path: str) -> Html:
    """`path` is the page's own, as it stands in a URL."""
    place, site = page.place, page.place.site
    name, shown = site.settings.name, site.once(pictures)
    borrows = place.t.code in site.settings.own_languages.new
    on_full_pages = (
        None if place.is_detail else prefetch_head(place),
        tag("link", rel="manifest", href=place.link(MANIFEST)),
        tag("link", rel="apple-touch-icon", href=place.root(shown.icon)),
        tag("meta", name="theme-color", content=site.settings.colour or OUR_COLOUR),
    )
    return join(
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width,initial-scale=1"),
        tag("title", name if page.title == name else f"{page.title} · {name}"),
        tag("meta", name="description", content=page.description),
        # A page that is painted before all of it has been read shifts as its menus and tables fill.
        tag(
            "link", rel="expect", href="#content" if place.bare else "#page-end", blocking="render"
        ),
        place.first_script,
        (
            tag("link", rel="stylesheet", href=place.root(site.asset(asset)))
            if asset.endswith(".css")
            else tag("script", src=place.root(site.asset(asset)), defer=True)
            for asset in ("base.css", *["borrowed.js"] * borrows, "site.js", *place.assets)
        ),
        place.head,
        tag("link", rel="icon", href=place.root(shown.logo)),
        Html('<base target="_blank">') if place.bare else on_full_pages,
        _for_finding(page, path) if place.listed else tag("meta", name="robots", content="noindex"),
    )
