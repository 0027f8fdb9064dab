"""The files that systems, editors and office programs leave behind in a folder."""

import re

_LEFTOVER = re.compile(
    r"\..*|~\$.*|.*~|#.*#|thumbs\.db|desktop\.ini|__macosx|icon\r|.*:zone\.identifier"
    r"|.*\.(?:bak|tmp|swp)",
    re.IGNORECASE | re.DOTALL,
)


def is_leftover(name: str) -> bool:
    return bool(_LEFTOVER.fullmatch(name))
