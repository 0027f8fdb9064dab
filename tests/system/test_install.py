"""An owner installs the package somewhere else, and makes a site."""

import os
import shutil
import subprocess
import sys
import tomllib

import pytest
import yaml

from tests.browser.serving import serve
from tests.browser.visiting import calculate
from tests.site.links import broken_links
from tests.site.owner import LIST, REPOSITORY, fill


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
    assert tomllib.loads((club / "ratingpages.toml").read_text("utf-8"))["install_from"] == source
    run(program("actionlint"), ".github/workflows/pages.yml", cwd=club)

    # The workflow's own commands, as GitHub would run them.
    workflow = yaml.safe_load((club / ".github/workflows/pages.yml").read_bytes())
    install, build = (step["run"] for step in workflow["jobs"]["build"]["steps"] if "run" in step)
    run(python, "-m", "pip", "uninstall", "-qy", "ratingpages", cwd=club)
    run(python, "-c", install, cwd=club)
    path = f"{python.parent}{os.pathsep}{os.environ['PATH']}"
    variables = os.environ | {"PATH": path, "SITE_URL": "https://example.org/club"}
    run(shutil.which("sh"), "-c", build, cwd=club, env=variables)

    site = club / "site"
    assert broken_links(site, "https://example.org/club/") == []
    assert [path.name for path in (site / "lists").glob("*/")] == ["club"]
    assert not (site / "manual").exists()
    with serve(site) as url:
        calculate(new_page(), url + "zh/")


def test_the_projects_own_workflow(program):
    run(program("actionlint"), ".github/workflows/pages.yml", cwd=REPOSITORY)
