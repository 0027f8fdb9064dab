"""Adapts MkDocs' events to the steps of `ratingpages.site.features`.

The i18n plugin runs every event once for each language, with the later languages nested inside
the first one's `on_post_build`.
"""

import logging
from dataclasses import replace
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page as MarkdownPage
from mkdocs.structure.toc import TableOfContents
from mkdocs_static_i18n.config import I18nPluginLanguage

from ratingpages.render.html import Html
from ratingpages.site import features, frame, output, prose
from ratingpages.site.context import Page, Place, Site, teller
from ratingpages.site.macros import Macros
from ratingpages.site.sections import in_manual, source_wanted
from ratingpages.site.settings import read_settings, read_url
from ratingpages.text.language import Language, language
from ratingpages.text.messages import InputError
from ratingpages.text.own_languages import for_pages, use
from ratingpages.text.terminal import printable

log = logging.getLogger("mkdocs.ratingpages")
site: Site
filled_frame: frame.Frame
macros: dict[str, Macros] = {}


def _i18n(config: MkDocsConfig) -> Any:
    return config.plugins["i18n"]


def _language(config: MkDocsConfig) -> Language:
    return for_pages(_i18n(config).current_language)


def _path(page: MarkdownPage, config: MkDocsConfig) -> str:
    return page.url.removeprefix("./").removeprefix(site.prefix(_language(config).code))


def _site_of_checkout(config: MkDocsConfig) -> Site:
    settings = read_settings(Path(config.config_file_path).parent)
    if config.site_url:
        settings = replace(settings, url=read_url(config.site_url))
    use(settings.own_languages)
    tell = teller(language("en"), lambda line: log.info(printable(line)))
    return Site(settings, Path(config.site_dir), tell)


def _i18n_language(code: str) -> Any:
    entry = I18nPluginLanguage()
    default = code == site.settings.default_language
    entry.load_dict({"locale": code, "name": code, "default": default})
    entry.validate()
    return entry


def on_config(config: MkDocsConfig) -> None:
    """`ratingpages build` hands over its site in `extra`. Plain `mkdocs` has none."""
    global site
    if not _i18n(config).building:
        site = config.extra.get("site") or _site_of_checkout(config)
        # The plugin would build the default language twice if it did not come first.
        codes = dict.fromkeys((site.settings.default_language, *site.settings.languages))
        _i18n(config).config.languages = list(map(_i18n_language, codes))
        config.theme.dirs.insert(0, str(frame.THEME))
        config.theme.static_templates.clear()  # the 404 page and the sitemap are ours to write
    code = _i18n(config).current_language or site.settings.default_language
    config.extra["language"] = language(code)("language.tag")


def on_pre_build(config: MkDocsConfig) -> None:
    if not _i18n(config).building:
        features.run("prepare", site)


def on_files(files: Files, config: MkDocsConfig) -> Files:
    """The plugin sees one language's files at a time, so English need not be the default."""
    code = _language(config).code
    ours = (file for file in files if file.src_dir == config.docs_dir)  # not Material's scripts
    written_in = site.settings.own_languages.prose_language(code)
    wanted = (file for file in ours if source_wanted(site.settings, file.src_uri, written_in))
    return Files(file for file in wanted if code == written_in or not in_manual(file.src_uri))


def on_page_markdown(markdown: str, page: MarkdownPage, config: MkDocsConfig, files: Files) -> str:
    place = Place(site, _language(config), _path(page, config))
    macros[page.url] = Macros(place)
    return markdown if in_manual(place.path) else macros[page.url].expand(markdown)


def on_env(env: Environment, config: MkDocsConfig, files: Files) -> None:
    global filled_frame
    theme = env.get_template("main.html")
    filled_frame = frame.Frame(lambda slots: theme.render(config=config, page=None, slots=slots))
    pages = {_path(file.page, config): file.page for file in files if file.page}
    if "manual/" in pages:
        titles = {path: str(page.title) for path, page in pages.items() if in_manual(path)}
        site.manual = prose.manual_parts(titles, pages["manual/"].content or "")


def on_page_context(
    context: dict[str, Any], page: MarkdownPage, config: MkDocsConfig, nav: object
) -> None:
    used = macros.pop(page.url)
    place, html = used.place, page.content or ""
    title = place.title or used.borrowed(str(page.title))
    manual = in_manual(place.path)
    body = prose.finish(place, Html(html) if manual else used.restore(html))
    given = place.description or used.borrowed(page.meta.get("description", ""))
    description = given or prose.summary(body) or title
    made = Page(place, title, description, body, not manual)
    site.add(made)
    context["slots"] = frame.slots(made)
    page.toc = TableOfContents([])  # or Material adds a second skip link


def on_post_page(output: str, page: MarkdownPage, config: MkDocsConfig) -> str:
    return site.finished(output)


def _after_language(config: MkDocsConfig) -> None:
    features.run("write", site, _language(config), filled_frame)


@event_priority(-200)
def _after_all(config: MkDocsConfig) -> None:
    if not _i18n(config).building:
        features.run("finish", site)
        output.mark(site.out, site.files())


on_post_build = CombinedEvent(_after_language, _after_all)


def on_build_error(error: Exception) -> None:
    if isinstance(error, InputError):
        raise Abort(printable(str(error))) from error


def on_serve(server: LiveReloadServer, config: MkDocsConfig, builder: object) -> None:
    for source in site.settings.sources():
        if source.exists():
            server.watch(str(source))
