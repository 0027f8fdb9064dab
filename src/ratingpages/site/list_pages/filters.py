"""The controls that choose which of a list's players are shown."""

from ratingpages.render.controls import labelled, select, text_box
from ratingpages.render.html import Html, tag
from ratingpages.site.context import compact_json
from ratingpages.site.list_pages.view import View
from ratingpages.text.catalogue import language_codes
from ratingpages.text.language import language
from ratingpages.text.typed import fold

_TOPS = (5, 10, 20, 50, 100)


def _search_box(view: View) -> Html:
    sexes = {
        fold(word): sex
        for code in language_codes()
        for sex in ("f", "m")
        for word in language(code)(f"lists.filter.words_{sex}").split()
    }
    box = text_box(
        type="search",
        id="find-player",
        placeholder=view.t("lists.filter.hint"),
        data_sexes=compact_json(sexes),
    )
    return labelled(view.t("lists.filter.label"), "find-player", box)


def _choice(view: View, name: str, labels: dict[str, str] | None) -> Html:
    """With nothing to choose it is hidden, but still there to show what an address asks for.

    `labels` is None if they are yet to come.
    """
    options = {"": view.t("listing.filter.all")} | (labels or {})
    control = select(options, id=f"choose-{name}", autocomplete="off", data_later=labels is None)
    return labelled(view.t(f"lists.head.{name}"), f"choose-{name}", control, hidden=labels == {})


def filters(view: View, *, with_clubs: bool) -> Html:
    """Without `with_clubs`, the script takes them from the rows, once it has all of those."""
    t, groups = view.t, view.published.groups
    categories = {category.name: t.say(category.label) for category in groups.categories}
    controls = tag(
        "div",
        _search_box(view),
        _choice(view, "category", categories),
        _choice(view, "club", {name: name for name in groups.clubs} if with_clubs else None),
        class_="choosing screen-only",
    )
    status = tag(
        "p",
        class_="hint",
        role="status",
        data_found=t("lists.filter.found", number="#"),
        data_none=t("lists.filter.none"),
        data_empty=t("listing.filter.empty"),
        data_top=t("listing.filter.top", number="#"),
        data_ranks=t("listing.filter.ranks", group="#"),
    )
    return tag("div", controls, status, class_="list-filter")


def embed_options(view: View) -> Html:
    t = view.t
    tops = {str(top): t("listing.filter.top", number=top) for top in _TOPS}
    control = select({"": t("listing.filter.all")} | tops, id="embed-top", name="top")
    names = {name: t(f"ranking.theme.{name}") for name in ("light", "dark")}
    theme = select({"": t("ranking.theme.device")} | names, id="embed-theme", name="theme")
    return tag(
        "div",
        labelled(t("lists.head.players"), "embed-top", control),
        labelled(t("ranking.theme.label"), "embed-theme", theme),
        tag("p", t("listing.filter.embed_hint"), class_="hint"),
        class_="embed-options",
    )
