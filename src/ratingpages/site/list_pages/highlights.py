"""The biggest gains and the newcomers since a list's last edition."""

from ratingpages.lists.model import ListPlayer
from ratingpages.render.html import Content, Html, tag
from ratingpages.site.list_pages.view import View

_MOST_NEWCOMERS = 5
"""The ranking marks them all."""


def highlights(view: View) -> Html | None:
    t, changes = view.t, view.published.changes
    if not changes or not (changes.gains or changes.newcomers):
        return None

    start = view.details_from(view.place())

    def entry(person: ListPlayer, figure: str, style: str | None = None) -> Html:
        link = tag("a", person.full_name, href=start + view.published.players[person])
        return tag("dd", link, " ", tag("span", figure, class_=style))

    gains = [entry(p, t.number(changes.of[p].rating, signed=True), "gain") for p in changes.gains]
    newcomers = [entry(p, view.rating(p.rating)) for p in changes.newcomers[:_MOST_NEWCOMERS]]
    if further := changes.newcomers[_MOST_NEWCOMERS:]:
        newcomers.append(tag("dd", t("listing.changes.further", number=len(further))))
    lines: list[Content] = [
        tag("div", tag("dt", t(f"listing.changes.{name}", day=changes.since)), entries)
        for name, entries in (("gains", gains), ("newcomers", newcomers))
        if entries
    ]
    return tag("dl", lines, class_="highlights")
