"""The controls and the frames of tables that all pages share."""

from collections.abc import Mapping

from ratingpages.render.html import Content, Html, tag
from ratingpages.text.language import Language

_AS_TYPED = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}


def button(
    text: Content, action: str | None = None, style: str = "button", **attributes: object
) -> Html:
    """The page's script finds the button by its `action`."""
    return tag("button", text, type="button", class_=style, data_action=action, **attributes)


def text_box(inputmode: str | None = None, **attributes: object) -> Html:
    """The browser neither completes nor corrects what is typed into it."""
    return tag("input", inputmode=inputmode, **{"type": "text", **_AS_TYPED, **attributes})


def text_area(text: str = "", **attributes: object) -> Html:
    return tag("textarea", text, **_AS_TYPED, **attributes)


def file_button(text: str, style: str = "button", **attributes: object) -> Html:
    """The label is the button. The input itself stays within reach of the keyboard."""
    control = tag("input", type="file", class_="visually-hidden", **attributes)
    return tag("label", control, text, class_=style)


def select(labels: Mapping[str, str], chosen: str | None = None, **attributes: object) -> Html:
    options = (tag("option", own, value=key, selected=key == chosen) for key, own in labels.items())
    return tag("select", options, **attributes)


def radios(name: str, labels: Mapping[str, Content], chosen: str) -> Html:
    options = (
        tag("label", tag("input", type="radio", name=name, value=key, checked=key == chosen), label)
        for key, label in labels.items()
    )
    return tag("div", options, class_="choices")


def card(legend: str, *content: Content, **attributes: object) -> Html:
    return tag("fieldset", tag("legend", legend), content, class_="card", **attributes)


def details(summary: Content, *content: Content, **attributes: object) -> Html:
    return tag("details", tag("summary", summary), content, **attributes)


def copy_status(t: Language) -> Html:
    """Stands beside a button that copies a text, and says how that went."""
    copied, selected = t("hosting.embed.copied"), t("hosting.embed.selected")
    return tag("span", role="status", data_copied=copied, data_selected=selected)


def error_line(name: str | None = None, **attributes: object) -> Html:
    """It is empty until a script fills it. Its id is `NAME-error`."""
    return tag("p", class_="error", id=name and f"{name}-error", **attributes)


def labelled(
    label: Content, control_id: str, *content: Content, style: str = "field", **attributes: object
) -> Html:
    """`content` is the control that has the id, and what stands below it."""
    return tag("div", tag("label", label, for_=control_id), content, class_=style, **attributes)


def data_table(
    headers: Content, rows: Content, style: str, caption: Content = None, **attributes: object
) -> Html:
    parts = caption, tag("thead", tag("tr", headers)), tag("tbody", rows)
    return tag("table", parts, class_=f"data {style}".strip(), **attributes)
