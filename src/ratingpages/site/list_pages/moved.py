"""Pages at the addresses that a player or an event had before a merge or a late file."""

from collections.abc import Iterator

from ratingpages.lists.shown.addresses import former_event_paths, former_player_paths
from ratingpages.render.html import tag
from ratingpages.site.context import Page
from ratingpages.site.list_pages.view import View


def _page(view: View, path: str, targets: dict[str, str]) -> Page:
    """`targets` are titles by path. With one, the browser goes there by itself."""
    place = view.place(path)
    place.noindex = True
    title = view.t("lists.page.moved" if len(targets) == 1 else "lists.page.namesakes")
    if len(targets) == 1:
        place.head.append(tag("meta", http_equiv="refresh", content=f"0;url=../../{min(targets)}"))
    links = (tag("li", tag("a", name, href=f"../../{to}")) for to, name in targets.items())
    return view.subpage(place, title, title, tag("ul", links))


def moved_pages(view: View) -> Iterator[Page]:
    published = view.published
    for path, people in former_player_paths(view.rated.people).items():
        yield _page(view, path, {published.players[person]: person.full_name for person in people})
    for path, event in former_event_paths(published.events).items():
        yield _page(view, path, {published.events[event]: event.title})
