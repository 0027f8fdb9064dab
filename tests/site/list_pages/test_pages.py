import csv
import html
import io
import json
import os
import re
from datetime import date
from urllib.parse import urljoin

import pytest

from ratingpages.lists.shown.addresses import event_path, player_path
from tests.lists.folders import games, many, write
from tests.site import owner

HOSTILE = "<img src=x onerror=alert(1)>"
SETTINGS = f"""
title = {{ en = "Club {HOSTILE}", zh = "俱乐部" }}
contact = "Mail results@example.org or see https://example.org/send?a=1&b=2. {HOSTILE}"
made_up = true
game = "chess"
min_games = 2
k = [{{ games_below = 30, rating_below = 2000, k = 20 }}, {{ k = 10 }}]
"""
PLAYERS = f"""name,aliases,label,teams,town,hidden
Ann,Annie,,,{HOSTILE},
欧阳隐士,"Geheim, Günther",,,Hiddentown,yes
Wang,,old,A,,
Wang,,new,B,,
"""
FILES = {
    "secret-file-name.csv": games(
        "2026-01-10,Open,1,Ann,Bob,1-0",
        "2026-01-10,Open,2,Bob,Annie,0-1",
        "2026-02-10,Open,3,Ann,bye,1-0",
        "2026-02-10,Open,4,Ann,Bob,-:+",
        f"2026-03-01,{HOSTILE},1,{HOSTILE},=1+1,1/2-1/2",
        *many(2, "Old", day="2020-05-06", event="Long ago"),
    ),
    "2026-04-01 Günther Geheim – Cy.csv": "white,white_team,black,black_team,result\n"
    '欧阳隐士,Secret Club,Cy,欧阳隐士棋社,1-0\nCy,,"Geheim, Günther",Secret Club,1/2-1/2\n',
    "2026-04-02 Teams.csv": "white,white_team,black,result\nWang,A,Cy,1-0\nWang,B,Di,1-0\n",
}


def build(site, out, **options):
    return owner.run("build", site, "--out", out, **options)


def contents(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = write(tmp_path_factory.mktemp("club"), FILES, SETTINGS, PLAYERS)
    write(site, {".gitkeep": ""}, name="empty")
    shared = '["../club/results/secret*", "../club/results/*Cy.csv"]'
    write(site, {}, f'include = {shared}\nupdate = "event"', name="second")
    (site / "ratingpages.toml").write_text('url = "https://example.org/"\nsystems = ["xiangqi"]')
    done = build(site, site / "site")
    assert done.returncode == 0, done.stderr
    return site


def source(site, path, lang=""):
    return (site / "site" / lang / "lists" / "club" / path / "index.html").read_text("utf-8")


def text(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def rows(markup):
    return [text(row) for row in re.split(r"<tr\b[^>]*>", markup.rpartition("</table>")[0])[1:]]


def test_the_list_has_ranks_reasons_and_its_method(site):
    page = source(site, "")
    assert f"1 Ann {HOSTILE} 1519 +19.4 2 2026-01-10" in rows(page)
    assert "Old 1500 2 inactive since 6 May 2020" in rows(page)
    assert "Di 1490 1 1 of 2 games" in text(page)
    assert "20 with fewer than 30 games played and a rating below 2000, otherwise 10" in text(page)
    assert '<a href="mailto:results@example.org">' in page
    assert '<a href="https://example.org/send?a=1&amp;b=2">' in page
    assert "俱乐部" in source(site, "", "zh")


def test_a_players_page_has_every_game_and_the_record(site):
    page = source(site, player_path("Ann"))
    assert rows(page)[1:3] == ["White 1 1 1", "Black 1 1 1"]
    assert rows(page)[5:10] == [
        "Open 2026-01-10 – 2026-02-10 · reference place 1 of 2 +19.4 1519",
        "1 Bob 1500 White 1 +10.0 1510",
        "2 Bob 1490 Black 1 +9.4 1519",
        "3 bye 2026-02-10",
        "4 Bob 1481 White 0 (forfeit) Record against each opponent",
    ]
    assert rows(page)[-2:] == ["Bob 2 2 2", "Total 2 2 2"]
    assert "Peak 1519 10 January 2026" in text(page)
    assert "<svg" in page
    assert "+9,4" in source(site, player_path("Ann"), "de")


def test_an_events_page_has_its_crosstable(site):
    page = source(site, event_path("Open", date(2026, 1, 10)))
    assert rows(page)[1:] == [
        "1 Ann 3 1500 +19.4 1 +2w +2b +bye (−2w)",
        "2 Bob 1 1500 −19.4 2 −1b −1w (+1b)",
    ]
    assert "These are reference places" in page


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (player_path("Annie"), player_path("Ann")),
        (event_path("Open", date(2026, 2, 10)), event_path("Open", date(2026, 1, 10))),
    ],
)
def test_an_old_address_leads_on(site, old, new):
    assert f'content="0;url=../../{new}"' in source(site, old)


