"""No byte of a built site gives away a hidden player or a year of birth.

The lists are drawn at random from a fixed seed, and share one site because a build is slow.
"""

import html
import re
import unicodedata
from functools import cache
from random import Random
from urllib.parse import unquote

import pytest

from tests.lists.folders import write
from tests.site.owner import build

SYLLABLES = ["qua", "zör", "vex", "jyb", "kłu", "wox", "füz", "pyq"]
CHINESE = {
    "阚劲松": ["kanjingsong", "kanjinsong"],
    "欧阳隐士": ["ouyangyinshi"],
    "覃岫": ["qinxiu"],
}
SHOWN = [f"Shown {letter * 3}" for letter in "ABCDEF"]
YEARS = range(1911, 1940)
SPELLINGS = [
    "{surname}, {given}",
    "{given} {surname}",
    "{given} {surname} (U12)",
    "{surname}, {given:.1}.",
    "{surname}, {given:.4}",
]
HEADER = "name,aliases,birth_year,start,hidden,club\n"
TABLES = [
    HEADER + '"{name}",,{year},1600,yes\n',
    '"{name}",,{year},,yes\n' + HEADER,
    HEADER + '"{name}",yes\n',
]
SETTINGS = [
    f'min_games = 1\neditions = "monthly"\nsystem = "{system}"\ncategories = ["S50"]\n'
    for system in ("elo", "fide", "dwz")
]
EDITION = "rank;name;label;rating;index;games;last_played;status;unrounded;edition\n"


@cache  # Most of a site is the same in each build.
def squeezed(text):
    """Letters alone, however they were escaped, accented or spaced."""
    text = re.sub(r"\\u([0-9a-fA-F]{4})", lambda match: chr(int(match[1], 16)), text)
    text = unicodedata.normalize("NFD", unquote(html.unescape(text)).lower()).replace("ł", "l")
    return re.sub(r"[\W_]+", "", text).replace("oe", "o").replace("ue", "u")


def write_list(site, number, random):
    """Returns the hidden player's name, and the texts that would give it away."""
    surname, given = ("".join(random.sample(SYLLABLES, 4)).title() for _ in range(2))
    name, secrets = f"{surname}, {given}", [surname, given]
    spellings = [form.format(surname=surname, given=given) for form in SPELLINGS]
    if number < len(CHINESE):
        name = surname = [*CHINESE][number]
        spellings, secrets = [name, f"{name}（少年）"], [name, *CHINESE[name]]
    rows = ["date;event;white;white_team;white_birth_year;white_elo;black;black_elo;result"]
    for month, spelling in enumerate(random.sample(spellings, len(spellings)), 1):
        event = random.choice([f"Match {surname} – Shown", f"{name} Cup", "Open"])
        for player in (spelling, random.choice(SHOWN[:3])):
            team, born = random.choice(["Town", f"Team {name}"]), random.choice(YEARS)
            cells = f"{event} {month};{player};{team};{born};1500;{random.choice(SHOWN[3:])};1500"
            rows.append(f"2026-0{month}-10;{cells};{random.choice(['1-0', '0-1', '½-½'])}")
    table = TABLES[number % len(TABLES)].format(name=name, year=random.choice(YEARS))
    table += f'{SHOWN[3]},,{random.choice(YEARS)},,,"Club {name}"\n'
    files = {f"{name}.csv": "\n".join(rows)}
    write(site, files, SETTINGS[number // len(TABLES)], table, name=f"list{number}")
    # An edition that was frozen before the player asked, with a spelling that no file has now.
    names = enumerate((name, f"{name} (U10)", SHOWN[3]), 1)
    frozen = "".join(f"{rank};{own};;1500;;1;2026-01-10;main;;2026-02-01\n" for rank, own in names)
    (folder := site / f"lists/list{number}/editions").mkdir()
    (folder / "2026-02-01.csv").write_text(EDITION + frozen, encoding="utf-8")
    return name, secrets


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    site, random = tmp_path_factory.mktemp("privacy"), Random(1)
    hidden = dict(write_list(site, number, random) for number in range(9))
    members = [f"{name};1500;{random.choice(YEARS)}" for name in (*hidden, *SHOWN)]
    (site / "club.csv").write_text("\n".join(["Name;DWZ;Jahrgang", *members]), encoding="utf-8")
    settings = 'dwz_list = "club.csv"\nlanguages = ["zh"]\nurl = "https://example.org/"\n'
    (site / "ratingpages.toml").write_text(settings)
    paths = filter(lambda path: path.is_file(), build(site).rglob("*"))
    texts = {str(p.relative_to(site)): p.read_bytes().decode(errors="ignore") for p in paths}
    return texts, [secret for secrets in hidden.values() for secret in secrets]


def test_no_hidden_name_or_its_pinyin(built):
    texts, secrets = built
    pattern = re.compile("|".join(map(squeezed, secrets)))
    leaks = {path: pattern.findall(squeezed(path + text)) for path, text in texts.items()}
    assert {path: found for path, found in leaks.items() if found} == {}


def test_no_year_of_birth(built):
    """A reference table has every number, so only files that name a player are searched."""
    personal = {
        path: text for path, text in built[0].items() if re.search("(?i)shown [a-f]{3}", text)
    }
    assert any("assets/club." in path for path in personal)
    for part in ("list.json", "send/state.json", "editions/2026-02-01", "editions/2026-03-01"):
        assert any(part in path for path in personal)
    year = re.compile(rf"(?<![\w.])(?:{'|'.join(map(str, YEARS))})(?!\w)")
    assert {path: found for path, text in personal.items() if (found := year.findall(text))} == {}
