"""Worked examples, which the calculators themselves work out, and links between pages."""

from ratingpages.render.chart import Chart, chart_html
from ratingpages.render.html import Html, join, tag
from ratingpages.render.report import Steps, Table
from ratingpages.render.report_html import block_html, figures_html, table_html
from ratingpages.site.context import Place
from ratingpages.site.sections import offered
from ratingpages.tools.link import address
from ratingpages.tools.registry import run


def page_link(place: Place, path: str, text: str) -> Html:
    """Plain text where this site does not offer the page.

    Markdown takes a line that starts with a macro's HTML for a block, so no line may start so.
    """
    if not offered(place.site.settings, path):
        return join(text)
    return tag("a", text, href=place.link(path))


def worded_table(table: Table, *, all_text: bool = False) -> Html:
    """A table whose first column, or every column, holds words."""
    return tag("div", table_html(table), class_="worded all" if all_text else "worded")


class Example:
    """One request to a calculator, with its fields as the command line spells them."""

    def __init__(self, place: Place, tool: str, **fields: object) -> None:
        self._place = place
        self._address = address(tool, **fields)
        self._report = run(tool, fields, place.t)

    @property
    def link(self) -> Html:
        label, target = self._place.t("content.example.open"), self._place.link(self._address)
        button = tag("a", label, href=target, class_="button")
        return tag("p", button, class_="actions screen-only")

    @property
    def working(self) -> Html:
        report = self._report
        blocks = (block_html(block) for block in report.blocks if isinstance(block, Table | Steps))
        figures = figures_html(report.figures, outputs=False)
        return tag("div", figures, blocks, self.link, class_="worked card")

    @property
    def chart(self) -> Html:
        return chart_html(next(b for b in self._report.blocks if isinstance(b, Chart)))
