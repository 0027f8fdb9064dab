"""A report as HTML."""

import json
from collections.abc import Iterable

from ratingpages.render.chart import chart_html
from ratingpages.render.html import Html, escape, join, tag
from ratingpages.render.report import Block, Figure, Note, Report, Steps, Table


def figures_html(figures: Iterable[Figure], *, outputs: bool = True) -> Html:
    """With `outputs`, each value is an <output> that scripts may read."""

    def item(figure: Figure) -> Html:
        value = tag("span", figure.text, class_="value")
        if outputs:
            # The form announces one summary; a live region for each figure would chatter.
            data = json.dumps(figure.value)
            value = tag("output", figure.text, name=figure.name, data_value=data, aria_live="off")
        aside = tag("span", figure.aside, class_="aside") if figure.aside else None
        style = "main" if figure.main else None
        return tag("div", tag("dt", figure.label), tag("dd", value, " ", aside), class_=style)

    return tag("dl", map(item, figures), class_="figures")


def _cells(cells: Iterable[str]) -> str:
    return "".join([f"<td>{escape(cell)}</td>" for cell in cells])


def table_html(table: Table) -> Html:
    # Plain strings instead of tag(): this runs for every cell on every keystroke.
    rows = []
    for cells, note, style in table.rows:
        classes = " ".join(filter(None, (style, "noted" if note else None)))
        rows.append(f'<tr class="{classes}">' if classes else "<tr>")
        rows.append(f"{_cells(cells)}</tr>")
        if note:
            span = len(table.columns)
            rows.append(f'<tr class="remark"><td colspan="{span}">{escape(note)}</td></tr>')
    content = tag(
        "table",
        tag("caption", table.caption),
        tag("thead", tag("tr", (tag("th", name, scope="col") for name in table.columns))),
        tag("tbody", Html("".join(rows))),
        tag("tfoot", tag("tr", Html(_cells(table.total)))) if table.total else None,
        class_="data compact" if table.compact else "data",
        data_games=table.of_games,
    )
    return scrolling(content, table.caption)


def scrolling(content: Html, label: str) -> Html:
    """Lets a wide table scroll by itself, by keyboard too, so that the page never does."""
    return tag("div", content, class_="scroll", role="group", aria_label=label, tabindex=0)


def block_html(block: Block) -> Html:
    if isinstance(block, Note):
        return tag("p", block.text, class_="notice warning" if block.warning else "notice")
    if isinstance(block, Table):
        return table_html(block)
    if isinstance(block, Steps):
        return tag("ol", (tag("li", line) for line in block.lines), class_="steps")
    return chart_html(block)


def report_html(report: Report) -> Html:
    return join(
        figures_html(report.figures),
        block_html(Note(report.reason[1], warning=True)) if report.reason else None,
        map(block_html, report.blocks),
        tag("p", report.edition, class_="edition"),
    )
