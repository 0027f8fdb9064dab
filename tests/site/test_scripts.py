"""Node runs each module as it is and as it was linked, and the two must agree."""

import subprocess

import pytest

from ratingpages.site.assets import WEB
from ratingpages.site.scripts import link_script
from tests.site.owner import fill

TRICKY = r"""
import { half as halved, lines } from "./other.js";

/** A `comment` with an odd ` in it. */
const nested = `a ${[{ b: 1 }].map(({ b }) => `
    // inner ${b}`)} \` $ {
export const not = "code";
import { nor } from "./this.js";
`;
const marks = /[`/"{]\/\//.test('`//'); // it's a regular expression
const share = (halved(8) + 2) / 3 / 2;
console.log(JSON.stringify([nested, lines, marks, share, "http://x/*y*/"]));
"""
OTHER = "export const lines = `\n  one\n\n  /** two */\n`;\nexport const half = (n) => n / 2;\n"


def node(*arguments):
    return subprocess.run(["node", *arguments], capture_output=True, check=True).stdout


def test_templates_and_other_literals_stay_as_they_are(tmp_path):
    fill(tmp_path, {"package.json": '{"type": "module"}', "main.js": TRICKY, "other.js": OTHER})
    linked = link_script(tmp_path / "main.js")
    assert node("-e", linked) == node(tmp_path / "main.js")
    assert "odd" not in linked


@pytest.mark.parametrize(
    "line",
    [
        "export let count = 0;",
        "export default 1;",
        "export { a };",
        "export const { a } = b;",
        'export * from "./x.js";',
        'import all from "./x.js";',
        'import * as all from "./x.js";',
        'import { a } from "a-package";',
        'import { a } from "./main.js";',
        "const here = import.meta.url;",
        "const data = await fetch(address);",
    ],
)
def test_what_cannot_be_linked_is_refused(tmp_path, line):
    with pytest.raises(ValueError, match=r"main\.js: cannot link"):
        link_script(fill(tmp_path, {"main.js": f"{line}\n"}) / "main.js")


def test_each_of_our_scripts_parses_once_linked(tmp_path):
    entries = [*WEB.glob("js/pages/*.js"), *WEB.glob("js/workers/*.js")]
    fill(tmp_path, {"all.js": "".join(map(link_script, entries))})
    assert node("--check", tmp_path / "all.js") == b""
