from html.parser import HTMLParser

from hypothesis import given
from hypothesis import strategies as st

from ratingpages.render.chart import Axis, Chart, Series, axis, chart_html
from ratingpages.render.report import Figure, Note, Report, Row, Steps, Table
from ratingpages.render.report_html import report_html
from ratingpages.render.report_text import table_text


def outline(text):
    """The elements and attribute names of a report that has `text` in every place."""
    ticks = Axis(text, [(0, text), (1, text)])
    blocks = [
        Note(text),
        Steps([text]),
        Table(text, [text], [Row([text], text)], [text]),
        Chart(text, ticks, ticks, [Series([(0, 0), (1, 1)], text)]),
    ]
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda name, attributes: found.append((name, *dict(attributes)))
    parser.feed(
        report_html(Report([Figure("x", text, text, text, text)], blocks, {}, text, ("", text)))
    )
    return found


@given(st.lists(st.sampled_from(["<img src=x>", '" a="', "'", "</svg>", "<!--", "&"]), min_size=1))
def test_text_stays_text(pieces):
    assert outline("".join(pieces)) == outline("plain")


@given(st.integers(-3500, 3500), st.integers(0, 3500))
def test_an_axis_covers_its_values_with_a_few_ticks(low, spread):
    ticks = [at for at, _ in axis("", low, low + spread, str).ticks]
    assert ticks[0] <= low <= low + spread <= ticks[-1]
    assert 2 <= len(ticks) <= 8


def test_a_line_runs_from_corner_to_corner():
    scale = Axis("", [(0, ""), (10, "")])
    assert 'd="M44.0 180.0L344.0 22.0"' in chart_html(
        Chart("", scale, scale, [Series([(0, 0), (10, 10)])])
    )


def test_text_columns_line_up_with_wide_characters():
    table = Table("T", ["对手", "K"], [Row(["12", "20"], "note")])
    assert table_text(table) == "T\n对手   K\n  12  20  note"
