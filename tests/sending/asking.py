"""Asks what the sending page asks, and compares the answer with the list that is then built."""

import re
from collections import defaultdict
from html import unescape

from ratingpages.forecast.newcomers import newcomers
from ratingpages.forecast.publishing import state_json
from ratingpages.lists.rating.replay import state_on
from ratingpages.lists.reading import read_lists
from ratingpages.rules.rounding import round_whole
from ratingpages.sending.answer import answer
from ratingpages.site.settings import read_settings
from ratingpages.text.language import language


def all_lists(site):
    return read_lists(site, from_site=read_settings(site).for_lists).lists


def club_list(site):
    return next(rated for rated in all_lists(site) if rated.id == "club")


def state_of(site):
    lists = all_lists(site)
    rated = next(rated for rated in lists if rated.id == "club")
    known = newcomers(rated, lists)
    return state_json(rated, defaultdict(str), known)


def ask(site, given, name="results.csv", lang="en", listed=None, **fields):
    """`given` is a file's content, or typed games as (white, black, result)."""
    payload = {"fields": fields, "corrections": {"listed": listed or {}}}
    contents = {"": state_of(site).encode()}
    if isinstance(given, list):
        payload["games"] = [dict(zip(("white", "black", "result"), g, strict=True)) for g in given]
    else:
        contents = {name: given.encode() if isinstance(given, str) else given} | contents
    payload["files"] = [{"name": n, "size": len(c), "pasted": False} for n, c in contents.items()]
    return answer(payload, language(lang), b"".join(contents.values()), lambda share: None)


def table(html):
    """Each player's cells: score, before, after and change."""
    rows = re.findall(r'<th scope="row"[^>]*>(.*?)</th>(.*?)</tr>', html)
    return {unescape(name): re.findall(r"<td[^>]*>(.*?)</td>", cells) for name, cells in rows}


def latest(site):
    """Everyone's rating on the list, with all that is pending, as the page writes a rating."""
    ratings = {}
    for person in club_list(site).people:
        state = state_on(person, person.periods[-1].day) if person.periods else person.start
        parts = (
            () if state.rating is None or state.borrowed else (state.rating, state.own.get("index"))
        )
        ratings[person.full_name] = (
            "-".join(str(round_whole(part)) for part in parts if part) or "–"
        )
    return ratings


def send(site, given, **options):
    """Puts the clean file into the list, which must then have the figures that were shown."""
    before, result = latest(site), ask(site, given, **options)
    assert result["errors"] == []
    target = site / "lists/club/results" / result["file_name"]
    assert not target.exists()
    target.parent.mkdir(exist_ok=True)
    target.write_bytes(result["csv"].encode())
    shown, after = table(result["changes"]), latest(site)
    assert {name: row[2] for name, row in shown.items()} == {name: after[name] for name in shown}
    assert all(row[1] == before[name] for name, row in shown.items() if name in before)
    return result
