"""A sheet under the headings that its cells suggest. It is loaded only for such a sheet."""

from ratingpages.formats import words
from ratingpages.formats.by_cells.games import propose_games
from ratingpages.formats.by_cells.grid import propose_grid
from ratingpages.formats.by_cells.swiss import propose_swiss
from ratingpages.formats.by_cells.table import Fields, Table
from ratingpages.formats.cells.plain import whole
from ratingpages.formats.containers.table import Row, Sheet
from ratingpages.formats.layouts.game_columns import find_game_header
from ratingpages.formats.layouts.header_row import with_header
from ratingpages.formats.layouts.headings import Suggestion, renamed
from ratingpages.text.messages import Message, msg
from ratingpages.text.typed import excerpt


def suggest(sheet: Sheet) -> Suggestion | None:
    if not sheet.rows:
        return None
    rows, position = with_header(sheet.rows)
    header = rows[position]
    table = Table(header, rows[position + 1 :])
    crosstable = propose_grid(table) or propose_swiss(table)
    proposal = crosstable or propose_games(table)
    if not proposal:
        return None
    fields = _in_the_way(header, proposal.fields) | proposal.fields
    headed = renamed(sheet, rows, position, fields)
    if not (crosstable or find_game_header(headed.rows)):
        return None

    def label(at: int) -> Message | str:
        heading = excerpt(sheet.headings.get(at, header.cell(at)))
        return heading or msg("formats.account.column", number=at + 1)

    guesses = [msg("formats.guess.crosstable" if crosstable else "formats.guess.games")]
    if taken := [label(at) for at, field in sorted(fields.items()) if field.endswith("rating")]:
        guesses.append(msg("formats.guess.ratings", columns=taken))
    unsure = list(map(label, proposal.ratings))
    return Suggestion(
        headed,
        fields,
        proposal.doubt,
        guesses,
        msg("formats.warning.which_rating", columns=unsure) if unsure else None,
        is_plain_list=not (crosstable or table.has_header or proposal.doubt),
    )


def _in_the_way(header: Row, fields: Fields) -> Fields:
    """Other columns that a reader would take for results, by their heading or the lack of one."""
    results = {
        at for at, field in fields.items() if field.startswith(("round_", "opponent_", "result"))
    }
    return {
        at: "ignore"
        for at, cell in enumerate(header.cells)
        if whole(cell) or words.round_named(cell) or (not cell and at - 1 in results)
    }
