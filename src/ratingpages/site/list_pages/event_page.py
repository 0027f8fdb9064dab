"""An event's page: its crosstable, places and rating changes."""

from ratingpages.formats.model import Kind
from ratingpages.lists.crosstable import Crosstable
from ratingpages.lists.model import Event
from ratingpages.render.html import Html, escape, tag
from ratingpages.render.report_html import scrolling
from ratingpages.rules.rounding import round_scaled
from ratingpages.site.context import Page
from ratingpages.site.list_pages.view import View

_MOST_ROUNDS = 30
_SIGNS = {1.0: "+", 0.5: "=", 0.0: "−", None: ""}


def _rounds(event: Event) -> list[int | None]:
    """A column for each round. With no usable rounds, one column holds a player's games."""
    rounds = {game.round or 0 for game in event.games}
    return [None] if 0 in rounds or len(rounds) > _MOST_ROUNDS else [*sorted(rounds)]


def _table(view: View, event: Event, table: Crosstable) -> Html:
    games, rounds = view.rated.history.games, _rounds(event)
    columns = {round_: at for at, round_ in enumerate(rounds)}
    numbers = {person: number for number, person in enumerate(table.lines, 1)}
    game_name = view.rated.settings.game or "any"
    letters = [view.text(f"side.{game_name}.{side}_letter") for side in ("first", "second")]
    bye = view.text("result.bye")
    rows = []
    for person, line in table.lines.items():
        cells = [""] * len(rounds)
        for side in line.sides:
            game = games[side >> 1]
            opponent = game.white if side & 1 else game.black
            sign = _SIGNS[game.black_score if side & 1 else game.white_score]
            if opponent is None:
                text = f"<i>{sign}{bye}</i>"
            else:
                number = numbers[opponent]
                text = f"{sign}{number}{letters[side & 1] if game.colours_known else ''}"
                text = text if game.kind is Kind.PLAYED else f"({text})"
                text = f"<a href=#n{number}>{text}</a>"
            at = columns.get(game.round, 0)
            cells[at] = f"{cells[at]} {text}" if cells[at] else text
        team = f" <small>{escape(line.team)}</small>" if line.team and not person.hidden else ""
        change = view.change_cell(round_scaled(line.change, 1)) if line.games else "<td>"
        rows.append(
            f"<tr id=n{numbers[person]}><td>{line.place or ''}"
            f"<th scope=row>{view.links_from_event[person]}{team}<td>{view.number(line.points)}"
            f"<td>{view.number(view.published.before[line.sides[0]])}{change}"
            f"<td>{numbers[person]}<td>{'<td>'.join(cells)}"
        )
    place = "place" if table.official else "reference_place"
    names = [view.text(f"head.{name}") for name in (place, "name", "points", "before", "change")]
    names.append(view.text("head.number"))
    names += [
        escape(
            view.t("lists.head.round_number", round=round_)
            if round_
            else view.t("lists.head.games")
        )
        for round_ in rounds
    ]
    head = "".join(f"<th scope=col>{name}" for name in names)
    style = "data standings" + " unrounded" * (rounds == [None])
    return Html(f'<table class="{style}"><thead><tr>{head}<tbody>{"".join(rows)}</table>')


def _legend(view: View, event: Event, table: Crosstable) -> str:
    t, game = view.t, view.rated.settings.game or "any"
    parts = [t("lists.legend.signs")]
    if any(pairing.colours_known for pairing in event.games):
        parts.append(t(f"lists.side.{game}.legend"))
    if any(pairing.kind in (Kind.FORFEIT, Kind.NOT_RATED) for pairing in event.games):
        parts.append(t("lists.legend.not_rated"))
    parts.append(t("lists.legend.scale", **table.scale._asdict()))
    return " ".join(parts)


def event_page(view: View, event: Event) -> Page:
    t, table = view.t, view.published.crosstables[event]
    place = view.place(view.published.events[event])
    place.wide = len(_rounds(event)) > 5
    facts = " · ".join(
        [
            " – ".join(map(t.date, dict.fromkeys((event.first_day, event.last_day)))),
            t("lists.count.players", count=len(table.lines)),
            t("lists.count.games", count=sum(line.games for line in table.lines.values()) // 2),
        ]
    )
    return view.subpage(
        place,
        event.title,
        facts,
        tag("p", facts, class_="byline"),
        None if event.complete else tag("p", t("lists.legend.cut"), class_="notice"),
        None if table.official else tag("p", t("lists.legend.reference"), class_="notice"),
        scrolling(_table(view, event, table), t("lists.page.crosstable")),
        tag("p", _legend(view, event, table), class_="hint"),
    )
