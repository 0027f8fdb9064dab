"""A made-up system: a win brings ten points and a loss costs them, settled after each event."""

from ratingpages.registry import System

SYSTEM = System(
    name="ladder",
    section="ladder",
    position=4,
    calculators={"ladder": "calculator"},
    menu={"ladder/": "calculator", "ladder/table/": "table"},
)
