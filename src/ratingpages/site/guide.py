"""The keeper's guide at start/: its commands, and the starter files that it offers."""

import re
from io import BytesIO
from zipfile import ZipFile, ZipInfo

from ratingpages.render.html import Html, tag
from ratingpages.site.context import Place, Site
from ratingpages.site.sections import GUIDE
from ratingpages.site.starter import installed_from, starter_files, starter_list, workflow
from ratingpages.text.language import Language

_LOCAL_COPY = "./ratingpages"
_ON_GITHUB = re.compile(r"git\+(https://github\.com/[\w.-]+/[\w.-]+?)(?:\.git)?/?")
_PUBLIC = re.compile(r"(git\+)?https://[\w.:-]+/[\w./@%+-]*")


def public_source(site: Site) -> str | None:
    """Where anyone can install ratingpages from. A folder or a password must not be published."""
    source = site.settings.install_from or installed_from() or ""
    if on_github := _ON_GITHUB.fullmatch(source):
        return f"{on_github[1]}/archive/refs/heads/main.zip"  # This needs no git.
    return source if _PUBLIC.fullmatch(source) else None


def commands(t: Language, source: str | None, windows: bool) -> dict[str, list[str]]:
    """The lines to type, for each step. They need no activated environment."""
    python, folder = ("py", ".venv\\Scripts\\") if windows else ("python3", ".venv/bin/")
    ours = folder + "ratingpages {} club --lang " + t.code
    return {
        "install": [f"{python} -m venv .venv", f"{folder}pip install {source or _LOCAL_COPY}"],
        "new": [ours.format("new")],
        "look": [ours.format("check"), ours.format("serve")],
        "build": [ours.format("build") + " --url https://example.org/ratings/"],
        "update": [f"{folder}pip install --force-reinstall {source or _LOCAL_COPY}"],
    }


def starter_archive(t: Language, source: str | None) -> bytes:
    """Without the files whose names begin with a dot, which a file manager may not show."""
    files = starter_files(t, t("start.site_name"), source) | starter_list(t)
    archive = BytesIO()
    with ZipFile(archive, "w") as packed:
        for path, content in files.items():
            if not path.startswith("."):
                entry = ZipInfo(path)  # Its fixed date keeps the bytes the same.
                entry.create_system, entry.external_attr = 3, 0o100644 << 16
                packed.writestr(entry, content)
    return archive.getvalue()


def macros(place: Place) -> dict[str, object]:
    if place.path != GUIDE:
        return {}
    site, t = place.site, place.t
    source = site.once(public_source)
    place.noindex = not site.settings.has_manual
    place.need("guide.css", "guide.js")

    def code(text: str, **attributes: object) -> Html:
        return tag("pre", tag("code", text), translate="no", **attributes)

    def typed(step: str) -> Html:
        def block(windows: bool) -> Html:
            name = "Windows" if windows else "macOS, Linux"
            lines = "\n".join(commands(t, source, windows)[step])
            return tag("figure", tag("figcaption", name), code(lines, data_system=name))

        return tag("div", block(windows=True), block(windows=False), class_="commands")

    def starter_link(text: str) -> Html:
        site.write(place.address + "starter.zip", starter_archive(t, source))
        return tag("a", text, href="starter.zip", download=True)

    def workflow_box() -> Html:
        copy = tag("button", t("start.copy"), type="button", class_="button", hidden=True)
        status = tag(
            "span",
            role="status",
            data_copied=t("hosting.embed.copied"),
            data_selected=t("hosting.embed.selected"),
        )
        text = tag("details", tag("summary", "pages.yml"), code(workflow(t)))
        return tag("div", tag("p", copy, " ", status), text, class_="workflow")

    return {
        "source": source,
        "typed": typed,
        "starter_link": starter_link,
        "workflow": workflow_box,
        "manual": place.root(site.prefix("en") + "manual/") if site.settings.has_manual else None,
    }
