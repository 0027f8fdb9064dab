"""How a language forms plurals and writes dates and numbers, from Unicode's CLDR through Babel.

The answers are messages, so the browser needs neither Babel nor another language's data.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.dates import format_date, tokenize_pattern
from babel.numbers import get_decimal_symbol

from ratingpages.text.shipped import FORMS

_COUNTS = (*range(1, 200), 0, 0.5, 1.5, 0.1, 1_000, 1_000_000)
_RELATION = re.compile(r"(?<= in )[0-9.,]+")
# We write a count with no trailing zeros and no exponent, so some of CLDR's operands are alike.
_IN_PYTHON = {"mod": "%", "w": "v", "t": "f", "e": "0", "c": "0"}
_DATE_FIELDS = {"y": "year", "d": "day", "M": "month"}


@cache
def find_locale(code: str) -> Locale | None:
    """A region that CLDR does not have for the language, as in cs-AT, makes no difference."""
    parts = code.split("-")
    for end in range(len(parts), 0, -1):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse("_".join(parts[:end]))
    return None


def _locale(code: str) -> Locale:
    return find_locale(code) or Locale("en")


@cache
def plural_forms(code: str) -> dict[str, list[float]]:
    """The language's forms, each with some of the counts that take it."""
    rule = _locale(code).plural_form
    forms = (form for form in FORMS if form in rule.tags or form == "other")
    return {form: [count for count in _COUNTS if rule(count) == form] for form in forms}


def _plural_rule(locale: Locale) -> str:
    """A Python expression that gives the form's name. CLDR's own syntax is nearly that."""

    def numbers(listed: re.Match[str]) -> str:
        ranges = (own.partition("..") for own in listed[0].split(","))
        items = (f"*range({first},{int(last) + 1})" if last else first for first, _, last in ranges)
        return f"[{','.join(items)}]"

    rules = locale.plural_form.rules
    tests = {form: _RELATION.sub(numbers, rules[form]) for form in FORMS if form in rules}
    choices = "".join(f"'{form}' if {test} else " for form, test in tests.items())
    return re.sub(r"\w+", lambda word: _IN_PYTHON.get(word[0], word[0]), choices) + "'other'"


def _date(locale: Locale) -> tuple[str, str]:
    """The message for a date, and the months' names as they stand in it."""
    template, months = "", "MMMM"
    for _, value in tokenize_pattern(locale.date_formats["long"].pattern):
        if isinstance(value, str):
            template += value
        elif value[0] in "ML" and value[1] > 2:
            template, months = template + "{month_name}", value[0] * value[1]
        elif value[0] in _DATE_FIELDS:
            template += f"{{{_DATE_FIELDS[value[0]]}{':02' * (value[1] == 2)}}}"
        else:  # The era is the same for all our dates.
            template += format_date(date(2000, 1, 1), value[0] * value[1], locale)
    names = (format_date(date(2000, month, 1), months, locale) for month in range(1, 13))
    return template, "|".join(names)


@cache
def conventions(code: str) -> Mapping[str, str]:
    locale = _locale(code)
    name, (template, months) = locale.display_name or code, _date(locale)
    percent = locale.percent_formats[None].pattern.partition(";")[0]
    return {
        "language.name": name[:1].title() + name[1:],
        "language.plural": _plural_rule(locale),
        "language.decimal_mark": "," if get_decimal_symbol(locale) == "," else ".",
        "language.percent": re.sub(r"[#,0]+", "{}", percent),
        "language.list_separator": locale.list_patterns["standard"]["middle"].format("", ""),
        "language.date": template,
        "language.months": months,
    }
