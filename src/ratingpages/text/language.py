"""A language: its messages, plural forms, and how it writes numbers and dates."""

from collections.abc import Mapping
from datetime import date
from fractions import Fraction
from functools import cache, lru_cache

from ratingpages.rules.rounding import round_scaled
from ratingpages.text.catalogue import language_codes, read_catalogue, read_cldr
from ratingpages.text.messages import InputError, Message, Problem, msg

Number = int | float | Fraction


@lru_cache(maxsize=4096)
def _plural_form(rule: str, whole: str, decimals: str) -> str:
    # The rule is made by `cldr.py`, and never typed. These are CLDR's names for a number's parts.
    n, i, v, f = float(f"{whole}.{decimals}"), int(whole), len(decimals), int(decimals or 0)
    return str(eval(rule, {"n": n, "i": i, "v": v, "f": f}))


class Language:
    """Call it with a key to get plain text. Escaping is left to whoever writes HTML."""

    def __init__(self, code: str, messages: Mapping[str, str]) -> None:
        self.code = code
        self.messages = messages
        self._decimal_mark = messages["language.decimal_mark"]

    def _convention(self, key: str) -> str:
        return self.messages.get(key) or read_cldr(self.code)[key]

    def __call__(self, key: str, /, **values: object) -> str:
        """The message `key`. One with plural forms picks its form by the value `count`."""
        template = self.messages.get(key)
        if template is None:
            count = values.get("count")
            if not isinstance(count, Number):
                raise KeyError(key)
            # A message that is borrowed from another language comes with that one's rule.
            rule = self.messages.get(f"{key}.plural") or self._convention("language.plural")
            whole, _, decimals = self.say(abs(count)).partition(self._decimal_mark)
            template = self.messages[f"{key}.{_plural_form(rule, whole, decimals)}"]
        return template.format_map({name: self.say(value) for name, value in values.items()})

    def say(self, value: object) -> str:
        """A message, number, date or list of them in this language; other values as they are."""
        if isinstance(value, str):
            return value
        if isinstance(value, Message):
            return self(value.key, **value.values)
        if isinstance(value, int):
            return str(value).replace("-", "−")
        if isinstance(value, float | Fraction):
            return self.number(value, 3).rstrip("0").rstrip(self._decimal_mark)
        if isinstance(value, date):
            return self.date(value)
        if isinstance(value, list | tuple):
            return self.messages["language.list_separator"].join(map(self.say, value))
        return str(value)

    def number(self, value: Number, digits: int = 0, *, signed: bool = False) -> str:
        """Rounded with halves away from zero, with no thousands separator."""
        scaled = round_scaled(value, digits)
        text = str(abs(scaled))
        if digits:
            text = text.zfill(digits + 1)
            text = text[:-digits] + self._decimal_mark + text[-digits:]
        return ("−" if scaled < 0 else "+" if signed and scaled else "") + text

    def percent(self, share: Number, digits: int = 0) -> str:
        return self.messages["language.percent"].format(self.number(share * 100, digits))

    def date(self, day: date) -> str:
        month_name = self._convention("language.months").split("|")[day.month - 1]
        return self._convention("language.date").format(
            year=day.year, month=day.month, month_name=month_name, day=day.day
        )

    def problem(self, problem: Problem) -> str:
        """The message with its place in front."""
        place: list[object] = [name for name in (problem.file, problem.field) if name]
        if problem.event:
            place.append(msg("input.event", number=problem.event))
        if problem.row:
            place.append(msg("input.row", number=problem.row))
        if not place:
            return self.say(problem.message)
        return self("input.placed", place=place, message=problem.message)


def score_text(score: Number) -> str:
    """Points as players write them everywhere: ½, 1, 4½."""
    whole, half = divmod(round(score * 2), 2)
    return f"{whole or ''}½" if half else str(whole)


@cache
def language(code: str) -> Language:
    if code not in language_codes():
        unknown = msg("input.choice", value=code, choices=language_codes())
        raise InputError(Problem(unknown, field="lang"))
    return Language(code, read_catalogue(code))
