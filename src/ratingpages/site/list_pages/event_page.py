"""An event's page: its crosstable, places and rating changes."""

from ratingpages.lists.model import ListEvent, own_rating
from ratingpages.lists.shown.crosstable import Crosstable, Participant
from ratingpages.lists.shown.matches import matches
from ratingpages.render.html import Html, escape, tag
from ratingpages.render.report_html import scrolling
from ratingpages.rules.games import Kind
from ratingpages.rules.period import Unit
from ratingpages.site.context import Page
from ratingpages.site.list_pages.results import result_class
from ratingpages.site.list_pages.team_matches import matches_section
from ratingpages.site.list_pages.view import View, rated_games

_MOST_ROUNDS = 30
_SIGNS = {1.0: "+", 0.5: "=", 0.0: "−", None: ""}


def _rounds(event: ListEvent) -> list[int | None]:
    """A column for each round. With no usable rounds, one column holds a player's games."""
    rounds = {game.round or 0 for game in event.games}
    return [None] if 0 in rounds or len(rounds) > _MOST_ROUNDS else [*sorted(rounds)]


def _working_columns(view: View) -> list[str]:
    """An event that is rated as a whole gives each player a new rating, with one K."""
    columns = view.rated.settings.system.columns
    return ["after", *columns, "k_short"] if view.unit is Unit.EVENT else []


def _working(view: View, table: Crosstable, player: Participant) -> str:
    if not player.outcome:
        return ""
    (period,) = table.periods.values()
    after, k = period.rated.after[player.person], player.outcome.k
    rating, columns = own_rating(after), view.rated.settings.system.columns
    values = [view.system_value(after, name) if rating else "" for name in columns]
    k_text = view.number(round(k, 1)) if k and player.change is not None else ""
    return "".join(f"<td>{text}" for text in (view.rating(rating), *values, k_text))


def _table(view: View, event: ListEvent, table: Crosstable) -> Html:
    rounds = _rounds(event)
    columns = {round_: at for at, round_ in enumerate(rounds)}
    numbers = {person: number for number, person in enumerate(table.players, 1)}
    letters = [view.text(f"side.{view.game}.{side}_letter") for side in ("first", "second")]
    bye = view.text("result.bye")
    working = _working_columns(view)
    links, played, rows = view.links_from_event, Kind.PLAYED, []
    for person, player in table.players.items():
        cells = [""] * len(rounds)
        for game in player.pairings:
            second = game.white is not person
            opponent = game.white if second else game.black
            score = game.black_score if second else game.white_score
            sign = _SIGNS[score]
            if opponent is None:
                text = f"<i>{sign}{bye}</i>"
            else:
                number = numbers[opponent]
                text = f"{sign}{number}{letters[second] if game.colours_known else ''}"
                text = text if game.kind is played else f"({text})"
                text = f"<a{result_class(game.kind, score)}>{text}</a>"
            at = columns.get(game.round, 0)
            cells[at] = f"{cells[at]} {text}" if cells[at] else text
        team, ratings = "", "<td>" * (2 + len(working))
        if not person.hidden:
            team = player.team and f" <small>{escape(player.team)}</small>"
            ratings = f"<td>{view.rating(player.before)}{view.change_cell(player.change)}"
            ratings += _working(view, table, player)
        rows.append(
            f"<tr id=n{numbers[person]}><td>{player.place or ''}"
            f"<th>{links[person]}{team}<td>{view.number(player.points)}{ratings}"
            f"<td class=no>{numbers[person]}<td>{'<td>'.join(cells)}"
        )
    place = "place" if table.official else "reference_place"
    head = view.headers(place, "name", "points", "before", "change", *working)
    head += f"<th scope=col class=no>{view.text('head.number')}"
    for round_ in rounds:
        name = view.phrase("lists.head.round_number", round=round_) if round_ else None
        head += f"<th scope=col>{name or view.text('head.games')}"
    style = "data standings unrounded" if rounds == [None] else "data standings"
    return Html(f'<table class="{style}"><thead><tr>{head}<tbody>{"".join(rows)}</table>')


def _legend(view: View, event: ListEvent, table: Crosstable) -> str:
    t = view.t
    parts = [t("lists.legend.signs")]
    if any(pairing.colours_known for pairing in event.games):
        parts.append(t(f"lists.side.{view.game}.legend"))
    if any(pairing.kind in (Kind.FORFEIT, Kind.NOT_RATED) for pairing in event.games):
        parts.append(t("lists.legend.not_rated"))
    parts.append(t("lists.legend.scale", **table.scale._asdict()))
    return " ".join(parts)


def _effect(view: View, table: Crosstable) -> Html | None:
    """When the changes count, unless they did at once."""
    t, days = view.t, sorted(table.periods)
    pending = [day for day in days if day > view.rated.settings.as_of]
    if view.unit is not Unit.MONTH:
        return tag("p", t("listing.event.unfinished"), class_="notice") if pending else None
    sentences = []
    if past := [day for day in days if day not in pending]:
        sentences.append(t("listing.event.in_effect", days=past))
    if pending:
        sentences.append(t("listing.event.pending", days=pending))
    return tag("p", " ".join(sentences), class_="notice")


def event_page(view: View, event: ListEvent) -> Page:
    t, table = view.t, view.published.crosstables[event]
    place = view.place(view.published.events[event])
    place.wide = len(_rounds(event)) + len(_working_columns(view)) > 3
    place.need("event.js")
    of_teams = None
    if found := matches(event):
        place.need("matches.css")
        heading = tag("h2", t("lists.page.crosstable"), id="crosstable")
        of_teams = matches_section(view, table, found), heading
    days = " – ".join(map(t.date, dict.fromkeys((event.first_day, event.last_day))))
    players = t("lists.count.players", count=len(table.players))
    games = t("lists.count.games", count=rated_games(table))
    facts = f"{days} · {players} · {games}"
    return view.subpage(
        place,
        event.title,
        facts,
        tag("p", facts, class_="byline"),
        None if event.complete else tag("p", t("lists.legend.cut"), class_="notice"),
        of_teams,
        None if table.official else tag("p", t("lists.legend.reference"), class_="notice"),
        _effect(view, table),
        scrolling(_table(view, event, table), t("lists.page.crosstable")),
        tag("p", _legend(view, event, table), class_="hint"),
        view.download_button(place, "standings", f"{event.first_day} {event.title}", "team"),
    )
