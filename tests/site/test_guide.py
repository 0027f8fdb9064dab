"""The keeper's guide, and its route through GitHub. tests/system runs its other commands."""

import re
import shutil
from html import unescape
from io import BytesIO
from zipfile import ZipFile

import pytest
import yaml

from ratingpages.lists.folder.repository import read_repository
from ratingpages.site.guide import commands, starter_archive
from ratingpages.site.starter import WORKFLOWS, workflow
from ratingpages.site.wheel import WHEEL
from ratingpages.text.language import language
from ratingpages.text.messages import InputError
from tests.site.owner import GAMES, contents, fill
from tests.site.workflow import GitHub, git

needs_bash = pytest.mark.skipif(not shutil.which("bash"), reason="GitHub runs the steps in bash")


@pytest.mark.parametrize("code", ["en", "de", "pl", "zh"])
def test_the_guide_shows_the_tested_commands(built_site, code):
    root, t = built_site / ("" if code == "en" else code), language(code)
    assert f'start/">{t("start.link")}</a>' in (root / "index.html").read_text("utf-8")
    html = (root / "start/index.html").read_text("utf-8")
    blocks = [unescape(text) for text in re.findall(r"<pre translate.*?<code>(.*?)<", html, re.S)]
    steps = (commands(t, windows).values() for windows in (True, False))
    typed = ["\n".join(lines) for pair in zip(*steps, strict=True) for lines in pair]
    assert blocks == [*(workflow(name, t) for name in WORKFLOWS), *typed]
    starter = ZipFile(root / "start/starter.zip")
    assert "lists/club/list.toml" in starter.namelist()
    assert starter.read(WHEEL) == (built_site / "start" / WHEEL).read_bytes()


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        ("club/ratings", "main"),
        ("https://github.com/club/ratings.git", "main"),
        ("github.com/club/ratings/tree/master/", "master"),
        ("https://github.com/club/ratings/tree/main/web/lists/a/results", "main/web"),
    ],
)
def test_a_repository_is_read_as_people_copy_it(typed, place):
    assert read_repository(typed) == ("club/ratings", place)


@pytest.mark.parametrize("typed", ["ratings", "https://a.test/club/ratings", "github.com/club", 1])
def test_anything_else_is_no_repository(typed):
    with pytest.raises(InputError):
        read_repository(typed)


RESULTS = "lists/club/results/spring.csv"
WITH_EDITIONS = {
    "lists/club/list.toml": 'min_games = 1\neditions = "quarterly"\nas_of = 2026-05-01',
    RESULTS: GAMES,
}


@pytest.fixture
def github(tmp_path):
    """What a German keeper has after the guide's steps."""
    t, folder = language("de"), tmp_path / "keeper"
    ZipFile(BytesIO(starter_archive(t))).extractall(folder)
    settings = (folder / "ratingpages.toml").read_text(
        "utf-8"
    ) + 'languages = ["de"]\nsystems = []\n'
    workflows = {f".github/workflows/{name}": workflow(name, t) for name in WORKFLOWS}
    return GitHub(tmp_path, fill(folder, workflows | {"ratingpages.toml": settings}))


@pytest.mark.slow
@needs_bash
def test_only_the_site_is_public_and_it_has_no_history(github):
    github.upload(WITH_EDITIONS)

    def upload_meanwhile(step):
        if step == "Build":
            github.upload({"notes.md": "An upload during a run"})

    assert github.run(before=upload_meanwhile) is None, github.log
    site = contents(folder := github.site())
    assert b"Anna Alt" in site["lists/club/index.html"]
    assert b"https://club.github.io/ratings/lists/club/" in site["sitemap.xml"]
    assert b"start/" not in site["index.html"]
    assert b"noindex" in site["start/index.html"]
    assert [path for path in site if re.search(r"players\.csv|spring|\.toml", path)] == []
    kept = git(github.private, "show", "--name-only", "--format=", "main").split()
    assert kept == ["lists/club/editions/2026-04-01.csv", "lists/club/feed-id.txt"]

    git(fill(folder, {"CNAME": "a.test"}), "add", ".")
    git(folder, "commit", "-qm", "Create CNAME")
    git(folder, "push", "-q")
    settings = 'url = "https://a.test/"\n' + (github.keeper / "ratingpages.toml").read_text("utf-8")
    hiding = {"lists/club/players.csv": "name,hidden\nAnna Alt,ja", "ratingpages.toml": settings}
    github.upload(hiding | {RESULTS: GAMES.replace("1-0", "0-1")})
    assert github.run("schedule") is None, github.log
    site = contents(github.site())
    assert (site["CNAME"], b"https://a.test/lists/" in site["sitemap.xml"]) == (b"a.test", True)
    assert b"Bo Berg;;1490" in site["lists/club/editions/2026-04-01/list.csv"]
    assert git(github.public, "rev-list", "--all", "--count") == "1\n"
    assert [path for path, data in site.items() if b"Anna Alt" in data] == []
    assert "Anna" not in github.summary


@pytest.mark.slow
@needs_bash
@pytest.mark.parametrize(
    ("files", "given", "step", "said"),
    [
        ({RESULTS: GAMES.replace("1-0", "7-x")}, {}, "Check the lists", "spring.csv, Zeile 2"),
        ({"ratingpages.toml": 'colour = "rot"'}, {}, "Check the lists", "„rot“ ist keine Farbe"),
        ({"pages/a.md": "[x](b.md)"}, {}, "Build", "b.md"),
        ({RESULTS: GAMES}, {"visibility": "public"}, "Refuse a public repository", "private"),
        ({RESULTS: GAMES}, {"repository": ""}, "Build", "Set the variable"),
        ({RESULTS: GAMES}, {"repository": "Club/misspelt"}, "Publish", "SITE_TOKEN"),
    ],
)
def test_a_run_that_fails_says_why_and_publishes_nothing(github, files, given, step, said):
    github.upload(files)
    assert github.run(**given) == step, github.log
    assert said in github.summary
    assert git(github.public, "branch") == ""


@pytest.mark.slow
@needs_bash
def test_a_pull_request_is_only_checked(github):
    github.upload(WITH_EDITIONS)
    before = git(github.private, "rev-parse", "main")
    assert github.run("pull_request", repository="") is None, github.log
    assert (git(github.private, "rev-parse", "main"), git(github.public, "branch")) == (before, "")


@pytest.mark.slow
@needs_bash
def test_another_site_in_the_public_repository_is_left_alone(github):
    git(github.keeper, "push", "-q", github.public, "main:gh-pages")
    assert github.run() == "Publish"
    assert git(github.public, "rev-parse", "gh-pages") == git(github.keeper, "rev-parse", "main")


def test_the_schedule_has_a_file_of_its_own():
    # YAML reads the key `on` as True.
    triggers = [yaml.safe_load(workflow(name, language("en")))[True] for name in WORKFLOWS]
    assert [sorted(on) for on in triggers] == [
        ["pull_request", "push", "workflow_call", "workflow_dispatch"],
        ["schedule"],
    ]
