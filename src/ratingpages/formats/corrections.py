"""What a user can say to correct the reading of a file, without editing the file."""

import re
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import NamedTuple

from ratingpages.formats.facts import declared
from ratingpages.text.messages import InputError, Message, Problem, msg
from ratingpages.text.names import name_key
from ratingpages.text.typed import clean, excerpt

_OF_A_GAME = ("white", "black", "result", "date", "event", "round", "board", "remark")
_OF_A_SIDE = (
    "rating",
    *(fact.field for fact in declared().values() if fact.field),
    *("k", "number", "team", "birth_year", "sex", "title", "id"),
    *("fide_id", "federation", "surname", "given_name"),
)
FIELDS = (
    *_OF_A_GAME,
    *("name", *_OF_A_SIDE, "place", "points"),
    *(f"{side}_{field}" for side in ("white", "black") for field in _OF_A_SIDE),
    *("white_result", "black_result"),
    "ignore",
)
"""What a column can be said to mean. A crosstable's rounds are `round_1`, `round_2` and so on,
and a grid's columns `opponent_1`, `opponent_2` and so on."""
_OF_A_CROSSTABLE = re.compile(r"(?:round|opponent)_[1-9][0-9]{0,2}")
_BY_NUMBER = re.compile(r"([0-9]{1,4})(?:@(.+))?", re.DOTALL)

Pairs = Mapping[str, object] | Iterable[str]
"""A mapping, whose values may be lists, or texts such as "white=Heim"."""


class Corrections(NamedTuple):
    """Make it with `corrections`, which checks what was given."""

    columns: tuple[tuple[str, str], ...] = ()
    """A field, and its column's heading or number."""
    byes: Mapping[str, str] = {}
    """The names that stand for no opponent, by their `name_key`."""
    merge: Mapping[str, str] = {}
    """By a spelling's `name_key`, the name to use for it."""
    optional: frozenset[tuple[str, str]] = frozenset()
    """Those that get no warning if they fit nothing, named as in `Account.applied`."""
    sheets: Mapping[str, str] = {}
    """The sheets to read in any case, by their `name_key`."""

    def adds(self, sheet: str) -> bool:
        return name_key(sheet) in self.sheets


NO_CORRECTIONS = Corrections()


def corrections(
    columns: Pairs | None = None,
    byes: Iterable[str] | None = None,
    merge: Pairs | None = None,
    sheets: Iterable[str] | None = None,
) -> Corrections:
    """Raises InputError, with the field "column", "bye" or "merge"."""
    chosen = [(field.lower(), where) for field, where in _pairs(columns, "column")]
    for field, _ in chosen:
        if field not in FIELDS and not _OF_A_CROSSTABLE.fullmatch(field):
            known = [*FIELDS[: FIELDS.index("points") + 1], "white_rating", "round_1", "ignore"]
            unknown = msg("input.choice", value=excerpt(field), choices=known)
            raise InputError(Problem(unknown, field="column"))
    names = _items(byes)
    if not all(isinstance(name, str) and name.strip() for name in names):
        raise InputError(Problem(msg("formats.option.bye"), field="bye"))

    kept: dict[str, str] = {}
    for spelling, given in _pairs(merge, "merge"):
        # After A=B and B=C, or after B=C and A=B, all three are C.
        name = kept.get(name_key(given), given)
        joined = {name_key(spelling), name_key(kept.get(name_key(spelling), spelling))}
        kept = {key: name if name_key(old) in joined else old for key, old in kept.items()}
        kept |= dict.fromkeys(joined, name)
    return Corrections(tuple(chosen), _by_key(names), kept, sheets=_by_key(_items(sheets)))


def _by_key(names: Iterable[object]) -> dict[str, str]:
    return {name_key(name): name for name in map(str, names)}


def by_number(where: str) -> tuple[int, str | None] | None:
    """The column's number in "3" or "3@games.csv", and the file or layout that it is for."""
    match = _BY_NUMBER.fullmatch(where)
    return (int(match[1]), match[2]) if match else None


def column_label(where: str) -> str:
    """A column as a correction gives it, without the code that stands for a header."""
    return where.partition("@:")[0]


def for_many_files(own: Corrections, columns: Iterable[str], byes: Iterable[str]) -> Corrections:
    """Adds a list's corrections to those for one file. Not every file has a use for each."""
    more = corrections(columns, byes)
    chosen = {field for field, _ in own.columns}
    added = [column for column in more.columns if column[0] not in chosen]
    optional = frozenset([*added, *(("bye", key) for key in more.byes)])
    return own._replace(
        columns=(*added, *own.columns), byes={**more.byes, **own.byes}, optional=optional
    )


def by_heading(columns: Iterable[str]) -> tuple[str, ...]:
    """Of texts such as "white=Heim", those that do not give a column's number."""
    return tuple(column for column in columns if not by_number(column.partition("=")[2]))


def unapplied(given: Corrections, applied: Set[tuple[str, str]]) -> Iterator[Message]:
    """A mistyped correction must not pass for one that was applied."""
    applied = applied | given.optional
    for field, where in given.columns:
        if (field, where) not in applied:
            yield msg(
                "formats.warning.no_such_column", heading=excerpt(column_label(where)), field=field
            )
    for key, name in given.sheets.items():
        if ("sheet", key) not in applied:
            yield msg("formats.warning.no_such_sheet", name=excerpt(name))
    for key, name in given.byes.items():
        if ("bye", key) not in applied:
            yield msg("formats.warning.no_such_name", name=excerpt(name))
    for key in given.merge:
        if ("merge", key) not in applied:
            yield msg("formats.warning.no_such_name", name=excerpt(key))


def _items(value: object) -> list[object]:
    if value is None:
        return []
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def _pairs(given: Pairs | None, option: str) -> list[tuple[str, str]]:
    if isinstance(given, Mapping):
        pairs = [(str(key), str(item)) for key, value in given.items() for item in _items(value)]
    else:
        pairs = [str(text).replace("＝", "=").partition("=")[::2] for text in _items(given)]
    for left, right in pairs:
        if not clean(left) or not clean(right):
            problem = msg(f"formats.option.{option}", value=excerpt(left or right))
            raise InputError(Problem(problem, field=option))
    return [(left.strip(), right.strip()) for left, right in pairs]


def field_label(field: str) -> Message:
    """A field's name for people. It also names those that only the readers give."""
    side, _, rest = field.partition("_")
    if side == "round" and rest:
        return msg("formats.account.round", number=rest)
    if side == "opponent":
        return msg("formats.account.opponent", number=rest)
    if side in ("white", "black") and rest:
        return msg("formats.account.of_side", side=field_label(side), field=field_label(rest))
    return msg(f"formats.field.{field}")
