"""Random tournaments, and writers for each format that share no code with the readers."""

import csv
import io
from itertools import combinations
from typing import NamedTuple

import openpyxl
import xlwt
from hypothesis import strategies as st

NAMES = [
    "Müßig, Jörg",
    "Żółć, Łucja",
    "O'Neill, Pat",
    "Weiß",
    "Black",
    "Frei",
    "王一",
    "欧阳二三",
    "<img src=x onerror=alert(1)>",
    'Lee "Ace" Kim',
    "Semi; Colon",
    "Nguyễn Văn An",
    "de la Tour-Nord, É.",
]


class Played(NamedTuple):
    round: int
    white: int
    black: int
    score: float
    forfeit: bool


class Event(NamedTuple):
    names: list
    ratings: list
    rounds: int
    games: list
    byes: list

    def entries(self, player):
        """By round: the opponent or None, whether the player is White, the score, a forfeit."""
        found = {number: (None, True, 1, False) for number, who in self.byes if who == player}
        for number, white, black, score, forfeit in self.games:
            if player == white:
                found[number] = black, True, score, forfeit
            elif player == black:
                found[number] = white, False, 1 - score, forfeit
        return found

    def points(self, player, win=1, draw=0.5):
        return sum({1: win, 0.5: draw, 0: 0}[entry[2]] for entry in self.entries(player).values())


@st.composite
def players(draw):
    names = draw(st.permutations(NAMES))[: draw(st.integers(4, len(NAMES)))]
    return names, [draw(st.none() | st.integers(1000, 2900)) for _ in names]


OUTCOMES = st.sampled_from([(1, False), (0.5, False), (0, False)] * 3 + [(1, True), (0, True)])


@st.composite
def swiss_events(draw):
    names, ratings = draw(players())
    rounds = draw(st.integers(1, 6))
    games, byes = [], []
    for number in range(1, rounds + 1):
        order = draw(st.permutations(range(len(names))))
        for white, black in zip(order[::2], order[1::2], strict=False):
            games.append(Played(number, white, black, *(draw(OUTCOMES) if games else (1, False))))
        if len(order) % 2:
            byes.append((number, order[-1]))
    return Event(names, ratings, rounds, games, byes)


@st.composite
def round_robins(draw):
    """Each game gets a round of its own. A grid does not show it."""
    names, ratings = draw(players())
    games = []
    for white, black in list(combinations(range(len(names)), 2)) * draw(st.integers(1, 2)):
        outcome = draw(OUTCOMES) if games else (1, False)
        games.append(Played(len(games) + 1, white, black, *outcome))
    return Event(names, ratings, len(games), games, [])


def mark(score, forfeit, marks=("0", "½", "1")):
    return "-+"[int(score)] if forfeit else marks[int(score * 2)]


def trf_line(number, name, rating, points, entries):
    start = (
        f"001 {number:4} m    {name:33} {rating or '':>4} GER {'':11} 1990/01/01 {points:>4} {'':4}"
    )
    return start + "".join(f"  {entry:>8}" for entry in entries)


def trf(event):
    lines = ["012 Test Open", "042 2026/03/14"]
    for player, name in enumerate(event.names):
        entries = [
            "0000 - U"
            if other is None
            else f"{other + 1} {'bw'[white]} {mark(score, forfeit, '0=1')}"
            for _, (other, white, score, forfeit) in sorted(event.entries(player).items())
        ]
        points = f"{event.points(player):.1f}"
        lines.append(trf_line(player + 1, name, event.ratings[player], points, entries))
    return "\r\n".join(lines)


def pgn(event):
    text = ""
    for game in event.games:
        result = ("0-1", "1/2-1/2", "1-0")[int(game.score * 2)]
        tags = {"Event": "Test Open", "Date": "2026.03.14", "Round": game.round, "Result": result}
        for side, player in (("White", game.white), ("Black", game.black)):
            tags[side] = event.names[player].replace('"', '\\"')
            tags[f"{side}Elo"] = event.ratings[player] or "?"
        if game.forfeit:
            tags["Termination"] = "unplayed"
        text += "".join(f'[{tag} "{value}"]\n' for tag, value in tags.items())
        text += f"\n1. e4 {{not 0-1 yet\n[%clk 1:30:00]}} e5 {result}\n\n"
    return text


def game_list(event, header=("Round", "White", "White Elo", "Black", "Black Elo", "Result")):
    rows = [list(header)]
    for number, white, black, score, forfeit in event.games:
        result = f"{mark(score, forfeit)}:{mark(1 - score, forfeit)}"
        sides = [cell for p in (white, black) for cell in (event.names[p], event.ratings[p])]
        rows.append([number, *sides, result])
    return rows


