"""What a crosstable writes into a cell: 12w1, 5s½, 32b+, -½, +W12, 12/2, 12先胜, 轮空."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ratingpages.formats import words
from ratingpages.formats.cells.results import read_result
from ratingpages.formats.model import Scale
from ratingpages.formats.notes import Notes
from ratingpages.rules.games import Kind
from ratingpages.text.typed import decimal

_POINTS = r"1/2(?![0-9])|[0-9]{0,2}½|[0-9]{1,2}(?:[.,][05]0?)?|[.,]5"
_MARK = rf"(?P<mark>{_POINTS}|[-+=胜和负]|弃权?)(?P<forfeit> ?(?:ff?|kl?|弃权?))?"
_OPPONENT = r"(?P<opponent>[0-9]{1,4})(?:\.0)?"
_COLOUR_PAIRS = words.plain(words.OF_TABLES["cell"]["colours"]).split()
_COLOUR = rf"(?P<colour>[{''.join(_COLOUR_PAIRS)}])[手方]?"
_GAP = r"[ /:,(]{0,3}"
_SIGN_BEFORE_POINTS = r" ?[-+=胜和负] ?(?=[0-9½])"
_ENTRIES = [
    re.compile(pattern)
    for pattern in (
        rf"{_OPPONENT}{_GAP}{_COLOUR}(?:{_GAP}{_MARK})?\)?",
        rf"{_COLOUR}{_GAP}{_OPPONENT}(?:(?![0-9]){_GAP}{_MARK})?\)?",
        rf"{_OPPONENT}(?:[ /:(]{{1,3}}|{_SIGN_BEFORE_POINTS}|(?=[-+=½胜和负弃]))"
        rf"{_MARK}\)?(?: ?{_COLOUR})?",
        rf"(?P<mark>[+=胜和负]|-(?=[a-z])) ?(?:{_COLOUR})?{_GAP}{_OPPONENT}\)?",
        rf"{_COLOUR} ?(?P<mark>[-+=胜和负]){_GAP}{_OPPONENT}\)?",
        rf"{_MARK} ?{_COLOUR} ?{_OPPONENT}",
        rf"(?P<mark>[-+=]) ?{_OPPONENT} ?{_COLOUR}",
        rf"{_OPPONENT} ?(?P<colour>[^\W\d_½胜和负弃]) ?(?P<mark>[-+=01½])",
        _OPPONENT,
    )
]
_BYE_WORD = re.compile("|".join(sorted(words.BYES, key=len, reverse=True)))
_ALONE = re.compile(rf"(?:0{{1,4}} ?[-wbsc /:(])?[- /:(]*(?P<mark>{_POINTS}|[+=胜和负hufz])?[-) ]*")
_ONE_GAME = re.compile(r"([0-3½]|0[.,]5|1/2) ?([-:+=胜和负]) ?(?:[0-3½]|0[.,]5|1/2)")
_WORD = re.compile(r"[^\W\d½](?:[^\W\d½]|[. ])+(½)?")
_PAPI_FORFEITS = {">": "+", "<": "-"}
_BYE_LETTERS = {"h": "=", "u": "+", "f": "+", "z": "0"}
_SIGNS = {"+": 1.0, "=": 0.5, "-": 0.0, "胜": 1.0, "和": 0.5, "负": 0.0, "弃": 0.0, "弃权": 0.0}


Mark = float | str | None
"""Points on the table's scale, or a sign or word."""


class RoundCell(NamedTuple):
    """A cell taken apart, before the whole table shows what its parts mean."""

    opponent: int | None
    colour: str
    mark: Mark
    forfeit: bool = False
    bye: bool = False
    """The cell says so in words."""
    is_word: bool = False
    """It holds a word that we do not know, which can only stand for no game."""


EMPTY = RoundCell(None, "", None)


