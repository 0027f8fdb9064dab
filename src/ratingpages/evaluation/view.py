"""An evaluation as the HTML of the tournament page."""

from collections.abc import Callable, Sequence

from ratingpages.evaluation import summary
from ratingpages.evaluation.evaluate import Evaluation
from ratingpages.evaluation.export import marks_text
from ratingpages.evaluation.marks import ASSUMPTIONS
from ratingpages.evaluation.model import Entry, Line
from ratingpages.evaluation.systems import Column
from ratingpages.formats.model import Tournament
from ratingpages.render.html import Content, Html, escape, join, tag
from ratingpages.render.report import Figure
from ratingpages.render.report_html import block_html, figures_html
from ratingpages.text.language import Language, score_text
from ratingpages.text.typed import fold

_OPEN_UP_TO = 3
"""A list of warnings that is no longer than this starts unfolded."""


def _folded(title: str, lines: Sequence[str], t: Language, *, warning: bool = False) -> Content:
    if not lines:
        return None
    return tag(
        "details",
        tag("summary", t("tournament.marked", label=title, count=len(lines))),
        tag("ul", (tag("li", line) for line in lines)),
        class_="notice warning" if warning else "notice",
        open=warning and len(lines) <= _OPEN_UP_TO,
    )


def read_html(tournament: Tournament, file: str, t: Language) -> Html:
    """What was read, so that a misreading shows."""
    warnings = summary.file_warnings(tournament, t)
    return join(
        tag("h2", tournament.name or file),
        figures_html(summary.read_figures(tournament, t), outputs=False),
        _folded(t("tournament.read.warnings"), warnings, t, warning=True),
        _folded(t("tournament.read.skipped"), list(map(t.problem, tournament.skipped)), t),
    )


def notes_html(evaluation: Evaluation, t: Language) -> Html:
    return join(map(block_html, summary.notes(evaluation, t)))


def legend_html(evaluation: Evaluation, t: Language) -> Html:
    items = [(tag("dt", label), tag("dd", text)) for label, text in summary.legend(evaluation, t)]
    return join(tag("h3", t("tournament.legend")), tag("dl", items)) if items else Html()


def _classes(column: Column) -> str:
    return " ".join([column.name, *["minor"] * column.minor, *["figure"] * (not column.field)])


def head_html(evaluation: Evaluation, t: Language) -> Html:
    number = t("tournament.column.number")
    return tag(
        "tr",
        tag(
            "th", number, scope="col", class_="minor", data_sort="ascending", aria_sort="ascending"
        ),
        tag("th", t("tournament.column.name"), scope="col", class_="text", data_sort="ascending"),
        (
            tag("th", column.label(t), scope="col", class_=_classes(column), data_sort="descending")
            for column in evaluation.columns
        ),
    )


def _cell(column: Column, t: Language) -> Callable[[Entry, set[str | None]], str]:
    # Plain strings instead of tag(): this runs for every cell of 5,000 rows after each edit.
    classes = _classes(column)
    field = f' data-field="{column.field}"' if column.field else ""

    def cell(entry: Entry, assumed: set[str | None]) -> str:
        value, style = column.value(entry), classes
        if column.name in assumed:
            style += " assumed"
        elif value and column.name == "change":
            style += " gain" if value > 0 else " loss"
        key = "" if value is None else f' data-key="{value}"'
        return f'<td class="{style}"{field}{key}><span>{column.text(entry, t)}</span></td>'

    return cell


def rows_html(evaluation: Evaluation, t: Language) -> list[str]:
    """In each cell a script replaces only the <span>, so that a field being typed in stays."""
    names = [fold(player.name) for player in evaluation.tournament.players]
    places = {name: place for place, name in enumerate(sorted(names))}
    cells = [_cell(column, t) for column in evaluation.columns]
    rows = []
    for at, (player, entry) in enumerate(evaluation.rows()):
        assumed = {ASSUMPTIONS.get(mark.code) for mark in entry.marks}
        rows.append(
            f'<tr><td class="minor" data-key="{at}"><span>{at + 1}</span></td>'
            f'<th scope="row" class="text" data-key="{places[names[at]]}">'
            f'<button type="button" aria-expanded="false">{escape(player.name)}</button>'
            f"<span>{escape(marks_text(entry, t))}</span></th>"
            f"{''.join([cell(entry, assumed) for cell in cells])}</tr>"
        )
    return rows


def _link(text: str, address: str, root: str, **attributes: object) -> Html:
    """In a tab of its own, so that the tournament stays open."""
    return tag("a", text, href=root + address, target="_blank", rel="noopener", **attributes)


def _game_row(evaluation: Evaluation, line: Line, t: Language, root: str | None) -> Html:
    side, name, colour = line.side, t("tournament.game.stored"), None
    if side:
        name = "–" if side.opponent is None else evaluation.tournament.players[side.opponent].name
        if side.game.colours_known and side.opponent is not None:
            turn = "first" if side.white else "second"
            label = t(f"tournament.game.{turn}")
            colour = tag("span", class_=f"colour {turn}", role="img", aria_label=label, title=label)
    remark = tag("small", t.say(line.remark)) if line.remark else None
    cells: dict[str, Content] = {
        "rating": None if line.opponent_rating is None else t.number(line.opponent_rating),
        "result": None if line.result is None else score_text(line.result),
        "expected": None,
        "change": None if line.change is None else t.number(line.change, 1, signed=True),
    }
    if line.expected is not None:
        cells["expected"] = t.number(line.expected, 2 if evaluation.system == "fide" else 3)
    if line.link and root is not None:
        cells["change"] = _link(str(cells["change"]), line.link, root)
    return tag(
        "tr",
        tag("td", side.game.round if side else None),
        tag("td", colour, name, remark, class_="text"),
        (tag("td", content) for content in cells.values()),
        class_=None if line.counts else "muted",
    )


def player_html(evaluation: Evaluation, at: int, t: Language, root: str | None) -> Html:
    """An opened player. `root` leads to the site's calculators, if it has this system's."""
    player, entry = evaluation.tournament.players[at], evaluation.rated.entries[at]
    detail = evaluation.rated.detail(at)
    figures = [
        Figure(column.name, None, column.label(t), column.text(entry, t))
        for column in evaluation.columns
        if column.minor and not column.field and column.value(entry) is not None
    ]
    labels = ("round", "opponent", "rating", "result", "expected", "change")
    head = (
        tag(
            "th",
            t(f"tournament.game_column.{name}"),
            scope="col",
            class_="text" * (at == 1) or None,
        )
        for at, name in enumerate(labels)
    )
    games = tag(
        "table",
        tag("caption", t("tournament.detail.games", name=player.name), class_="visually-hidden"),
        tag("thead", tag("tr", head)),
        tag("tbody", (_game_row(evaluation, line, t, root) for line in detail.lines)),
        class_="data games",
    )
    remarks = [t("input.placed", place=m.label, message=m.meaning) for m in entry.marks]
    remarks += [
        t("tournament.detail.matched", file=matches.file.name, name=matches.found[at].name)
        for matches in evaluation.matches
        if at in matches.found
    ]
    if entry.stored:
        remarks.append(t("tournament.detail.stored", games=entry.stored))
    link = None
    if root is not None:
        if detail.remark:
            remarks.append(t.say(detail.remark))
        if detail.link:
            link = _link(
                t("tournament.detail.link"), detail.link, root, class_="button screen-only"
            )
    return join(
        figures_html(figures, outputs=False) if figures else None,
        games if detail.lines else None,
        link,
        (tag("p", remark, class_="hint") for remark in remarks),
    )
