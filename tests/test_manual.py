"""The examples in the README and the manual give what they show. `...` stands for any text."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import ratingpages
from ratingpages.cli import COMMANDS
from ratingpages.site.wheel import WHEEL
from ratingpages.tools.registry import all_tools
from tests.site.owner import run

ROOT = Path(__file__).parents[1]
MANUAL = ROOT / "docs" / "manual"
BLOCK = re.compile(r"^```(\w+)([^\n]*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = [
    page
    for page in (ROOT / "README.md", *sorted(MANUAL.glob("*.md")))
    if re.search("^```(console|pycon)", page.read_text("utf-8"), re.MULTILINE)
]


def run_console(text):
    for example in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
        command, _, shown = example.partition("\n")
        program, *words = shlex.split(command)
        assert program == "ratingpages", "Use an sh block for what cannot run here."
        done = run(*words)
        printed = done.stdout + done.stderr if done.returncode else done.stdout
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), (
            f"{command}\n{done.stdout}{done.stderr}"
        )


def run_python(text, names):
    test = doctest.DocTestParser().get_doctest(text, names, "example", None, 0)
    assert (
        doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test, clear_globs=False).failed == 0
    )
    names.update(test.globs)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch):
    """A block with a title, as in ```csv title="games.csv", is a file for the examples after it."""
    monkeypatch.chdir(tmp_path)
    names = {}
    for kind, options, text in BLOCK.findall(page.read_text("utf-8")):
        if title := re.search(r'title="([^"]+)"', options):
            Path(title[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(title[1]).write_text(text, encoding="utf-8")
        elif kind == "console":
            run_console(text)
        elif kind == "pycon":
            run_python(text, names)


@pytest.mark.parametrize("tool", all_tools().values(), ids=all_tools())
def test_each_calculator_is_documented_as_it_is(tool):
    text = (MANUAL / "calculators.md").read_text("utf-8")
    row = re.search(rf"^\| `{tool.name}` \|(.*)\|$", text, re.MULTILINE)[1]
    page, fields, results = (re.findall("`([^`]+)`", cell) for cell in row.split("|"))
    assert (page, fields) == ([tool.page], [field.name for field in tool.fields])
    assert set(results) <= set(ratingpages.calculate(tool.name, **tool.example))


def test_every_export_and_command_is_in_the_manual():
    def named(page, pattern):
        return set(re.findall(pattern, (MANUAL / page).read_text("utf-8")))

    assert set(ratingpages.__all__) <= named("api.md", r"`(\w+)`")
    assert set(COMMANDS) == named("command-line.md", r"`ratingpages (\w+)")


def test_every_page_is_in_one_of_three_parts_and_the_readme_agrees():
    def linked(text):
        return re.findall(r"([\w-]+\.md)\)", text)

    _, *sections = (MANUAL / "index.md").read_text("utf-8").split("\n## ")
    parts = {section.partition("\n")[0]: linked(section) for section in sections}
    assert list(parts) == ["Guide", "Reference", "For developers"]
    assert parts["Guide"] == ["guide.md"]
    pages = sorted(page.name for page in MANUAL.glob("*.md") if page.name != "index.md")
    assert sorted(page for part in parts.values() for page in part) == pages

    table = (ROOT / "README.md").read_text("utf-8").partition("\n## Manual")[2]
    _, _head, _rule, *rows = re.split(r"\n\| (?!\|)", table)
    assert {row.partition(" |")[0]: linked(row) for row in rows} == parts


def test_the_guide_is_short_and_installs_this_version():
    words = (MANUAL / "guide.md").read_text("utf-8").split()
    assert len(words) <= 1500
    assert WHEEL in words
