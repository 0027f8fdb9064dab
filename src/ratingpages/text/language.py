"""A language: its messages, plural forms, and how it writes numbers and dates."""

from collections.abc import Callable, Mapping
from datetime import date
from fractions import Fraction
from functools import cache

from ratingpages.rules.rounding import round_scaled
from ratingpages.text.catalogue import language_codes, read_catalogue
from ratingpages.text.messages import InputError, Message, Problem, msg

Number = int | float | Fraction


def _polish_plural(count: Number) -> str:
    if count != int(count):
        return "other"
    if count == 1:
        return "one"
    return "few" if 2 <= count % 10 <= 4 and not 12 <= count % 100 <= 14 else "many"


# A catalogue names its rule in `language.plural`. The forms have their CLDR names.
PLURAL_RULES: dict[str, Callable[[Number], str]] = {
    "none": lambda count: "other",
    "one-other": lambda count: "one" if count == 1 else "other",
    "polish": _polish_plural,
}


class Language:
    """Call it with a key to get plain text. Escaping is left to whoever writes HTML."""

    def __init__(self, code: str, messages: Mapping[str, str]) -> None:
        self.code = code
        self.messages = messages
        self._decimal_mark = messages["language.decimal_mark"]
        self._plural = PLURAL_RULES[messages["language.plural"]]

    def __call__(self, key: str, /, **values: object) -> str:
        """The message `key`. One with plural forms picks its form by the value `count`."""
        template = self.messages.get(key)
        if template is None:
            count = values.get("count")
            if not isinstance(count, Number):
                raise KeyError(key)
            template = self.messages[f"{key}.{self._plural(count)}"]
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
        month_name = self.messages["language.months"].split()[day.month - 1]
        return self.messages["language.date"].format(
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
