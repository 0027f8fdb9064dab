"""Chess and xiangqi ratings: FIDE Elo, the DWZ, US Chess and xiangqi Elo.

The names in `__all__` are the public interface. The modules below are internal.
"""

from typing import TYPE_CHECKING, Any

from ratingpages.text.messages import InputError

if TYPE_CHECKING:
    from ratingpages.evaluation.files import rate

__all__ = ["InputError", "__version__", "calculate", "rate"]
__version__ = "0.1.0"


def calculate(tool: str, /, *, lang: str = "en", **fields: object) -> dict[str, Any]:
    """Run a calculator, and return what `ratingpages calc TOOL --json` prints.

    Raises InputError for bad input. `lang` is the language of the result's sentences.
    """
    from ratingpages.text.language import language
    from ratingpages.tools.registry import run

    return run(tool, fields, language(lang)).as_json()


def __getattr__(name: str) -> object:
    """`rate` brings the file readers with it, so it is imported only when it is asked for."""
    if name != "rate":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from ratingpages.evaluation.files import rate

    return rate
