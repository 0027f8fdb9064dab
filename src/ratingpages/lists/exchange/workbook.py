"""One sheet as XLSX, with the same bytes whenever it is written."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_NO_TIME = datetime(1980, 1, 1)
_EXACT_DIGITS = 15


def as_number(text: str) -> int | str:
    """It stays text if a spreadsheet would lose its leading zeros or its last digits."""
    is_plain = text.isascii() and text.isdigit() and text[0] != "0" and len(text) <= _EXACT_DIGITS
    return int(text) if is_plain else text


def workbook(title: str, rows: Iterable[Sequence[int | str]]) -> bytes:
    """Text stays text, even where it looks like a formula or an error."""
    from openpyxl import Workbook  # slow to load, and a site without lists has no use for it
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.writer.excel import ExcelWriter

    book = Workbook(write_only=True)
    book.properties.created = book.properties.modified = _NO_TIME
    sheet = book.create_sheet(title)

    def cell(value: int | str) -> object:
        if isinstance(value, int) or not value.startswith(("=", "#")):
            return value or None
        text = WriteOnlyCell(sheet, value)
        text.data_type = "s"
        return text

    for row in rows:
        sheet.append([cell(value) for value in row])
    # The workbook's own `save` would note the time, and so does each member of a zip file.
    dated, undated = BytesIO(), BytesIO()
    ExcelWriter(book, ZipFile(dated, "w")).save()
    with ZipFile(dated) as source, ZipFile(undated, "w") as target:
        for name in source.namelist():
            member = ZipInfo(name)
            member.create_system = 3
            target.writestr(member, source.read(name), ZIP_DEFLATED)
    return undated.getvalue()
