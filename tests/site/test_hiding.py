"""A player who is hidden leaves no byte of her name, even where the site once showed her.

The cases are drawn from fixed seeds. Several share one site, because a build is slow.
"""

import lzma
import re
import shutil
from datetime import date
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest

from ratingpages.forecast.state import read_state
from ratingpages.lists.shown.addresses import event_path, player_path
from tests.lists.folders import games, write
from tests.site.links import broken_links
from tests.site.owner import build, contents, fill
from tests.site.test_privacy import squeezed

SYLLABLES = {
    "cp1252": ["quà", "zör", "vèx", "jyñ", "wox", "füz", "pyq"],
    "cp1250": ["kłu", "żyq", "węx", "jćv", "qox", "fśz", "pyv"],
    "gbk": list("阚隐岫翊珩芃"),
    "big5": list("闞隱巒鈞謙澐"),
}
SPELLINGS = [
    "{given} {surname}",
    "{surname}, {given}",
    "{surname} {given} (U12)",
    "{surname}, {given:.1}.",
]
SHOWN = [f"Shown {letter * 3}" for letter in "ABCD"]
HEADER = "date;event;white;white_team;white_elo;black;black_team;black_elo;result"
SITE = 'languages = ["de", "zh"]\nsystems = ["dwz", "xiangqi"]\ndwz_list = "club.csv"\n'


def unpacked(files):
    for path, data in files.items():
        if data.startswith(b"PK"):
            inner = ZipFile(BytesIO(data))
            yield from unpacked({f"{path}/{name}": inner.read(name) for name in inner.namelist()})
        elif data.startswith(b"\xfd7zXZ"):
            yield from unpacked({path: lzma.decompress(data)})
        else:
            yield path, data


class Case:
    """One player on two lists, under several spellings, in files of several encodings."""

    def __init__(self, number, random):
        self.random, self.lists = random, [f"a{number}", f"b{number}"]
        self.encoding = list(SYLLABLES)[number % len(SYLLABLES)]
        letters = SYLLABLES[self.encoding]
        if self.encoding.startswith("cp"):
            surname, given = ("".join(random.sample(letters, 4)).title() for _ in range(2))
            self.words = [surname, given]
            self.spellings = [form.format(surname=surname, given=given) for form in SPELLINGS]
        else:
            self.words = ["".join(random.sample(letters, 3))]
            self.spellings = [self.words[0], f"{self.words[0]}（少年）"]
        self.name, self.secrets = self.spellings[0], set(self.words)

    def saved(self, text):
        """In Unicode, in her own older encoding, or garbled by a program on the way."""
        saved, opened = self.random.choice(
            [
                ("utf-8", "utf-8"),
                ("utf-8", "cp1252"),
                (self.encoding, "cp1252"),
                (self.encoding, "cp1250"),
                (self.encoding, None),
            ]
        )
        for misread in ("cp1252", "cp1250", "gb18030", "big5"):
            self.secrets |= {word.encode(saved).decode(misread, "ignore") for word in self.words}
        if not opened:
            return text.encode(saved)
        return (
            text.encode(saved)
            .decode(opened, "replace")
            .encode(self.random.choice(["utf-8", "utf-16"]))
        )

    def write(self, site):
        for name in self.lists:
            files = {}
            for month in range(1, 5):
                own, (rival, other) = (
                    self.random.choice(self.spellings),
                    self.random.sample(SHOWN, 2),
                )
                event = self.random.choice([f"{self.words[0]} Cup", f"Match {self.name} - {rival}"])
                start, team = f"2026-0{month}-10;{event} {month}", f"Team {self.words[0]}"
                rows = [
                    f"{start};{own};;1600;{rival};{team};1500;1-0",
                    f"{start};{rival};{team};1500;{other};;1400;0-1",
                ]
                files[f"{month}.csv"] = self.saved("\n".join([HEADER, *rows]))
            system = self.random.choice(["elo", "fide", "dwz"])
            table = f"name;rating\n{self.random.choice(self.spellings)};1700"
            write(
                site,
                files,
                f'system = "{system}"\nmin_games = 1\neditions = "quarterly"',
                table,
                name,
            )

    def hide(self, site):
        fill(site, {f"lists/{self.lists[0]}/players.csv": f"name;hidden\n{self.name};yes"})
        # The keeper has also looked at the other list's frozen edition in a spreadsheet.
        edition = site / f"lists/{self.lists[1]}/editions/2026-04-01.csv"
        edition.write_bytes(edition.read_text("utf-8-sig").encode(self.encoding, "replace"))


def leaks(folder, cases):
    secrets = {squeezed(secret) for case in cases for secret in case.secrets}
    pattern = re.compile(
        "|".join(secret for secret in secrets if len(secret) > (5 if secret.isascii() else 2))
    )
    names = [word.encode() for case in cases for word in case.words]
    found = {}
    for path, data in unpacked(contents(folder)):
        if "pyodide-" in path:  # Megabytes of program, in which nothing is escaped.
            found[path] = [name for name in names if name in data]
        else:
            found[path] = pattern.findall(squeezed(path + data.decode(errors="ignore")))
    return {path: hits for path, hits in found.items() if hits}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_her_name_is_neither_in_the_new_site_nor_in_the_old_one_under_it(tmp_path, seed):
    random, folder, host = Random(seed), tmp_path / "club", tmp_path / "host"
    cases = [Case(number, random) for number in range(4)]
    for case in cases:
        case.write(folder)
    members = "".join(f"\n{name};1500" for name in (*SHOWN, *(case.name for case in cases)))
    fill(folder, {"ratingpages.toml": SITE, "club.csv": "Name;DWZ" + members})
    build(folder).rename(host)  # So the next build has no old output to learn from.
    assert all(leaks(host / "lists", [case]) for case in cases)

    for case in cases:
        case.hide(folder)
    assert leaks(site := build(folder), cases) == {}
    assert [link for link in broken_links(site) if link[0] != "404.html"] == []
    assert leaks(shutil.copytree(site, host, dirs_exist_ok=True), cases) == {}


def test_an_events_page_and_address_and_an_alias_give_nothing_away(tmp_path):
    table = (
        "name,aliases,dwz,hidden\nEve Elm,Eve Maidenname,1549,\nBo,,1325,\nIda Quiet,,1791-37,yes"
    )
    results = games(
        "2026-03-02,Ida Quiet - Bo,,Bo,Ida Quiet,1-0", "2026-04-02,Cup,,Eve Maidenname,Bo,1-0"
    )
    write(tmp_path, results, 'system = "dwz"', table)
    site = build(fill(tmp_path, {"ratingpages.toml": 'languages = ["en"]\nsystems = []'}))
    club, day = site / "lists/club", date(2026, 3, 2)
    assert not (club / event_path("Ida Quiet - Bo", day)).exists()
    assert not (club / player_path("Ida Quiet")).exists()
    page = (club / event_path("… - Bo", day) / "index.html").read_text("utf-8")
    assert "Name not shown</i><td>0<td><td><td><td><td><td class=no>" in page
    assert [path for path, data in contents(site).items() if b"maidenname" in data.lower()] == []
    assert read_state((club / "send/state.json").read_bytes()).players[0].aliases
