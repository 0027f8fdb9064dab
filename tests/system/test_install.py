"""An owner installs the package somewhere else, and makes a site."""

import os
import re
import shlex
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from ratingpages.site.guide import commands
from ratingpages.site.wheel import WHEEL, wheel
from ratingpages.text.language import language
from tests.browser.serving import serve
from tests.browser.visiting import calculate
from tests.site.links import broken_links
from tests.site.owner import GAMES, LIST, REPOSITORY, fill
from tests.site.workflow import GitHub


def run(*command, cwd, **options):
    subprocess.run(command, cwd=cwd, check=True, **options)


@pytest.fixture(scope="module")
def repository(tmp_path_factory, program):
    """The working tree, committed to a repository of its own."""
    git, copy = program("git"), tmp_path_factory.mktemp("repository")
    listing = [git, "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(listing, cwd=REPOSITORY).decode().split("\0")
    fill(copy, {n: (REPOSITORY / n).read_bytes() for n in names if (REPOSITORY / n).is_file()})
    author = ("-c", "user.name=test", "-c", "user.email=test@example.org")
    for words in (("init", "-q"), ("add", "."), (*author, "commit", "-qm", "Test")):
        run(git, *words, cwd=copy)
    return copy


def wheel_by_way_of_the_sdist(repository, python, folder):
    run(python, "-m", "pip", "install", "-q", "hatchling", cwd=folder)
    run(python, "-m", "hatchling", "build", "-t", "sdist", "-d", folder, cwd=repository)
    [sdist] = folder.glob("*.tar.gz")
    run(python, "-m", "pip", "wheel", "-q", "--no-deps", sdist, cwd=folder)
    return next(folder.glob("*.whl")).as_uri()


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_install_new_build_and_calculate(way, repository, tmp_path, new_page, program):
    run(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    python, command = tmp_path / "venv/bin/python", tmp_path / "venv/bin/ratingpages"
    source = f"git+{repository.as_uri()}"
    if way == "wheel":
        source = wheel_by_way_of_the_sdist(repository, python, tmp_path)
    run(python, "-m", "pip", "install", "-q", "--no-compile", source, cwd=tmp_path)

    run(command, "new", "club", cwd=tmp_path)
    club = fill(tmp_path / "club", LIST)
    run(program("actionlint"), *club.glob(".github/workflows/*"), cwd=club)

    # The workflow starts from a bare Python 3.14, and has only the wheel that `new` left.
    run(program("python3.14"), "-m", "venv", "runner", cwd=tmp_path)
    if way == "git":
        fill(club, {"ratingpages.toml": f'install_from = "{source}"'})
        (club / WHEEL).unlink()
    else:
        (club / WHEEL).rename(club / WHEEL.replace(".whl", " (1).whl"))
    github = GitHub(tmp_path, club)
    assert github.run(python=tmp_path / "runner/bin/python") is None, github.log

    site = github.site()
    assert broken_links(site, "https://club.github.io/ratings/") == []
    assert [path.name for path in (site / "lists").glob("*/")] == ["club"]
    assert not (site / "manual").exists()
    with serve(site) as url:
        calculate(new_page(), url + "zh/")


def test_the_guides_commands(tmp_path):
    """As they stand in the guide, in a folder that holds nothing but the wheel."""
    fill(tmp_path, {WHEEL: wheel()})
    steps = commands(language("de"), windows=False)
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def type_in(*lines):
        for line in lines:
            run(*shlex.split(line), cwd=tmp_path, env=variables)

    type_in(*steps.pop("install"), *steps.pop("new"))
    fill(tmp_path, {"club/lists/club/results/spring.csv": GAMES})
    check, look = steps.pop("look")
    type_in(check)
    # Any free port will do, since the guide's may be taken.
    words = [*shlex.split(look), "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(words, cwd=tmp_path, env=variables, **pipes) as server:
        try:
            found = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in server.stdout)
            url, direct = next(filter(None, found))[0], build_opener(ProxyHandler({}))
            assert "Anna Alt" in direct.open(url + "lists/club/").read().decode()
            assert "Eine eigene Liste" in direct.open(url + "start/").read().decode()
        finally:
            server.terminate()
    type_in(*steps.pop("update"), *steps.pop("build"))
    assert broken_links(tmp_path / "club/site", "https://example.org/ratings/") == []
    assert steps == {}


def test_the_projects_own_workflow(program):
    run(program("actionlint"), ".github/workflows/pages.yml", cwd=REPOSITORY)
