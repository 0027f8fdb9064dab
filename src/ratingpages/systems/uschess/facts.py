"""The columns that US Chess adds to result files and players tables."""

from collections.abc import Callable, Mapping

from ratingpages.formats import words
from ratingpages.formats.cells.plain import is_blank, plain_number
from ratingpages.formats.facts import Fact, rating_as
from ratingpages.systems.uschess.notation import FLOORS, read_written
from ratingpages.text.catalogue import read_words
from ratingpages.text.messages import InputError, msg
from ratingpages.text.typed import excerpt, whole_number
from ratingpages.tools.values import GAME_COUNTS

_HISTORIES = words.lookup(read_words("players")["history"])


def _written(text: str) -> Mapping[str, object]:
    """It stays text, so that the sending page can pass it on whole."""
    text = "Unrated" if is_blank(text) else plain_number(text)
    read_written(text)
    return {"uschess": text}


def _whole(name: str, allowed: range) -> Callable[[str], Mapping[str, object]]:
    return lambda text: {name: whole_number(plain_number(text), allowed)}


def _history(text: str) -> Mapping[str, object]:
    if history := _HISTORIES.get(words.key(text)):
        return {"history": history}
    raise InputError(msg("uschess.error.history", value=excerpt(text)))


FACTS = {
    # With no rank it is never a file's main rating, so no other system takes it for its own.
    "uschess": Fact(_written, field="uschess", takes_zero=True),
    "earlier_games": Fact(_whole("earlier_games", GAME_COUNTS), takes_zero=True),
    "floor": Fact(_whole("floor", FLOORS)),
    "history": Fact(_history),
    "cfc_rating": Fact(rating_as("cfc_rating")),
}
