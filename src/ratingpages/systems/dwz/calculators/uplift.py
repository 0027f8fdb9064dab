"""`dwz-uplift`: what a DWZ became on the day of the reform."""

from ratingpages.render.report import Block, Report, Steps
from ratingpages.rules.dwz import uplift as rule
from ratingpages.rules.dwz.editions import EDITIONS
from ratingpages.systems.dwz.calculators import common, new_dwz
from ratingpages.text.language import Language
from ratingpages.tools import working
from ratingpages.tools.tool import Request, Tool


def _step(old: int, new: int, t: Language) -> str:
    if old <= rule.FLAT_UNTIL:
        return t("dwz.uplift.flat", until=rule.FLAT_UNTIL, gain=rule.FLAT_GAIN)
    if old <= rule.SLOPE_UNTIL:
        return t("dwz.uplift.slope", slope=rule.SLOPE, old=old, offset=rule.OFFSET, new=new)
    return t("dwz.uplift.none", above=rule.SLOPE_UNTIL)


def run(request: Request, t: Language) -> Report:
    old = request["rating"].rating
    index, notes = new_dwz.given_index(request, t)
    new = rule.uplift(old)
    new_index = index + rule.INDEX_GAIN if index and new else None
    blocks: list[Block] = [*notes]
    if new:
        blocks.append(Steps([_step(old, new, t), t("dwz.uplift.index", gain=rule.INDEX_GAIN)]))
    return Report(
        [
            working.new_rating_figure(new, old, t, "new_dwz"),
            working.whole_figure("new_index", new_index, t),
        ],
        blocks,
        {"edition": EDITIONS[0].start.isoformat()},
        common.edition_text(EDITIONS[0], t),
        None if new else ("unknown", t("dwz.uplift.unknown", rating=rule.KNOWN_FROM)),
    )


TOOL = Tool(
    "dwz-uplift",
    "dwz/uplift/",
    (new_dwz.RATING._replace(label="old_dwz", required=True), new_dwz.INDEX),
    {"rating": "1600", "index": "25"},
    run,
)
