"""A file's bytes: how many there may be, what kind of file they are, and their text."""

import re
from typing import NoReturn

from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import excerpt

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 2**20

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_LEGACY_ENCODINGS = {"pl": ("cp1250",), "zh": ("big5", "cp1252")}
# How a file that we cannot read begins, and the message that says what to send instead.
_OTHER_FILES = {
    b"%PDF": "pdf",
    b"\x89PNG": "image",
    b"\xff\xd8\xff": "image",
    b"GIF8": "image",
    b"\x1f\x8b": "archive",
    b"Rar!": "archive",
    b"7z\xbc\xaf": "archive",
    b"{\\rtf": "document",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_MARKUP = re.compile(r"\s*<(?:!doctype|html|\?xml|head|body|table|meta)\b", re.IGNORECASE)


def refuse(file: str, key: str, /, row: int | None = None, **values: object) -> NoReturn:
    raise InputError(Problem(msg(f"formats.{key}", **values), file=file, row=row))


def check_size(size: int, name: str) -> None:
    """Refuse a file of `size` bytes if it is past the limit. Ask before reading it into memory."""
    if size > MAX_BYTES:
        refuse(name, "limit.size", most=MAX_MEGABYTES)


def is_workbook(data: bytes | str) -> bool:
    return isinstance(data, bytes) and data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_text(
    data: bytes | str,
    name: str,
    *,
    lang: str = "en",
    encoding: str | None = None,
    legacy: str | None = None,
) -> tuple[str, str | None]:
    """The text, with every line ending in LF, and its encoding. Pasted text has none.

    `encoding` is used whatever the file holds. `legacy` is the one for a file that is not Unicode,
    in place of GB18030 and the usual ones of the language `lang`.
    """
    check_size(len(data), name)
    if isinstance(data, str):
        text, encoding = data, None
    else:
        text, encoding = _decode(data, name, lang, encoding, legacy)
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a\x00")
    if control := _CONTROL.search(text):
        if len(_CONTROL.findall(text, control.start(), control.start() + 2000)) > 20:
            refuse(name, "instead.binary")
        refuse(name, "file.control", text.count("\n", 0, control.start()) + 1)
    if _MARKUP.match(text):
        refuse(name, "instead.web_page")
    if not text.strip():
        refuse(name, "file.empty")
    return text, encoding


def _decode(
    data: bytes, name: str, lang: str, encoding: str | None, legacy: str | None
) -> tuple[str, str]:
    for start, kind in _OTHER_FILES.items():
        if data.startswith(start):
            refuse(name, f"instead.{kind}")
    others = (legacy,) if legacy else ("gb18030", *_LEGACY_ENCODINGS.get(lang, ("cp1252",)))
    try:
        encoding = encoding or _detect(data, others)
        text = data.decode(encoding) if encoding else None
    except UnicodeDecodeError as error:
        refuse(name, "file.encoding", data.count(b"\n", 0, error.start) + 1, encoding=encoding)
    except (LookupError, ValueError):
        refuse(name, "file.unknown_encoding", encoding=excerpt(encoding or legacy))
    if text is None or not encoding:
        refuse(name, "instead.binary")
    return text, encoding


def _detect(data: bytes, others: tuple[str, ...]) -> str | None:
    import chardet

    return chardet.detect(
        data,
        max_bytes=MAX_BYTES,
        compat_names=False,
        include_encodings=(*_UNICODE, *others),
        no_match_encoding=others[-1],
    )["encoding"]
