"""A list's files for pairing programs, which all languages share, and their part of its page."""

from ratingpages.lists.exchange.entries import roster
from ratingpages.lists.exchange.programs import PROGRAMS, Written
from ratingpages.lists.exchange.wording import misfit_summary
from ratingpages.render.controls import details
from ratingpages.render.html import Html, join, tag
from ratingpages.site.context import Place, Site
from ratingpages.site.list_pages.view import View, published_lists


def _files(site: Site) -> dict[str, dict[str, Written]]:
    """By list and format. A list on which nobody has a rating has none."""
    files = {}
    for published in site.once(published_lists):
        players = roster(published.rated).for_publishing(with_ids=site.settings.publish_ids)
        programs = PROGRAMS.items() if players.entries else ()
        files[published.rated.id] = {name: program.write(players) for name, program in programs}
    return files


def _path(view: View, name: str) -> str:
    return f"{view.published.path}exchange/{name}{PROGRAMS[name].suffix}"


def write_exchange(view: View) -> None:
    if view.t.code == view.site.settings.default_language:
        for name, written in view.site.once(_files)[view.rated.id].items():
            view.site.write(_path(view, name), written.content)


def _link(view: View, place: Place, name: str) -> Html:
    program, rated, href = PROGRAMS[name], view.rated, place.root(_path(view, name))
    file = f"{rated.id}-{rated.settings.as_of}-{name}{program.suffix}"
    return tag("a", view.t.say(program.title), href=href, download=file, class_="button")


def _misfits(view: View, files: dict[str, Written]) -> Html | None:
    parts = [
        join(
            tag("h3", view.t.say(PROGRAMS[name].title)),
            tag("ul", (tag("li", view.t.say(line)) for line in misfit_summary(written.misfits))),
        )
        for name, written in files.items()
        if written.misfits
    ]
    return details(view.t("exchange.page.misfits"), parts) if parts else None


def exchange_section(view: View, place: Place) -> Html | None:
    t, files = view.t, view.site.once(_files)[view.rated.id]
    if not files:
        return None
    private = "exchange.page.with_ids" if view.site.settings.publish_ids else "exchange.page.no_ids"
    return tag(
        "section",
        tag("h2", t("exchange.page.heading"), id="pairing"),
        tag("p", t("exchange.page.about", private=t(private))),
        tag("div", (_link(view, place, name) for name in files), class_="actions"),
        tag("p", t("exchange.not_fide"), class_="hint"),
        tag("p", t("exchange.untried"), class_="hint"),
        _misfits(view, files),
        class_="screen-only",
    )
