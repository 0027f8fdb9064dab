"""The page on how the numbers were checked: every published case, run at build time."""

from collections.abc import Mapping, Sequence
from types import SimpleNamespace as Facts

from ratingpages.render.html import Html, tag
from ratingpages.render.report import Row, Table
from ratingpages.site.content.examples import worded_table
from ratingpages.site.context import Place, Site
from ratingpages.site.published import Published, PublishedFigure
from ratingpages.site.reference import headings
from ratingpages.site.system_pages import system_pages
from ratingpages.text.language import Language

Groups = Mapping[str, Sequence[PublishedFigure]]


def _published(site: Site) -> dict[str, Published]:
    return {name: pages.published() for name, pages in system_pages().items() if pages.published}


def _tally(t: Language, system: str, groups: Groups) -> Html:
    def counts(cases: Sequence[PublishedFigure]) -> list[str]:
        same = sum(case.agrees for case in cases)
        return [str(len(cases)), str(same), str(len(cases) - same)]

    rows = [Row([t(f"content.check.{system}.{name}"), *counts(c)]) for name, c in groups.items()]
    total = [t("content.column.sum"), *counts([c for cases in groups.values() for c in cases])]
    columns = headings(t, "figure", "cases", "same", "different")
    return worded_table(Table(t("content.check.tally"), columns, rows, total))


def _differences(t: Language, system: str, groups: Groups) -> Html:
    def row(name: str, case: PublishedFigure) -> Row:
        figure = t("content.check.case", figure=t(f"content.check.{system}.{name}"), case=case.name)
        values = ("–" if value is None else t.say(value) for value in (case.published, case.ours))
        return Row([figure, *values], t.say(case.remark or ""))

    rows = [row(name, case) for name, cases in groups.items() for case in cases if not case.agrees]
    columns = headings(t, "figure", "published", "ours")
    return worded_table(Table(t("content.check.differences"), columns, rows))


def _credits(names: Sequence[str]) -> Html:
    links = (tag("a", name, href=f"https://github.com/{name}") for name in names)
    return tag("ul", (tag("li", link) for link in links))


def facts(place: Place) -> Facts:
    place.need("content.css")
    t = place.t
    systems = {section: dict(pages.quoted(t)) for section, pages in system_pages().items()}
    for section, (groups, credits) in place.site.once(_published).items():
        systems[section] |= {
            "tally": _tally(t, section, groups),
            "differences": _differences(t, section, groups),
            "credits": _credits(credits),
        }
    return Facts(**systems)
