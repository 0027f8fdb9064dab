"""The DWZ of the Deutscher Schachbund."""

from ratingpages.registry import System

SYSTEM = System(
    name="dwz",
    section="dwz",
    position=2,
    calculators={"dwz": "calculators.new_dwz", "dwz-uplift": "calculators.uplift"},
    menu={
        "dwz/calculator/": "calculator",
        "dwz/uplift/": "uplift",
        "dwz/table/": "table",
        "dwz/": "explained",
    },
    operations={"members": "members"},
)
