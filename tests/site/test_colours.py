import re

from hypothesis import example, given
from hypothesis import strategies as st

from ratingpages.site.assets import WEB
from ratingpages.site.colours import stylesheet

BASE = (WEB / "css" / "base.css").read_text(encoding="utf-8")


def contrast(*colours):
    def luminance(colour):
        digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
        linear = (
            c / 3294.6 if c <= 10 else ((c + 14.025) / 269.025) ** 2.4
            for c in bytes.fromhex(digits)
        )
        return sum(c * w for c, w in zip(linear, (0.2126, 0.7152, 0.0722), strict=True)) + 0.05

    return max(map(luminance, colours)) / min(map(luminance, colours))


def light_and_dark(css, name):
    return re.findall(rf"--{name}: ?(#\w+)", css)[:2]


def test_the_measure_gives_the_published_ratios():
    assert round(contrast("#000", "#fff"), 2) == 21
    assert round(contrast("#767676", "#fff"), 2) == 4.54


@given(st.binary(min_size=3, max_size=3).map(lambda rgb: f"#{rgb.hex()}"))
@example("#ffffff")
@example("#000000")
@example("#ffff00")
@example("#0000ff")
def test_any_colour_reads_on_every_ground_of_the_stylesheet(colour):
    css = stylesheet(colour)
    accents = light_and_dark(css, "accent")
    for name, source in (("paper", BASE), ("card", BASE), ("marked", BASE), ("on-accent", css)):
        for accent, ground in zip(accents, light_and_dark(source, name), strict=True):
            assert contrast(accent, ground) >= 4.5
    assert contrast(colour, *light_and_dark(css, "on-brand")) >= 4.5


def test_a_colour_that_reads_well_is_kept():
    assert light_and_dark(stylesheet("#8a1538"), "accent")[0] == "#8a1538"
