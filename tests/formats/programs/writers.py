"""Writes an `Event` as each pairing program would. No code is shared with the readers."""

import struct
from html import escape

from tests.formats.writers import Event, Played, mark

# Alder wins twice, the second time by forfeit. Cedar and Elm each have a bye.
EVENT = Event(
    ["Alder, Ann", "Büche, Jörg", "Cedar, Cy", "Dörn, Zoë", "Elm, Eve"],
    [1900, 1800, 1700, 1600, None],
    2,
    [
        Played(1, 0, 2, 1, False),
        Played(1, 3, 1, 0.5, False),
        Played(2, 1, 0, 0, True),
        Played(2, 4, 3, 0, False),
    ],
    [(1, 4), (2, 2)],
)
GAMES = [
    "1 Alder, Ann 1:0 Cedar, Cy",
    "1 Dörn, Zoë 0.5:0.5 Büche, Jörg",
    "1 Elm, Eve 1: bye",
    "2 Büche, Jörg 0:1 Alder, Ann forfeit",
    "2 Cedar, Cy 1: bye",
    "2 Elm, Eve 0:1 Dörn, Zoë",
]


def tr(*cells, tag="td"):
    return "<tr>" + "".join(f"<{tag}>{cell}</{tag}>" for cell in cells) + "</tr>\n"


def table(rows, attributes=""):
    """Rows of text as a plain table."""
    rows = [[escape("" if cell is None else str(cell)) for cell in row] for row in rows]
    return f"<table {attributes}>{''.join(tr(*row) for row in rows)}</table>"


def _result(score, forfeit):
    return f"{mark(score, forfeit)} - {mark(1 - score, forfeit)}"


def _in_round(event, number):
    games = [game for game in event.games if game.round == number]
    return games, [player for round_, player in event.byes if round_ == number]


def chess_results(rows, heading="Pairings/Results", details=""):
    """The page around a table: layout tables, one of them never closed, and a menu."""
    return f"""<!DOCTYPE html><html><head>
    <title>Chess-Results Server Chess-results.com - Test Open</title>
    <script>document.write("<table><tr><td>White<td>Black<td>Result")</script></head>
    <body><table><tr><td><ul><li>Home<li>FAQ</ul></td></tr><tr><td><div><h2>Test Open</h2>
    <table>{details}{tr("Board Pairings", "<a href=x>Rd.7</a>")}</table>
    <table><tr><td><p>Last update 01.04.2026 10:00:00</p></div>
    <div><h2>{heading}</h2><table class="CRs1">{rows}</table></div></td></tr></table></body>"""


_FLAG = '<div class="tn_NOR"></div>'


def chess_results_crosstable(event, details=""):
    rounds = range(1, event.rounds + 1)
    rows = tr("No.", "&nbsp;", "", "Name", "Rtg", *(f"{number}.Rd" for number in rounds))
    for player, name in enumerate(event.names):
        cells = [
            "-1" if other is None else f"{other + 1}{'bw'[white]}{mark(score, forfeit)}"
            for _, (other, white, score, forfeit) in sorted(event.entries(player).items())
        ]
        rows += tr(player + 1, _FLAG, "FM", escape(name), event.ratings[player] or 0, *cells)
    return chess_results(rows.replace("½", "&frac12;"), "Starting rank crosstable", details)


def chess_results_pairings(event):
    def side(player):
        return "IM", escape(event.names[player]), event.ratings[player] or 0

    rows = ""
    for number in range(1, event.rounds + 1):
        games, byes = _in_round(event, number)
        rows += f'<tr><td colspan="12">Round {number} on 2026/03/1{number} at 09:30</td></tr>'
        rows += tr("Bo.", "No.", "", "", "White", "Rtg", "Result", "", "Black", "Rtg", "", "No.")
        for _, white, black, *outcome in games:
            result = _result(*outcome)
            rows += tr(1, white + 1, _FLAG, *side(white), result, *side(black), _FLAG, black + 1)
        for player in byes:
            rows += tr(9, player + 1, _FLAG, *side(player), 1, "", "bye", "&nbsp;", "", "")
    return chess_results(rows)


