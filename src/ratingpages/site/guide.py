"""The keeper's guide at start/: its commands, and the starter files that it offers."""

from ratingpages.render.controls import button, copy_status, details
from ratingpages.render.html import Html, tag
from ratingpages.site.context import Place
from ratingpages.site.sections import GUIDE
from ratingpages.site.starter import starter_files, starter_list, workflow
from ratingpages.site.wheel import WHEEL, archive, wheel
from ratingpages.text.language import Language, language


def commands(t: Language, windows: bool) -> dict[str, list[str]]:
    """The lines to type, for each step. They need no activated environment."""
    python, folder = ("py", ".venv\\Scripts\\") if windows else ("python3", ".venv/bin/")
    ours = folder + "ratingpages {} club --lang " + t.code
    return {
        "install": [f"{python} -m venv .venv", f"{folder}pip install {WHEEL}"],
        "new": [ours.format("new")],
        "look": [ours.format("check"), ours.format("serve")],
        "build": [ours.format("build") + " --url https://example.org/ratings/"],
        "update": [f"{folder}pip install --force-reinstall {WHEEL}"],
    }


def starter_archive(t: Language) -> bytes:
    """Without the files whose names begin with a dot, which a file manager may not show."""
    files = starter_files(t, t("start.site_name")) | starter_list(t)
    return archive({path: data for path, data in files.items() if not path.startswith(".")})


def macros(place: Place) -> dict[str, object]:
    if place.path != GUIDE:
        return {}
    # Whoever follows the guide has no file yet for one of this site's own languages.
    site = place.site
    t = language(site.settings.own_languages.prose_language(place.t.code))
    place.noindex = not site.settings.has_manual
    place.need("guide.css", "guide.js")

    def code(text: str, **attributes: object) -> Html:
        return tag("pre", tag("code", text), translate="no", **attributes)

    def typed(step: str) -> Html:
        def block(windows: bool) -> Html:
            name = "Windows" if windows else "macOS, Linux"
            lines = "\n".join(commands(t, windows)[step])
            return tag("figure", tag("figcaption", name), code(lines, data_system=name))

        return tag("div", block(windows=True), block(windows=False), class_="commands")

    def starter_link(text: str) -> Html:
        site.write(place.address + "starter.zip", starter_archive(t))
        return tag("a", text, href="starter.zip", download=True)

    def wheel_link(text: str) -> Html:
        site.write(GUIDE + WHEEL, wheel())
        return tag("a", text, href=place.root(GUIDE + WHEEL), download=True)

    def workflow_box(name: str) -> Html:
        copy = button(place.t("start.copy", file=name), hidden=True)
        text = details(name, code(workflow(name, t)))
        return tag("div", tag("p", copy, " ", copy_status(place.t)), text, class_="workflow")

    return {
        "typed": typed,
        "starter_link": starter_link,
        "wheel_link": wheel_link,
        "workflow": workflow_box,
        "manual": place.root(site.prefix("en") + "manual/") if site.settings.has_manual else None,
    }
