"""Runs a step of a site's workflow, as GitHub documents it."""

import os
import subprocess
import sys
from pathlib import Path

import yaml


def run_step(name, folder, scratch, python=sys.executable, url=""):
    """The step's summary goes into summary.md in `scratch`. A pull request has no `url`."""
    workflow = yaml.safe_load((folder / ".github/workflows/pages.yml").read_bytes())
    [step] = (step for step in workflow["jobs"]["build"]["steps"] if step.get("name") == name)
    shells = {"python": [python], "bash": ["bash", "-eo", "pipefail"], None: ["bash", "-e"]}
    variables = {
        "PATH": f"{Path(python).parent}{os.pathsep}{os.environ['PATH']}",
        "SITE_URL": url,
        "RUNNER_TEMP": str(scratch),
        "GITHUB_STEP_SUMMARY": str(scratch / "summary.md"),
    }
    return subprocess.run(
        [*shells[step.get("shell")], "-c", step["run"]],
        cwd=folder,
        env=os.environ | workflow["env"] | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )
