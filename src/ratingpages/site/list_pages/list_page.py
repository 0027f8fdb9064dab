"""A list's own page."""

import re
from functools import partial

from ratingpages.lists.model import Event
from ratingpages.lists.wording import method, summary
from ratingpages.render.html import Html, escape, join, tag
from ratingpages.render.report_html import scrolling
from ratingpages.site.context import Page
from ratingpages.site.embedding import embeddable
from ratingpages.site.list_pages.ranking import ranking
from ratingpages.site.list_pages.view import View

_LATEST_EVENTS = 15
_ADDRESS = re.compile(
    r"(https?://[!#-&*-;=?-~]*[\w/=#-]|\w[\w.+-]{0,63}@[\w-]+(?:\.[\w-]+)+)", re.ASCII
)


def _paragraphs(text: str) -> Html:
    """The owner's text stays text. Only web and mail addresses become links."""

    def link(address: str) -> Html:
        return tag("a", address, href=address if "://" in address else f"mailto:{address}")

    return join(
        tag("p", (link(part) if at % 2 else part for at, part in enumerate(_ADDRESS.split(lines))))
        for lines in re.split(r"\n\s*\n", text)
        if lines
    )


def _event_table(view: View, events: list[Event], label: str) -> Html:
    rows = []
    for event in events:
        lines = view.published.crosstables[event].lines.values()
        link = f'<a href="{view.published.events[event]}">{escape(event.title)}</a>'
        rows.append(
            f"<tr><td>{link} <small>{view.dates(event)}</small></td><td>{len(lines)}</td>"
            f"<td>{sum(line.games for line in lines) // 2}</td></tr>"
        )
    head = view.head("event", "players", "games")
    return scrolling(Html(f'<table class="data events">{head}{"".join(rows)}</table>'), label)


def _events(view: View) -> Html | None:
    t, events = view.t, view.rated.events[::-1]
    if not events:
        return None
    latest = _event_table(view, events[:_LATEST_EVENTS], t("lists.page.events"))
    earlier = None
    if rest := events[_LATEST_EVENTS:]:
        title = f"{t('lists.page.earlier')} ({len(rest)})"
        earlier = tag("details", tag("summary", title), _event_table(view, rest, title))
    return join(tag("h2", t("lists.page.events"), id="events"), latest, earlier)


def list_page(view: View) -> Page:
    t, rated, place = view.t, view.rated, view.place()
    description = rated.settings.description.get(t.code)
    contact = rated.settings.contact.get(t.code)
    downloads = (
        tag("a", t(f"lists.page.{kind}"), href=f"list.{kind}", download=name, class_="button")
        for kind in ("csv", "json")
        if (name := f"{rated.id}-{rated.settings.as_of}.{kind}")
    )
    body = join(
        tag("h1", view.title),
        tag("p", summary(rated, t)),
        view.made_up(),
        _paragraphs(description),
        embeddable(place, view.title, partial(ranking, view)),
        tag("div", downloads, class_="actions screen-only"),
        _events(view),
        tag("h2", t("lists.page.method"), id="method"),
        tag("ul", (tag("li", t.say(line)) for line in method(rated))),
        tag("p", tag("a", t("lists.page.questions"), href=place.link("lists/") + "#questions")),
        tag("h2", t("lists.page.send"), id="send"),
        _paragraphs(contact or t("lists.page.no_contact")),
        tag("p", t("lists.page.which_file")),
    )
    return Page(place, view.title, description or summary(rated, t), body)
