"""A file's bytes: how many there may be, what kind of file they are, and their text."""

import re
from collections.abc import Iterable
from typing import NoReturn

from ratingpages.text.catalogue import language_codes, read_words
from ratingpages.text.messages import InputError, Message, Problem, msg
from ratingpages.text.typed import excerpt

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 2**20

Legacy = str | tuple[str, ...]
"""For a file that is not Unicode: the encoding that was named, or those among which to guess."""

_NAMES_SHOWN = 3
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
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
    b"From: <Saved by ": "web_page",
    b"MIME-Version:": "web_page",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_BETWEEN_WORDS = bytes([*range(ord("0")), ord(";")])
_AS_SPACES = bytes.maketrans(_BETWEEN_WORDS, b" " * len(_BETWEEN_WORDS))
MARKUP = re.compile(r"\s*<(?:!doctype|html|\?xml|head|body|table|meta)\b", re.IGNORECASE)


def refuse(file: str, key: str, /, row: int | None = None, **values: object) -> NoReturn:
    raise InputError(Problem(msg(f"formats.{key}", **values), file=file, row=row))


def check_size(size: int, name: str) -> None:
    """Refuse a file of `size` bytes if it is past the limit. Ask before reading it into memory."""
    if size > MAX_BYTES:
        refuse(name, "limit.size", most=MAX_MEGABYTES)


def is_workbook(data: bytes | str) -> bool:
    return isinstance(data, bytes) and data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def is_unicode(encoding: str | None) -> bool:
    """Pasted text and workbooks, which have no encoding, are Unicode too."""
    return not encoding or encoding.lower().startswith(("utf", "ascii"))


def usual_encodings(*languages: str) -> tuple[str, ...]:
    """The older encodings that users of these languages have, the likeliest first.

    On a list of names chardet cannot tell Windows-1252 from 1250, so no language lists both.
    """
    listed = read_words("tables")["encoding"]
    names = (name for code in languages for name in listed.get(code, listed["en"]).split())
    return tuple(dict.fromkeys(names))


def all_encodings() -> tuple[str, ...]:
    return usual_encodings(*language_codes())


def is_guess(encoding: str | None, named: str | None, legacy: Legacy) -> bool:
    """Whether `encoding`, in which a file was read with these arguments, may be wrong."""
    return not (is_unicode(encoding) or named or isinstance(legacy, str))


def names_as_read(texts: Iterable[str]) -> list[Message]:
    """A few of a file's texts, by which a reader can tell whether the encoding is right."""
    distinct = list(dict.fromkeys(texts))
    telling = [text for text in distinct if not text.isascii()] or distinct[:1]
    return [msg("formats.account.quoted", text=text) for text in telling[:_NAMES_SHOWN]]


def read_text(
    data: bytes | str,
    name: str,
    *,
    encoding: str | None = None,
    legacy: Legacy = (),
    markup: bool = False,
) -> tuple[str, str | None]:
    """The text, with every line ending in LF, and its encoding. Pasted text has none.

    `encoding` is used whatever the file holds. With no `legacy`, the guess is an English
    user's. A web page is refused unless the caller can read `markup`.
    """
    check_size(len(data), name)
    if isinstance(data, str):
        text, encoding = data, None
    else:
        text, encoding = _decode(data, name, encoding, legacy)
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a\x00")
    text = text.replace("\u00a0", " ")  # Text copied from a web page has no-break spaces.
    if control := _CONTROL.search(text):
        if len(_CONTROL.findall(text, control.start(), control.start() + 2000)) > 20:
            refuse(name, "instead.binary")
        refuse(name, "file.control", text.count("\n", 0, control.start()) + 1)
    if not markup and MARKUP.match(text):
        refuse(name, "instead.web_page")
    if not text.strip():
        refuse(name, "file.empty")
    return text, encoding


def _decode(data: bytes, name: str, encoding: str | None, legacy: Legacy) -> tuple[str, str]:
    for start, kind in _OTHER_FILES.items():
        if data.startswith(start):
            refuse(name, f"instead.{kind}")
    others = (legacy,) if isinstance(legacy, str) else legacy or usual_encodings("en")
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

    # A PGN's moves, or one name in every row, would drown the few words that tell the encoding.
    words = () if b"\0" in data else dict.fromkeys(data.translate(_AS_SPACES).split())
    sample = b" ".join([word for word in words if not word.isascii()])
    found = chardet.detect(
        sample or data,
        max_bytes=MAX_BYTES,
        compat_names=False,
        include_encodings=(*_UNICODE, *others),
        no_match_encoding=others[0],
    )["encoding"]
    # ASCII is a part of UTF-8, which is the name that the JSON has for both.
    return "utf-8" if found == "ascii" else found
