"""How files were read, as HTML."""

from collections.abc import Sequence

from ratingpages.file_pages import controls
from ratingpages.file_pages.request import Made
from ratingpages.formats.model import TableError, Tournament
from ratingpages.intake import account as summary
from ratingpages.render.controls import details
from ratingpages.render.html import Content, Html, join, tag
from ratingpages.render.report_html import figures_html
from ratingpages.text.language import Language
from ratingpages.text.messages import InputError

_OPEN_UP_TO = 3
"""A list of warnings that is no longer than this starts unfolded."""


def _folded(title: str, lines: Sequence[str], t: Language, *, warning: bool = False) -> Content:
    heading = t("tournament.marked", label=title, count=len(lines))
    items = tag("ul", (tag("li", line) for line in lines))
    style = "notice warning" if warning else "notice"
    is_open = warning and len(lines) <= _OPEN_UP_TO
    return details(heading, items, class_=style, open=is_open) if lines else None


def _ways(t: Language) -> dict[str, str]:
    labels = {"encoding": "form.reading", "date_order": "form.reading", "column": "correct.title"}
    return {
        option: t("tournament.quoted", name=t(f"tournament.{key}"))
        for option, key in labels.items()
    }


def read_html(
    tournament: Tournament, title: str, made: Made, t: Language, ways: summary.Ways | None = None
) -> Html:
    """What was read, so that a misreading shows and can be corrected.

    `title` serves if the files name no event. `ways` are the page's own further options.
    """
    ways = {**_ways(t), **(ways or {})}
    warnings = summary.file_warnings(tournament, ways, t)
    is_choosing = controls.CHOOSING in made
    tables = None if is_choosing else controls.tables_html(tournament.account.tables, made, t)
    names = controls.names_html([player.name for player in tournament.players], t)
    return join(
        tag("h2", tournament.name or title),
        figures_html(summary.read_figures(tournament, t), outputs=False),
        (tag("p", line, class_="hint account") for line in summary.account(tournament, ways, t)),
        _folded(t("tournament.read.warnings"), warnings, t, warning=True),
        controls.offers_html(tournament.account, t),
        _folded(t("tournament.read.skipped"), list(map(t.problem, tournament.skipped)), t),
        controls.made_html(made, t),
        details(t("tournament.correct.title"), tables, names, id="correct", class_="screen-only"),
    )


def refused_html(error: InputError, made: Made, t: Language) -> Html:
    """A refused table's first rows with the choices, and the corrections that may be the cause."""
    tables = error.tables if isinstance(error, TableError) else []
    return join(
        controls.chooser_html(tables, made, t, is_read=False),
        controls.made_html(made, t),
        controls.names_html([], t) if tables else None,
    )


def choosing_html(tournament: Tournament, made: Made, t: Language) -> Html:
    """What takes the place of `refused_html` while the columns are still being named."""
    tables = tournament.account.tables if controls.CHOOSING in made else []
    return join(controls.chooser_html(tables, made, t, is_read=True))
