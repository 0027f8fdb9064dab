"""The sending page's HTML for the names and the changes. Its buttons are corrections."""

from collections.abc import Iterator, Sequence
from datetime import date

from ratingpages.file_pages.controls import correcting, in_force_html
from ratingpages.forecast.figures import change_html, notes, rating_text
from ratingpages.forecast.rating import Forecast, PlayerForecast
from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.model import own_rating
from ratingpages.render.controls import data_table, details, labelled, select
from ratingpages.render.html import Content, Html, join, tag
from ratingpages.sending.names import SOMEONE_ELSE, Match
from ratingpages.text.language import Language, score_text
from ratingpages.text.messages import Message, msg

CHOICES = "listed"
"""The kind of correction that says who a name is."""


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


def _notes(change: PlayerForecast, settings: ListSettings, day: date) -> Iterator[Message]:
    if change.is_new:
        yield msg("send.note.new")
    if rating_text(change.on_list) != rating_text(change.before):
        yield msg("send.note.on_list", rating=rating_text(change.on_list))
    yield from notes(change, settings, day)


def changes_html(forecast: Forecast, settings: ListSettings, t: Language) -> Html:
    def row(change: PlayerForecast) -> Html:
        noted = " · ".join(map(t.say, _notes(change, settings, forecast.day)))
        figures = tag(
            "tr",
            tag("th", change.name, scope="row", class_="text"),
            tag("td", f"{score_text(change.score)}/{len(change.games)}"),
            tag("td", rating_text(change.before)),
            tag("td", rating_text(change.after)),
            change_html("td", change.before, change.after, t) or tag("td", "–"),
            class_="noted" if noted else None,
        )
        below = tag("tr", tag("td", noted, colspan=5, class_="text"), class_="remark")
        return join(figures, below if noted else None)

    changes = sorted(forecast.changes, key=lambda own: (-(own_rating(own.after) or 0), own.name))
    head = [tag("th", t("send.head.name"), scope="col", class_="text")] + [
        tag("th", t(f"send.head.{name}"), scope="col")
        for name in ("score", "before", "after", "change")
    ]
    return data_table(head, map(row, changes), "changes", aria_label=t("send.changes.title"))
