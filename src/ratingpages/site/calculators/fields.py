"""The form controls for each kind of field."""

from collections.abc import Mapping

from ratingpages.render.controls import (
    button,
    details,
    error_line,
    labelled,
    radios,
    text_area,
    text_box,
)
from ratingpages.render.html import Content, Html, join, tag
from ratingpages.text.language import Language
from ratingpages.tools.answer import rows_of
from ratingpages.tools.game_lists import game_cells
from ratingpages.tools.game_text import REQUESTED_BYE
from ratingpages.tools.tool import Field

_RESULT_SIGNS = {"1": "1", "0.5": "½", "0": "0"}


def _hint(field: Field, t: Language) -> Html | None:
    key = f"form.hint.{field.label}"
    return tag("p", t(key), class_="hint", id=f"{field.name}-hint") if key in t.messages else None


def _described(field: Field, t: Language) -> str:
    return f"{field.name}-error" + (f" {field.name}-hint" if _hint(field, t) else "")


def _text_field(field: Field, value: str, t: Language) -> Html:
    name, box_id = field.name, f"{field.name}-input"
    described = _described(field, t)
    return labelled(
        t(f"form.label.{field.label}"),
        box_id,
        text_box(
            field.control, id=box_id, name=name, value=value or None, aria_describedby=described
        ),
        error_line(name),
        _hint(field, t),
        data_field=name,
        data_kind="text",
        data_example=bool(value),
    )


def _fieldset(
    field: Field, kind: str, t: Language, *children: Content, example: bool = False
) -> Html:
    return tag(
        "fieldset",
        tag("legend", t(f"form.label.{field.label}")),
        _hint(field, t),
        children,
        error_line(field.name),
        class_="field full",
        aria_describedby=_described(field, t),
        data_field=field.name,
        data_kind=kind,
        data_default=field.default or None,
        data_example=example,
    )


def _choice_field(field: Field, value: str, t: Language) -> Html:
    labels = {choice: tag("span", t(f"form.choice.{choice or 'open'}")) for choice in field.choices}
    return _fieldset(
        field, "choice", t, radios(field.name, labels, value or field.default), example=bool(value)
    )


def _game_row(row: Mapping[str, str], number: int, t: Language) -> Html:
    def result(text: str, value: str, style: str, label: str | None = None) -> Html:
        pressed = str(row.get("result") == value).lower()
        return button(text, "result", style, value=value, aria_pressed=pressed, aria_label=label)

    extras = tag(
        "div",
        result(t("form.row.won_by_forfeit"), "+", "button"),
        result(t("form.row.requested_bye"), REQUESTED_BYE, "button"),
        result(t("form.row.lost_by_forfeit"), "-", "button"),
        button(t("form.row.unrated"), "unrated"),
        button(t("form.row.remove"), "remove"),
        class_="extras",
        hidden=True,
    )
    return tag(
        "div",
        text_box(
            "numeric",
            value=row.get("opponent"),
            aria_label=t("form.row.opponent"),
            placeholder=t("calc.column.opponent"),
            enterkeyhint="next",
        ),
        (
            result(sign, value, "key", f"{t(f'form.choice.{value}')} ({sign})")
            for value, sign in _RESULT_SIGNS.items()
        ),
        button("⋯", "more", "key more", aria_expanded="false", aria_label=t("form.row.more")),
        extras,
        tag("p", class_="hint who"),
        error_line(),
        class_="game",
        role="group",
        data_example=bool(row),
        aria_label=f"{t('form.row.game')} {number}",
    )


def _games(value: str, name: str | None, t: Language) -> Html:
    rows = (_game_row(row, n, t) for n, row in enumerate([*rows_of(game_cells(value)), {}], 1))
    paste = details(
        t("form.row.paste"),
        text_area(name=name, rows=3, aria_label=t("form.row.paste")),
        tag("p", t("form.row.paste_hint"), class_="hint"),
        class_="paste",
    )
    return join(
        tag("div", rows, class_="games", data_label=t("form.row.game")),
        button(t("form.row.bring_back"), "bring-back", hidden=True),
        tag("p", class_="notice reading", role="status"),
        button("", "reread", hidden=True),
        tag("p", t("form.row.keys"), class_="hint keys"),
        paste,
    )


def _events_field(field: Field, t: Language) -> Html:
    def part(name: str, mode: str) -> Html:
        label = tag("label", t(f"form.label.event_{name}"), text_box(mode, data_part=name))
        return tag("div", label, class_="field")

    numbers = ("rating", "k") if field.control == "events" else ()
    event = tag(
        "div",
        tag(
            "div",
            part("date", "text"),
            (part(name, "numeric") for name in numbers),
            class_="fields",
        ),
        error_line(),
        _games("", None, t),
        button(t("form.remove_event"), "remove-event"),
        class_="event",
    )
    return _fieldset(
        field,
        "events",
        t,
        tag("template", event, data_name="event"),
        tag("div", class_="events"),
        button(t("form.bring_back_event"), "bring-back", hidden=True),
        button(t("form.add_event"), "add-event"),
    )


def control(field: Field, value: str, t: Language) -> Html:
    if field.control == "choice":
        return _choice_field(field, value, t)
    if field.control == "games":
        return _fieldset(field, "games", t, _games(value, field.name, t))
    if field.control in ("events", "dated_events"):
        return _events_field(field, t)
    return _text_field(field, value, t)


def recent_panel(t: Language) -> Html:
    """Its script lists the calculations that this browser keeps."""
    opener = button(join(tag("span"), tag("small")), "open")
    item = tag("li", opener, button(t("form.row.remove"), "discard"))
    return details(
        t("form.recent.title"),
        labelled(t("form.recent.name"), "recent-title", text_box(id="recent-title", maxlength=80)),
        tag("ul"),
        button(t("form.recent.bring_back"), "bring-back", hidden=True),
        tag("p", t("form.recent.hint", clear=t("form.clear")), class_="hint"),
        tag("template", item, data_name="calculation"),
        class_="recent",
    )


def row_template(t: Language) -> Html:
    return tag("template", _game_row({}, 0, t), data_name="game")
