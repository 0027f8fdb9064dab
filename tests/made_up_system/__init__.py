"""A made-up system: a game's stake depends on the belt, and winning all games brings a bonus."""

from ratingpages.registry import System

SYSTEM = System(
    name="ladder",
    section="ladder",
    position=4,
    calculators={"ladder": "calculator"},
    menu={"ladder/": "calculator", "ladder/table/": "table"},
)
