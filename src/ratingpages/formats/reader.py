"""A file or a pasted text, in any format that we know, gives its rows and games."""

import re
from collections.abc import Callable

from ratingpages.formats import words
from ratingpages.formats.cells import clocks
from ratingpages.formats.containers import source
from ratingpages.formats.containers.source import Legacy, is_guess, names_as_read, read_text
from ratingpages.formats.corrections import NO_CORRECTIONS, Corrections
from ratingpages.formats.garbage import collector_paused
from ratingpages.formats.model import Game, TableError, Tournament
from ratingpages.formats.notes import MAX_PLAYERS, Notes
from ratingpages.formats.readers import BINARY_READERS, TEXT_READERS
from ratingpages.rules.games import Kind
from ratingpages.text.dates import ORDERS
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import excerpt

_CHARSET = re.compile(
    rb"""(?:<meta[^<>]*charset|<\?xml[^<>]*encoding)=["']?([\w-]+)""", re.IGNORECASE
)


@collector_paused()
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
    """Read one file's bytes, or pasted text, or raise InputError.

    A format is recognised from the content. All that a file holds is in the tournament or in its
    `account`. `encoding` and `legacy` are those of `source.read_text`. `date_order` is "dmy", "mdy"
    or "ymd". `progress` is called with shares from 0 to 1, anew for each sheet.
    """
    if date_order and date_order not in ORDERS:
        unknown = msg("input.choice", value=excerpt(date_order), choices=ORDERS)
        raise InputError(Problem(unknown, field="date_order"))
    notes = Notes(name, date_order or None, max_players, progress, corrections)
    try:
        tournament = _read(data, encoding, legacy, notes)
        notes.stop_at_errors()
        _without_stand_ins(tournament, notes)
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
    if is_guess(notes.encoding, encoding, legacy) and not _prescribed_encoding(data):
        texts = [player.name for player in tournament.players]
        texts += [tournament.name, *(player.team for player in tournament.players)]
        notes.guess("encoding", "encoding", encoding=notes.encoding, names=names_as_read(texts))
    if tournament.time_control is None and not any(g.event or g.control for g in tournament.games):
        tournament.time_control = clocks.from_event(tournament.name)
        if tournament.time_control:
            notes.guess("control_from_name", "time_control", name=excerpt(tournament.name))
    if words.names_xiangqi(tournament.name):
        tournament.sport = "xiangqi"
    return _finish(tournament, notes)


def _without_stand_ins(tournament: Tournament, notes: Notes) -> None:
    """Turn the games of a "player" such as `spielfrei` into byes, and take the name out."""
    real = [at for at, player in enumerate(tournament.players) if not notes.is_bye(player.name)]
    if len(real) == len(tournament.players):
        return
    indices: dict[int | None, int] = {old: new for new, old in enumerate(real)}
    games = []
    for game in tournament.games:
        white, black = indices.get(game.white), indices.get(game.black)
        if white is not None and (black is not None or game.black is None):
            games.append(game._replace(white=white, black=black))
        elif (alone := black if white is None else white) is not None:
            score = game.black_score if white is None else game.white_score
            when = game.round, game.date, game.event
            games.append(Game(alone, None, score, None, Kind.BYE, *when))
        elif game.black is not None:
            notes.leave_out("no_names")
    tournament.players, tournament.games = [tournament.players[at] for at in real], games


def _finish(tournament: Tournament, notes: Notes) -> Tournament:
    """Fill in what follows from the games, and hand the notes over."""
    games, control = tournament.games, tournament.time_control
    if control:
        tournament.games = [g if g.control else g._replace(control=control) for g in games]
    has_seats = tournament.format.goes_by_player
    for position, player in enumerate(tournament.players):
        player.file = player.file or notes.file
        if has_seats:
            player.seat = position
    tournament.warnings, tournament.skipped = notes.warnings, notes.skipped
    tournament.date_problems, tournament.encoding = notes.date_problems, notes.encoding
    tournament.account, tournament.file = notes.account, notes.file
    return tournament


def _read(data: bytes | str, encoding: str | None, legacy: Legacy, notes: Notes) -> Tournament:
    source.check_size(len(data), notes.file)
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
            name = name.replace("iso-8859-1", "cp1252")  # As in a browser.
            return name if name in source.all_encodings() else None
    return None
