"""One person on all of a site's lists."""

from ratingpages.lists.model import ListPlayer
from ratingpages.render.html import escape
from ratingpages.site.context import Place, Site
from ratingpages.site.list_pages.view import Published, View, marked_rating, published_lists


def shown_on(site: Site, person: ListPlayer) -> dict[Published, ListPlayer]:
    """The lists on which the person has a page, in the site's order."""
    return {
        published: player
        for published in site.once(published_lists)
        if (player := person.on_lists.get(published.rated.id)) and player in published.players
    }


def other_ratings(view: View, place: Place, person: ListPlayer) -> str:
    """A row of links to the person's pages. It is empty for someone who has only this one."""
    pages, items = shown_on(view.site, person), []
    if len(pages) < 2:
        return ""
    place.need("other-lists.css")
    for published, player in pages.items():
        link = f"../../../{published.rated.id}/{published.players[player]}"
        rank = view.phrase("federation.person.unlisted")
        if player.table:
            rank = view.phrase(f"lists.page.rank_{player.table}", rank=player.rank)
        items.append(
            f'<a href="{link}"{" aria-current=page" if player is person else ""}>'
            f"<span>{escape(view.title_of(published))}</span>"
            f" <b>{marked_rating(player) or '–'}</b> <small>{rank}</small></a>"
        )
    label = view.phrase("federation.person.all_ratings")
    return f'<nav class=other-lists aria-label="{label}">{"".join(items)}</nav>'
