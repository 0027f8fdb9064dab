"""The files with which a site of one's own starts."""

import json
from collections.abc import Mapping
from pathlib import Path

from ratingpages.lists.folder.files import PLAYERS, RESULTS, SETTINGS
from ratingpages.lists.system import list_systems
from ratingpages.registry import default_system
from ratingpages.site.brand import OUR_COLOUR
from ratingpages.site.settings import SETTINGS_FILE, SYSTEMS
from ratingpages.site.wheel import WHEEL, wheel
from ratingpages.text.catalogue import language_codes
from ratingpages.text.language import Language

STARTER_LIST = "lists/club"
WORKFLOWS = ("pages.yml", "weekly.yml")


def _commented(
    heading: str, purposes: Mapping[str, str], examples: Mapping[str, object], in_use: set[str]
) -> str:
    """A settings file that explains each setting. One that is not in use shows its example."""
    lines = [f"# {heading}"]
    for key, purpose in purposes.items():
        setting = f"{key} = {json.dumps(examples[key], ensure_ascii=False)}"
        lines += ["", f"## {purpose}", setting if key in in_use else f"# {setting}"]
    return "\n".join(lines) + "\n"


def _site_settings(t: Language, name: str) -> str:
    in_use = {"name"} if t.code == "en" else {"name", "default_language"}
    examples = {
        "name": name,
        "description": t("start.list.about"),
        "url": "https://example.org/ratings/",
        "logo": "logo.png",
        "colour": OUR_COLOUR,
        "languages": language_codes(),
        "default_language": t.code,
        "systems": SYSTEMS,
        "publish_ids": False,
        "install_from": "git+https://example.org/ratingpages.git",
    }
    purposes = {key: t(f"hosting.setting.{key}") for key in examples}
    return _commented(t("hosting.new.heading"), purposes, examples, in_use)


def _list_settings(t: Language) -> str:
    in_use = {"title", "provisional", "min_games"}
    examples = {
        "title": t("start.list.name"),
        "description": t("start.list.about"),
        "contact": "ratings@example.org",
        "repository": "https://github.com/OWNER/NAME",
        "system": default_system().name,
        "provisional": 10,
        "min_games": 1,
        "inactive_years": 3,
        "game": "chess",
        "editions": "monthly",
        "categories": ["U12", "U18", "S50", "women", "U1600"],
        "time_control": "standard",
        "on_error": "skip",
    }
    purposes = {key: t(f"start.setting.{key}", systems=tuple(list_systems())) for key in examples}
    return _commented(t("start.list.heading"), purposes, examples, in_use)


def workflow(name: str, t: Language) -> str:
    text = (Path(__file__).parent / "workflows" / name).read_text(encoding="utf-8")
    return text.replace("MESSAGES: en", f"MESSAGES: {t.code}")


def _encoded(texts: Mapping[str, str]) -> dict[str, bytes]:
    return {path: text.encode(errors="replace") for path, text in texts.items()}


def starter_list(t: Language) -> dict[str, bytes]:
    """A list with no results yet. Git keeps no empty folder, so results/ holds a note."""
    texts = {
        f"{STARTER_LIST}/{SETTINGS}": _list_settings(t),
        f"{STARTER_LIST}/{PLAYERS}": "name,aliases,rating,hidden\n",
        f"{STARTER_LIST}/{RESULTS}/README.md": t("start.list.results") + "\n",
    }
    return _encoded(texts)


def starter_files(t: Language, name: str) -> dict[str, bytes]:
    """The content of a site's files, by path, apart from its lists."""
    texts = {
        SETTINGS_FILE: _site_settings(t, name),
        "pages/_about.md": f"# {t('hosting.new.page_title')}\n\n{t('hosting.new.page_text')}\n",
        ".gitignore": "/site/\n/.venv/\n",
        **{f".github/workflows/{file}": workflow(file, t) for file in WORKFLOWS},
    }
    return _encoded(texts) | {WHEEL: wheel()}
