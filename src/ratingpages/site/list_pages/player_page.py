"""A player's page: the rating over time, every game, and the record against each opponent."""

from functools import lru_cache

from ratingpages.formats.model import Kind
from ratingpages.lists.career import career
from ratingpages.lists.model import Event, Person
from ratingpages.lists.wording import reason
from ratingpages.render.html import Html, escape, tag
from ratingpages.render.report import Figure
from ratingpages.render.report_html import figures_html, scrolling
from ratingpages.rules.elo import k_factor
from ratingpages.rules.rounding import round_scaled
from ratingpages.site.context import Page
from ratingpages.site.list_pages.history_chart import history_chart
from ratingpages.site.list_pages.view import View, whereabouts
from ratingpages.text.language import Language, score_text

Record = list[int]
"""Losses, draws and wins: the index is twice the score."""

_RESULTS = {1.0: "win", 0.5: "draw", 0.0: "loss"}


@lru_cache(maxsize=256)
def _result(t: Language, kind: Kind, score: float | None) -> str:
    if score is None or kind is Kind.BYE:
        return ""
    word = t(f"lists.result.{_RESULTS[score]}")
    return escape(word if kind is Kind.PLAYED else t(f"lists.result.{kind.value}", result=word))


@lru_cache(maxsize=4096)
def _record_cells(losses: int, draws: int, wins: int) -> str:
    score = score_text(wins + draws / 2)
    return f"<td>{losses + draws + wins}<td>{wins}<td>{draws}<td>{losses}<td>{score}"


def _event_row(view: View, person: Person, event: Event) -> str:
    table = view.published.crosstables[event]
    line = table.lines[person]
    details = [view.dates(event)]
    if line.place:
        key = "lists.page.place" if table.official else "lists.page.reference_place"
        details.append(escape(view.t(key, place=line.place, players=len(table.lines))))
    link = f'<a href="../../{view.published.events[event]}">{escape(event.title)}</a>'
    if view.rated.settings.update == "game":
        after = view.number(view.published.after[line.sides[-1]])
    else:
        after = view.t.number(view.rated.history.before[line.sides[0]] + line.change)
    return (
        f"<tbody><tr><th scope=rowgroup colspan=5>{link} <small>{' · '.join(details)}</small>"
        f"{view.change_cell(round_scaled(line.change, 1))}<td>{after}"
    )


def _games(view: View, person: Person) -> tuple[Html, dict[Person | None, Record]]:
    """The table of games, latest event first. Hidden opponents share the record under None."""
    t, published, games = view.t, view.published, view.rated.history.games
    before, after, tenths = published.before, published.after, published.tenths
    links, number, day, change = view.links_from_player, view.number, view.day, view.change_cell
    side_names, bye = view.side_names(), f"<i>{view.text('result.bye')}</i>"
    each_game = view.rated.settings.update == "game"
    records: dict[Person | None, Record] = {}
    rows = []
    for event in dict.fromkeys([games[side >> 1].event for side in reversed(person.sides)]):
        rows.append(_event_row(view, person, event))
        last_day = event.first_day if event.first_day == event.last_day else None
        for side in published.crosstables[event].lines[person].sides:
            game = games[side >> 1]
            opponent = game.white if side & 1 else game.black
            score = game.black_score if side & 1 else game.white_score
            start = f"<tr><td>{game.round or ''}<td>"
            when = "" if game.day == last_day else f" <small>{day(game.day)}</small>"
            last_day = game.day
            if opponent is None:
                rows.append(f"{start}{bye}{when}<td><td><td><td><td>")
                continue
            figures = "<td><td>"
            if game.kind is Kind.PLAYED and score is not None:
                figures = f"{change(tenths[side])}<td>{number(after[side]) if each_game else ''}"
                key = None if opponent.hidden else opponent
                record = records.get(key) or records.setdefault(key, [0, 0, 0])
                record[int(score * 2)] += 1
            rows.append(
                f"{start}{links[opponent]}{when}<td>{number(before[side ^ 1])}"
                f"<td>{side_names[side & 1] if game.colours_known else ''}"
                f"<td>{_result(t, game.kind, score)}{figures}"
            )
    head = view.head("round", "opponent", "their_rating", "side", "result", "change", "after")
    return Html(f'<table class="data career">{head}{"".join(rows)}</table>'), records


def _opponents(view: View, records: dict[Person | None, Record]) -> Html:
    links, alphabet = view.links_from_player, view.published.alphabet
    named = sorted(filter(None, records), key=lambda other: (-sum(records[other]), alphabet[other]))
    rows = [f"<tr><td>{links[other]}{_record_cells(*records[other])}" for other in named]
    if None in records:
        rows.append(f"<tr><td><i>{view.text('page.hidden')}</i>{_record_cells(*records[None])}")
    total = _record_cells(*map(sum, zip(*records.values(), strict=True)))
    head = view.head("opponent", "games", "wins", "draws", "losses", "score")
    foot = f"<tfoot><tr><td>{view.text('page.total')}{total}"
    return Html(f'<table class="data record">{head}{"".join(rows)}{foot}</table>')


def _standing(view: View, person: Person) -> str:
    if person.table:
        return view.t(f"lists.page.rank_{person.table}", rank=person.rank)
    return view.t("lists.page.unlisted", reason=reason(person, view.rated.settings))


def player_page(view: View, person: Person) -> Page:
    t, settings = view.t, view.rated.settings
    steps = career(person, view.rated)
    peak = max(steps, key=lambda step: step.rating, default=None)
    rating, standing = t.number(person.rating), _standing(view, person)

    def figure(name: str, text: str, aside: str = "") -> Figure:
        return Figure(name, None, t(f"lists.head.{name}"), text, aside, name == "rating")

    figures = [figure("rating", rating, standing), figure("games", str(person.games))]
    if peak and person.last_played:
        when = t("lists.page.at_start") if peak is steps[0] else t.date(peak.day)
        figures.append(figure("peak", t.number(peak.rating), when))
        figures.append(figure("last_played", t.date(person.last_played)))
    figures.append(figure("k", t.say(k_factor(settings.k, person.games, person.rating))))

    details = [*whereabouts(person), t("lists.page.as_of", day=settings.as_of)]
    body = [tag("p", " · ".join(details), class_="byline"), figures_html(figures, outputs=False)]
    if peak:
        body.append(history_chart(steps, peak, t))
    if person.sides:
        games, records = _games(view, person)
        sections = {"games": games} | ({"opponents": _opponents(view, records)} if records else {})
        for name, table in sections.items():
            title = t(f"lists.page.{name}")
            body += [tag("h2", title, id=name), scrolling(table, title)]
    description = t("lists.page.player", name=person.full_name, rating=rating, standing=standing)
    place = view.place(view.published.players[person])
    return view.subpage(place, person.full_name, description, body)
