"""The DWZ calculator's panel for picking players by name, and the owner's club list."""

from datetime import date

from ratingpages.formats.containers.source import MAX_BYTES
from ratingpages.formats.spreadsheet import Cell, write_csv
from ratingpages.render.controls import (
    button,
    details,
    error_line,
    file_button,
    labelled,
    text_area,
    text_box,
)
from ratingpages.render.html import Html, tag
from ratingpages.site.context import Place, Site
from ratingpages.site.list_pages.view import rated_lists
from ratingpages.systems.dwz.member_list import read_members
from ratingpages.systems.dwz.members import published_age
from ratingpages.text.language import language
from ratingpages.text.messages import Problem, msg


def club_list(site: Site) -> str | None:
    """The owner's list as it is published: with no year of birth, and nobody who is hidden."""
    path = site.settings.dwz_list
    if path is None or "dwz" not in site.settings.systems:
        return None
    hidden_names = site.once(rated_lists).hidden_names
    rows: list[tuple[Cell, ...]] = [("Spielername", "DWZ", "Index", "Altersklasse", "FIDE-Elo")]
    for member in read_members(path.read_bytes(), path.name):
        if hidden_names.hide(member.name, member.fide_id):
            left_out = msg("people.left_out", name=member.name)
            warning = msg("lists.check.warning", problem=left_out)
            site.tell(Problem(warning, None, path.name, member.row))
        else:
            group = published_age(member.birth_year, date.today().year)
            rows.append((member.name, member.dwz, member.dwz_index, group, member.fide_rating))
    return write_csv(rows, language("de"))


def _search_box(name: str, label: str) -> Html:
    return labelled(label, f"find-{name}", text_box(id=f"find-{name}"))


def panel(place: Place) -> Html:
    t, club = place.t, place.site.once(club_list)
    place.need("suggest.css")
    boxes = (_search_box(name, t(f"members.find_{name}")) for name in ("me", "opponent"))
    forget = button(t("members.forget"), "forget", hidden=True)
    texts = ("club_name", "pasted", "reading", "unsaved", "failed", "too_large", "none")
    return details(
        t("members.title"),
        tag("div", boxes, class_="fields finders", hidden=not club),
        tag("p", class_="hint state", role="status"),
        error_line(role="alert"),
        tag("div", file_button(t("members.open")), forget, class_="actions"),
        text_area(rows=1, aria_label=t("members.paste"), placeholder=t("members.paste")),
        tag("p", t("members.hint"), class_="hint"),
        class_="members",
        open=bool(club),
        data_club=club and place.root(place.site.publish("club.csv", club)),
        data_most_bytes=MAX_BYTES,
        **{f"data_{key}": t(f"members.{key}") for key in texts},
    )
