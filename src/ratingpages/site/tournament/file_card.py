"""The card in which a visitor opens result files. Its script is web/js/file-pages/sources.js."""

from collections.abc import Callable, Mapping
from typing import Any

from ratingpages.formats.containers.source import MAX_BYTES, MAX_MEGABYTES
from ratingpages.formats.notes import MAX_PLAYERS
from ratingpages.render.controls import (
    button,
    card,
    details,
    error_line,
    file_button,
    labelled,
    select,
    text_area,
)
from ratingpages.render.html import Content, Html, tag
from ratingpages.text.dates import ORDERS
from ratingpages.text.language import Language

_ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Windows-1252 (ä, é, ñ)",
    "cp1250": "Windows-1250 (ą, ł, č)",
    "iso-8859-2": "ISO 8859-2 (ą, ł, č)",
    "cp1251": "Windows-1251 (д, ж, я)",
    "cp850": "DOS 850 (ä, é, ñ)",
    "gb18030": "GB 18030 (简体)",
    "big5": "Big5 (繁體)",
}


def form_field(
    name: str,
    label: Content,
    control: Callable[..., Html],
    outer: Mapping[str, Any] = {},
    **attributes: object,
) -> Html:
    box = control(id=name, name=name, aria_describedby=f"{name}-error", **attributes)
    return labelled(label, name, box, error_line(name), **outer)


def _select(t: Language, name: str, choices: Mapping[str, str]) -> Html:
    labels = {"": t("tournament.form.automatic"), **choices}
    return form_field(name, t(f"tournament.form.{name}"), select, labels=labels, data_reading=True)


def file_picker(name: str, label: str, style: str) -> Html:
    return file_button(label, style, name=name, multiple=True, aria_describedby=f"{name}-error")


def paste_box(name: str, label: str, pasted: str) -> Html:
    return form_field(name, label, text_area, rows=6, wrap="off", data_name=pasted)


def file_card(t: Language, *buttons: Html, refused: Content = None) -> Html:
    """The page also needs `file_template`, and `file_attributes` on the element around both.

    `refused` stands below the error, for a refused table's first rows.
    """

    def say(key: str, **values: object) -> str:
        return t(f"tournament.form.{key}", **values)

    choose = file_picker("file", say("choose"), "button primary")
    more = tag("input", type="file", name="file_more", multiple=True, class_="visually-hidden")
    encoding = _select(t, "encoding", _ENCODINGS)
    date_order = _select(t, "date_order", {order: say(order) for order in ORDERS})
    return card(
        say("file"),
        tag("div", choose, tag("span", say("drop"), class_="drop-hint"), buttons, class_="drop"),
        tag("ul", class_="files", data_part="file"),
        tag("label", more, say("add"), class_="button more-files", hidden=True),
        error_line("file"),
        refused,
        tag("p", say("formats", megabytes=MAX_MEGABYTES, players=MAX_PLAYERS), class_="hint"),
        details(say("paste"), paste_box("text", say("text"), say("pasted"))),
        details(say("reading"), tag("div", encoding, date_order, class_="fields")),
    )


def file_template(t: Language) -> Html:
    item = tag("li", tag("span"), button(t("tournament.form.remove")))
    return tag("template", item, data_name="file")


def file_attributes(t: Language) -> dict[str, object]:
    return {
        "data_most_bytes": MAX_BYTES,
        "data_too_large": t("formats.limit.size", most=MAX_MEGABYTES),
        "data_too_much": t("tournament.error.together", most=MAX_MEGABYTES),
        "data_unopened": t("tournament.form.unopened"),
    }
