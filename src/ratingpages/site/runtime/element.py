"""The elements that tell a page's scripts what to load, and show how Python's start goes."""

import json
from collections.abc import Sequence

from ratingpages.render.controls import button
from ratingpages.render.html import Html, tag
from ratingpages.site.context import Place
from ratingpages.site.runtime.files import downloads, published, startup_assets
from ratingpages.site.runtime.packs import packs_for
from ratingpages.site.sections import offered
from ratingpages.text.language import Language
from ratingpages.tools.registry import all_tools

_PAGES = (*(tool.page for tool in all_tools().values()), "tournament/")
_STATES = ("loading", "fetching", "ready")
_FAILURES = ("file", "browser", "policy", "download", "crash")


def _setup(place: Place, operation: str, systems: Sequence[str]) -> str:
    site, lang = place.site, place.t.code
    files = {
        key: {"path": path, "size": site.once(downloads)[key].size}
        for key, path in site.once(published).items()
    }
    packs = packs_for(operation, lang, *systems)
    setup = {"operation": operation, "lang": lang, "files": files, "packs": packs}
    return json.dumps(setup, separators=(",", ":"))


def _state(t: Language) -> Html:
    """Unseen copies of all its texts keep the line as high as the longest one needs."""
    texts = {f"data_{state}": t(f"runtime.{state}") for state in _STATES}
    spacers = (tag("span", text, aria_hidden="true") for text in texts.values())
    return tag("p", tag("span", role="status", **texts), spacers, class_="python-state")


def _failure(t: Language, table: Html | None) -> Html:
    texts = {f"data_{why}": t(f"runtime.failed.{why}") for why in _FAILURES}
    return tag(
        "div",
        tag("p", role="alert", **texts),
        tag("p", button(t("runtime.retry")), table, class_="actions"),
        class_="notice warning python-failure",
    )


def status(
    place: Place, table_path: str | None, operation: str = "calculate", systems: Sequence[str] = ()
) -> Html:
    """The element for `startPython`, which gets `operation` ready and shows how that goes.

    The calculators of `systems` come with the start. Any other is fetched when it is asked for.
    """
    t = place.t
    place.need("runtime.css")
    launch, setup = place.root(place.site.asset("launch.js")), _setup(place, operation, systems)
    place.first_script = tag("script", src=launch, data_python=setup)
    table = None
    if table_path and offered(place.site.settings, table_path):
        table = tag("a", t("runtime.table"), href=place.link(table_path))
    return tag(
        "div",
        _state(t),
        tag("progress", max=100, value=0, aria_label=t("runtime.progress")),
        _failure(t, table),
        tag("noscript", tag("p", t("runtime.no_script"), " ", table, class_="notice")),
        class_="python screen-only",
        tabindex=-1,
    )


def prefetch_head(place: Place) -> Html:
    """For prefetch.js. All paths are from the site's root."""
    prefix = place.site.prefix(place.t.code)
    return tag(
        "meta",
        name="python-prefetch",
        content=" ".join(startup_assets(place.site, place.t.code)),
        data_pages=" ".join(prefix + page for page in _PAGES),
    )
