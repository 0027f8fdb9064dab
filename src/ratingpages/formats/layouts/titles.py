"""An event's name and days, from the rows above its table."""

import re
from typing import NamedTuple

from ratingpages.formats import words
from ratingpages.formats.cells import clocks
from ratingpages.formats.containers.table import Row
from ratingpages.formats.model import TimeControl
from ratingpages.text.typed import clean

_DATE = re.compile(
    r"(?<![0-9])(?:[0-9]{4} ?年 ?[0-9]{1,2} ?月 ?[0-9]{1,2} ?日?"
    r"|[0-9]{1,4}([-./])[0-9]{1,2}\1[0-9]{1,4}"
    r"|[0-9]{1,2}\.? [^\W\d]{3,12}\.? [0-9]{4}|[A-Za-z]{3,9}\.? [0-9]{1,2}, [0-9]{4})(?![0-9])"
)
_CHINESE_SPAN = re.compile(r"(\d{4})年(\d\d?)月(\d\d?)日? ?[-~至到]+ ?(?:(\d\d?)月)?(\d\d?)日")
_DOTTED_SPAN = re.compile(
    r"(?<![\d.])(\d\d?)\.?(?:(?<=\.)(\d\d?)\.?)? ?- ?(\d\d?)\.(\d\d?)\.(\d{4})"
)
# Swiss-Manager writes its days and the kind of clock alike in every language.
_DATE_LABEL = re.compile(rf"{words.PATTERNS['date_label']}|^[^\d:]{{1,20}} : {words.SLASHED_DAY}")
_CLOCK_LABEL = re.compile(
    rf"[^()]{{0,40}}\((standard|rapid|blitz)\)(?= ?:| [0-9]|$)|{words.PATTERNS['clock_label']}"
)
_ABOUT_THE_FILE = re.compile(rf"https?://|^#|{words.PATTERNS['about_file']}")
_ROUND = rf"\b{words.ROUND} [0-9]+\b|\b[0-9]+\. ?{words.ROUND}\b"
_ABOUT_THE_TABLE = re.compile(rf"^(?:{words.PATTERNS['about_table']}|{_ROUND})")
_TABLE_SUFFIX = re.compile(
    rf"[-–—,:(（ ]*(?:(?:第.{{1,4}}[轮輪]|{_ROUND}).*|{words.PATTERNS['table_suffix']}$)",
    re.IGNORECASE,
)


class Titles(NamedTuple):
    name: str
    dates: dict[str, int | None]
    """The dates that are labelled as the event's, each with its row."""
    control: TimeControl | None


def dates_in(text: str) -> list[str]:
    return [match[0] for match in _DATE.finditer(clean(text[:300]))]


def _with_whole_dates(text: str) -> str:
    """Spell out both ends of 2026年10月1日至3日 and of 1.-3.10.2026."""

    def chinese(match: re.Match[str]) -> str:
        year, month, first, last_month, last = match.groups()
        last_year = int(year) + (int(last_month or month) < int(month))
        return f"{year}年{month}月{first}日 {last_year}年{last_month or month}月{last}日"

    def dotted(match: re.Match[str]) -> str:
        first, first_month, last, month, year = match.groups()
        first_year = int(year) - (int(first_month or month) > int(month))
        return f"{first}.{first_month or month}.{first_year} {last}.{month}.{year}"

    return _DOTTED_SPAN.sub(dotted, _CHINESE_SPAN.sub(chinese, clean(text)))


def is_about_the_file(text: str) -> bool:
    """Whether a row tells where and when the file was made, not when the games were played."""
    return bool(_ABOUT_THE_FILE.search(words.plain(text[:300])))


def labelled_control(text: str) -> TimeControl | None:
    """From a line such as "Time control (Rapid) : 10 minutes"."""
    label = _CLOCK_LABEL.match(words.plain(text[:300]))
    return clocks.from_words(label[1] or text) if label else None


def read_titles(rows: list[Row]) -> Titles:
    """The name is the first row that is not a program's own heading, less any round."""
    name, control = "", None
    dates: dict[str, int | None] = {}
    for row in rows:
        text = " ".join(row.text[:300].split())
        plain = words.plain(text)
        if is_about_the_file(text):
            continue
        if _DATE_LABEL.search(plain):
            dates |= dict.fromkeys(dates_in(_with_whole_dates(text)), row.number)
        elif labelled := labelled_control(text):
            control = labelled
        elif not name and not _ABOUT_THE_TABLE.search(plain):
            name = _TABLE_SUFFIX.sub("", text).strip()
    return Titles(name, dates, control)