def pairings(event):
    rows = [["测试杯"]]
    for number in range(1, event.rounds + 1):
        rows += [[f"第{number}轮"], ["台次", "编号", "姓名", "结果", "姓名", "编号"]]
        for board, game in enumerate((g for g in event.games if g.round == number), 1):
            results = ("0-:1+", "", "1+:0-") if game.forfeit else ("0 - 2", "1 = 1", "2 + 0")
            red, black = event.names[game.white], event.names[game.black]
            result = results[int(game.score * 2)]
            rows.append([board, game.white + 1, red, result, black, game.black + 1])
        rows += [[9, p + 1, event.names[p], "2 + 0", "轮空"] for r, p in event.byes if r == number]
    return rows


def swiss_table(event, by_rank=False, colours="bw"):
    order = list(range(len(event.names)))
    if by_rank:
        order.sort(key=lambda player: -event.points(player))
    rounds = [f"{number}.Rd" for number in range(1, event.rounds + 1)]
    rows = [["Rk." if by_rank else "No.", "Name", "Rtg", *rounds, "Pts."]]
    for position, player in enumerate(order, 1):
        cells = [
            "-1"
            if other is None
            else f"{order.index(other) + 1}{colours[white]}{mark(score, forfeit)}"
            for _, (other, white, score, forfeit) in sorted(event.entries(player).items())
        ]
        points = event.points(player)
        tied = by_rank and points == rows[-1][-1]
        name, rating = event.names[player], event.ratings[player]
        rows.append([None if tied else position, name, rating, *cells, points])
    return rows


def swiss_perfect(event):
    rows = [["No", "Name", "Loc Id", "Total", *range(1, event.rounds + 1)], []]
    for player, name in enumerate(event.names):
        cells = [
            f"{0 if other is None else other + 1:2}:{mark(score, forfeit, 'LDW')}"
            for _, (other, _, score, forfeit) in sorted(event.entries(player).items())
        ]
        rows.append([player + 1, name, 90001 + player, event.points(player), *cells])
    return text(rows, "\t", "\r\n")


def us_chess(event):
    rounds, rule = range(1, event.rounds + 1), ["-" * 60]
    rows = [rule, [" Pair ", " Player Name ", "Total", *("Round" for _ in rounds), ""]]
    rows += [[" Num ", " USCF ID / Rtg (Pre->Post) ", " Pts ", *rounds, ""], rule]
    for player, name in enumerate(event.names):
        cells, colours = [], []
        for _, (other, white, score, forfeit) in sorted(event.entries(player).items()):
            letter = "FX"[int(score)] if forfeit else "LDW"[int(score * 2)]
            cells.append("B    " if other is None else f"{letter}{other + 1:4}")
            colours.append("" if other is None else "BW"[white])
        rating = event.ratings[player] or "Unrated"
        rows.append([f"{player + 1:5} ", name, f"{event.points(player):.1f}", *cells, ""])
        rows += [["   ON ", f" 9000{player:04} / R: {rating} ->1500P7", "", *colours, ""], rule]
    return "\n".join("|".join(map(str, row)) for row in rows)


def chinese_table(event, win=2, running=False):
    """With two columns a round, no colours, and a dummy one past the field."""
    rounds = [cell for number in range(1, event.rounds + 1) for cell in (f"第{number}轮", None)]
    rows = [["序号", "姓名", *rounds, "积分"], [None, None, *["对手", "得分"] * event.rounds]]
    for player, name in enumerate(event.names):
        cells, total = [], 0
        for _, (other, _, score, forfeit) in sorted(event.entries(player).items()):
            points = {1: win, 0.5: 1, 0: 0}[score]
            total += points
            cell = total if running else points
            opponent = len(event.names) if other is None else other
            cells += [opponent + 1, f"{cell}弃" if forfeit and not score else cell]
        rows.append([player + 1, name, *cells, total])
    return rows


def grid(event):
    rows = [["No.", "Name", "Rtg", *range(1, len(event.names) + 1), "Pts."]]
    for player, name in enumerate(event.names):
        entries = [entry for _, entry in sorted(event.entries(player).items())]
        cells = [
            " ".join(mark(score, forfeit) for met, _, score, forfeit in entries if met == other)
            or "*"
            for other in range(len(event.names))
        ]
        rows.append([player + 1, name, event.ratings[player], *cells, event.points(player)])
    return rows


def text(rows, separator=",", end="\n"):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=end).writerows(rows)
    return out.getvalue()


def xlsx(*sheets, titles=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for index, rows in enumerate(sheets):
        sheet = book.create_sheet(titles[index] if titles else None)
        for row in rows:
            sheet.append(row)
    return saved(book)


def xls(rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Results")
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            sheet.write(y, x, cell)
    return saved(book)


def saved(book):
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


CONTAINERS = st.sampled_from(
    [
        lambda rows: text(rows).encode(),
        lambda rows: text(rows, ";", "\r\n").encode("utf-8-sig"),
        lambda rows: text(rows, "\t", "\r").encode("utf-16"),
        lambda rows: text([["Spring, 2026"], [], *rows, [], ["Arbiter: N. N."]], "\t"),
        xlsx,
        xls,
    ]
)
