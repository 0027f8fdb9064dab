"""The findings as Markdown, for a workflow's summary. It names nobody who is hidden."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from ratingpages.lists.folder.settings import FromSite
from ratingpages.lists.hiding.redaction import CUT, redacted
from ratingpages.lists.progress import Report
from ratingpages.lists.reading import Outcome, examine_lists
from ratingpages.site.settings import read_settings
from ratingpages.text.language import Language, language
from ratingpages.text.messages import InputError, Problem
from ratingpages.text.terminal import printable

_MOST_LINES = 300
"""Of each kind of finding. GitHub drops a summary of more than 1 MiB."""


def examine_site(folder: Path, report: Report) -> Outcome:
    """The lists as a build would read them, with the errors of the site's settings too."""
    try:
        from_site, errors = read_settings(folder).for_lists, []
    except InputError as error:
        from_site, errors = FromSite(), list(error.problems)
    outcome = examine_lists(folder, report, None, from_site)
    return outcome._replace(errors=[*errors, *outcome.errors])


def site_language(folder: Path, otherwise: str) -> Language:
    """The keeper reads the summary and never sees the command, so it is in the site's language."""
    try:
        return language(read_settings(folder).default_language)
    except InputError:
        return language(otherwise)


def _without_quotes(problem: Problem) -> Problem:
    message = problem.message
    cut = dict.fromkeys(message.values.keys() & {"name", "value", "text"}, CUT)
    return problem._replace(message=message._replace(values={**message.values, **cut}))


def _plain(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~#$@!]", r"\\\g<0>", printable(" ".join(text.split())))


def _markdown(sections: Mapping[str, list[str]], outcome: Outcome, t: Language) -> Iterator[str]:
    if outcome.table_errors:
        errors = [t.problem(_without_quotes(error)) for error in outcome.table_errors]
        sections = {t("lists.check.errors_title"): [*errors, t("lists.check.table_first")]}
    for title, lines in sections.items():
        if lines:
            shown = redacted(lines[:_MOST_LINES], outcome.lists, outcome.hidden_names)
            yield f"**{_plain(title)}**\n"
            yield "".join(f"- {_plain(line)}\n" for line in shown)
        if len(lines) > _MOST_LINES:
            yield t("lists.check.more", count=len(lines) - _MOST_LINES) + "\n"


def write_summary(
    path: Path, top: list[str], sections: Mapping[str, list[str]], outcome: Outcome, t: Language
) -> None:
    """Appends a heading and its sentences, which are `top`, and the findings under their titles."""
    heading, *sentences = map(_plain, top)
    parts = [f"## {heading}\n", *(f"{line}\n" for line in sentences)]
    with path.open("a", encoding="utf-8", errors="replace") as stream:
        stream.write("\n".join([*parts, *_markdown(sections, outcome, t)]) + "\n")
