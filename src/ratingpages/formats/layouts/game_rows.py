"""Tables with one game a row: a plain list of games, and the pairings of rounds (对阵表)."""

import re
from functools import lru_cache
from itertools import pairwise
from operator import attrgetter, itemgetter

from ratingpages.formats import words
from ratingpages.formats.cells import clocks
from ratingpages.formats.cells.plain import is_blank, plain_number, tidy_name
from ratingpages.formats.cells.player_cells import TITLES, settle_ratings
from ratingpages.formats.cells.results import NO_RESULT, Result, looks_like_date, read_result
from ratingpages.formats.containers.table import MAX_COLUMNS, Row, Sheet, fill_merged
from ratingpages.formats.layouts.game_columns import (
    GameColumns,
    find_game_header,
    game_columns,
    meaning,
)
from ratingpages.formats.layouts.headings import note_table
from ratingpages.formats.layouts.roster import Pairing, Roster
from ratingpages.formats.layouts.titles import dates_in, is_about_the_file, read_titles
from ratingpages.formats.model import Format, Tournament
from ratingpages.formats.notes import Notes
from ratingpages.rules.games import Kind
from ratingpages.rules.records import maker
from ratingpages.text.dates import seconds_of_day
from ratingpages.text.typed import clean, decimal, excerpt

_MOST_OTHER_ROWS = 10_000
"""After so many rows without a game, the header was one by chance."""
_GAME_OF_A_MATCH = re.compile(words.PATTERNS["game_of_match"])
_FORFEIT = re.compile(words.PATTERNS["forfeit"])
_NUMBERED = re.compile(rf"([0-9]{{1,4}}) +(?:({'|'.join(sorted(TITLES))}) +)?([^\W\d].*)")
_MOST_HEADERS = 20
_MATCH_SCORE = re.compile(r"[0-9]+ [0-9.½]+ ?[-+=:] ?[0-9.½]+ [0-9]+")
_pairing = maker(Pairing)


def read_game_rows(sheets: list[Sheet], notes: Notes) -> Tournament:
    """Read a game or a bye from each row below the header, which every sheet must have."""
    roster = Roster(notes)
    tournament = Tournament(Format.GAMES)
    dates: dict[str, int | None] = {}
    file = notes.file
    earlier: set[tuple[object, ...]] = set()
    headers = [header for sheet in sheets if (header := find_game_header(sheet.rows))]
    titles = [read_titles(s.rows[: h.first]) for s, h in zip(sheets, headers, strict=True)]
    names = list(dict.fromkeys(title.name for title in titles if title.name))
    tournament.name = names[0] if names else ""
    for sheet, (first, last, columns, top), title in zip(sheets, headers, titles, strict=True):
        notes.file = f"{file} ({sheet.name})" if len(sheets) > 1 else file
        dates |= title.dates
        if columns.is_pairings:
            tournament.format = Format.PAIRINGS
        if any(map(words.names_red, top.cells)):
            tournament.sport = "xiangqi"
        reader = _SheetReader(roster, sheet, [row.cells for row in sheet.rows[first : last + 1]])
        reader.use(columns, top, sheet.rows[last + 1 :])
        reader.round = words.round_named(sheet.name)
        reader.clock = clocks.Clock(title.control)
        reader.event = title.name if len(names) > 1 else ""
        for row in sheet.rows[:first]:
            if not reader.follow_heading(row):
                notes.skip("title", row.number, routine=True, text=excerpt(row.text))
        if len(title.dates) == 1 and not reader.date:
            reader.date = min(title.dates)
        pairings = reader.read(sheet.rows[last + 1 :])
        if len(sheets) > 1:
            pairings = _not_on_earlier_sheets(pairings, roster, earlier)
        roster.pairings += pairings
    notes.file = file
    notes.stop_at_errors()
    return roster.fill(tournament, dates)


