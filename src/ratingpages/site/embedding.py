"""Bare pages, which show one widget inside another site's iframe."""

from collections.abc import Callable
from urllib.parse import quote

from ratingpages.render.controls import button, copy_status
from ratingpages.render.html import Html, join, tag
from ratingpages.site.assets import asset_source
from ratingpages.site.context import Page, Place, Site
from ratingpages.site.frame import Frame
from ratingpages.text.language import Language

Widget = Callable[[Place], Html]

HOST_SCRIPT = "embed.js"
"""Other sites load it by this name, so it has no hash."""


def _pending(site: Site) -> list[tuple[str, str, Widget]]:
    return []


def _embed_button(place: Place, title: str, options: Html | None) -> Html:
    t, site = place.t, place.site
    bare = quote(Place(site, t, place.path, bare=True).address)
    code = tag("textarea", readonly=True, rows=5, spellcheck="false")
    copy = button(t("hosting.embed.copy"), style="button primary")
    preview = tag(
        "a", t("hosting.embed.preview"), href=place.root(bare), target="_blank", class_="button"
    )
    panel = tag(
        "div",
        options,
        tag("label", t("hosting.embed.label"), code),
        tag("p", t("hosting.embed.hint"), class_="hint"),
        tag("div", copy, preview, copy_status(t), class_="actions"),
        class_="card",
        hidden=True,
    )
    return tag(
        "div",
        button(t("hosting.embed.button"), aria_expanded="false"),
        panel,
        class_="embed screen-only",
        data_address=bare,
        data_title=title,
        data_site=site.settings.url,
    )


def embeddable(place: Place, title: str, widget: Widget, options: Html | None = None) -> Html:
    """The widget and its "Embed" button. It is made a second time for the page's bare copy.

    `options` holds selects whose names and values are added to the frame's fragment.
    """
    place.site.once(_pending).append((place.path, title, widget))
    return join(widget(place), _embed_button(place, title, options))


def follow_theme(place: Place) -> None:
    """Lets a bare page's address choose light or dark.

    The script is not deferred, so that the page is never painted in the other colours.
    """
    place.head.append(tag("script", src=place.root(place.site.asset("theme.js"))))


def write(site: Site, t: Language, frame: Frame) -> None:
    pending = site.once(_pending)
    for path, title, widget in pending:
        place = Place(site, t, path, bare=True)
        label = t("hosting.embed.full_page", name=site.settings.name)
        link = tag("a", label, href=place.link(quote(path)), class_="with-inputs")
        body = join(tag("h1", title), widget(place), tag("p", link, class_="full-page"))
        frame.write(Page(place, title, title, body))
    pending.clear()


def finish(site: Site) -> None:
    site.write(HOST_SCRIPT, asset_source(HOST_SCRIPT))
