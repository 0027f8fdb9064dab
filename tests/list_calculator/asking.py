"""Asks what a list's calculator asks, and reads its answer as a visitor does."""

import re
from html import unescape

from ratingpages.list_calculator.answer import answer
from ratingpages.text.language import language


def ask(state, player, *games, lang="en", **fields):
    """Each game is an opponent, or an opponent and a result."""
    pairs = [(game, "") if isinstance(game, str) else game for game in games]
    rows = [{"opponent": opponent, "result": result} for opponent, result in pairs]
    payload = {"player": player, "games": rows, "day": "", "event": "", "born": ""} | fields
    return answer(payload, language(lang), state.encode(), lambda share: None)


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def endings(result, row=1):
    """The ratings after a win, a draw and a loss."""
    return re.findall(r"<dd><strong>(.*?)</strong>", result["games"][row])


def new_rating(result):
    return re.search(r"New rating</dt><dd>([^ <]*)", result["total"])[1]


def errors(result):
    return [(error["field"], error["row"]) for error in result["errors"]]
