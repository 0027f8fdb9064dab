"""An event's name and days, from the rows above its table."""

import re
from typing import NamedTuple

from ratingpages.formats import words
from ratingpages.formats.table import Row
from ratingpages.text.typed import clean

_DATE = re.compile(
    r"(?<![0-9])(?:[0-9]{4} ?年 ?[0-9]{1,2} ?月 ?[0-9]{1,2} ?日?"
    r"|[0-9]{1,4}([-./])[0-9]{1,2}\1[0-9]{1,4}"
    r"|[0-9]{1,2}\.? [^\W\d]{3,12}\.? [0-9]{4}|[A-Za-z]{3,9}\.? [0-9]{1,2}, [0-9]{4})(?![0-9])"
)
_DATE_LABEL = re.compile(r"^(?:dates?|datum|termin|data)\b|(?:^|比赛)(?:日期|时间)")
_ABOUT_THE_FILE = re.compile(
    r"chess-results|https?://|^#|last update|letzte aktualisierung|ostatnia aktualizacja"
    r"|^(?:export|generated|printed|created|erstellt|gedruckt|stand\b|wygenerowano)|更新|打印|制表"
)
_ABOUT_THE_TABLE = re.compile(
    r"^(?:(?:final |starting )?rank(?:ing)?(?: crosstable| after|$)|crosstable|standings|pairings"
    r"|board pairings|results$|endstand|endtabelle|zwischenstand|(?:start)?rangliste|kreuztabelle"
    r"|fortschrittstabelle|paarungen|paarungsliste|tabela (?:turniejowa|krzyzowa)|kojarzeni"
    r"|(?:round|runde|runda) [0-9]|[0-9]+\. ?runde)"
)
_TABLE_SUFFIX = re.compile(
    r"[-–—,:(（ ]*(?:第.{1,4}[轮輪].*|(?:成[绩績]|[对對][阵陣])表$"
    r"|\b(?:round|runde|runda) [0-9]+\b.*|\b[0-9]+\. ?runde\b.*)",
    re.IGNORECASE,
)


class Titles(NamedTuple):
    name: str
    dates: dict[str, int | None]
    """The dates that are labelled as the event's, each with its row."""


def dates_in(text: str) -> list[str]:
    return [match[0] for match in _DATE.finditer(clean(text[:300]))]


def is_about_the_file(text: str) -> bool:
    """Whether a row tells where and when the file was made, not when the games were played."""
    return bool(_ABOUT_THE_FILE.search(words.plain(text[:300])))


def read_titles(rows: list[Row]) -> Titles:
    """The name is the first row that is not a program's own heading, less any round."""
    name = ""
    dates: dict[str, int | None] = {}
    for row in rows:
        text = " ".join(row.text[:300].split())
        plain = words.plain(text)
        if is_about_the_file(text):
            continue
        if _DATE_LABEL.search(plain):
            dates |= dict.fromkeys(dates_in(text), row.number)
        elif not name and not _ABOUT_THE_TABLE.search(plain):
            name = _TABLE_SUFFIX.sub("", text).strip()
    return Titles(name, dates)
