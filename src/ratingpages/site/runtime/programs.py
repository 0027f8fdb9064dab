"""Running the programs that the build needs, with messages that say what to do."""

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from ratingpages.text.messages import InputError, Message, msg

MOST_SECONDS = 900


def run(command: Sequence[str], folder: Path, *, missing: Message, failed: Message) -> None:
    """`failed` gets the end of the program's output as its value `reason`."""
    program = shutil.which(command[0])
    if program is None:
        raise InputError(missing)
    try:
        done = subprocess.run(
            [program, *command[1:]],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=MOST_SECONDS,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        reason = str(error)
    else:
        if done.returncode == 0:
            return
        lines = done.stdout.decode(errors="replace").strip().splitlines()
        reason = "\n".join(line[:200] for line in lines[-12:])
    raise InputError(msg(failed.key, **failed.values, reason=reason))
