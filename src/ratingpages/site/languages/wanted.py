"""What a language's file may hold: the keys, their placeholders, and the words for columns."""

from collections.abc import Iterable
from functools import cache
from string import Formatter

from ratingpages.formats.layouts.game_columns import meaning
from ratingpages.formats.words import GAME_COLUMNS, PLAYER_COLUMNS
from ratingpages.text.cldr import plural_forms
from ratingpages.text.own_languages import counted_messages, message_of
from ratingpages.text.shipped import SHIPPED, shipped_messages

COLUMNS = "columns."
"""The keys of the words for columns begin so."""

_CONVENTIONS = ("name", "decimal_mark", "percent", "list_separator", "date", "months")
CONVENTIONS = tuple(f"language.{name}" for name in _CONVENTIONS)
"""They come from CLDR unless the file gives them."""


def column_keys() -> list[str]:
    """The fields whose name is itself a heading that the readers know."""
    fields = (field for field in (*GAME_COLUMNS, *PLAYER_COLUMNS) if meaning(field) == ("", field))
    return [COLUMNS + field for field in ("white", "black", *fields)]


def message_keys(like: str) -> list[str]:
    """With the plural forms of the language `like`."""
    messages = dict.fromkeys(map(message_of, shipped_messages("en")))
    keys = []
    for message in (own for own in messages if not own.startswith("language.")):
        is_counted = message in counted_messages()
        keys += [f"{message}.{form}" for form in plural_forms(like)] if is_counted else [message]
    return keys


def english(key: str) -> str:
    messages = shipped_messages("en")
    return messages[key] if key in messages else messages[f"{message_of(key)}.other"]


def placeholders(text: str) -> set[str]:
    """As they are written, with all between the braces. Raises ValueError for a lone brace."""
    return {
        "{" + name + f"!{conversion}" * bool(conversion) + f":{spec}" * bool(spec) + "}"
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def _shipped_texts(message: str) -> Iterable[str]:
    key = f"{message}.other" if message in counted_messages() else message
    return (shipped_messages(code)[key] for code in SHIPPED if key in shipped_messages(code))


@cache
def _placeholders_of(message: str) -> tuple[set[str], set[str]]:
    used = list(map(placeholders, _shipped_texts(message)))
    return set.intersection(*used), set.union(*used)


def needed_and_allowed(key: str, like: str) -> tuple[set[str], set[str]]:
    """A text needs the placeholders that all our languages have, and may have any of theirs."""
    if key == "language.date":
        return {"{year}", "{day}"}, {"{year}", "{day}", "{month}", "{month_name}"}
    if key in CONVENTIONS:
        return ({"{}"}, {"{}"}) if key == "language.percent" else (set(), set())
    needed, allowed = _placeholders_of(message := message_of(key))
    if message == key:
        return needed, allowed
    # The form for one count alone may spell that count out, as in "a game".
    counts = plural_forms(like)[key.rpartition(".")[2]]
    is_spelt_out = len([count for count in counts if count == int(count)]) == 1
    return needed - {"{count}"} if is_spelt_out else needed, allowed | {"{count}"}