def test_the_address_of_two_namesakes_offers_both(site):
    page = source(site, player_path("Wang"))
    assert "refresh" not in page
    assert all(player_path("Wang", label) in page for label in ("old", "new"))


def test_nothing_published_gives_a_hidden_player_or_a_file_away(site):
    secrets = ["欧阳", "隐士", "ouyang", "geheim", "günther", "gunther", "guenther", "hiddentown"]
    secrets += ["secret club", "secret-file-name"]
    secrets += [player_path(name)[8:-1] for name in ("欧阳隐士", "Geheim, Günther")]
    for path, content in contents(site / "site").items():
        found = path + content.decode(errors="replace").lower()
        leaks = [secret for secret in secrets if secret in found]
        assert not leaks, path
    assert "<i>Name not shown</i><td>2<td><td>1<td>1<td>½" in source(site, player_path("Cy"))


def test_users_text_stays_text(site):
    for path in (site / "site").rglob("*.html"):
        assert "<img src=x" not in path.read_text("utf-8"), path
    assert HOSTILE in text(source(site, player_path(HOSTILE)))


def test_downloads(site):
    folder = site / "site" / "de" / "lists" / "club"
    table = list(
        csv.reader(io.StringIO((folder / "list.csv").read_text("utf-8-sig")), delimiter=";")
    )
    assert table[1][:6] == ["1", "Ann", "1519", "19,4", "2", "2026-01-10"]
    assert "'=1+1" in [row[1] for row in table]
    players = json.loads((folder / "list.json").read_text("utf-8"))["players"]
    assert len(players) == len(table) - 1
    assert players[0]["rating"] == pytest.approx(1519.42498)
    assert (folder / players[0]["page"] / "index.html").exists()


def test_the_download_has_no_index_for_a_player_whose_fide_rating_only_stands_in(tmp_path):
    played = games("2026-01-10,Cup,1,Ann,Bo,1-0", "2026-01-10,Cup,1,Cy,Di,1-0")
    write(tmp_path, played, 'system = "dwz"', "name,dwz,elo\nAnn,1800-20,\nBo,1700-9,\nCy,,1900\n")
    owner.fill(tmp_path, {"ratingpages.toml": 'languages = ["en"]\nsystems = []'})
    download = (owner.build(tmp_path) / "lists/club/list.csv").read_text("utf-8-sig")
    indexes = {row["Name"]: row["Index"] for row in csv.DictReader(download.splitlines())}
    assert indexes == {"Ann": "21", "Bo": "10", "Cy": "", "Di": ""}


def test_every_page_of_a_made_up_list_says_so_and_every_link_leads_somewhere(site):
    out = site / "site"
    pages = [path for path in out.rglob("index.html") if "lists" in path.parts[-5:-2]]
    assert len(pages) > 100
    for path in pages:
        page, address = path.read_text("utf-8"), path.relative_to(out).as_posix()
        assert ("made-up" in page) == ("lists/club/" in address), address
        assert address.isascii()
        for link in re.findall(r'href="([^":#]+)[#"]', page):
            assert (out / urljoin(f"/{address}", link)[1:]).exists(), (address, link)


def test_a_list_without_results_says_so(site):
    assert "no results yet" in (site / "site/lists/empty/index.html").read_text("utf-8")


@pytest.mark.slow
def test_two_builds_are_identical_and_a_failed_one_changes_nothing(site, tmp_path):
    assert build(site, tmp_path / "again", env=os.environ | {"PYTHONHASHSEED": "1"}).returncode == 0
    first = contents(site / "site")
    assert contents(tmp_path / "again") == first
    broken = write(tmp_path / "broken", {"open.csv": games("someday,Open,1,Ann,Bob,1-0")})
    done = build(broken, tmp_path / "again")
    assert (done.returncode, "open.csv, row 2" in done.stderr) == (2, True)
    assert contents(tmp_path / "again") == first