def _not_on_earlier_sheets(
    pairings: list[Pairing], roster: Roster, seen: set[tuple[object, ...]]
) -> list[Pairing]:
    """The games that no earlier sheet has: a workbook may hold a copy, or all rounds and each."""

    def key(game: Pairing) -> tuple[object, ...]:
        names = [roster.mentions[at].name for at in (game.white, game.black) if at is not None]
        return (*names, game.result.scores, game.result.kind, game.round, game.date, game.event)

    new = [game for game in pairings if key(game) not in seen]
    if new:  # with neither round nor date, the same result may well be a second game
        new = [game for game in pairings if key(game) not in seen or not (game.round or game.date)]
    if repeated := len(pairings) - len(new):
        roster.notes.leave_out("duplicate", repeated)
        roster.notes.warn("repeated_games", None, number=repeated)
    seen.update(map(key, new))
    return new


@lru_cache(maxsize=2**16)
def _occupant(name: str) -> str:
    """What a name's cell holds: "player", "bye", "absent" or nothing."""
    return words.stand_in(name) or ("player" if words.key(name).strip("?") else "")


@lru_cache(maxsize=2**16)
def _may_head_names(text: str) -> bool:
    """Also true for players called White or Schwarz."""
    return meaning(text)[1] in ("name", "surname")


@lru_cache(maxsize=1024)
def _round(text: str) -> int | None:
    return words.round_number(text) or words.round_number(plain_number(text))


@lru_cache(maxsize=1024)
def _remark(text: str) -> tuple[clocks.Clock, bool]:
    """The time control that a remark gives, and whether it says forfeit."""
    clock = clocks.read_clock(text) if clocks.from_words(text) else clocks.Clock()
    return clock, bool(_FORFEIT.search(words.plain(text[:200])))


