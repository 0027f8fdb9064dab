"""A player who has been opened on the tournament page: the games, the remarks and a link."""

from collections.abc import Iterator

from ratingpages.evaluation.evaluate import Evaluation
from ratingpages.evaluation.summary import mark_label, mark_meaning
from ratingpages.render.controls import data_table
from ratingpages.render.html import Content, Html, join, tag
from ratingpages.render.report import Figure
from ratingpages.render.report_html import figures_html
from ratingpages.rules.period import Share
from ratingpages.text.language import Language, score_text

_GAME_COLUMNS = {"round": None, "opponent": "text"} | dict.fromkeys(
    ("rating", "result", "expected", "change")
)


def _link(text: str, address: str, **attributes: object) -> Html:
    """It opens a tab of its own, so that the tournament stays open."""
    return tag("a", text, href=address, target="_blank", rel="noopener", **attributes)


def _row(round_: int | None, who: Content, figures: list[Content], *, counts: bool = True) -> Html:
    cells = tag("td", round_), tag("td", who, class_="text"), [tag("td", f) for f in figures]
    return tag("tr", cells, class_=None if counts else "muted")


def _game_row(evaluation: Evaluation, share: Share, t: Language, root: str | None) -> Html:
    evaluator, name, colour = evaluation.evaluator, "–", None
    if share.opponent is not None:
        name = evaluation.tournament.players[share.opponent].name
        if share.game.colours_known:
            turn = "first" if share.white else "second"
            label = t(f"tournament.game.{turn}")
            colour = tag("span", class_=f"colour {turn}", role="img", aria_label=label, title=label)
    remark = evaluator.remark(share)
    digits = next((column.digits for column in evaluator.columns if column.name == "expected"), 3)
    change = None if share.change is None else t.number(share.change, 1, signed=True)
    if change and root is not None and (link := evaluator.game_link(share, evaluation.results)):
        change = _link(change, root + link)
    figures: list[Content] = [
        None if share.opponent_rating is None else t.number(share.opponent_rating),
        None if share.score is None else score_text(share.score),
        None if share.expected is None else t.number(share.expected, digits),
        change,
    ]
    who = colour, name, tag("small", t.say(remark)) if remark else None
    return _row(share.game.round, who, figures, counts=share.counts)


def _games_table(name: str, rows: list[Html], t: Language) -> Html:
    head = (
        tag("th", t(f"tournament.game_column.{column}"), scope="col", class_=style)
        for column, style in _GAME_COLUMNS.items()
    )
    caption = tag("caption", t("tournament.detail.games", name=name), class_="visually-hidden")
    return data_table(head, rows, "games", caption)


def _remarks(evaluation: Evaluation, at: int, t: Language) -> Iterator[str]:
    result = evaluation.results[at]
    for mark in result.marks:
        yield t("input.placed", place=mark_label(mark), message=mark_meaning(evaluation, mark.code))
    for matches in evaluation.matches:
        if at in matches.found:
            row = matches.found[at]
            yield t("tournament.detail.matched", file=matches.file.name, name=row.name)
    if result.stored:
        yield t("tournament.detail.stored", games=result.stored)


def player_html(evaluation: Evaluation, at: int, t: Language, root: str | None) -> Html:
    """`root` leads to the site's calculators, if it has this system's."""
    result, period = evaluation.results[at], evaluation.period
    figures = [
        Figure(column.name, None, column.label(t), column.text(result, t))
        for column in evaluation.evaluator.columns
        if column.minor and not column.field and column.value(result) is not None
    ]
    remarks, rows, button = list(_remarks(evaluation, at, t)), [], None
    if period:
        outcome, shares = period.outcome(at), period.shares(at)
        rows = [
            _row(None, t("tournament.game.stored"), [rating, score_text(score), None, None])
            for stored in outcome.before.stored
            for rating, score in stored.games
        ]
        rows += [_game_row(evaluation, share, t, root) for share in shares]
        link = evaluation.evaluator.player_link(at, outcome, shares)
        if root is not None and isinstance(link, str):
            button = _link(t("tournament.detail.link"), root + link, class_="button screen-only")
        elif root is not None and link:
            remarks.append(t.say(link))
    return join(
        figures_html(figures, outputs=False) if figures else None,
        _games_table(evaluation.tournament.players[at].name, rows, t) if rows else None,
        button,
        (tag("p", remark, class_="hint") for remark in remarks),
    )
