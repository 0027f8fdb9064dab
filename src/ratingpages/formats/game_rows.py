"""Tables with one game a row: a plain list of games, and the pairings of rounds (对阵表)."""

import re
from functools import lru_cache
from itertools import pairwise

from ratingpages.formats import words
from ratingpages.formats.game_columns import GameColumns, game_columns, joined_header
from ratingpages.formats.model import Format, Kind, Tournament
from ratingpages.formats.notes import Notes
from ratingpages.formats.people import is_blank, tidy_name
from ratingpages.formats.results import NO_RESULT, Result, looks_like_date, read_result
from ratingpages.formats.roster import Pairing, Roster
from ratingpages.formats.table import HEADER_DEPTH, Row, Sheet
from ratingpages.formats.titles import dates_in, is_about_the_file, read_titles
from ratingpages.text.typed import clean, decimal, excerpt

_GAME_OF_A_MATCH = re.compile(r"第.{1,2}[局盘]|(?:game|partie|partia)[0-9]{1,2}")
_MATCH_SCORE = re.compile(r"[0-9]+ [0-9.½]+ ?[-+=:] ?[0-9.½]+ [0-9]+")


def find_game_header(rows: list[Row]) -> tuple[int, int, GameColumns] | None:
    """The positions of the header's first and last row, and its columns."""
    for position, row in enumerate(rows[:HEADER_DEPTH]):
        for below in rows[position + 1 : position + 2]:
            is_upper = _names_columns(below) and (_names_sides(row) or not game_columns(below))
            if is_upper and (columns := game_columns(joined_header(row, below))):
                return position, position + 1, columns
        if columns := game_columns(row):
            return position, position, columns
    return None


def _names_sides(row: Row) -> bool:
    return any(words.key(cell) in words.SIDE_WORDS for cell in row.cells[:200])


def _names_columns(row: Row) -> bool:
    return sum(words.COLUMNS.get(words.key(cell)) == "name" for cell in row.cells[:200]) == 2


def read_game_rows(sheets: list[Sheet], notes: Notes) -> Tournament:
    """One tournament from sheets that each have such a header."""
    roster = Roster(notes)
    tournament = Tournament(Format.GAMES)
    dates: dict[str, int | None] = {}
    file = notes.file
    earlier: set[tuple[object, ...]] = set()
    for sheet in sheets:
        header = find_game_header(sheet.rows)
        assert header
        first, last, columns = header
        notes.file = f"{file} ({sheet.name})" if len(sheets) > 1 else file
        titles = read_titles(sheet.rows[:first])
        tournament.name = tournament.name or titles.name
        dates |= titles.dates
        if columns.is_pairings:
            tournament.format = Format.PAIRINGS
        reader = _SheetReader(roster, columns, words.round_named(sheet.name))
        for row in sheet.rows[:first]:
            if not reader.follow_heading(row):
                notes.skip("title", row.number, text=excerpt(row.text))
        if len(titles.dates) == 1 and not reader.date:
            reader.date = min(titles.dates)
        pairings = reader.read(sheet.rows[last + 1 :])
        roster.pairings += _new(pairings, roster, earlier) if len(sheets) > 1 else pairings
    notes.file = file
    notes.stop_at_errors()
    return roster.fill(tournament, dates)


def _new(pairings: list[Pairing], roster: Roster, seen: set[tuple[object, ...]]) -> list[Pairing]:
    """The games that no earlier sheet has: a workbook may hold a copy, or all rounds and each."""

    def key(game: Pairing) -> tuple[object, ...]:
        names = [roster.mentions[side].name for side in game[:2] if isinstance(side, int)]
        return (*names, game.result[:3], game.round, game.date, game.event)

    new = [game for game in pairings if key(game) not in seen]
    if len(new) < len(pairings):
        roster.notes.warn("repeated_games", None, number=len(pairings) - len(new))
    seen.update(map(key, new))
    return new


@lru_cache(maxsize=2**14)
def _seat(name: str) -> str:
    """What a name's cell holds: "player", "header", "bye", "absent" or nothing."""
    key = words.key(name)
    if key in words.SIDE_WORDS or words.COLUMNS.get(key) in ("name", "surname"):
        return "header"
    return words.BYES.get(key, "player") if key.strip("?") else ""