class _SheetReader:
    """Reads down a sheet, and keeps the round and the date of the last heading."""

    def __init__(self, roster: Roster, sheet: Sheet, header: list[list[str]]) -> None:
        self.roster, self.notes = roster, roster.notes
        self.sheet, self.header = sheet, header
        self.round: int | None = None
        self.date = self.event = ""
        self.clock = clocks.Clock()
        self.other_rows = 0
        self.pairings: list[Pairing] = []
        self.headers_seen: set[tuple[str, ...]] = set()

    def use(self, columns: GameColumns, header: Row, body: list[Row]) -> None:
        """Read the rows from here on by this header."""
        self.columns = columns
        sides = (columns.white, columns.black)
        for side in sides:
            settle_ratings(side, self.notes)
        if tuple(header.cells) not in self.headers_seen and len(self.headers_seen) < _MOST_HEADERS:
            self.headers_seen.add(tuple(header.cells))
            note_table(self.sheet, header, body, columns.meanings(), self.notes)
        if columns.colours_known and not columns.names_colours:
            self.notes.guess("left_is_white", "column")
        self.sides = [(tuple(side), itemgetter(*side.values(), -1)) for side in sides]
        self.names = [side.get("name", side.get("surname", 0)) for side in sides]
        self.game = [columns.game.get(key, -1) for key in ("date", "event", "round")]
        self.remark, self.board = (columns.game.get(key, -1) for key in ("remark", "board"))
        self.padding = [""] * min(columns.width, MAX_COLUMNS + 3)  # so that column -1 is empty
        if self.names[1] < columns.result[0] < self.names[0] and not columns.result_by_side:
            self.notes.warn("black_first", None)

    def follow_heading(self, row: Row) -> bool:
        """Take the round and the date from a heading. False if the row gives no round."""
        round_ = words.round_mentioned(row.text)
        if round_ is None or is_about_the_file(row.text):
            return False
        self.round, self.date = round_, next(iter(dates_in(row.text)), "")
        return True

    def read(self, rows: list[Row]) -> list[Pairing]:
        self._fill_merged(rows)
        self._fill_down(rows)
        self._split_numbers(rows)
        self.signs = self._signs(rows)
        byes = self.notes.corrections.byes
        for position, row in enumerate(self.notes.through(rows)):
            cells = row.cells + self.padding
            names = cells[self.names[0]], cells[self.names[1]]
            white, black = _occupant(names[0]), _occupant(names[1])
            if byes:
                white = "bye" if white == "player" and self.notes.is_bye(names[0]) else white
                black = "bye" if black == "player" and self.notes.is_bye(names[1]) else black
            is_game = white == black == "player"
            if len(self.header) > 1 and row.cells in self.header:
                continue
            if (not is_game or _may_head_names(names[0])) and (columns := game_columns(row)):
                self.use(columns, row, rows[position + 1 : position + 6])
            elif not is_game:
                self._lone_row(row, cells, white, black)
            elif self.columns.is_pairings and self._sums_up(row, rows[position + 1 : position + 2]):
                self.notes.skip("match", row.number, routine=True)
            else:
                self._game(row, cells)
        self._check_results()
        if rows:
            self._check_end(rows[-1], rows[-2].cells if len(rows) > 1 else self.header[-1])
        return self.pairings

    def _check_end(self, last: Row, above: list[str]) -> None:
        """A file that is cut off within its last name still has a whole game there."""
        name = last.cells[-1]
        if len(last.cells) == max(self.names) + 1 < len(above) and _occupant(name) == "player":
            self.notes.warn("cut", last.number, name=excerpt(name))

    def _fill_merged(self, rows: list[Row]) -> None:
        """A result stands for one game, but any other merged cell holds for all of its rows."""
        if self.sheet.merged:
            results = self.columns.result
            games = [r for r in rows if any(map(r.cell, (*self.names, *results)))]
            fill_merged(games, self.sheet.merged, self.columns.meanings().keys() - results)

    def _split_numbers(self, rows: list[Row]) -> None:
        """Vega writes `12 FM Name` into one cell. It is taken apart if every name has a number."""
        games = (r for r in rows if all(map(r.cell, self.names)) and r.cells not in self.header)
        cells = (row.cell(at) for row in games for at in self.names)
        names = (cell for cell in cells if _occupant(cell) == "player")
        self.is_numbered = "number" not in self.columns.white and all(map(_NUMBERED.match, names))

    def _signs(self, rows: list[Row]) -> dict[str, str]:
        """As in a crosstable, + and - are a win and a loss where no result has a digit."""
        games = (r for r in rows if all(_occupant(r.cell(at)) == "player" for at in self.names))
        signs = []
        for row in games:
            signs.append(clean(row.cell(self.columns.result[0])))
            if signs[-1] not in ("+", "-", "=", "") and row.cells not in self.header:
                return {}
        if len(self.columns.result) > 1 or not ("=" in signs or ("+" in signs and len(signs) >= 6)):
            return {}
        self.notes.guess("signs", None)
        return {"+": "1-0", "-": "0-1", "=": "½-½"}

    def _fill_down(self, rows: list[Row]) -> None:
        """A date, event or round that is written only where a new group of games begins."""
        white, black = self.names
        last = max(self.names)
        games = [r for r in rows if len(r.cells) > last and r.cells[white] and r.cells[black]]
        date, event, round_ = self.game
        sparse = {}
        for column in (event, date, round_):
            if column >= 0 and games and games[0].cell(column):
                cells = (row.cells for row in games)
                given = [at for at, own in enumerate(cells) if column < len(own) and own[column]]
                if len(given) * 2 <= len(games):
                    sparse[column] = given
        starts = [
            set(ats)
            for column, ats in sparse.items()
            if all(games[a].cells[column] != games[b].cells[column] for a, b in pairwise(ats))
        ]
        first: dict[int, Row] = {}
        for column, ats in sparse.items():
            # A value may repeat where another column shows that a new group begins.
            if not any(start.issuperset(ats) for start in starts):
                continue
            for above, row in pairwise(games):
                same_event = event in (-1, column) or row.cell(event) == above.cell(event)
                if same_event and above.cell(column) and not row.cell(column):
                    row.fill(column, above.cells[column])
                    first.setdefault(column, above)
        for column, row in first.items():
            self.notes.warn("filled_down", row.number, value=excerpt(row.cells[column]))

    def _sums_up(self, row: Row, following: list[Row]) -> bool:
        """Whether the row is the score of a play-off whose games follow it."""
        if not following or not _is_game_of_match(following[0]) or _is_game_of_match(row):
            return False
        pair, below = ({r.cell(column) for column in self.names} for r in (row, following[0]))
        if pair != below:
            return False
        for keys, pick in self.sides:  # it alone has the start numbers
            self.roster.mention(keys, pick(row.cells + self.padding), self.event, row.number)
        return True

    def _game(self, row: Row, cells: list[str]) -> None:
        text = self.columns.result_text(cells)
        result = read_result(self.signs.get(clean(text), text) if self.signs else text)
        width = self.columns.width
        if len(row.cells) > width and any(row.cells[width:]):
            # A whole result shows that the columns up to it are in place.
            is_unchecked = max(self.names) > self.columns.result[0] and cells[width]
            if is_unchecked or result is None or result.one_sided or result is NO_RESULT:
                self.notes.error("game.too_wide", row.number)
                return
            self.notes.warn("too_wide", row.number)
        if result is None:
            key = "game.as_date" if looks_like_date(text) else "game.result"
            key = "game.match" if _MATCH_SCORE.fullmatch(clean(text)) else key
            white, black = (excerpt(cells[column]) for column in self.names)
            self.notes.error(key, row.number, white=white, black=black, value=excerpt(text))
            return
        if result is NO_RESULT and len(row.cells) <= self.columns.result[0]:
            self.notes.warn("short", row.number)
        remark = cells[self.remark]
        if self.columns.is_pairings and _is_game_of_match(row):  # 快棋 stands in any free cell
            remark = " ".join([remark, *filter(clocks.from_event, cells)])
        clock, forfeit = _remark(remark)
        if forfeit and result.kind is Kind.PLAYED:
            result = result._replace(kind=Kind.FORFEIT)
        self._add(row, cells, None, result, clock if clock.control else self.clock)

    def _lone_row(self, row: Row, cells: list[str], white: str, black: str) -> None:
        """A row without two players: a bye, a heading, a remark, or a game that lacks a name."""
        self.other_rows += 1
        if self.other_rows > _MOST_OTHER_ROWS and not self.pairings:
            self.notes.refuse("file.no_games")
        text = self.columns.result_text(cells)
        result = read_result(text)
        side = 0 if white == "player" else 1
        other = (black, white)[side]
        is_bye = words.key(text) in words.BYES or words.key(cells[self.remark]) in words.BYES
        is_alone = "player" in (white, black)
        bye = _bye(text, result, side, wins=self.columns.win_may_count_two and other != "absent")
        if is_alone and (other or is_bye):
            self._add(row, cells, side, bye, clocks.Clock())
        elif is_alone and result is not None and result is not NO_RESULT:
            name = excerpt(cells[self.names[side]])
            if self.columns.is_pairings or result.one_sided or result.kind is Kind.FORFEIT:
                self.notes.warn("no_opponent", row.number, name=name)
                self._add(row, cells, side, bye, clocks.Clock())
            else:
                self.notes.error("game.no_name", row.number, name=name)
        elif sum(map(bool, cells)) > 3 or not self.follow_heading(row):
            routine = is_about_the_file(row.text)
            self.notes.skip("no_game", row.number, routine=routine, text=excerpt(row.text))
            if not is_alone and result not in (None, NO_RESULT) and sum(map(bool, cells)) > 1:
                self.notes.leave_out("no_names")
            if (is_alone or result not in (None, NO_RESULT)) and sum(map(bool, cells)) > 2:
                self.notes.warn("short", row.number)

    def _add(
        self, row: Row, cells: list[str], alone: int | None, result: Result, clock: clocks.Clock
    ) -> None:
        """`alone` is the side that has a bye."""
        date, event, round_ = self.game
        name = tidy_name(cells[event]) or self.event
        number = _round(cells[round_]) if cells[round_] else self.round
        if number is None and not is_blank(cells[round_]):
            self.notes.warn("round", row.number, value=excerpt(cells[round_]))
        mention, at = self._numbered if self.is_numbered else self.roster.mention, row.number
        keys, pick = self.sides[alone or 0]
        white, black = mention(keys, pick(cells), name, at), None
        if alone is None:
            keys, pick = self.sides[1]
            black = mention(keys, pick(cells), name, at)
        day, colours = cells[date] or self.date, self.columns.colours_known
        time, board = seconds_of_day(day), cells[self.board]
        game = white, black, result, number, day, name, clock, at, time, colours, board
        self.pairings.append(_pairing(game))

    def _numbered(self, keys: tuple[str, ...], texts: tuple[str, ...], event: str, row: int) -> int:
        """A mention whose name may have a number and a title in front."""
        name = texts[keys.index("name" if "name" in keys else "surname")]
        if match := _NUMBERED.match(name):
            # Of two texts under one key the later counts.
            keys, texts = (*keys, "number", "title", "name"), (*texts[:-1], *match.groups(""))
        return self.roster.mention(keys, texts, event, row)

    def _check_results(self) -> None:
        """A 1 is a win in chess and a draw in xiangqi, so other results must show which."""
        seen = set(map(attrgetter("event", "result"), self.pairings))
        played = [(event, result) for event, result in seen if result.kind is Kind.PLAYED]
        wins = {(event, result.win) for event, result in played}
        has_halves = any(result.one_sided and result.white == 0.5 for _, result in played)
        # Among whole results, a lone 1 is what is left of a 1/2-1/2 that was cut off.
        needs_both = any(win is not None for _, win in wins) or (
            self.columns.win_may_count_two and not has_halves
        )
        doubtful = {
            (event, win)
            for event, win in wins
            if win in (2, 3) and ((event, 1) in wins or not self.columns.win_may_count_two)
        }
        for game in self.pairings:
            white, black, kind, win, one_sided = game.result
            if doubtful and (game.event, win) in doubtful:
                doubtful.remove((game.event, win))
                self.notes.warn("match_score", game.row, win=win)
            if win == 0 and kind is Kind.PLAYED and (game.event, 1) in wins:
                if not wins & {(game.event, 2), (game.event, 3)}:
                    self.notes.error("game.one_all", game.row)
            elif one_sided and kind is Kind.PLAYED and white != 0.5 and needs_both:
                self.notes.error("game.one_sided", game.row)
            elif game.black is not None and white is not None and white + (black or 0) < 1:
                key = "nil_all" if kind is Kind.FORFEIT else "uneven"
                names = [self.roster.mentions[side].name for side in (game.white, game.black)]
                self.notes.warn(key, game.row, white=names[0], black=names[1])


def _is_game_of_match(row: Row) -> bool:
    return any(map(_labels_game, row.cells))


@lru_cache(maxsize=2**14)
def _labels_game(text: str) -> bool:
    return bool(_GAME_OF_A_MATCH.fullmatch(words.key(text)))


def _bye(text: str, result: Result | None, side: int, *, wins: bool) -> Result:
    """A bye's score where the row gives one. Otherwise a win, if a bye always `wins`."""
    score = result and (result.black if side and not result.one_sided else result.white)
    if (wins and score is None) or (decimal(text) or 0) > 1:
        score = 1.0
    return Result(score, None, Kind.BYE)
