"""An evaluation as the HTML of the tournament page."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from ratingpages.evaluation import summary
from ratingpages.evaluation.evaluate import Evaluation
from ratingpages.evaluation.export import marks_text
from ratingpages.evaluation.matched import choices
from ratingpages.evaluation.model import Column, PlayerResult, start_numbers
from ratingpages.formats.model import Player
from ratingpages.render.controls import details, labelled, select
from ratingpages.render.html import Content, Html, escape, join, tag
from ratingpages.render.report_html import block_html
from ratingpages.text.language import Language
from ratingpages.text.typed import fold

_OPEN_UP_TO = 5
"""So many players to pick a row for are shown unfolded."""


def notes_html(evaluation: Evaluation, t: Language) -> Html:
    games = summary.games_text(evaluation, t)
    return join(
        tag("p", games, class_="tally") if games else None,
        map(block_html, summary.notes(evaluation, t)),
    )


def picks_html(
    evaluation: Evaluation, keys: Sequence[str], picks: Mapping[str, str], t: Language
) -> Content:
    """A choice of rows for each player whom the name does not settle. `picks` go by `keys`."""
    players, fields = evaluation.tournament.players, []
    names = _told_apart(players)
    for at, rows in choices(evaluation.matches).items():
        labels = {"": t("tournament.pick.unset")}
        labels |= {str(row): t.say(described) for row, described in rows.items()}
        labels["0"] = t("tournament.pick.nobody")
        chosen, name = picks.get(keys[at], ""), f"pick-{at}"
        box = select(labels, chosen, id=name, data_correct="picks", data_key=keys[at])
        fields.append(labelled(" · ".join(filter(None, (players[at].name, names[at]))), name, box))
    if not fields:
        return None
    title = t("tournament.marked", label=t("tournament.pick.title"), count=len(fields))
    content, is_open = tag("div", fields, class_="fields wide"), len(fields) <= _OPEN_UP_TO
    return details(title, content, id="picks", class_="notice screen-only", open=is_open)


def _told_apart(players: Sequence[Player]) -> list[str]:
    """For each player who shares a name with another, what tells them apart."""
    counts = Counter(player.name for player in players)
    return [
        (player.team or player.fide_id or f"#{number}") if counts[player.name] > 1 else ""
        for number, player in zip(start_numbers(players), players, strict=True)
    ]


def legend_html(evaluation: Evaluation, t: Language) -> Html:
    items = [(tag("dt", label), tag("dd", text)) for label, text in summary.legend(evaluation, t)]
    return join(tag("h3", t("tournament.legend")), tag("dl", items)) if items else Html()


def _classes(column: Column) -> str:
    return column.name + (" minor" if column.minor else "") + ("" if column.field else " figure")


def head_html(evaluation: Evaluation, t: Language) -> Html:
    number = t("tournament.column.number")
    numbers = start_numbers(evaluation.tournament.players)
    order = "ascending" if numbers == sorted(numbers) else None
    return tag(
        "tr",
        tag("th", number, scope="col", class_="minor", data_sort="ascending", aria_sort=order),
        tag("th", t("tournament.column.name"), scope="col", class_="text", data_sort="ascending"),
        (
            tag("th", column.label(t), scope="col", class_=_classes(column), data_sort="descending")
            for column in evaluation.evaluator.columns
        ),
    )


def _cell(column: Column, t: Language) -> Callable[[PlayerResult, set[str | None]], str]:
    # Plain strings instead of tag(): this runs for every cell of 5,000 rows after each edit.
    classes = _classes(column)
    field = f' data-field="{column.field}"' if column.field else ""

    def cell(result: PlayerResult, assumed: set[str | None]) -> str:
        value, style = column.value(result), classes
        if column.name in assumed:
            style += " assumed"
        elif value and column.name == "change":
            style += " gain" if value > 0 else " loss"
        key, text = "" if value is None else f' data-key="{value}"', column.text(result, t)
        if isinstance(value, str):
            key, text = "", escape(text)
        return f'<td class="{style}"{field}{key}><span>{text}</span></td>'

    return cell


def rows_html(evaluation: Evaluation, t: Language) -> list[str]:
    """In each cell a script replaces only the <span>, so that a field being typed in stays."""
    players = evaluation.tournament.players
    numbers, apart = start_numbers(players), _told_apart(players)
    names = [fold(player.name) for player in players]
    places = {name: place for place, name in enumerate(sorted(names))}
    cells = [_cell(column, t) for column in evaluation.evaluator.columns]
    rows = []
    for at, (player, result) in enumerate(evaluation.rows()):
        assumed = {evaluation.evaluator.assumptions.get(mark.code) for mark in result.marks}
        remarks = " · ".join(filter(None, (apart[at], marks_text(result, t))))
        rows.append(
            f'<tr><td class="minor" data-key="{numbers[at]}"><span>{numbers[at]}</span></td>'
            f'<th scope="row" class="text" data-key="{places[names[at]]}">'
            f'<button type="button" aria-expanded="false">{escape(player.name)}</button>'
            f"<span>{escape(remarks)}</span></th>"
            f"{''.join([cell(result, assumed) for cell in cells])}</tr>"
        )
    return rows
