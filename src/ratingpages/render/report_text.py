"""A report as plain text, for the terminal and the clipboard."""

from collections.abc import Iterable, Sequence
from unicodedata import east_asian_width

from ratingpages.render.report import Figure, Note, Report, Steps, Table
from ratingpages.text.language import Language


def _width(text: str) -> int:
    # The marks around borrowed words are among these invisible characters.
    return sum(
        1 + (east_asian_width(own) in "WF") for own in text if own not in "\u206a\u206b\u206c"
    )


def table_text(table: Table, left: Sequence[int] = ()) -> str:
    """Columns are right-aligned, apart from those whose positions are in `left`."""
    lines = [(table.columns, ""), *((row.cells, row.note) for row in table.rows)]
    if table.total:
        lines.append((table.total, ""))
    widths = [max(map(_width, column)) for column in zip(*(c for c, _ in lines), strict=True)]

    def padded(at: int, cell: str) -> str:
        space = " " * (widths[at] - _width(cell))
        return cell + space if at in left else space + cell

    rows = (
        "  ".join([*(padded(at, cell) for at, cell in enumerate(cells)), note]).rstrip()
        for cells, note in lines
    )
    return "\n".join([table.caption, *rows])


def figures_text(figures: Iterable[Figure], t: Language) -> str:
    return "\n".join(
        t("input.placed", place=f.label, message=f"{f.text} ({f.aside})" if f.aside else f.text)
        for f in figures
    )


def report_text(report: Report, t: Language) -> str:
    """Charts are left out: each one comes with its table."""
    parts = [figures_text(report.figures, t)]
    if report.reason:
        parts.append(report.reason[1])
    for block in report.blocks:
        if isinstance(block, Note):
            parts.append(block.text)
        elif isinstance(block, Table):
            parts.append(table_text(block))
        elif isinstance(block, Steps):
            parts.append("\n".join(block.lines))
    return "\n\n".join([*parts, report.edition])
