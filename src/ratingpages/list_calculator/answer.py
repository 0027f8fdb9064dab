"""The calculator's requests. Each carries all input, and the list's state as its data."""

from functools import partial
from typing import Any

from ratingpages.file_pages.request import step
from ratingpages.forecast.figures import with_own_messages
from ratingpages.forecast.state import State, read_state
from ratingpages.intake.given import Progress
from ratingpages.list_calculator import view
from ratingpages.list_calculator.outlook import depends_on_ages, doubts, narrowed, outlook
from ratingpages.list_calculator.question import (
    Question,
    by_name,
    events_under_way,
    find_player,
    read_birth_year,
    read_day,
    read_pairings,
)
from ratingpages.text.language import Language
from ratingpages.text.messages import InputError, Problem

Payload = dict[str, Any]


def _fill(
    result: Payload, payload: Payload, state: State, problems: list[Problem], t: Language
) -> None:
    """Adds each part of the answer once it is known, so that an error leaves those before it."""
    names, settings = step("names", state, partial(by_name, state)), state.settings
    player = find_player(names, payload["player"], "player")
    result["player"] = view.player_html(player, settings, t)
    day = read_day(payload["day"], state)
    events = events_under_way(player, day, state)
    result["events"] = list(events)
    if not (pairings := read_pairings(payload["games"], player, names, problems)):
        return
    question = Question(player, pairings, day, events.get(payload["event"]))
    state = narrowed(question, state)
    found = outlook(question, state)
    if depends_on_ages({player.name}, question, found, state):
        result["asks_birth_year"] = True
        state = state.with_birth_years({player.name: read_birth_year(payload["born"], player)})
        found = outlook(question, state)
    result["games"] = {own.row: view.game_html(question, own, found, state, t) for own in pairings}
    result["total"] = view.total_html(
        question, found, list(doubts(question, found, state)), settings, t
    )


def answer(payload: Payload, t: Language, data: bytes | None, progress: Progress) -> Payload:
    """`payload` has the form's fields, and `games`, each with `opponent` and `result`."""
    t = with_own_messages(t)
    result: Payload = {}
    problems: list[Problem] = []
    try:
        if payload["player"].strip():
            _fill(result, payload, read_state(data or b""), problems, t)
    except InputError as error:
        problems += error.problems
    errors = [{"field": p.field, "row": p.row, "text": t.say(p.message)} for p in problems]
    return result | {"errors": errors}
