"""The page's fixed parts. Its script is web/js/pages/send.js, and `sending.view` adds the rest."""

from ratingpages.forecast.state import VERSION
from ratingpages.lists.folder.files import RESULTS
from ratingpages.render.controls import button, card, error_line, labelled, radios, select, text_box
from ratingpages.render.html import Content, Html, tag
from ratingpages.site import runtime
from ratingpages.site.context import Page
from ratingpages.site.list_pages.list_page import paragraphs
from ratingpages.site.list_pages.view import Published, View
from ratingpages.site.tournament.file_card import file_attributes, file_card, file_template
from ratingpages.text.language import Language

SEND = "send/"


def state_path(published: Published) -> str:
    """From the site's root, and the same for all languages."""
    return f"{published.path}{SEND}state.json"


def _game_template(view: View) -> Html:
    """The script gives each control its id."""
    t, game = view.t, view.rated.settings.game
    area = f"lists.side.{game}" if game else "send.page"
    results = {"": "", "1-0": "1–0", "½-½": "½–½", "0-1": "0–1"}
    results |= {f"{r} forfeit": t("send.page.forfeit", result=results[r]) for r in ("1-0", "0-1")}
    controls = {
        t(f"{area}.first"): text_box(data_game="white", autocapitalize="words"),
        t(f"{area}.second"): text_box(data_game="black", autocapitalize="words"),
        t("send.page.result"): select(results, data_game="result"),
    }
    fields = (tag("div", tag("label", text), box, class_="field") for text, box in controls.items())
    remove = button(t("tournament.form.remove"), "remove")
    row = tag("li", tag("div", fields, remove, role="group"))
    return tag("template", row, data_name="game")


def _games_card(view: View) -> Html:
    t = view.t
    return card(
        t("send.page.games"),
        tag("p", t("send.page.games_hint"), class_="hint"),
        tag("ol", class_="typed-games", data_label=t("send.page.game", number="#")),
        error_line("games"),
        tag("p", button(t("send.page.clear"), "clear", data_confirm=t("send.page.confirm"))),
        _game_template(view),
    )


def _occasion_card(t: Language) -> Html:
    def field(name: str, kind: str) -> Html:
        box = text_box(type=kind, id=name, name=name, aria_describedby=f"{name}-found {name}-error")
        found = tag("p", class_="hint", id=f"{name}-found")
        return labelled(t(f"send.page.{name}"), name, box, found, error_line(name))

    fields = field("event", "text"), field("first_day", "date"), field("last_day", "date")
    return card(
        t("send.page.occasion"),
        tag("div", fields, class_="fields"),
        data_part="occasion",
        data_found=t("send.page.found", value="#"),
        hidden=True,
    )


def _pass_on(view: View) -> Html:
    t, settings = view.t, view.rated.settings
    download = tag("a", t("send.pass_on.download"), class_="button primary", data_part="download")
    parts: list[Content] = [
        tag("h2", t("send.pass_on.title")),
        tag("p", download, tag("span", data_part="file-name"), class_="actions"),
    ]
    contact = settings.contact.get(t.code)
    if contact or not settings.repository:
        parts += [tag("p", t("send.pass_on.contact")), paragraphs(contact)]
    if settings.repository:
        address = settings.repository.upload_page(view.published.path + RESULTS)
        upload = tag("a", t("send.pass_on.upload"), href=address, class_="button", target="_blank")
        parts += [
            tag("p", t("send.pass_on.upload_hint"), class_="notice warning"),
            tag("p", upload),
        ]
    return tag("section", parts, class_="screen-only")


def sending_page(view: View) -> Page:
    t, place = view.t, view.place(SEND)
    place.noindex = True
    place.need("tournament.css", "tournament-reading.css", "suggest.css", "send.css", "send.js")
    modes = {"file": t("send.page.from_file"), "typed": t("send.page.typed")}
    how = tag("legend", t("send.page.how")), radios("mode", modes, "file")
    working, unloaded = t("send.page.working"), t("send.page.unloaded")
    status = tag("p", role="status", data_working=working, data_unloaded=unloaded)
    widget = tag(
        "div",
        tag("fieldset", how, class_="field"),
        tag("form", file_card(t), data_mode="file"),
        tag("form", _games_card(view), data_mode="typed", hidden=True),
        runtime.status(place, view.published.path, "send"),
        tag("div", data_part="read"),
        _occasion_card(t),
        tag("div", data_part="names"),
        error_line("names"),
        tag("div", status, class_="status", data_part="status"),
        tag("div", tag("div", data_part="changes"), _pass_on(view), data_part="result"),
        file_template(t),
        class_="tournament send",
        data_state="empty",
        data_list=place.root(state_path(view.published)),
        data_version=VERSION,
        data_nobody=t("send.page.nobody"),
        **file_attributes(t),
    )
    intro = t("send.page.intro")
    return view.subpage(place, t("send.link"), intro, tag("p", intro), widget)
