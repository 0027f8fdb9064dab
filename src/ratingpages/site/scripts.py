"""Links our JavaScript modules into one classic script for each entry point.

Module scripts run neither from file:// nor from a host that sends a wrong MIME type, and each
import would cost a round trip. Only two forms are understood, and tsc checks the rest:
`import { a, b } from "./x.js";` and `export` before a declaration.
"""

import re
from pathlib import Path

_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"([^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function|const|class) (\w+))", re.MULTILINE)
_COMMENT_OR_INDENT = re.compile(r"^ */\*\*(?:[^*]|\*(?!/))*\*/\n|^ *//.*\n|^ +", re.MULTILINE)


def link_script(entry: Path) -> str:
    names: dict[Path, str] = {}
    parts = ['"use strict";']

    def add(path: Path) -> str:
        if path not in names:
            names[path] = f"module{len(names)}"

            def imported(match: re.Match[str]) -> str:
                module = add((path.parent / match[2]).resolve())
                return f"const {match[1].replace(' as ', ': ')} = {module};\n" if match[1] else ""

            source = _IMPORT.sub(imported, path.read_text(encoding="utf-8"))
            exports = ", ".join(_EXPORT.findall(source))
            body = _COMMENT_OR_INDENT.sub("", _EXPORT.sub("", source))
            parts.append(f"const {names[path]} = (() => {{\n{body}return {{ {exports} }};\n}})();")
        return names[path]

    add(entry.resolve())
    return "(() => {\n" + "\n".join(parts) + "\n})();\n"