_LETTER_FIRST = re.compile(r"([wdlxfbhu]) *([0-9]{1,4}|-*)(?: ([wb]))?")
_LETTER_LAST = re.compile(r"([0-9]{0,4}) ?: ?([-+=wdl]?)")
_LETTER_MARKS = {"w": "1", "d": "½", "l": "0", "x": "1f", "f": "0f", "b": "1", "h": "½", "u": "0"}
_LETTER_MARKS |= {"+": "1f", "=": "½f", "-": "0f", "": ""}


def has_letters_for_results(texts: Iterable[str]) -> bool:
    """W alone could be White, but D and L can only be a draw and a loss."""
    return any(re.fullmatch(r"[DL] *[0-9]+(?: [WB])?|[0-9]+ ?: ?[DL]", t.upper()) for t in texts)


@lru_cache(maxsize=2**14)
def with_digits_for_letters(text: str) -> str:
    """US Chess's `W 12` and Swiss Perfect's `12:W` as 12 1. Opponent 0 is a bye in both."""
    colour = None
    if match := _LETTER_FIRST.fullmatch(text.lower()):
        letter, opponent, colour = match.groups()
    elif match := _LETTER_LAST.fullmatch(text.lower()):
        opponent, letter = match.groups()
    else:
        return text
    if opponent.strip("-0"):
        return " ".join(filter(None, (opponent, colour, _LETTER_MARKS[letter])))
    return f"-{_LETTER_MARKS[letter][:1]}" if letter else ""


def _mark(text: str | None) -> Mark:
    if not text:
        return None
    points = decimal(text)
    return _BYE_LETTERS.get(text, text) if points is None else points


@lru_cache(maxsize=2**14)
def read_round_cell(text: str, signs_first: bool = False) -> RoundCell | None:
    """A round's cell. -1 is a bye worth 1, unless the table has `signs_first`, as in +12."""
    text = words.plain(text[:60]).lstrip("'")
    if signs_first and (match := re.fullmatch(r"- ?([1-9][0-9]{0,3})", text)):
        return RoundCell(int(match[1]), "", "-")
    if text.startswith((">", "<")):  # Papi's forfeits, beside its + and - for games.
        cell = read_round_cell(_PAPI_FORFEITS[text[0]] + text[1:].strip("<>"), signs_first)
        return cell and cell._replace(forfeit=True)
    if word := _BYE_WORD.search(text.replace(" ", "")):
        rest = _ALONE.fullmatch(_BYE_WORD.sub("", text.replace(" ", "")))
        if not rest:
            return None
        return RoundCell(None, "", _mark(rest["mark"]), bye=words.BYES[word[0]] == "bye")
    for pattern in _ENTRIES:
        if (match := pattern.fullmatch(text)) and int(match["opponent"]):
            parts = match.groupdict()
            colour = parts.get("colour") or ""
            forfeit = bool(parts.get("forfeit")) or "弃" in text
            return RoundCell(int(match["opponent"]), colour, _mark(parts.get("mark")), forfeit)
    if text in ("弃权", "x", "*"):
        return EMPTY
    match = _ALONE.fullmatch(text)
    return RoundCell(None, "", _mark(match["mark"])) if match else None


def read_word(text: str) -> RoundCell | None:
    """A cell such as `amsg` or `abs½`."""
    match = _WORD.fullmatch(words.plain(text[:60]))
    return RoundCell(None, "", _mark(match[1]), is_word=True) if match else None


def colours_of(letters: set[str]) -> dict[str, str]:
    """Each letter's colour, "w" or "b". The b is black beside w, but white beside c or n.

    Two letters that are no known pair only show that a game's sides differ. A third is a slip.
    """
    if len(letters) == 2 and not is_pair_of_colours(letters):
        return {letter: f"?{letter}" for letter in letters}
    colours: dict[str, str] = {}
    for pair in sorted(_COLOUR_PAIRS, key=lambda pair: -len(letters & set(pair))):
        colours = dict(zip(pair, "wb", strict=True)) | colours
    return colours


