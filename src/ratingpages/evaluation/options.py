"""What is set by hand for a whole evaluation."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ratingpages.rules.games import KLimits
from ratingpages.text.messages import InputError, Problem
from ratingpages.text.typed import clean
from ratingpages.tools.values import k_within

Options = Mapping[str, Any]
"""The values of the options that were set, by name."""


class Option(NamedTuple):
    """A field of the page, a flag of `rate`, and a keyword of the function."""

    name: str
    read: Callable[[str], object]
    label: str
    """The key of its message, like `unset` and the values of `choices`."""
    unset: str
    """What the empty field says."""
    help: str
    choices: Mapping[str, str] = {}
    inputmode: str | None = None


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def k_option(limits: KLimits) -> Option:
    about = "K for everyone who has none in a players file"
    label, unset = "tournament.form.k", "tournament.form.automatic"
    return Option("k", k_within(limits), label, unset, about, inputmode="decimal")


def parse_options(
    options: Iterable[Option], given: Mapping[str, object]
) -> tuple[Options, Sequence[Problem]]:
    """The options that can be read, and a problem for each of the others."""
    values, problems = {}, []
    for option in options:
        if given.get(option.name) is not None and (text := clean(str(given[option.name]))):
            try:
                values[option.name] = option.read(text)
            except InputError as error:
                problems += error.placed(field=option.name)
    return values, problems
