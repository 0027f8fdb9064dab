"""An owner's colour, made readable on the light and on the dark page (WCAG 2, level AA)."""

Colour = tuple[int, ...]

_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
_LEAST_CONTRAST = 4.6
# From base.css, as (--card, --marked, what an accent is mixed with).
_LIGHT = ("#ffffff", "#fdf0c4", _BLACK)
_DARK = ("#1c2220", "#463b14", _WHITE)
_TINT = 0.09


def _read(colour: str) -> Colour:
    return tuple(bytes.fromhex(colour[1:]))


def _write(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def _mix(colour: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))


def _luminance(colour: Colour) -> float:
    channels = (value / 255 for value in colour)
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _ink_on(colour: Colour) -> str:
    return _write(max(_WHITE, _BLACK, key=lambda ink: _contrast(ink, colour)))


def _accent(brand: Colour, card: str, marked: str, towards: Colour) -> str:
    for percent in range(101):
        accent = _mix(brand, towards, percent / 100)
        grounds = (_read(marked), _mix(_read(card), accent, _TINT))
        if all(_contrast(accent, ground) >= _LEAST_CONTRAST for ground in grounds):
            break
    return f"--accent:{_write(accent)};--on-accent:{_ink_on(accent)}"


def stylesheet(colour: str) -> str:
    """Goes after base.css."""
    brand = _read(colour)
    dark = _accent(brand, *_DARK)
    return (
        f":root{{--brand:{colour};--on-brand:{_ink_on(brand)};{_accent(brand, *_LIGHT)}}}\n"
        "@media screen and (prefers-color-scheme:dark)"
        f"{{:root:not([data-theme=light]){{{dark}}}}}\n"
        f"@media screen{{:root[data-theme=dark]{{{dark}}}}}\n"
    )


def logo_shades(colour: str) -> tuple[str, str]:
    """The two squares of our logo, dark enough for its white curve."""
    shades = (_mix(_read(colour), _BLACK, percent / 100) for percent in range(101))
    dark = next(shade for shade in shades if _contrast(shade, _WHITE) >= _LEAST_CONTRAST)
    return _write(dark), _write(_mix(dark, _WHITE, 0.14))