def is_pair_of_colours(letters: set[str]) -> bool:
    return any(letters == set(pair) for pair in _COLOUR_PAIRS)


@lru_cache(maxsize=1024)
def read_marks(text: str) -> tuple[float | str, ...] | None:
    """The results in a cell of a grid: one, or one for each time that the two players met."""
    text = words.plain(text[:60]).lstrip("'")
    text = text.replace(">", "")  # Sevilla marks each postponement so.
    if re.fullmatch(r"[0-3][.,][05]0?|[.,]5|1/2", text):
        return (decimal(text) or 0.0,)
    if match := _ONE_GAME.fullmatch(text):  # own points, then the opponent's
        result = read_result(text)
        if result and result.kind is Kind.FORFEIT:
            return None  # 0-0 may as well be two lost games
        return (decimal(match[1]) or 0.0,) if result or match[2] == ":" else None
    parts = re.findall(r"0[.,]50?|1/2|[0-3½]|[-+=胜和负]|弃权?", text)
    if len(parts) > 8 or "".join(parts) != re.sub(r"[ ;|]|(?<!1)/|/(?!2)|,(?!5)|\.$", "", text):
        return None
    return tuple(mark for mark in map(_mark, parts) if mark is not None)


class Notation(NamedTuple):
    """What the marks of one table mean."""

    scale: Scale
    draws: tuple[float, ...]
    """The points of a draw: two numbers where a draw favours one side."""
    signs_are_results: bool
    """The table has no numbers, so + and - are a win and a loss and not forfeits."""

    def score(self, mark: Mark) -> tuple[float | None, Kind] | None:
        """1, 0.5 or 0 and the kind of game, or None for a mark that is not on the scale."""
        if mark is None:
            return None, Kind.OPEN
        if isinstance(mark, str):
            forfeit = mark in "+-" and not self.signs_are_results
            return _SIGNS[mark], Kind.FORFEIT if forfeit or "弃" in mark else Kind.PLAYED
        if mark in self.draws:
            return 0.5, Kind.PLAYED
        return (mark / self.scale.win, Kind.PLAYED) if mark in (0, self.scale.win) else None

    def explain(self, notes: Notes) -> None:
        if len(set(self.draws)) > 1:
            notes.warn("uneven_draws", None, first=self.draws[0], second=self.draws[1])


def find_notation(
    games: Iterable[tuple[Mark, Mark]], is_chinese: bool, signs_first: bool = False
) -> Notation:
    """The notation that most of these pairs of marks, one for each side of a game, agree with."""
    pairs = Counter(games)
    numbers: Counter[tuple[float, float]] = Counter()
    for (first, second), count in pairs.items():
        if isinstance(first, float) and isinstance(second, float):
            numbers[min(first, second), max(first, second)] += count
    support = {
        1: numbers[0, 1] + numbers[0.5, 0.5],
        2: numbers[0, 2] + (numbers[1, 1] if numbers[0, 2] or is_chinese else 0),
        3: numbers[0, 3] + (numbers[1, 1] if numbers[0, 3] else 0),
    }
    win = max(support, key=support.__getitem__)
    draw = 0.5 if win == 1 else 1.0
    draws: tuple[float, ...] = (draw,)
    if is_chinese and win > 1 and not numbers[1, 1]:
        drawn = [pair for pair, _ in numbers.most_common() if 0 < pair[0] <= pair[1] < win]
        draws = drawn[0] if drawn else draws
    # Early in a round, the only results entered may be forfeits.
    only_signs = not numbers and not any(mark in ("胜", "和", "负") for p in pairs for mark in p)
    all_decided = (is_chinese or pairs.total() >= 6) and not pairs[None, None]
    signs_are_results = only_signs and (signs_first or all_decided or ("=", "=") in pairs)
    return Notation(Scale(win, draw, 0), draws, signs_are_results)
