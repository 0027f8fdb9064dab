"""The element that shows how Python's start goes, and tells python.js what to load."""

import json

from ratingpages.render.html import Html, tag
from ratingpages.site.context import Place
from ratingpages.site.runtime.files import downloads, published
from ratingpages.site.runtime.packs import packs_for
from ratingpages.site.sections import offered

# Why Python did not start or answer. python.js shows one of them.
_FAILURES = ("file", "browser", "policy", "download", "crash")


def status(place: Place, table_path: str, operation: str = "calculate") -> Html:
    """The element for `startPython`, which gets `operation` ready and shows how that goes."""
    site, t = place.site, place.t
    place.need("runtime.css")
    files = {
        key: {"path": path, "size": site.once(downloads)[key].size}
        for key, path in site.once(published).items()
    }
    packs = packs_for(operation, t.code)
    setup = {"operation": operation, "lang": t.code, "files": files, "packs": packs}
    table = offered(site.settings, table_path) and tag(
        "a",
        t("runtime.table"),
        href=place.link(table_path),
        target="_blank" if place.bare else None,
    )
    texts = (tag("span", t(f"runtime.{state}"), data_when=state) for state in ("loading", "ready"))
    failure = tag(
        "div",
        tag("p", role="alert", **{f"data_{why}": t(f"runtime.failed.{why}") for why in _FAILURES}),
        tag(
            "p",
            tag("button", t("runtime.retry"), type="button", class_="button"),
            table or None,
            class_="actions",
        ),
        class_="notice warning python-failure",
    )
    return tag(
        "div",
        tag("p", texts, role="status", class_="python-state"),
        tag("progress", max=100, value=0, aria_label=t("runtime.loading")),
        failure,
        tag("noscript", tag("p", t("runtime.no_script"), " ", table or None, class_="notice")),
        class_="python screen-only",
        data_python=json.dumps(setup, separators=(",", ":")),
    )
