"""The files with which a site of one's own starts."""

import json
import subprocess
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from ratingpages.site.brand import OUR_COLOUR
from ratingpages.site.settings import SETTINGS_FILE, SYSTEMS
from ratingpages.text.catalogue import language_codes
from ratingpages.text.language import Language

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


def _settings(t: Language, name: str, source: str | None) -> str:
    examples = {
        "name": name,
        "url": "https://example.org/ratings/",
        "logo": "logo.png",
        "colour": OUR_COLOUR,
        "languages": language_codes(),
        "default_language": t.code,
        "systems": SYSTEMS,
        "install_from": source or "git+https://example.org/ratingpages.git",
    }
    in_use = {"name": True, "default_language": t.code != "en", "install_from": bool(source)}
    lines = [f"# {t('hosting.new.heading')}"]
    for key, value in examples.items():
        setting = f"{key} = {json.dumps(value, ensure_ascii=False)}"
        lines += ["", f"## {t(f'hosting.setting.{key}')}"]
        lines.append(setting if in_use.get(key) else f"# {setting}")
    return "\n".join(lines) + "\n"


def starter_files(t: Language, name: str, source: str | None) -> dict[str, str]:
    """Their content, by path."""
    return {
        SETTINGS_FILE: _settings(t, name, source),
        "pages/_about.md": f"# {t('hosting.new.page_title')}\n\n{t('hosting.new.page_text')}\n",
        "lists/.gitkeep": "",
        ".gitignore": "/site/\n/.venv/\n",
        ".github/workflows/pages.yml": _WORKFLOW.read_text(encoding="utf-8"),
    }
