"""Runs a site's workflow as GitHub documents it, against repositories in a local folder."""

import os
import subprocess
import sys
from pathlib import Path

import yaml

from tests.site.owner import fill

AUTHOR = ("-c", "user.name=keeper", "-c", "user.email=keeper@example.org")
SHELLS = {"bash": ["bash", "-eo", "pipefail"]}


def git(folder, *words):
    return subprocess.check_output(["git", *AUTHOR, *words], cwd=folder, encoding="utf-8")


class GitHub:
    """A private repository, the keeper's copy of it, and the public one Club/ratings."""

    def __init__(self, root, keeper):
        self.root, self.keeper, self.runs = root, keeper, 0
        self.private, self.public = root / "Club/files.git", root / "Club/ratings.git"
        for repository in (self.private, self.public):
            git(root, "init", "-q", "--bare", "--initial-branch", "main", repository)
        git(keeper, "init", "-q", "--initial-branch", "main")
        git(keeper, "remote", "add", "origin", self.private.as_uri())
        git(keeper, "add", ".")
        git(keeper, "commit", "-qm", "Start")
        git(keeper, "push", "-qu", "origin", "main")

    def upload(self, files):
        git(self.keeper, "pull", "-q")
        git(fill(self.keeper, files), "add", ".")
        git(self.keeper, "commit", "-qm", "Upload")
        git(self.keeper, "push", "-q")

    def site(self):
        """What Pages would serve."""
        folder = self.root / f"site-{self.runs}"
        git(self.root, "clone", "-q", "--branch", "gh-pages", self.public, folder)
        return folder

    def run(
        self,
        event="push",
        python=None,
        visibility="private",
        repository="Club/ratings",
        before=lambda step: None,
    ):
        """Returns the step that failed, if any. With no `python`, the tests' own copy is used."""
        self.runs += 1
        checkout, temporary = self.root / f"run-{self.runs}", self.root / f"temp-{self.runs}"
        git(self.root, "clone", "-q", "--depth", "1", self.private.as_uri(), checkout)
        summary = fill(temporary, {"summary.md": ""}) / "summary.md"
        workflow = yaml.safe_load((checkout / ".github/workflows/pages.yml").read_bytes())
        facts = {
            "github.event_name != 'pull_request'": event != "pull_request",
            "github.event.repository.visibility == 'public'": visibility == "public",
            "hashFiles('lists/*/**') != ''": any(checkout.glob("lists/*/*")),
        }
        variables = {name: str(value) for name, value in workflow["env"].items()} | {
            "PATH": f"{Path(python or sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "SITE_REPOSITORY": repository,
            "RUNNER_TEMP": str(temporary),
            "GITHUB_STEP_SUMMARY": str(summary),
            "GITHUB_SERVER_URL": self.root.as_uri(),
            "GITHUB_EVENT_NAME": event,
            "GITHUB_REF": "refs/heads/main",
        }
        self.log = ""
        for step in workflow["jobs"]["build"]["steps"]:
            conditions = step["if"].split(" && ") if "if" in step else []
            is_python = step.get("shell") == "python"
            if (
                "run" not in step
                or not all(map(facts.__getitem__, conditions))
                or (is_python and not python)
            ):
                continue
            before(step["name"])
            done = subprocess.run(
                [
                    *([python] if is_python else SHELLS[workflow["defaults"]["run"]["shell"]]),
                    "-c",
                    step["run"],
                ],
                cwd=checkout / step.get("working-directory", ""),
                env=os.environ | variables,
                capture_output=True,
                encoding="utf-8",
                check=False,
            )
            self.log += done.stdout + done.stderr
            self.summary = summary.read_text("utf-8")
            if done.returncode:
                return step["name"]
        return None
