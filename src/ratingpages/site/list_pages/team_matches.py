"""The matches on a team event's page."""

from datetime import date

from ratingpages.lists.shown.crosstable import Crosstable
from ratingpages.lists.shown.matches import Match, Matches, Seat
from ratingpages.render.html import Html, escape, join, tag
from ratingpages.rules.games import Kind
from ratingpages.site.list_pages.results import result_class
from ratingpages.site.list_pages.view import View
from ratingpages.text.language import score_text

_MOST_UNFOLDED = 6


def _team(view: View, match: Match, side: int) -> str:
    """To name a team whose players are all hidden would say who they are."""
    people = ((left, right)[side].person for left, right, _ in match.boards)
    is_shown = any(person and not person.hidden for person in people)
    return escape(match.teams[side]) if is_shown else view.hidden_name


def _player(view: View, table: Crosstable, seat: Seat, kind: Kind) -> str:
    if seat.person is None:
        return f"<td><i>{view.phrase('matches.nobody')}</i>"
    facts = [
        "" if seat.moved_first is None else view.side_names[not seat.moved_first],
        "" if seat.person.hidden else view.rating(table.players[seat.person].before),
        view.phrase(f"matches.{kind.value}") if kind in (Kind.FORFEIT, Kind.NOT_RATED) else "",
    ]
    line = " · ".join(filter(None, facts))
    return f"<td>{view.links_from_event[seat.person]}{line and f' <small>{line}</small>'}"


def _points(table: Crosstable, seat: Seat, kind: Kind) -> str:
    text = "" if seat.score is None else score_text(table.points_for(seat.score))
    return f"<td{result_class(kind, seat.score)}>{text}"


def _match(view: View, table: Crosstable, match: Match, most: int, is_open: bool) -> str:
    """`most` is the number of results in the event's fullest match."""
    rows, ours, theirs = [], 0.0, 0.0
    has_boards = any(game.board for _, _, game in match.boards)
    for left, right, game in match.boards:
        ours, theirs = ours + table.points_for(left.score), theirs + table.points_for(right.score)
        points = _points(table, left, game.kind) + _points(table, right, game.kind)
        players = [_player(view, table, seat, game.kind) for seat in (left, right)]
        board = f"<th scope=row>{game.board or ''}" if has_boards else ""
        rows.append(f"<tr>{board}{points.join(players)}")
    score = f"{score_text(ours)} : {score_text(theirs)}" if match.results else "–"
    note = ""
    if match.results < max(most, len(match.boards)):
        note = f" <small>{view.phrase('matches.fewer', games=match.results)}</small>"
    first = f"<span{' class=ahead' * (ours > theirs)}>{_team(view, match, 0)}</span>"
    second = f"<span{' class=ahead' * (theirs > ours)}>{_team(view, match, 1)}</span>"
    return (
        f"<details{' open' * is_open}><summary>{first} <b>{score}</b> {second}{note}</summary>"
        f'<table class="data boards">{"".join(rows)}</table></details>'
    )


def matches_section(view: View, table: Crosstable, found: Matches) -> Html:
    t, everything = view.t, [match for own in found.rounds.values() for match in own]
    most, is_open = max(match.results for match in everything), len(everything) <= _MOST_UNFOLDED
    rounds = []
    for round_, own in found.rounds.items():
        title = t.date(round_) if isinstance(round_, date) else t("matches.round", round=round_)
        shown = Html("".join(_match(view, table, match, most, is_open) for match in own))
        rounds.append(tag("section", tag("h3", title), shown))
    strays = t("matches.strays", games=found.strays)
    return join(
        tag("h2", t("matches.title"), id="matches"),
        tag("p", t("matches.legend"), class_="hint"),
        tag("p", strays, class_="notice warning") if found.strays else None,
        tag("div", rounds, class_="matches"),
    )
