"""FIDE's whole rating list as the players file of a tournament."""

import json
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.harness import Row, duration, run, size
from tests.systems.fide.test_long_list import as_text, as_xml

PLAYERS, FIELD = 2_000_000, 200
MOST_SECONDS, MOST_BYTES = 60, 300e6


def name(number):
    letters = "".join(chr(97 + int(digit)) for digit in str(number))
    return f"Sur{letters}, Given {letters[-1].upper()}"


def members():
    for number in range(1, PLAYERS + 1):
        yield number, name(number), "IND", 1990, 1400 + number % 1000, 20, 0, 0


def measure(games, listed):
    """The CPU seconds and the peak of memory."""
    printed, options = games.with_name("result.json"), ["--system", "fide", "--json"]
    used = run("ratingpages", "rate", games, "--players", listed, *options, printed=printed)
    players = json.loads(printed.read_bytes())["players"]
    assert sum(bool(player["rating"]) for player in players) == FIELD
    return used


def rows():
    with TemporaryDirectory() as folder:
        games, listed = Path(folder, "games.csv"), Path(folder, "players_list.zip")
        names = [name(number) for number in range(1, PLAYERS, PLAYERS // FIELD)]
        pairs = zip(names[::2], names[1::2], strict=True)
        games.write_text("White;Black;Result\n" + "".join(f"{a};{b};1-0\n" for a, b in pairs))
        for kind, layout in (("TXT", as_text), ("XML", as_xml)):
            with (
                zipfile.ZipFile(listed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
                archive.open("players_list", "w", force_zip64=True) as stream,
            ):
                stream.writelines(line.encode() for line in layout(members()))
            seconds, memory = measure(games, listed)
            yield Row(
                f"`rate` with FIDE's list of {PLAYERS:,} players as zipped {kind}, one run",
                f"{duration(seconds)}, {size(memory)}",
                "",
                f"under {duration(MOST_SECONDS)} and {size(MOST_BYTES)}",
                seconds < MOST_SECONDS and memory < MOST_BYTES,
            )
