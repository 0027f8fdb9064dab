"""A language's file as `ratingpages translate` writes it: every key, with all that was typed."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from ratingpages.site.languages.lines import OURS, Entry, LanguageFile
from ratingpages.site.languages.reading import known_keys, like_of
from ratingpages.site.languages.wanted import COLUMNS, CONVENTIONS, message_keys
from ratingpages.text.catalogue import read_cldr
from ratingpages.text.cldr import plural_forms
from ratingpages.text.language import Language
from ratingpages.text.own_languages import LIKE, message_of
from ratingpages.text.shipped import SHIPPED, shipped_messages

_OF_LISTS = (
    *("lists.", "listing.", "ranking.", "editions.", "matches.", "federation.", "nav."),
    *("exchange.", "forecast.", "send."),
)
_OF_THE_KEEPER = (
    *("lists.check.", "lists.error.", "lists.warning.", "lists.setting.", "lists.column."),
    *("lists.progress.", "editions.error.", "hosting.build.", "hosting.serve.", "hosting.wrong."),
    *("hosting.new.", "hosting.setting.", "start.", "tune.", "translate."),
)
_PARTS = ("lists", "pages", "keeper", "language", "columns")
_EXAMPLES = 4


class Written(NamedTuple):
    text: str
    translated: int
    total: int
    retired: list[Entry]
    """Those whose key does not exist. They are comments now."""


def _place(key: str) -> tuple[int, int]:
    """The key's part of the file, and its rank there."""
    if key.startswith(("language.", COLUMNS)):
        return _PARTS.index(key.partition(".")[0]), 0
    if key.startswith(_OF_THE_KEEPER):
        return _PARTS.index("keeper"), 0
    ranks = (rank for rank, start in enumerate(_OF_LISTS) if key.startswith(start))
    return next(((_PARTS.index("lists"), rank) for rank in ranks), (_PARTS.index("pages"), 0))


def _quoted(value: object) -> str:
    """JSON and TOML spell texts, numbers and lists alike, but for this one control character."""
    return json.dumps(value, ensure_ascii=False, default=str).replace("\x7f", "\\u007f")


def _line(key: str, value: object, tables: set[str]) -> str:
    """A key needs quotes if it has unusual characters, or is also the start of other keys."""
    is_bare = re.fullmatch(r"[\w-]+(\.[\w-]+)*", key, re.ASCII) and key not in tables
    return f"{key if is_bare else _quoted(key)} = {_quoted(value)}"


def _ours(text: str) -> Iterator[str]:
    return (f"{OURS} {line}".rstrip() for line in text.splitlines())


def _original(key: str, source: str, like: str, t: Language) -> str:
    """What stands above a key: the text that it replaces, and the counts of a plural form."""
    if key.startswith(COLUMNS):
        return ""
    if key == LIKE:
        return t("translate.file.like")
    if key in CONVENTIONS:
        ours = shipped_messages(like) if like in SHIPPED else {}
        return _quoted(ours.get(key) or read_cldr(like)[key])
    texts, message = shipped_messages(source), message_of(key)
    if message == key:
        return texts[key]
    counts = plural_forms(like)[key.rpartition(".")[2]][:_EXAMPLES]
    return f"({', '.join(map(str, counts))}) {texts.get(key) or texts[f'{message}.other']}"


def written(code: str, file: LanguageFile, source: str, t: Language) -> Written:
    """`source` is the language to translate from. Raises InputError if CLDR lacks this one."""
    like = like_of(code, file)
    keys = dict.fromkeys(sorted(known_keys(code, like), key=_place))
    tables = {key.rsplit(".", cut)[0] for key in keys for cut in range(1, key.count(".") + 1)}
    kept: dict[str, Entry] = {}
    others = []
    for entry in sorted(file.entries, key=lambda own: own.value == ""):
        if entry.key not in keys or kept.setdefault(entry.key, entry) is not entry:
            others.append(entry)
    lines, part = [*_ours(t("translate.file.top", code=code))], None
    for key in keys:
        if part != _PARTS[_place(key)[0]]:
            part = _PARTS[_place(key)[0]]
            lines += ["", "", *_ours(f"=== {t(f'translate.file.{part}')}"), ""]
        entry = kept.get(key, Entry(key, "", 0))
        if original := _original(key, source, like, t):
            lines += ["", *_ours(original)] if lines[-1] else _ours(original)
        lines += [*entry.comments, _line(key, entry.value, tables)]
    last = list(file.last_comments)
    for entry in others:
        last += entry.comments
        last += [f"# {_line(entry.key, entry.value, tables)}"] * (entry.value != "")
    if last:
        lines += ["", "", *_ours(f"=== {t('translate.file.retired')}"), "", *last]
    messages = message_keys(like)
    translated = {message_of(key) for key in messages if key in kept and kept[key].value != ""}
    total, retired = len(set(map(message_of, messages))), [own for own in others if own.value != ""]
    return Written("\n".join(lines) + "\n", len(translated), total, retired)
