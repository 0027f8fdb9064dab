"""The cells of an xlsx or xls workbook, as the text that a CSV export would hold."""

import datetime
import io
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence

from ratingpages.formats.source import refuse
from ratingpages.text.messages import InputError

MAX_UNPACKED_MEGABYTES = 100
MAX_ROWS = 2**20
MAX_CELLS = 20_000_000
"""Empty cells count: a sheet with something in its last column is small only on disk."""

_Values = Iterator[tuple[str, int, Iterable[Sequence[object]]]]
"""Each visible sheet's name, its likely number of rows, and its rows."""


def read_workbook(
    data: bytes, name: str, progress: Callable[[float], None] | None = None
) -> Generator[tuple[str, int, list[str]], None, None]:
    """The visible sheets' rows that are not empty, each with its sheet's name and its number."""
    cells = 0
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which we do not read
            values = _xlsx(data, name) if data.startswith(b"PK") else _xls(data)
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
        refuse(name, "file.workbook")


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
        return value.date().isoformat()
    if isinstance(value, datetime.time):
        return f"{value:%H:%M}"
    return str(value).strip()


def _xlsx(data: bytes, name: str) -> _Values:
    import zipfile

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(item.file_size for item in archive.infolist()) > MAX_UNPACKED_MEGABYTES * 2**20:
            refuse(name, "limit.unpacked", most=MAX_UNPACKED_MEGABYTES)
        parts = set(archive.namelist())
    if not any(part.startswith("xl/") and part.endswith(".xml") for part in parts):
        is_document = parts & {"word/document.xml", "content.xml", "Index/Document.iwa"}
        refuse(name, "instead.document" if is_document else "instead.archive")

    import openpyxl

    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            length = sheet.max_row or 0
            sheet.reset_dimensions()  # programs misstate them
            yield sheet.title, length, sheet.iter_rows(values_only=True)


def _xls(data: bytes) -> _Values:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=data, ragged_rows=True, on_demand=True, logfile=io.StringIO()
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
        if not sheet.visibility:
            rows = (
                list(map(value, sheet.row_types(row), sheet.row_values(row)))
                for row in range(sheet.nrows)
            )
            yield sheet.name, sheet.nrows, rows
        book.unload_sheet(index)