@lru_cache(maxsize=1024)
def _marks(remark: str) -> tuple[bool, bool]:
    """Whether a remark says rapid, and whether it says forfeit."""
    plain = words.plain(remark[:200])
    return bool(words.RAPID.search(plain)), bool(words.FORFEIT.search(plain))


class _SheetReader:
    """Reads down a sheet, and keeps the round and the date of the last heading."""

    def __init__(self, roster: Roster, columns: GameColumns, round_: int | None) -> None:
        self.roster, self.notes = roster, roster.notes
        self.round, self.date = round_, ""
        self.pairings: list[Pairing] = []
        self._use(columns)

    def _use(self, columns: GameColumns) -> None:
        self.columns = columns
        sides = (columns.white, columns.black)
        self.sides = [(tuple(side), tuple(side.values())) for side in sides]
        self.names = [side.get("name", side.get("surname", 0)) for side in sides]
        self.game = [columns.game.get(key, -1) for key in ("date", "event", "round", "remark")]

    def follow_heading(self, row: Row) -> bool:
        """Take the round and the date from a heading. False if the row gives no round."""
        round_ = words.round_mentioned(row.text)
        if round_ is None or is_about_the_file(row.text):
            return False
        self.round, self.date = round_, next(iter(dates_in(row.text)), "")
        return True

    def read(self, rows: list[Row]) -> list[Pairing]:
        self._fill_down(rows)
        for position, row in enumerate(self.notes.through(rows)):
            cells = row.cells + [""] * (self.columns.width - len(row.cells)) + [""]
            white, black = _seat(cells[self.names[0]]), _seat(cells[self.names[1]])
            if "player" not in (white, black) and (columns := game_columns(row)):
                self._use(columns)
            elif white == black == "player":
                if self.columns.is_pairings and self._sums_up(
                    row, rows[position + 1 : position + 2]
                ):
                    self.notes.skip("match", row.number)
                else:
                    self._game(row, cells)
            else:
                self._lone_row(row, cells, white, black)
        self._check_scale()
        return self.pairings

    def _fill_down(self, rows: list[Row]) -> None:
        """A date, event or round in merged cells, or written only where it changes."""
        for column in self.game[:3]:
            if column < 0:
                continue
            games = [row for row in rows if row.cell(self.names[0]) and row.cell(self.names[1])]
            filled = [text for row in games if (text := row.cell(column))]
            if not filled or len(filled) * 2 > len(games) or not games[0].cell(column):
                continue
            if all(above != below for above, below in pairwise(filled)):
                self.notes.warn("filled_down", games[0].number, value=excerpt(filled[0]))
                for above, row in pairwise(games):
                    row.cells.extend([""] * (column + 1 - len(row.cells)))
                    row.cells[column] = row.cells[column] or above.cells[column]

    def _is_game_of_match(self, row: Row) -> bool:
        return any(_GAME_OF_A_MATCH.fullmatch(words.key(cell)) for cell in row.cells[:2])

    def _sums_up(self, row: Row, following: list[Row]) -> bool:
        """Whether the row is the score of a play-off whose games follow it."""
        if not following or self._is_game_of_match(row) or not self._is_game_of_match(following[0]):
            return False
        pair, below = ({r.cell(column) for column in self.names} for r in (row, following[0]))
        if pair != below:
            return False
        for keys, columns in self.sides:  # it alone has the start numbers
            self.roster.mention(keys, [row.cell(column) for column in columns], "", row.number)
        return True

    def _result_text(self, cells: list[str]) -> str:
        columns = self.columns.result
        if len(columns) == 1:
            return cells[columns[0]]
        parts = [cells[column] for column in columns]
        if self.columns.result_by_side:
            return ":".join(parts) if any(parts) else ""
        parts = [part for part in parts if len(part) <= 3 and not part.isalpha()]
        spills = len(parts) > 1 and parts[0] == cells[columns[0]] and all(parts[:2])
        return (
            ("" if len(parts) == 3 and parts[2] else ":").join(filter(None, parts))
            if spills
            else cells[columns[0]]
        )

    def _game(self, row: Row, cells: list[str]) -> None:
        text = self._result_text(cells)
        result = read_result(text)
        if len(row.cells) > self.columns.width and any(row.cells[self.columns.width :]):
            if result is None or result.one_sided or result is NO_RESULT:
                self.notes.error("game.too_wide", row.number)
                return
            self.notes.warn("too_wide", row.number)
        if result is None:
            key = "as_date" if looks_like_date(text) else "result"
            key = "match" if _MATCH_SCORE.fullmatch(clean(text)) else key
            white, black = (excerpt(cells[column]) for column in self.names)
            self.notes.error(
                f"game.{key}", row.number, white=white, black=black, value=excerpt(text)
            )
            return
        if result is NO_RESULT and len(row.cells) <= self.columns.result[0]:
            self.notes.warn("short", row.number)
        remark = cells[self.game[3]]
        if self.columns.is_pairings and self._is_game_of_match(row):
            remark = (
                " ".join(cell for cell in cells if cell.endswith("棋") and len(cell) <= 3) + remark
            )
        rapid, forfeit = _marks(remark) if remark else (False, False)
        if forfeit and result.kind is Kind.PLAYED:
            result = result._replace(kind=Kind.FORFEIT)
        self._add(row, cells, (0, 1), result, rapid)

    def _lone_row(self, row: Row, cells: list[str], white: str, black: str) -> None:
        """A row without two players: a bye, a heading, a remark, or a game that lacks a name."""
        text = self._result_text(cells)
        result = read_result(text)
        side = 0 if white == "player" else 1
        other = (black, white)[side]
        is_bye = words.key(text) in words.BYES or words.key(cells[self.game[3]]) in words.BYES
        if "player" in (white, black) and (other in ("bye", "absent") or is_bye):
            self._add(row, cells, (side,), _bye(text, result, side, self.columns), False)
        elif result is not None and result is not NO_RESULT and "player" in (white, black):
            if self.columns.is_pairings or result.one_sided or result.kind is Kind.FORFEIT:
                self.notes.warn("no_opponent", row.number, name=excerpt(cells[self.names[side]]))
                self._add(row, cells, (side,), _bye(text, result, side, self.columns), False)
            else:
                self.notes.error("game.no_name", row.number, name=excerpt(cells[self.names[side]]))
        elif sum(map(bool, cells)) > 3 or not self.follow_heading(row):
            self.notes.skip("no_game", row.number, text=excerpt(row.text))
            if "player" in (white, black) and sum(map(bool, cells)) > 2:
                self.notes.warn("short", row.number)

    def _add(
        self, row: Row, cells: list[str], sides: tuple[int, ...], result: Result, rapid: bool
    ) -> None:
        date, event, round_, _ = self.game
        name = tidy_name(cells[event])
        number = words.round_number(cells[round_]) if cells[round_] else self.round
        if number is None and not is_blank(cells[round_]):
            self.notes.warn("round", row.number, value=excerpt(cells[round_]))
        players = [
            self.roster.mention(keys, [cells[column] for column in columns], name, row.number)
            for keys, columns in map(self.sides.__getitem__, sides)
        ]
        self.pairings.append(
            Pairing(
                *(players[0], players[1] if len(players) == 2 else None, result, number),
                *(cells[date] or self.date, name, self.columns.colours_known),
                *(rapid or "快棋" in name, row.number),
            )
        )

    def _check_scale(self) -> None:
        """A 1 is a win in chess and a draw in xiangqi, so other results must show which."""
        games = [game for game in self.pairings if game.result.kind is Kind.PLAYED]
        wins = {(game.event, game.result.win) for game in games}
        has_halves = any(game.result[:2] == (0.5, 0.5) and game.result.win != 0 for game in games)
        for game in games:
            if game.result.win == 0 and (game.event, 1) in wins:
                if not wins & {(game.event, 2), (game.event, 3)}:
                    self.notes.error("game.one_all", game.row)
            elif game.result.one_sided and self.columns.is_xiangqi and not has_halves:
                self.notes.error("game.one_sided", game.row)
        for game in self.pairings:
            if game.black is not None and game.result[:2] in ((0.5, 0), (0, 0.5), (0, 0)):
                key = "nil_all" if game.result.kind is Kind.FORFEIT else "uneven"
                white, black = (
                    self.roster.mentions[side].name for side in (game.white, game.black)
                )
                self.notes.warn(key, game.row, white=white, black=black)


def _bye(text: str, result: Result | None, side: int, columns: GameColumns) -> Result:
    """A bye's score where the row gives one. In xiangqi it is a win."""
    score = result[0 if result.one_sided else side] if result else None
    if (columns.is_xiangqi and score is None) or (decimal(text) or 0) > 1:
        score = 1.0
    assert score is None or isinstance(score, float)
    return Result(score, None, Kind.BYE)