def chess_results_boards(event):
    """Each round is one match, whose left team has Black on every second board."""

    def side(player, colour):
        link = f'<a href="tnr1.aspx?art=9&amp;snr={player + 1}">{escape(event.names[player])}</a>'
        box = f'<div class="Farbe{colour}T"></div>'
        return "", f"<table>{tr(box, link).strip()}</table>", event.ratings[player] or 0

    rows = ""
    for number in range(1, event.rounds + 1):
        rows += f'<tr><td colspan="9">Round {number} on 2026/03/1{number} at 15:00</td></tr>'
        rows += tr("Bo.", 7, "Left", "Rtg", "-", 2, "&nbsp;Right", "Rtg", "1 : 0", tag="th")
        for board, (_, white, black, score, forfeit) in enumerate(_in_round(event, number)[0], 1):
            left, right = side(white, "w"), side(black, "s")
            if board % 2 == 0:
                left, right, score = right, left, 1 - score
            rows += tr(f"1.{board}", *left, "-", *right, _result(score, forfeit))
    return chess_results(rows, "Board Pairings")


def _vega_player(event, player, boxed):
    name, rating = escape(event.names[player]), event.ratings[player] or 0
    if boxed:
        return f"""<div class="player-container" <div=""><a href="playercard.html#{player + 1}"></a>
        <div class="player-name-box2"> <span>{name}</span> </div>
        <div class="sort-num"> {player + 1}</div>
        <div class="title-box"> <div class="notitle2 male">-</div> </div>
        <div class="rating">{rating}</div><div class="fed"><img alt="flag"></div></div>"""
    return f"""<span class="idn"> {player + 1} </span><span class="title male"> CM</span>
    <a href="playercard.html#{player + 1}">{name}   </a>"""


def _vega(body):
    return f"""<html><head><title>Test Open</title></head><body><h1>Test Open</h1>
    <h5>A Club (AUS)</h5><h5> 11/03/2026 - 16/03/2026</h5>{body}</body></html>"""


def vega_crosstable(event, boxed=False):
    """The boxed table is by rank, here the reverse of the start numbers, and refers to places."""
    order = list(range(len(event.names)))[:: -1 if boxed else 1]
    header = ["#", "Player"] if boxed else ["Player", "Rtg"]
    rows = tr(*header, "Fed", "Pts", *range(1, event.rounds + 1), tag="th")
    for place, player in enumerate(order, 1):
        cells = [
            f'<div class="res">{mark(score, False)}</div>'
            f'<div class="{"cf" if forfeit or other is None else "c" + "bw"[white]}">'
            f"{'BYE' if other is None else order.index(other) + 1}  </div>"
            for _, (other, white, score, forfeit) in sorted(event.entries(player).items())
        ]
        who = _vega_player(event, player, boxed)
        start = (place, who) if boxed else (who, event.ratings[player] or 0)
        rows += tr(*start, '<img src="x" alt="NZL">', event.points(player), *cells)
    return _vega(f"<h3>Cross Table at round {event.rounds}</h3><table>{rows}</table>")


def vega_pairings(event, boxed=False):
    body = ""
    for number in range(1, event.rounds + 1):
        games, byes = _in_round(event, number)
        rows = tr("Bo.", "White Player", "Pts", "Result", "Pts", "Black Player", tag="th")
        for _, white, black, score, forfeit in games:
            result = f"{score}F-{1 - score}F" if forfeit else _result(score, False)
            white, black = (_vega_player(event, player, boxed) for player in (white, black))
            rows += tr(1, white, 2, result, 1.5, black)
        for player in byes:
            rows += tr(9, _vega_player(event, player, boxed), 0, "1   ", 0, "( bye )")
        body += f"<h5>Pairing of round {number}, at 19:30 of 1{number}/03/2026</h5>"
        body += f"<table>{rows}</table>"
    return _vega(body)


def _swiss_chess(rows):
    rows = rows.replace("<td>", "<TD>").replace("</td>", "</TD>").replace(" - ", "&nbsp;-&nbsp;")
    return f'\ufeff<H2>Test&nbsp;Open</H2>\n<TABLE BORDER="2" >\n{rows}</TABLE>\n'


def swiss_chess_pairings(event):
    def side(player):
        return f"{player + 1}.", escape(event.names[player]), "&nbsp;", "(1&frac12;)"

    rows = ""
    for number in range(1, event.rounds + 1):
        games, byes = _in_round(event, number)
        rows += f'<TR><TD COLSPAN="14"> Paarungsliste&nbsp;der&nbsp;{number}.&nbsp;Runde</TD></TR>'
        half = ("TNr", "Teilnehmer", "Tite", "Punk")
        rows += tr("Tisch", *half, "-", *half, "Ergebni", "At", tag="TH")
        for _, white, black, *outcome in games:
            rows += tr(1, *side(white), "-", *side(black), _result(*outcome), "&nbsp;")
        for player in byes:
            rows += tr(9, *side(player), "-", "", "spielfrei", "", "(0)", "+ - -", "&nbsp;")
    return _swiss_chess(rows)


