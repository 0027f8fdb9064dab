"""Words for the account of a reading, which the page, `rate` and `check` all show."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ratingpages.formats.corrections import field_label
from ratingpages.formats.model import Column, TableAccount, Tournament
from ratingpages.rules.games import Kind
from ratingpages.text.language import Language
from ratingpages.text.messages import Message, msg
from ratingpages.text.typed import excerpt

_MOST_NAMED = 12


class Reason(NamedTuple):
    """Why some games are not rated."""

    key: str
    label: Message
    games: int


class GameCount(NamedTuple):
    found: int
    """Every pairing in the file, with the byes: `rated` and all that are `not_rated`."""
    rated: int
    not_rated: list[Reason]


def count_games(tournament: Tournament, unrated: Iterable[Reason] = ()) -> GameCount:
    """`unrated` are the rating system's own reasons, for games that were played."""
    account = tournament.account
    kinds = Counter(game.kind for game in tournament.games)
    own = [reason for reason in unrated if reason.games]
    rated = kinds.pop(Kind.PLAYED, 0) - sum(reason.games for reason in own)
    counts = {kind.value: kinds[kind] for kind in Kind} | account.left_out
    reasons = [Reason(key, msg(f"formats.kind.{key}"), n) for key, n in counts.items() if n]
    return GameCount(len(tournament.games) + account.left_out.total(), rated, [*own, *reasons])


def games_line(count: GameCount) -> Message:
    found, rated, others = count
    if not others:
        return msg("formats.account.all_rated", found=found)
    why = [msg("formats.account.reason", reason=own.label, games=own.games) for own in others]
    return msg("formats.account.games", found=found, rated=rated, others=found - rated, reasons=why)


def table_account_lines(tournament: Tournament) -> list[Message]:
    """What each column became, and which columns, sheets and rows went unused."""
    account = tournament.account
    headers = dict.fromkeys(tuple(table.columns) for table in account.tables)
    lines = [msg("formats.account.columns", columns=_meanings(columns)) for columns in headers]
    unread = {own.heading or own.number: own for top in headers for own in top if not own.field}
    kinds: dict[str, Sequence[object]] = {
        "columns": list(map(_heading, unread.values())),
        "sheets": list(dict.fromkeys(account.unused_sheets)),
        "records": list(dict.fromkeys(account.unused_records)),
    }
    named = {kind: some_of(names) for kind, names in kinds.items() if names}
    unused = [msg(f"formats.account.unused_{kind}", names=names) for kind, names in named.items()]
    if account.unused_rows:
        unused.append(msg("formats.account.unused_rows", number=account.unused_rows))
    del lines[_MOST_NAMED:]
    if unused:
        note = msg("formats.account.unused", parts=unused)
        lines.append(msg("formats.account.both", first=lines.pop(), second=note) if lines else note)
    return lines


def some_of(names: Sequence[object]) -> Sequence[object]:
    """As many as a message can name."""
    return [*names[:_MOST_NAMED], "…"] if len(names) > _MOST_NAMED else names


def _heading(column: Column) -> Message | str:
    return column.heading or msg("formats.account.column", number=column.number)


def _meanings(columns: Iterable[Column]) -> list[Message]:
    """A crosstable's columns of results are one entry."""
    meanings, results = [], []
    for column in columns:
        if column.field.startswith(("round_", "opponent_")):
            results.append(column)
        elif column.field:
            label = field_label(column.field)
            meanings.append(msg("formats.account.meaning", heading=_heading(column), field=label))
    if results:
        ends = [column for column in results if column.heading] or results
        span = msg("formats.account.span", first=_heading(ends[0]), last=_heading(ends[-1]))
        is_grid = results[0].field.startswith("opponent_")
        label = msg("formats.account.opponents" if is_grid else "formats.account.rounds")
        heading = span if ends[1:] else _heading(ends[0])
        meanings.append(msg("formats.account.meaning", heading=heading, field=label))
    return meanings


def guess_lines(
    tournament: Tournament, how: Mapping[str, Message | str], options: Container[str | None]
) -> Iterator[Message]:
    """Each guess at one of the `options`. `how` names the control, flag or setting for each."""
    for guess in (own for own in tournament.account.guesses if own.field in options):
        line, way = msg("formats.account.guess", guess=guess.message), how.get(guess.field or "")
        yield msg("formats.account.settable", guess=line, how=way) if way else line


def account_json(
    tournament: Tournament, t: Language, unrated: Iterable[Reason] = ()
) -> dict[str, object]:
    account, count = tournament.account, count_games(tournament, unrated)
    return {
        "games": {
            "found": count.found,
            "rated": count.rated,
            "not_rated": {reason.key: reason.games for reason in count.not_rated},
        },
        "tables": [
            {"file": table.file, "row": table.row, "columns": [c._asdict() for c in table.columns]}
            for table in account.tables
        ],
        "unused_rows": account.unused_rows,
        "unused_sheets": account.unused_sheets,
        "spare_sheets": account.spare_sheets,
        "unused_records": account.unused_records,
        "guesses": [{"option": g.field, "text": t.say(g.message)} for g in account.guesses],
    }


def offered_columns(tables: Sequence[TableAccount], only_file: str | None) -> list[tuple[str, str]]:
    """What a refused table's cells suggest, as fields and columns.

    A bare number would apply to every table, so it serves only for the one table of `only_file`.
    """
    return [
        (field, str(number) if table.file == only_file else f"{number}@{table.layout}")
        for table in tables
        for number, field in table.offer.items()
    ]


def table_lines(tables: Iterable[TableAccount]) -> list[str]:
    """A line for each column of a refused table: its number, its heading and its first cells."""
    lines = []
    for table in list(tables)[:3]:
        lines.append(table.file)
        for number, heading, field in table.columns[:40]:
            cells = [row[number - 1] for row in table.rows[:3] if number <= len(row)]
            field = table.offer.get(number, field)
            name = f"{heading} → {field}".strip() if field else heading
            lines.append(
                f"{number:>3}  {name + ': ' if name else ''}{' | '.join(map(excerpt, cells))}"
            )
    return lines
