"""The ratings of US Chess."""

from ratingpages.registry import System

SYSTEM = System(
    name="uschess",
    section="uschess",
    position=4,
    calculators={"uschess": "calculators.estimate"},
    menu={
        "uschess/calculator/": "calculator",
        "uschess/table/": "table",
        "uschess/": "explained",
    },
)
