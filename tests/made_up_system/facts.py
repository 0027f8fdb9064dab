"""The column that the ladder adds to result files and players tables."""

from ratingpages.systems.ladder.rules import STAKES

from ratingpages.formats.facts import Fact
from ratingpages.text.typed import one_of

_belt = one_of(tuple(STAKES))

FACTS = {"belt": Fact(lambda text: {"belt": _belt(text)}, field="belt")}
