"""Adapts MkDocs' events to the steps of `ratingpages.site.features`.

The i18n plugin runs every event once for each language, with the later languages nested inside
the first one's `on_post_build`.
"""

from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page as MarkdownPage
from mkdocs.structure.toc import TableOfContents

from ratingpages.render.html import Html
from ratingpages.site import features, frame
from ratingpages.site.context import Page, Place, Site
from ratingpages.site.macros import Macros
from ratingpages.site.settings import Settings
from ratingpages.text.language import Language, language
from ratingpages.text.messages import InputError

site: Site
filled_frame: frame.Frame
macros: dict[str, Macros] = {}


def _language(config: MkDocsConfig) -> Language:
    plugin: Any = config.plugins["i18n"]
    return language(plugin.current_language)


def _nested(config: MkDocsConfig) -> bool:
    plugin: Any = config.plugins["i18n"]
    return bool(plugin.building)


def _in_manual(page: MarkdownPage) -> bool:
    return page.file.src_uri.startswith("manual/")


def on_config(config: MkDocsConfig) -> None:
    config.theme.static_templates.clear()  # the 404 page and the sitemap are ours to write


def on_pre_build(config: MkDocsConfig) -> None:
    global site
    if not _nested(config):
        site = Site(Settings(Path(config.config_file_path).parent), Path(config.site_dir))
        try:
            features.run("prepare", site)
        except InputError as error:
            raise PluginError(str(error)) from error


@event_priority(-200)
def on_files(files: Files, config: MkDocsConfig) -> Files:
    for file in list(files):
        if file.src_uri.startswith("assets/"):  # Material's scripts, which no page loads
            files.remove(file)
    return files


def on_env(env: Environment, config: MkDocsConfig, files: Files) -> None:
    global filled_frame
    theme = env.get_template("main.html")
    filled_frame = frame.Frame(lambda slots: theme.render(config=config, page=None, slots=slots))


def on_page_markdown(markdown: str, page: MarkdownPage, config: MkDocsConfig, files: Files) -> str:
    t = _language(config)
    path = page.url.removeprefix("./").removeprefix(site.prefix(t.code))
    macros[page.url] = Macros(Place(site, t, path))
    return markdown if _in_manual(page) else macros[page.url].expand(markdown)


def on_page_context(
    context: dict[str, Any], page: MarkdownPage, config: MkDocsConfig, nav: object
) -> None:
    used = macros.pop(page.url)
    body = Html(page.content or "") if _in_manual(page) else used.restore(page.content or "")
    title = str(page.title)
    made = Page(used.place, title, page.meta.get("description", title), body, not _in_manual(page))
    site.pages.append(made)
    context["slots"] = frame.slots(made)
    page.toc = TableOfContents([])  # or Material adds a second skip link


def _after_language(config: MkDocsConfig) -> None:
    features.run("write", site, _language(config), filled_frame)


@event_priority(-200)
def _after_all(config: MkDocsConfig) -> None:
    if not _nested(config):
        features.run("finish", site)


on_post_build = CombinedEvent(_after_language, _after_all)
