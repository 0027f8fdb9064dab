"""The keeper's guide, and its route through GitHub. tests/system runs its other commands."""

import re
import shutil
from html import unescape
from io import BytesIO
from zipfile import ZipFile

import pytest
import yaml

from ratingpages.lists.repository import read_repository
from ratingpages.site.context import Site
from ratingpages.site.guide import commands, public_source, starter_archive
from ratingpages.site.settings import Settings
from ratingpages.site.starter import WORKFLOW_PATH, workflow
from ratingpages.text.language import language
from ratingpages.text.messages import InputError
from tests.site.owner import GAMES, contents, fill
from tests.site.workflow import run_step

needs_bash = pytest.mark.skipif(not shutil.which("bash"), reason="GitHub runs the steps in bash")


@pytest.mark.parametrize("code", ["en", "de", "pl", "zh"])
def test_the_guide_shows_the_tested_commands_and_warns_first(built_site, code):
    root, t = built_site / ("" if code == "en" else code), language(code)
    assert f'start/">{t("start.link")}</a>' in (root / "index.html").read_text("utf-8")
    html = (root / "start/index.html").read_text("utf-8")
    blocks = [unescape(text) for text in re.findall(r"<pre translate.*?<code>(.*?)<", html, re.S)]
    source = re.search(r"pip install (\S+)", blocks[1])[1]
    steps = (commands(t, source, windows).values() for windows in (True, False))
    typed = ["\n".join(lines) for pair in zip(*steps, strict=True) for lines in pair]
    assert blocks == [workflow(t), *typed]
    assert html.index("notice warning") < html.index("Upload files")
    assert "lists/club/list.toml" in ZipFile(root / "start/starter.zip").namelist()


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("git+https://github.com/a/r.git", "https://github.com/a/r/archive/refs/heads/main.zip"),
        ("git+https://a.test/r.git@v1", "git+https://a.test/r.git@v1"),
        ("git+https://me:secret@a.test/r.git", None),
        ("https://a.test/r.whl?token=secret", None),
        ("file:///home/me/ratingpages", None),
    ],
)
def test_only_a_public_source_is_published(tmp_path, source, shown):
    assert public_source(Site(Settings(tmp_path, install_from=source), tmp_path)) == shown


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


@pytest.fixture
def repository(tmp_path):
    """What a German keeper has after the guide's steps."""
    t, folder = language("de"), tmp_path / "repository"
    ZipFile(BytesIO(starter_archive(t, "https://a.test/r.zip"))).extractall(folder)
    settings = (folder / "ratingpages.toml").read_text("utf-8") + 'languages = ["de"]\n'
    return fill(folder, {WORKFLOW_PATH: workflow(t), "ratingpages.toml": settings})


@needs_bash
def test_an_upload_is_published_and_a_slip_is_named_in_the_summary(repository, tmp_path):
    fill(repository, {"lists/club/results/spring.csv": GAMES})
    for step in ("Check the lists", "Build"):
        done = run_step(step, repository, tmp_path)
        assert done.returncode == 0, done.stdout
    site = contents(repository / "site")
    assert b"Anna Alt" in site["lists/club/index.html"]
    assert b"start/" not in site["index.html"]
    assert b"noindex" in site["start/index.html"]

    fill(repository, {"lists/club/results/spring.csv": GAMES.replace("1-0", "7-x")})
    assert run_step("Check the lists", repository, tmp_path).returncode == 2
    assert "lists/club/results/spring.csv, Zeile 2" in (tmp_path / "summary.md").read_text("utf-8")


@needs_bash
def test_a_build_that_fails_says_why_in_the_summary(repository, tmp_path):
    fill(repository, {"ratingpages.toml": 'colour = "rot"'})
    assert run_step("Build", repository, tmp_path).returncode == 1
    assert "„rot“ ist keine Farbe" in (tmp_path / "summary.md").read_text("utf-8")


def test_only_a_good_build_of_the_main_branch_is_deployed():
    read = yaml.safe_load(workflow(language("en")))
    assert "pull_request" in read[True]  # YAML reads the key `on` as True.
    deploy = read["jobs"]["deploy"]
    assert (deploy["needs"], deploy["if"]) == ("build", "github.event_name != 'pull_request'")
