"""Who asked not to be shown. Where it is in doubt whether a name is theirs, it counts as theirs."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ratingpages.formats.containers.table import Sheet, find_header
from ratingpages.formats.words import CHINESE, key
from ratingpages.people.garbled import Mender
from ratingpages.people.names import transcriptions
from ratingpages.people.row import PlayerRow
from ratingpages.people.similar import Readings, likeness_keys
from ratingpages.people.table import COLUMNS, flag, identifying_row
from ratingpages.text.names import name_key

_BRACKETS = re.compile(r"[(\[【][^(\[【]*")
_WORD = re.compile(r"[^\W\d_]+|\d+")
_STEM = 6
"""From this length on, the start of a word is enough to recognise it."""
_EPITHETS = "大小老男女甲乙"


class HiddenRow(NamedTuple):
    row: PlayerRow
    list_id: str
    """Of the list whose players table has the row, or else the name of the site's own table.

    It is empty for a row that is not otherwise read.
    """


def without_additions(name: str) -> str:
    """Without what stands in brackets or has digits, as in Kim Unseen (U12)."""
    return " ".join(re.sub(r"[A-Za-z]*\d+", " ", _BRACKETS.sub(" ", name_key(name))).split())


def _is_cut_short(short: list[str], full: list[str]) -> bool:
    """Whether each word starts a word of its own in `full`, and one of them is unmistakable."""
    left, sure = list(full), False
    for word in sorted(short, key=len, reverse=True):
        starts = [other for other in left if other.startswith(word) and not word.isdigit()]
        if word not in left and not starts:
            return False
        sure |= len(word) >= _STEM or (word in left and len(word) > 1 and not word.isdigit())
        left.remove(word if word in left else starts[0])
    return sure


def _overlaps(name: str, hidden: str) -> bool:
    """Whether `name` is the hidden one with something added or cut off."""
    if CHINESE.search(hidden):
        name, hidden = name_key(name).replace(" ", ""), without_additions(hidden).replace(" ", "")
        added = name.removeprefix(hidden)
        if len(hidden) == 2 and len(added) == 1 and CHINESE.match(added):
            return added in _EPITHETS  # 王伟明 is another name than 王伟.
        short = without_additions(name)
        return len(hidden) > 1 and (hidden in name or (len(short) > 1 and hidden.startswith(short)))
    is_numbered = any(word.isdigit() for word in hidden.split())  # Guest 1 is not Guest 2.
    readings = _words(name) + ([] if is_numbered else _words(without_additions(name)))
    return any(
        set(theirs) <= set(ours) or _is_cut_short(ours, theirs)
        for theirs in _words(hidden)
        for ours in readings
    )


def _words(name: str) -> list[list[str]]:
    return [words for text in transcriptions(name) if (words := _WORD.findall(text))]


def _stems(name: str) -> set[str]:
    """Two names that overlap have one of these in common."""
    stems = {word[:_STEM] for words in _words(name) for word in words}
    letters = CHINESE.findall(name)
    return stems | set(map(str.__add__, letters, letters[1:]))


class HiddenNames:
    """Those of a whole site: a player who is hidden on one list is hidden on all."""

    def __init__(self, readings: Readings | None) -> None:
        self._readings = readings
        self.spellings: set[str] = set()
        """Every hidden name and alias."""
        self._keys: set[str] = set()
        self._others: set[str] = set()
        self._by_key: dict[str, list[tuple[HiddenRow, bool]]] = {}
        self._by_stem: dict[str, list[tuple[HiddenRow, str]]] = {}
        self._garbled = Mender()

    def add(self, row: PlayerRow, list_id: str = "") -> None:
        self.extend(HiddenRow(row, list_id), row.spellings, [row.fide_id])

    def extend(self, hidden_row: HiddenRow, names: Iterable[str], fide_ids: Iterable[str]) -> None:
        """The player also goes by these."""
        for fide_id in filter(None, fide_ids):
            self._by_key.setdefault(f"#{fide_id}", []).append((hidden_row, True))
        for name in names:
            self.spellings.add(name)
            self._keys.add(name_key(name))
            for likeness, strong in self._likeness(name):
                self._by_key.setdefault(likeness, []).append((hidden_row, strong))
            for stem in _stems(name):
                self._by_stem.setdefault(stem, []).append((hidden_row, name))
            self._garbled.add(name)

    def show(self, row: PlayerRow) -> None:
        """The row is known to be of someone who is not hidden, however like a hidden name."""
        self._others.update(map(name_key, row.spellings))

    def _likeness(self, name: str) -> set[tuple[str, bool]]:
        return {(f"={name_key(name)}", True), *likeness_keys(name, self._readings)}

    def likely(self, names: Iterable[str], fide_ids: Iterable[str] = ()) -> list[HiddenRow]:
        """The rows that may be those of a player with these names, in a fixed order."""
        if not self.spellings:
            return []
        keys, found = {(f"#{fide_id}", True) for fide_id in fide_ids}, set()
        for name in set().union(*map(self._garbled.readings, names)):
            keys |= self._likeness(name) | self._likeness(without_additions(name))
            near = {pair for stem in _stems(name) for pair in self._by_stem.get(stem, ())}
            found |= {hidden_row for hidden_row, hidden in near if _overlaps(name, hidden)}
        found |= {
            w for k, strong in keys if k for w, sure in self._by_key.get(k, ()) if strong or sure
        }
        return sorted(found, key=lambda own: (own.row.name, own.list_id, own.row.row or 0))

    def is_respelling(self, name: str, hidden: str) -> bool:
        """Whether `name` has the very words of `hidden`, in another order, accent or encoding."""
        theirs = [sorted(words) for words in _words(hidden)]
        ours = (sorted(words) for text in self._garbled.readings(name) for words in _words(text))
        return name_key(name) != name_key(hidden) and any(words in theirs for words in ours)

    def hide(self, name: str, fide_id: str = "") -> bool:
        """For a name from outside a list's results, which no row is known to belong to."""
        if name_key(name) in self._keys:
            return True
        return name_key(name) not in self._others and bool(self.likely([name], [fide_id]))


def hidden_rows(sheets: list[Sheet]) -> Iterator[tuple[int, PlayerRow]]:
    """Each row of any table that is marked as hidden, with its sheet's position.

    It may stand above the header, or on a later sheet that has none. Anything but a no counts.
    """
    header, heading = None, ""
    for position, sheet in enumerate(sheets):
        lines = sheet.rows
        for name in ("surname", "name"):
            if own := find_header(lines, COLUMNS, [name, "hidden"]):
                header, heading = own, key(lines[own.position].cells[own.columns["hidden"]])
        if not header:
            continue
        for line in lines:
            cells = {column: line.cell(at) for column, at in header.columns.items()}
            is_marked = (
                key(cells["hidden"]) not in ("", heading) and flag(cells["hidden"]) is not False
            )
            row = identifying_row(cells, line.number)
            if is_marked and row.name and not line.cells[0].startswith("#"):
                row.hidden = True
                yield position, row
