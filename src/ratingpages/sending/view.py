"""The sending page's HTML for the names and the changes. Its buttons are corrections."""

from collections.abc import Iterator, Sequence
from datetime import date

from ratingpages.file_pages.controls import correcting, in_force_html
from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.model import own_rating
from ratingpages.render.controls import data_table, details, labelled, select
from ratingpages.render.html import Content, Html, join, tag
from ratingpages.rules.period import Entrant
from ratingpages.rules.rounding import round_scaled, round_whole
from ratingpages.sending.forecast import Forecast, PlayerForecast
from ratingpages.sending.names import SOMEONE_ELSE, Match
from ratingpages.text.language import Language, score_text
from ratingpages.text.messages import Message, msg

CHOICES = "listed"
"""The kind of correction that says who a name is."""
_SAID_OTHERWISE = {"k_estimated", "adult_assumed", "first_rating", "first_missing", "waiting"}
"""Remarks whose wording is for a single tournament. `_notes` has its own for them."""


def _question(match: Match, t: Language) -> Html:
    text = t("send.names.which" if match.must_choose else "send.names.alike", name=match.key)
    answers = {name: name for name in match.candidates}
    answers[SOMEONE_ELSE] = t("send.names.someone_else")
    buttons = (correcting(answers[own], CHOICES, data_key=match.key, value=own) for own in answers)
    return tag("p", tag("span", text), buttons, class_="notice warning offer")


def _answered(match: Match, t: Language) -> Html:
    key = "send.names.taken_as" if match.listed else "send.names.new_as"
    return in_force_html(t(key, name=match.key, other=match.name), CHOICES, match.key, t)


def _choose_another(new: Sequence[Match], t: Language) -> Html:
    names = select({match.key: match.key for match in new}, id="new-name")
    box = tag("input", type="text", id="listed-name", autocomplete="off", data_names=True)
    here = labelled(t("send.names.here"), "new-name", names)
    fields = tag("div", here, labelled(t("send.names.there"), "listed-name", box), class_="fields")
    sources = {"data_key_from": "new-name", "data_value_from": "listed-name"}
    same = correcting(t("send.names.same"), CHOICES, **sources)
    return details(t("send.names.another"), fields, tag("p", same), id="another")


def names_html(matches: Sequence[Match], t: Language) -> Html:
    known = list(dict.fromkeys(match.name for match in matches if match.listed))
    new = [match for match in matches if not match.listed and not match.must_choose]
    parts: list[Content] = [tag("h2", t("send.names.title"))]
    parts += [_question(match, t) for match in matches if match.candidates]
    parts += [_answered(match, t) for match in matches if match.chosen]
    for match in (match for match in matches if match.spellings[1:]):
        quoted = [msg("tournament.quoted", name=name) for name in match.spellings]
        parts.append(tag("p", t("send.names.one_player", names=quoted), class_="notice"))
    if known:
        summary = t("send.names.known", number=len(known))
        parts.append(details(summary, tag("p", " · ".join(known)), id="known"))
    if new:
        names = " · ".join(match.name for match in new)
        parts.append(tag("p", tag("strong", t("send.names.new", number=len(new))), " ", names))
        parts += [tag("p", t("send.names.new_hint"), class_="hint"), _choose_another(new, t)]
    return join(parts)


def _rating(state: Entrant) -> str:
    rating = own_rating(state)
    if rating is None:
        return "–"
    return "-".join(map(str, filter(None, (round_whole(rating), state.own.get("index")))))


def _change_cell(change: PlayerForecast, t: Language) -> Html:
    before, after = own_rating(change.before), own_rating(change.after)
    if before is None or after is None:
        return tag("td", "–")
    digits = 1 if isinstance(after, float) else 0
    scaled = round_scaled(after - before, digits)
    trend = "gain" if scaled > 0 else "loss" if scaled < 0 else None
    return tag("td", t.number(after - before, digits, signed=True), class_=trend)


def _notes(change: PlayerForecast, settings: ListSettings, day: date) -> Iterator[Message]:
    before, after = change.before, change.after
    if change.is_new:
        yield msg("send.note.new")
    if _rating(change.on_list) != _rating(before):
        yield msg("send.note.on_list", rating=_rating(change.on_list))
    if before.borrowed and not after.borrowed:
        yield msg("send.note.borrowed", rating=before.rating)
    if own_rating(after) is None:
        yield settings.system.lacks(after, day)
    elif before.rating is None:
        yield msg("send.note.first")
    elif settings.system.needs_ages and not after.birth_year:
        yield msg("send.note.adult")
    for code in dict.fromkeys(remark.code for remark in change.remarks):
        if code not in _SAID_OTHERWISE:
            yield msg(f"tournament.mark.{code}.label")


def changes_html(forecast: Forecast, settings: ListSettings, t: Language) -> Html:
    def row(change: PlayerForecast) -> Html:
        notes = " · ".join(map(t.say, _notes(change, settings, forecast.day)))
        figures = tag(
            "tr",
            tag("th", change.name, scope="row", class_="text"),
            tag("td", f"{score_text(change.score)}/{change.games}"),
            tag("td", _rating(change.before)),
            tag("td", _rating(change.after)),
            _change_cell(change, t),
            class_="noted" if notes else None,
        )
        below = tag("tr", tag("td", notes, colspan=5, class_="text"), class_="remark")
        return join(figures, below if notes else None)

    changes = sorted(forecast.changes, key=lambda own: (-(own_rating(own.after) or 0), own.name))
    head = [tag("th", t("send.head.name"), scope="col", class_="text")] + [
        tag("th", t(f"send.head.{name}"), scope="col")
        for name in ("score", "before", "after", "change")
    ]
    return data_table(head, map(row, changes), "changes", aria_label=t("send.changes.title"))
