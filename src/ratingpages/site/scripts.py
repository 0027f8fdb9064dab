"""Links our JavaScript modules into one classic script for each entry point.

Module scripts run neither from file:// nor from a host that sends a wrong MIME type, and each
import would cost a round trip. No bundler comes with pip, so this links two forms and refuses the
rest: `import { a, b } from "./x.js";`, and `export` before a function, a class or one constant.
"""

import re
from functools import cache
from pathlib import Path

_TOKEN = re.compile(
    r"""(?P<comment> //[^\n]* | /\*.*?\*/ )
    | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'
    # A slash begins a regular expression where no value stands before it.
    | (?:[(,=:\[!&|?;>]|\breturn) \s* /(?![*/]) (?:\\.|\[(?:\\.|[^]\\])*\]|[^/\\\n\[])+ /
    | [`{}] | .""",
    re.DOTALL | re.VERBOSE,
)
_TEMPLATE_TEXT = re.compile(r".(?:\\.|\$(?!\{)|[^`\\$])*(?:`|\$\{)", re.DOTALL)
_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"(\.[^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function\*?|const|class) ([\w$]+))", re.MULTILINE)
_MODULE_ONLY = re.compile(
    r"^(?:import|export)\b.*|\bimport\.meta|^(?:\w[^>\n]* )?await .*", re.MULTILINE
)


@cache
def _code(source: str) -> str:
    """Without comments. A line break in a template becomes NUL, so that no line starts in one."""
    parts, at = [], 0
    braces: list[str] = []
    while token := _TOKEN.match(source, at):
        text = token[0]
        in_template = text == "`" or (text == "}" and braces.pop() == "${")
        if in_template and (rest := _TEMPLATE_TEXT.match(source, at)):
            text = rest[0].replace("\n", "\0")
        if text == "{" or (in_template and text.endswith("${")):
            braces.append(text[-2:])
        parts.append("" if token["comment"] else text)
        at += len(text)
    return "".join(parts)


def link_script(entry: Path) -> str:
    """Raises ValueError for a module that would not behave as it does unlinked."""
    names: dict[Path, str] = {}
    parts = ['"use strict";']

    def add(path: Path, importers: tuple[Path, ...]) -> str:
        def imported(match: re.Match[str]) -> str:
            module = add((path.parent / match[2]).resolve(), (*importers, path))
            return f"const {match[1].replace(' as ', ': ')} = {module};\n" if match[1] else ""

        if path in importers:
            raise ValueError(f"{path}: cannot link a circle of imports")
        if path not in names:
            names[path] = f"module{len(names)}"
            source = _IMPORT.sub(imported, _code(path.read_text(encoding="utf-8")))
            exports, body = ", ".join(_EXPORT.findall(source)), _EXPORT.sub("", source)
            if refused := _MODULE_ONLY.search(body):
                raise ValueError(f"{path}: cannot link `{refused[0]}`")
            body = re.sub(r"\n\s+", "\n", body).replace("\0", "\n")
            parts.append(f"const {names[path]} = (() => {{{body}\nreturn {{ {exports} }};\n}})();")
        return names[path]

    add(entry.resolve(), ())
    return "(() => {\n" + "\n".join(parts) + "\n})();\n"
