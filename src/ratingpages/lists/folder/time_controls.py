"""Which kind of game each result file holds, where several lists share out the games."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from ratingpages.formats.account import some_of
from ratingpages.lists.folder.files import RESULTS
from ratingpages.lists.model import Findings, RatingList, Source
from ratingpages.rules.clock import TimeControl

_SETTINGS = ("time_control", "unmarked")


def agree_on_kinds(
    sources: Mapping[Path, list[Source]], lists: Mapping[Path, RatingList], found: Findings
) -> dict[Path, list[Source]]:
    """What one list's settings say of a file's kind holds for all, or a game could count twice."""
    said: dict[Path, dict[str, TimeControl]] = {}
    for source in (source for own in sources.values() for source in own):
        of_file = said.setdefault(source.real, {})
        for name in _SETTINGS:
            kind = getattr(source.settings, name)
            if kind and of_file.setdefault(name, kind) != kind:
                found.error("two_kinds", source.shown, first=of_file[name], second=kind)
    by_folder = {folder / RESULTS: rated.settings.time_control for folder, rated in lists.items()}

    @cache
    def assumed_in(folder: Path) -> TimeControl:
        of_holders = map(by_folder.get, (folder, *folder.parents))
        return next(filter(None, of_holders), TimeControl.STANDARD)

    def settled(source: Source) -> Source:
        kinds = said[source.real]
        return source._replace(
            settings=replace(
                source.settings,
                time_control=kinds.get("time_control"),
                unmarked=kinds.get("unmarked"),
                assumed=assumed_in(source.path.parent),
            )
        )

    return {folder: list(map(settled, own)) for folder, own in sources.items()}


def note_assumed_kinds(rated: RatingList, sources: Sequence[Source]) -> None:
    """Gives the list the files of which neither they nor the settings say the kind."""
    settings = {source.shown: source.settings for source in sources}
    for file in rated.files if rated.settings.time_control else ():
        own = settings[file.name]
        if file.has_unmarked and not (own.time_control or own.unmarked):
            rated.assumed_kinds[file.name] = own.assumed


def check_left_over(lists: Sequence[RatingList], found: Findings) -> None:
    """Warns of the files whose games are all of a kind that none of their lists takes."""
    files = [file for rated in lists for file in rated.files]
    left = {file.name for file in files if file.passed_over["time_control"]}
    if names := sorted(left - {file.name for file in files if file.games}):
        found.warn("no_list_of_kind", "lists", files=some_of(names))
