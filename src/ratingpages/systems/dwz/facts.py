"""The columns that the DWZ adds to result files and players tables."""

from collections.abc import Mapping

from ratingpages.formats.cells.plain import plain_number
from ratingpages.formats.facts import Fact, rating_and_index, rating_as
from ratingpages.systems.dwz.stored import parse_stored
from ratingpages.text.messages import msg
from ratingpages.text.typed import whole_number
from ratingpages.tools.values import INDEXES


def _dwz(text: str) -> Mapping[str, object]:
    rating, index = rating_and_index(text)
    return {"dwz": rating, "index": index} if index else {"dwz": rating}


FACTS = {
    "dwz": Fact(_dwz, rank=5, field="dwz"),
    "twz": Fact(rating_as("rating"), rank=3, guess=msg("formats.guess.twz")),
    "index": Fact(lambda text: {"index": whole_number(plain_number(text), INDEXES)}, field="index"),
    "stored": Fact(lambda text: {"stored": parse_stored(text)}),
}
