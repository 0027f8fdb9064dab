"""The files with which a site of one's own starts."""

import json
import subprocess
from collections.abc import Mapping
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from ratingpages.lists.files import PLAYERS, RESULTS, SETTINGS
from ratingpages.lists.system import list_systems
from ratingpages.registry import default_system
from ratingpages.site.brand import OUR_COLOUR
from ratingpages.site.settings import SETTINGS_FILE, SYSTEMS
from ratingpages.text.catalogue import language_codes
from ratingpages.text.language import Language

STARTER_LIST = "lists/club"
WORKFLOW_PATH = ".github/workflows/pages.yml"
_WORKFLOW = Path(__file__).parent / "workflow.yml"


def _without_password(url: str) -> str:
    """The settings go into a repository that may be public."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https"):
        return url
    return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()


def _remote(checkout: Path) -> str | None:
    """The URL that a checkout was cloned from, unless that is a folder."""
    command = ["git", "config", "--file", str(checkout / ".git" / "config"), "remote.origin.url"]
    try:
        remote = subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()
    except OSError:
        return None
    if "://" in remote:
        return remote
    return "ssh://" + remote.replace(":", "/", 1) if "@" in remote.partition(":")[0] else None


def requirement(record: str) -> str:
    """What pip needs to install this package again, from the direct_url.json that it left."""
    origin = json.loads(record)
    url = _without_password(origin["url"])
    if vcs := origin.get("vcs_info"):
        revision = vcs.get("requested_revision")
        return f"{vcs['vcs']}+{url}" + (f"@{revision}" if revision else "")
    if "dir_info" in origin and (remote := _remote(Path(url2pathname(urlsplit(url).path)))):
        return f"git+{_without_password(remote)}"
    return url


def installed_from() -> str | None:
    try:
        record = distribution("ratingpages").read_text("direct_url.json")
    except PackageNotFoundError:
        return None
    return requirement(record) if record else None


def _commented(
    heading: str,
    purposes: Mapping[str, str],
    in_use: Mapping[str, object],
    examples: Mapping[str, object],
) -> str:
    """A settings file that explains each setting. One that is not in use shows its example."""
    lines = [f"# {heading}"]
    for key, purpose in purposes.items():
        value = in_use[key] if key in in_use else examples[key]
        setting = f"{key} = {json.dumps(value, ensure_ascii=False)}"
        lines += ["", f"## {purpose}", setting if key in in_use else f"# {setting}"]
    return "\n".join(lines) + "\n"


def _site_settings(t: Language, name: str, source: str | None) -> str:
    in_use: dict[str, object] = {"name": name}
    if t.code != "en":
        in_use["default_language"] = t.code
    if source:
        in_use["install_from"] = source
    examples = {
        "name": name,
        "url": "https://example.org/ratings/",
        "logo": "logo.png",
        "colour": OUR_COLOUR,
        "languages": language_codes(),
        "default_language": t.code,
        "systems": SYSTEMS,
        "install_from": "git+https://example.org/ratingpages.git",
    }
    purposes = {key: t(f"hosting.setting.{key}") for key in examples}
    return _commented(t("hosting.new.heading"), purposes, in_use, examples)


def _list_settings(t: Language) -> str:
    in_use = {"title": t("start.list.name"), "min_games": 1}
    examples = {
        "title": t("start.list.name"),
        "description": t("start.list.about"),
        "contact": "ratings@example.org",
        "repository": "https://github.com/OWNER/NAME",
        "system": default_system().name,
        "min_games": 1,
        "inactive_years": 3,
        "game": "chess",
        "on_error": "skip",
    }
    purposes = {key: t(f"start.setting.{key}", systems=tuple(list_systems())) for key in examples}
    return _commented(t("start.list.heading"), purposes, in_use, examples)


def workflow(t: Language) -> str:
    return _WORKFLOW.read_text(encoding="utf-8").replace("MESSAGES: en", f"MESSAGES: {t.code}")


def starter_list(t: Language) -> dict[str, str]:
    """A list with no results yet. Git keeps no empty folder, so results/ holds a note."""
    return {
        f"{STARTER_LIST}/{SETTINGS}": _list_settings(t),
        f"{STARTER_LIST}/{PLAYERS}": "name,aliases,rating,hidden\n",
        f"{STARTER_LIST}/{RESULTS}/README.md": t("start.list.results") + "\n",
    }


def starter_files(t: Language, name: str, source: str | None) -> dict[str, str]:
    """The content of a site's files, by path, apart from its lists."""
    return {
        SETTINGS_FILE: _site_settings(t, name, source),
        "pages/_about.md": f"# {t('hosting.new.page_title')}\n\n{t('hosting.new.page_text')}\n",
        ".gitignore": "/site/\n/.venv/\n",
        WORKFLOW_PATH: workflow(t),
    }
