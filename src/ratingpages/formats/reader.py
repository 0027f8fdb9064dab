"""The one way in: files or pasted text in any format that we know give a Tournament."""

import re
from collections.abc import Callable, Sequence

from ratingpages.formats import structure, words
from ratingpages.formats.cells import clocks
from ratingpages.formats.containers.source import (
    Legacy,
    all_encodings,
    check_size,
    is_guess,
    names_as_read,
    read_text,
)
from ratingpages.formats.corrections import NO_CORRECTIONS, Corrections, unapplied
from ratingpages.formats.garbage import collector_paused
from ratingpages.formats.joining import File, join
from ratingpages.formats.model import TableError, Tournament
from ratingpages.formats.notes import MAX_PLAYERS, Notes
from ratingpages.formats.readers import BINARY_READERS, TEXT_READERS
from ratingpages.text.dates import ORDERS
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import excerpt

_CHARSET = re.compile(rb"""<meta[^<>]*charset=["']?([\w-]+)""", re.IGNORECASE)


def read_tournament(
    data: bytes | str,
    name: str,
    *,
    encoding: str | None = None,
    legacy: Legacy = (),
    date_order: str | None = None,
    corrections: Corrections = NO_CORRECTIONS,
    progress: Callable[[float], None] | None = None,
    max_players: int | None = MAX_PLAYERS,
) -> Tournament:
    """Read one file's bytes, or pasted text, as `read_files` does."""
    return read_files(
        [(name, data)],
        encoding=encoding,
        legacy=legacy,
        date_order=date_order,
        corrections=corrections,
        progress=progress,
        max_players=max_players,
    )


@collector_paused()
def read_files(
    files: Sequence[tuple[str, bytes | str]],
    *,
    encoding: str | None = None,
    legacy: Legacy = (),
    date_order: str | None = None,
    corrections: Corrections = NO_CORRECTIONS,
    progress: Callable[[float], None] | None = None,
    max_players: int | None = MAX_PLAYERS,
) -> Tournament:
    """Read files, each a name and its content, as one tournament, or raise InputError.

    A format is recognised from the content. All that a file holds is in the tournament or in its
    `account`. `encoding` and `legacy` are those of `source.read_text`. `date_order` is
    "dmy", "mdy" or "ymd". `progress` is called with a growing share from 0 to 1. A rating list
    passes no `max_players`, and compares the names and scores of all its files itself.
    """
    if date_order and date_order not in ORDERS:
        unknown = msg("input.choice", value=excerpt(date_order), choices=ORDERS)
        raise InputError(Problem(unknown, field="date_order"))
    names = ", ".join(name for name, _ in files)
    notes = Notes(names if len(files) == 1 else excerpt(names), date_order or None, max_players)
    parts = []
    for done, (name, data) in enumerate(files):
        report = progress and _growing(progress, done, len(files))
        own = Notes(name, notes.date_order, max_players, report, corrections, notes.applied)
        parts.append(File(name, _read_file(data, encoding, legacy, own)))
        if len(files) == 1:
            notes = own
    tournament = parts[0].tournament if len(parts) == 1 else _finish(join(parts, notes), notes)
    if len(parts) > 1 or not tournament.format.goes_by_player:
        structure.check_games(tournament, notes)
        if max_players is not None:
            structure.check_scores(tournament, notes)
            structure.check_names(tournament, notes)
    tournament.account.applied = notes.applied
    for warning in unapplied(corrections, notes.applied):
        notes.warn(warning, None)
    if progress:
        progress(1.0)
    return tournament


def _read_file(data: bytes | str, encoding: str | None, legacy: Legacy, notes: Notes) -> Tournament:
    name = notes.file
    try:
        tournament = _read(data, encoding, legacy, notes)
        notes.stop_at_errors()
        structure.without_stand_ins(tournament, notes)
        if all(game.black is None for game in tournament.games):
            notes.refuse("file.no_games")
    except InputError as error:
        if name.lower().endswith(".ysbs"):  # We know nothing of its content to recognise it by.
            raise InputError(Problem(msg("formats.instead.ysbs"), file=name)) from None
        if not notes.account.tables:
            raise
        refusal = TableError(*error.problems)
        refusal.tables = notes.account.tables
        raise refusal from None
    if is_guess(notes.encoding, encoding, _prescribed_encoding(data) or legacy):
        texts = [player.name for player in tournament.players]
        texts += [tournament.name, *(player.team for player in tournament.players)]
        notes.guess("encoding", "encoding", encoding=notes.encoding, names=names_as_read(texts))
    if tournament.time_control is None and not any(g.event or g.control for g in tournament.games):
        tournament.time_control = clocks.from_event(tournament.name)
        if tournament.time_control:
            notes.guess("control_from_name", "time_control", name=excerpt(tournament.name))
    tournament.xiangqi = tournament.xiangqi or words.names_xiangqi(tournament.name)
    return _finish(tournament, notes)


def _finish(tournament: Tournament, notes: Notes) -> Tournament:
    """Fill in what follows from the games, and hand the notes over."""
    games, control = tournament.games, tournament.time_control
    tournament.rounds = max(game.round or 0 for game in games if game.black is not None) or None
    if control:
        rapid = control != "standard"
        tournament.games = [
            game if game.control else game._replace(control=control, rapid=rapid) for game in games
        ]
    tournament.warnings, tournament.skipped = notes.warnings, notes.skipped
    tournament.date_problems, tournament.encoding = notes.date_problems, notes.encoding
    tournament.account = notes.account
    return tournament


def _read(data: bytes | str, encoding: str | None, legacy: Legacy, notes: Notes) -> Tournament:
    check_size(len(data), notes.file)
    for binary in BINARY_READERS:
        if isinstance(data, bytes) and binary.recognises(data):
            return binary.read(data, notes)
    legacy = _prescribed_encoding(data) or legacy
    text, notes.encoding = read_text(
        data, notes.file, encoding=encoding, legacy=legacy, markup=True
    )
    return next(reader for reader in TEXT_READERS if reader.recognises(text)).read(text, notes)


def _prescribed_encoding(data: bytes | str) -> str | None:
    """The one that the format has, or that a web page names, whatever the user's language."""
    if isinstance(data, bytes):
        for reader in TEXT_READERS:
            if reader.legacy and reader.recognises(data[:4000].decode(reader.legacy, "replace")):
                return reader.legacy
        if declared := _CHARSET.search(data, 0, 4000):
            name = declared[1].decode().lower().replace("windows-", "cp")
            return name if name in all_encodings() else None
    return None


def _growing(progress: Callable[[float], None], done: int, files: int) -> Callable[[float], None]:
    """Each sheet reports its own share, and a bar should not jump back."""
    reached = 0.0

    def report(share: float) -> None:
        nonlocal reached
        if share > reached:
            reached = share
            progress((done + share) / files)

    return report
