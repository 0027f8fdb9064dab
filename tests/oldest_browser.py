"""`python -m tests.oldest_browser` fails if a script or stylesheet needs more than Safari 15.0.

Syntax is too new if esbuild rewrites it for that browser. A function or class is too new if MDN's
compatibility data has its name only for later versions, and tsconfig.json holds the language's own
library to ES2021. Styles that an old browser merely skips, such as a rule with :has(), are allowed,
so a page must be usable without them.

Any text may end up in `new RegExp`, so none may hold a pattern's newer syntax. The tests hold the
built site to that as well, with `new_patterns_in_site`.
"""

import json
import re
import shutil
import subprocess
import sys
from html import unescape
from pathlib import Path
from tempfile import TemporaryDirectory

from ratingpages.site.assets import WEB

OLDEST = (15, 0)
# esbuild waits for the newest Unicode, but Safari has had \p{...} since 11.1.
TARGET = ("--target=safari15,ios15", "--supported:regexp-unicode-property-escapes=true")
GUARDED = "// newer than Safari 15"
"""Ends a line that runs only where the feature is known to be there."""
# A lookbehind, a group with flags of its own, and the flags d and v as the constructor takes them.
NEW_PATTERN = re.compile(
    r"""\(\?<[=!] | \(\?(?=[-ims])[ims]*-?[ims]*: | RegExp\(.*,\s*["'`][a-z]*[dv][a-z]*["'`]\)""",
    re.VERBOSE,
)


def _as_esbuild_prints(esbuild, folder, *options):
    files = [*folder.rglob("*.js"), *folder.rglob("*.css")]
    with TemporaryDirectory() as out:
        places = (f"--outbase={folder}", f"--outdir={out}")
        subprocess.run([esbuild, *files, *places, "--log-level=error", *options], check=True)
        names = (file.relative_to(folder) for file in files)
        return {name: Path(out, name).read_text("utf-8").splitlines() for name in names}


def new_syntax(esbuild, folder):
    lowered = _as_esbuild_prints(esbuild, folder, *TARGET)
    for name, lines in _as_esbuild_prints(esbuild, folder).items():
        yield from (f"{name}: {line.strip()}" for line in lines if line not in lowered[name])


def new_patterns(esbuild, folder):
    """esbuild drops the comments, resolves escapes, and joins texts that were cut in two."""
    options = ("--minify-syntax", "--legal-comments=none")
    for name, lines in _as_esbuild_prints(esbuild, folder, *options).items():
        yield from (f"{name}: {line.strip()}" for line in lines if NEW_PATTERN.search(line))


def new_patterns_in_site(site):
    """In the attributes, scripts and data that a build wrote. Prose may speak of any pattern.

    So may the search index, which repeats the prose. Pyodide needs a newer browser in any case.
    """
    for file in sorted(site.rglob("*")):
        if file.suffix == ".html":
            parts = re.findall(r"<script.*?</script>|<[^>]+>", file.read_text("utf-8"), re.DOTALL)
            text = unescape("\n".join(parts))
        elif file.suffix in (".js", ".json") and not file.name.startswith(("search-", "pyodide-")):
            text = file.read_text("utf-8")
        else:
            continue
        for found in NEW_PATTERN.findall(text.replace("\\u003c", "<")):
            yield f"{file.relative_to(site).as_posix()}: {found}"


def _is_old(feature):
    support = feature["__compat"]["support"]["safari_ios"]
    added = (support[0] if isinstance(support, list) else support)["version_added"]
    return bool(added) and tuple(map(int, re.findall(r"\d+", added))) <= OLDEST


def _new_names(data):
    """Names of classes and of their members. One that some old class has too cannot be judged."""
    old, new = set(), set()
    for name, feature in (data["api"] | data["javascript"]["builtins"]).items():
        for key, member in {name: feature, **feature}.items():
            if "__compat" in member:
                (old if _is_old(member) else new).add(key.removesuffix("_static"))
    return new - old


def new_functions(data, folder):
    sources = {file: file.read_text("utf-8") for file in sorted(folder.rglob("*.js"))}
    declared = (
        r"(?:function\*?|class|const|let) (\w+)|^ +(?:async )?(\w+)\(.*\) \{$|[{,]\s+(\w+)[,: ]"
    )
    ours = {"".join(groups) for groups in re.findall(declared, "\n".join(sources.values()), re.M)}
    names = _new_names(data) - ours
    is_global = {*data["api"], *data["api"]["Window"], *data["javascript"]["builtins"]}
    calls = {f".{name}" for name in names} | (names & is_global)
    for file, source in sources.items():
        for number, line in enumerate(source.splitlines(), 1):
            if not line.endswith(GUARDED) and not line.lstrip().startswith(("*", "/*", "//")):
                for name in calls.intersection(re.findall(r"(\.?\w+)\(", line)):
                    yield f"{file.relative_to(folder)}:{number}: {name}"


def findings(folder):
    esbuild = Path(shutil.which("esbuild") or sys.exit("esbuild was not found: run `make lint`."))
    data = esbuild.parents[1] / "@mdn" / "browser-compat-data" / "data.json"
    return [
        *new_syntax(esbuild, folder),
        *new_patterns(esbuild, folder),
        *new_functions(json.loads(data.read_bytes()), folder),
    ]


def check_itself():
    """An upgrade of either tool must not blind the check."""
    samples = {
        "lookbehind.js": "x = /(?<=a)b/;",
        "template.js": "x = new RegExp(`(?<![a-z])${word}`);",
        "pieces.js": 'const start = "(?" + "<=a)"; x = new RegExp(start + word);',
        "modifier.js": 'x = new RegExp("(?i:a)" + word);',
        "flag.js": 'x = new RegExp(word, "gv");',
        "static.js": "class A { static { f(); } }",
        "last.js": "list.findLast(f);",
        "clone.js": "structuredClone(x);",
        "range.css": "@media (width < 9rem) { a { color: red } }",
        "nested.css": "a { & b { color: red } }",
    }
    with TemporaryDirectory() as folder:
        for name, text in samples.items():
            Path(folder, name).write_text(text)
        Path(folder, "old.js").write_text('x = new RegExp(`(?<name>a)(?:${b})`, "gu"); // (?<!')
        assert {line.partition(":")[0] for line in findings(Path(folder))} == samples.keys()


if __name__ == "__main__":
    check_itself()
    if found := findings(WEB):
        sys.exit("\n".join(["Too new for Safari 15.0:", *found]))
