"""The stylesheets and scripts that pages ask for by name."""

import re
from importlib.resources import files
from pathlib import Path

from ratingpages.site import colours
from ratingpages.site.scripts import link_script

WEB = Path(__file__).parents[1] / "web"

_RULE = re.compile(r"([^{}]+)\{[^{}]*\}")
_MATERIALS_FRAME = re.compile(
    r"(?<!:not\()\.md-(?:nav|search|header|sidebar|source|tabs|version|select|footer|top|path"
    r"|banner|consent|feedback|post|author|pagination|social|copyright|clipboard)(?![a-z])"
)
"""Material's own menus, search and blog. Our frame takes their place on every page."""


def _if_of_use(rule: re.Match[str]) -> str:
    return "" if all(map(_MATERIALS_FRAME.search, rule[1].split(","))) else rule[0]


def _material_stylesheet() -> str:
    """Material typesets the prose. In a cascade layer, it yields to every rule of ours."""
    folder = Path(str(files("material") / "templates" / "assets" / "stylesheets"))
    css = next(folder.glob("main.*.min.css")).read_text(encoding="utf-8")
    css = re.sub(r'@charset "[^"]*";|/\*# sourceMappingURL=.*', "", css)
    css = re.sub(r'url\("data:[^"]*"\)', "none", css)  # icons, which no page shows
    css = _RULE.sub(_if_of_use, css)
    return f"@layer material{{{css}}}\n"


def asset_source(name: str, colour: str | None = None) -> str:
    """`x.css` is web/css/x.css, `x.js` is web/js/pages/x.js, `x-worker.js` is in js/workers.

    A system adds to a stylesheet with a file of the same name among its pages.
    """
    if name.endswith(".js"):
        return link_script(WEB / "js" / ("workers" if "worker" in name else "pages") / name)
    sheets = (WEB / "css" / name, *sorted(WEB.parent.glob(f"systems/*/pages/{name}")))
    css = "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    if name == "base.css":
        parts = (WEB / "css" / part for part in ("frame.css", "components.css"))
        css = _material_stylesheet() + css + "".join(p.read_text(encoding="utf-8") for p in parts)
        return css + colours.stylesheet(colour) if colour else css
    return css
