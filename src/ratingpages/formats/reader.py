"""The one way in: a file or pasted text in any format that we know gives a Tournament."""

from collections.abc import Callable

from ratingpages.formats import clocks
from ratingpages.formats.memory import collector_paused
from ratingpages.formats.model import Tournament
from ratingpages.formats.notes import MAX_PLAYERS, Notes
from ratingpages.formats.pgn import is_pgn, read_pgn
from ratingpages.formats.sheets import read_sheets
from ratingpages.formats.source import is_workbook, read_text
from ratingpages.formats.table import Row, Sheet, read_table, split_rows
from ratingpages.formats.trf import is_trf, read_trf
from ratingpages.text.dates import ORDERS
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import excerpt

_WORKBOOK_SHARE = 0.8
"""About how much of the work on a workbook goes into unpacking its cells."""
_PREVIEW_CHARACTERS = 500_000


@collector_paused()
def read_tournament(
    data: bytes | str,
    name: str,
    *,
    lang: str = "en",
    encoding: str | None = None,
    legacy: str | None = None,
    date_order: str | None = None,
    progress: Callable[[float], None] | None = None,
    max_players: int | None = MAX_PLAYERS,
) -> Tournament:
    """Read a file's bytes or pasted text, or raise InputError with the problems found.

    The format is recognised from the content, and `name` only appears in messages. `lang`,
    `encoding` and `legacy` are those of `source.read_text`. `date_order` is "dmy", "mdy" or "ymd".
    `progress` is called with a growing share from 0 to 1.
    """
    if date_order and date_order not in ORDERS:
        unknown = msg("input.choice", value=excerpt(date_order), choices=ORDERS)
        raise InputError(Problem(unknown, field="date_order"))
    notes = Notes(name, date_order or None, max_players, progress and _growing(progress))
    try:
        tournament = _read(data, lang, encoding, legacy, notes)
    except InputError:
        if name.lower().endswith(".ysbs"):  # we know nothing of its content to recognise it by
            raise InputError(Problem(msg("formats.instead.ysbs"), file=name)) from None
        raise
    notes.stop_at_errors()
    paired = [game for game in tournament.games if game.black is not None]
    if not paired:
        notes.refuse("file.no_games")
    tournament.rounds = max(game.round or 0 for game in paired) or None
    if tournament.time_control is None and not any(game.event or game.rapid for game in paired):
        tournament.time_control = clocks.from_event(tournament.name)
    if tournament.time_control in ("rapid", "blitz"):
        tournament.games = [game._replace(rapid=True) for game in tournament.games]
    tournament.warnings, tournament.skipped = notes.warnings, notes.skipped
    tournament.date_problems = notes.date_problems
    if progress:
        progress(1.0)
    return tournament


def _read(
    data: bytes | str, lang: str, encoding: str | None, legacy: str | None, notes: Notes
) -> Tournament:
    if is_workbook(data):
        report = notes.progress or (lambda share: None)
        table = read_table(
            data,
            notes.file,
            progress=lambda share: report(share * _WORKBOOK_SHARE),
            preview=lambda rows: _count_players(lambda: rows, notes),
        )
        notes.progress = lambda share: report(_WORKBOOK_SHARE + share * (1 - _WORKBOOK_SHARE))
        return read_sheets(table.sheets, notes)
    text, encoding = read_text(data, notes.file, lang=lang, encoding=encoding, legacy=legacy)
    if is_pgn(text):
        tournament = read_pgn(text, notes)
    elif is_trf(text):
        tournament = read_trf(text, notes)
    else:
        if len(text) > 2 * _PREVIEW_CHARACTERS:
            start = text[:_PREVIEW_CHARACTERS].rpartition("\n")[0]
            _count_players(lambda: split_rows(start, notes.file), notes)
        tournament = _read_rows(split_rows(text, notes.file), encoding, notes)
    tournament.encoding = encoding
    return tournament


def _read_rows(rows: list[Row], encoding: str | None, notes: Notes) -> Tournament:
    """In the wrong encoding a header cannot be recognised, so that refusal names the encoding."""
    try:
        return read_sheets([Sheet("", rows)], notes)
    except InputError as error:
        is_unknown = error.problems[-1].message.key.startswith("formats.instead.")
        if is_unknown and encoding and not encoding.lower().startswith("utf"):
            hint = Problem(msg("formats.file.read_as", encoding=encoding), file=notes.file)
            raise InputError(*error.problems, hint) from None
        raise


def _count_players(first_rows: Callable[[], list[Row]], notes: Notes) -> None:
    """Refuse a long table at once if its start has too many players. Other faults can wait."""
    if notes.max_players is None:
        return
    try:
        read_sheets([Sheet("", first_rows())], Notes(notes.file, max_players=notes.max_players))
    except InputError as error:
        if error.problems[-1].message.key == "formats.limit.players":
            raise


def _growing(progress: Callable[[float], None]) -> Callable[[float], None]:
    """Each sheet reports its own share, and a bar should not jump back."""
    reached = 0.0

    def report(share: float) -> None:
        nonlocal reached
        if share > reached:
            reached = share
            progress(share)

    return report
