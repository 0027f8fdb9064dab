"""The DWZ calculator's panel for picking players by name, and the owner's club list."""

from ratingpages.formats.dwz_list import read_dwz_list
from ratingpages.formats.source import MAX_BYTES
from ratingpages.formats.spreadsheet import write_csv
from ratingpages.render.html import Html, tag
from ratingpages.site.calculators.controls import button
from ratingpages.site.context import Place, Site
from ratingpages.text.language import language


def club_list(site: Site) -> str | None:
    """The owner's list, cut down to the columns that the calculator fills in."""
    path = site.settings.dwz_list
    if path is None or "dwz" not in site.settings.systems:
        return None
    members = read_dwz_list(path.read_bytes(), path.name)
    rows = [(m.name, m.dwz, m.dwz_index, m.birth_year, m.fide_rating) for m in members]
    header = ("Spielername", "DWZ", "Index", "Geburtsjahr", "FIDE-Elo")
    return write_csv([header, *rows], language("de"))


def _search_box(name: str, label: str) -> Html:
    box = tag("input", type="text", id=f"find-{name}", autocomplete="off", spellcheck="false")
    return tag("div", tag("label", label, for_=f"find-{name}"), box, class_="field")


def panel(place: Place) -> Html:
    t, club = place.t, place.site.once(club_list)
    place.need("suggest.css")
    boxes = (_search_box(name, t(f"members.find_{name}")) for name in ("me", "opponent"))
    file = tag("input", type="file", class_="visually-hidden")
    return tag(
        "details",
        tag("summary", t("members.title")),
        tag("div", boxes, class_="fields finders", hidden=not club),
        tag("p", class_="hint state", role="status"),
        tag("p", class_="error", role="alert"),
        tag(
            "div",
            tag("label", t("members.open"), file, class_="button"),
            button(t("members.forget"), "forget", hidden=True),
            class_="actions",
        ),
        tag("textarea", rows=1, aria_label=t("members.paste"), placeholder=t("members.paste")),
        tag("p", t("members.hint"), class_="hint"),
        class_="members",
        open=bool(club),
        data_club=club and place.root(place.site.publish("club.csv", club)),
        data_most_bytes=MAX_BYTES,
        **{
            f"data_{key}": t(f"members.{key}")
            for key in ("club_name", "pasted", "reading", "unsaved", "failed", "too_large", "none")
        },
    )
