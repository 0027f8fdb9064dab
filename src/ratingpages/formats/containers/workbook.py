"""The cells of an xlsx or xls workbook, as the text that a CSV export would hold."""

import datetime
import io
import re
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ratingpages.formats.containers.source import refuse
from ratingpages.text.messages import InputError

MAX_UNPACKED_MEGABYTES = 100
MAX_ROWS = 2**20
MAX_CELLS = 20_000_000
"""Empty cells count: a sheet with something in its last column is small only on disk."""
MAX_ELEMENTS = 300_000
"""Of XML that is held in memory at once: one row, what follows the rows, or the styles."""

_ZIP_END = b"PK\x05\x06"
_ROW_OR_TEXT = re.compile(rb"<(?:\w{1,20}:)?(?:row|si)[\s/>]")
_READ_WHOLE = re.compile(r"styles\.xml$|workbook\.xml$|\.rels$|^docProps/|^\[Content_Types\]")
_MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3})([0-9]{1,7}):[A-Z]{1,3}([0-9]{1,7})""")

_Values = Iterator[tuple[str, int, Iterable[Sequence[object]]]]
"""Each visible sheet's name, its likely number of rows, and its rows."""


class Merged(NamedTuple):
    """A cell that reaches over several rows, whose numbers count from 1."""

    top: int
    bottom: int
    column: int


@dataclass
class Structure:
    """What a workbook has beside its cells' values. It is filled in as they are read."""

    with_hidden: bool = False
    """Whether the hidden sheets are to be read too."""
    hidden: list[str] = field(default_factory=list)
    merged: dict[str, list[Merged]] = field(default_factory=dict)


def read_workbook(
    data: bytes, name: str, structure: Structure, progress: Callable[[float], None] | None = None
) -> Generator[tuple[str, int, list[str]], None, None]:
    """The visible sheets' rows that are not empty, each with its sheet's name and its number."""
    cells = 0
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which we do not read
            is_xlsx = data.startswith(b"PK")
            values = _xlsx(data, name, structure) if is_xlsx else _xls(data, structure)
            for title, length, rows in values:
                for number, row in enumerate(rows, 1):
                    cells += len(row) + 1
                    if number > MAX_ROWS or cells > MAX_CELLS:
                        refuse(name, "limit.cells")
                    if row.count(None) < len(row) and (texts := _texts(row)):
                        yield title, number, texts
                        if progress and number % 1000 == 0:
                            progress(number / max(length, number + 1000))
    except (InputError, ImportError):
        raise
    except Exception:  # a damaged file can raise anything inside either library
        is_cut = data.startswith(b"PK") and _ZIP_END not in data[-(2**17) :]
        refuse(name, "cut.file" if is_cut else "file.workbook")


def _texts(row: Sequence[object]) -> list[str]:
    texts = ["" if value is None else _text(value) for value in row]
    while texts and not texts[-1]:
        texts.pop()
    return texts


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.timedelta):
        return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    if isinstance(value, datetime.datetime):
        return f"{value:%Y-%m-%d %H:%M:%S}".removesuffix(" 00:00:00")
    if isinstance(value, datetime.time):
        return f"{value:%H:%M}"
    return str(value).strip()


def _check_part(part: str, content: bytes, name: str) -> int:
    """Refuse what the library would take gigabytes to parse. Returns the number of cells."""
    starts = [0]
    if not _READ_WHOLE.search(part):
        for match in _ROW_OR_TEXT.finditer(content):
            starts.append(match.start())
            if len(starts) > 2 * MAX_ROWS:
                refuse(name, "limit.cells")
    for start, end in zip(starts, [*starts[1:], len(content)], strict=True):
        if end - start > MAX_ELEMENTS and (
            content.count(b"<", start, end) - content.count(b"</", start, end) > MAX_ELEMENTS
        ):
            refuse(name, "limit.elements", most=MAX_ELEMENTS)
    return content.count(b"<c ") + content.count(b"<c>") + content.count(b"<c/")


def _xlsx(data: bytes, name: str, structure: Structure) -> _Values:
    import zipfile

    merged: dict[str, list[tuple[bytes, bytes, bytes]]] = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(item.file_size for item in archive.infolist()) > MAX_UNPACKED_MEGABYTES * 2**20:
            refuse(name, "limit.unpacked", most=MAX_UNPACKED_MEGABYTES)
        parts, cells = set(archive.namelist()), 0
        for part in sorted(parts):
            if _READ_WHOLE.search(part) or re.search(r"sheets/|sharedstrings", part.lower()):
                content = archive.read(part)
                cells += _check_part(part, content, name)
                merged[part] = _MERGED.findall(content)
                del content
        if cells > MAX_CELLS:
            refuse(name, "limit.cells")
    if not any(part.startswith("xl/") and part.endswith(".xml") for part in parts):
        is_document = parts & {"word/document.xml", "content.xml", "Index/Document.iwa"}
        refuse(name, "instead.document" if is_document else "instead.archive")

    import openpyxl
    from openpyxl.utils import column_index_from_string

    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            structure.hidden.append(sheet.title)
        if sheet.sheet_state == "visible" or structure.with_hidden:
            # A sheet that is read row by row does not tell its merged cells.
            structure.merged[sheet.title] = [
                Merged(int(top), int(bottom), column_index_from_string(column.decode()) - 1)
                for column, top, bottom in merged.get(getattr(sheet, "_worksheet_path", ""), ())
            ]
            length = sheet.max_row or 0
            sheet.reset_dimensions()  # programs misstate them
            yield sheet.title, length, sheet.iter_rows(values_only=True)


def _xls(data: bytes, structure: Structure) -> _Values:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=data,
        ragged_rows=True,
        on_demand=True,
        formatting_info=True,
        logfile=io.StringIO(),
    )

    def value(kind: int, content: float) -> object:
        if kind == xlrd.XL_CELL_DATE:
            moment = xlrd.xldate_as_datetime(content, book.datemode)
            return moment.time() if content < 1 else moment
        if kind == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[content]
        return content

    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        if sheet.visibility:
            structure.hidden.append(sheet.name)
        if not sheet.visibility or structure.with_hidden:
            structure.merged[sheet.name] = [
                Merged(top + 1, end, column) for top, end, column, _ in sheet.merged_cells
            ]
            rows = (
                list(map(value, sheet.row_types(row), sheet.row_values(row)))
                for row in range(sheet.nrows)
            )
            yield sheet.name, sheet.nrows, rows
        book.unload_sheet(index)
