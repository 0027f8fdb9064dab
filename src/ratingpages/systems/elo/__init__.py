"""Plain Elo, which the site presents for xiangqi."""

from ratingpages.registry import System

SYSTEM = System(
    name="elo",
    section="xiangqi",
    position=3,
    calculators={"xiangqi": "calculators.xiangqi"},
    menu={"xiangqi/calculator/": "calculator", "xiangqi/table/": "table", "xiangqi/": "explained"},
    default=True,
)