def swiss_chess_progress(event):
    rows = '<TR><TD COLSPAN="12">Fortschrittstabelle: Stand nach der 2. Runde</TD></TR>'
    rows += tr("Nr.", "Teilnehmer", "TWZ", *range(1, event.rounds + 1), "Punkt", "Buchh", tag="TH")
    for player, name in enumerate(event.names):
        cells = [
            "+" if other is None else f"{other + 1}{'' if lost else 'sw'[white]}{mark(score, lost)}"
            for _, (other, white, score, lost) in sorted(event.entries(player).items())
        ]
        rating = event.ratings[player] or "&nbsp;"
        rows += tr(f"{player + 1}.", escape(name), rating, *cells, event.points(player), 3.5)
    return _swiss_chess(rows)


SWI_RULER = (
    f" ttt. rrr {'n' * 32} {'v' * 32} lll ffffffffff pppppppppp gggggggg eeee dddd  zzzzz mmmm  "
)


def swi_line(number, name, entries, *, birth="", elo="", dwz="", pkz=""):
    start = f" {number:3}. {1:3} {name:32} {'SC Test':32} GER {'':10} {pkz:>10} {birth:8}"
    return f"{start} {elo:>4} {dwz:>4}  Z9000   12 " + "".join(f" {entry:5}" for entry in entries)


def swi(event):
    lines = ["Heading", "", f"ES {len(event.names):3}{event.rounds:3}  1 #860#", SWI_RULER]
    for player, name in enumerate(event.names):
        entries = [
            "+:  0"
            if other is None
            else f"{mark(score, lost, '0R1')}{':' if lost else 'BW'[white]}{other + 1:3}"
            for _, (other, white, score, lost) in sorted(event.entries(player).items())
        ]
        lines.append(swi_line(player + 1, name, entries, dwz=event.ratings[player] or ""))
    lines += ["###", "Name:       Test Open", "Datum(S):   1.3.2026   Datum(E):   12.03.2026"]
    return "\r\n".join([*lines, "Züge(1):    15 Min.   Züge(2):    ", ""])


SWT_RECORDS = 13_384


def _bytes(size, fields):
    data = bytearray(size)
    for offset, value in fields.items():
        if isinstance(value, int):
            value = struct.pack("<H", value)
        elif isinstance(value, str):
            value = value.encode("cp1252", "replace") + b"\0"
        data[offset : offset + len(value)] = value
    return data


def swt(event, teams=()):
    """Keys are 101 and up, so that none is a position. A dummy is last and gives the byes."""
    count, dummy = len(event.names) + 1, len(event.names)
    header = {1: event.rounds, 5: event.rounds, 7: count, 597: b"\1", 600: b"\1", 609: 883}
    header |= {606: b"\xff" if teams else b"\0", 1332: len(teams), 790: "Test Open\0old name"}
    header |= {1055: "01.03.2026", 1076: "12.03.2026", 1097: "40/90min + 30s/move"}
    header |= {11_453 + 4 * number: 46_081 + number for number in range(1, event.rounds + 1)}
    data = _bytes(SWT_RECORDS, header)
    for player in range(dummy):
        for _, (other, white, score, forfeit) in sorted(event.entries(player).items()):
            result = int(score * 2 + 1) * (5 if teams else 1)
            key = 101 + (dummy if other is None else other)
            data += struct.pack("<8xBHB3xB3x", 1 if white else 3, key, result, 2 if forfeit else 0)
    data += bytes(19 * event.rounds * (1 + len(teams)))
    for player, name in enumerate([*event.names, "spielfrei"]):
        card = {0: name, 33: "SC Test", 128: "19790101  ", 184: "W", 201: player % 2 + 1}
        card |= {217: 101 + player, 219: player + 1, 292: int(event.points(player) * 2)}
        if rating := player < dummy and event.ratings[player]:
            card |= {70: str(rating), 75: str(rating - 50)}
        data += _bytes(655, card)
    for number, team in enumerate(teams, 1):
        data += _bytes(655, {0: team, 201: number})
    return bytes(data)
