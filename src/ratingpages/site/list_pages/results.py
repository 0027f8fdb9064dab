"""How a game's result is written. web/css/lists.css gives each class a shape of its own."""

from ratingpages.render.html import escape
from ratingpages.rules.games import Kind
from ratingpages.text.language import Language

_NAMES = {1.0: "win", 0.5: "draw", 0.0: "loss"}
_PLAYED = Kind.PLAYED
_CLASSES = {1.0: " class=w", 0.5: " class=d", 0.0: " class=l"}
"""They are short, since a national list has millions of them."""


def result_class(kind: Kind, score: float | None) -> str:
    """The attribute for a game that was played, with a space in front."""
    return _CLASSES[score] if kind is _PLAYED and score is not None else ""


def result_text(t: Language, kind: Kind, score: float | None) -> str:
    if score is None or kind is Kind.BYE:
        return ""
    word = t(f"lists.result.{_NAMES[score]}")
    return escape(word if kind is Kind.PLAYED else t(f"lists.result.{kind.value}", result=word))
