"""The site's pictures: its logo, the icon on a phone, and the one in link previews."""

import struct
from typing import NamedTuple

from ratingpages.site.assets import WEB
from ratingpages.site.colours import logo_shades
from ratingpages.site.context import Site

OUR_COLOUR = "#14594a"
_OUR_SHADES = (OUR_COLOUR, "#1f7562")
_SMALLEST_ICON = 144


class Pictures(NamedTuple):
    logo: str
    icon: str
    """A square PNG, as phones and messengers take no SVG."""
    icon_side: int
    preview: str


def _icon_side(data: bytes) -> int | None:
    """The side of a square PNG that is large enough for a home screen."""
    if not data.startswith(b"\x89PNG") or len(data) < 24:
        return None
    width, height = struct.unpack_from(">II", data, 16)
    return int(width) if width == height >= _SMALLEST_ICON else None


def _our_logo(colour: str | None) -> str:
    svg = (WEB / "logo.svg").read_text(encoding="utf-8")
    for ours, theirs in zip(_OUR_SHADES, logo_shades(colour) if colour else (), strict=False):
        svg = svg.replace(ours, theirs)
    return svg


def pictures(site: Site) -> Pictures:
    """Use it through `site.once`."""
    file = site.settings.logo
    suffix = file.suffix.lower() if file else ".svg"
    data = file.read_bytes() if file else _our_logo(site.settings.colour).encode()
    logo = site.publish(f"logo{suffix}", data)
    if side := _icon_side(data):
        return Pictures(logo, logo, side, logo)
    data = (WEB / "icon.png").read_bytes()
    icon = site.publish("icon.png", data)
    return Pictures(logo, icon, _icon_side(data) or 0, icon if suffix == ".svg" else logo)
