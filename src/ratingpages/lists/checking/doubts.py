"""Doubts about the reading that only all files of a list together can raise."""

from ratingpages.formats.corrections import corrections, unapplied
from ratingpages.formats.structure import some_of, with_one_score
from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.model import Findings, Game, Sheet
from ratingpages.rules.games import Kind
from ratingpages.text.messages import Problem


def check_corrections(
    settings: ListSettings, sheets: list[Sheet], file: str, found: Findings
) -> None:
    """A column or a bye that no file has is probably misspelt."""
    of_files = [column for own in settings.files.values() for column in own.get("columns", ())]
    given = corrections([*settings.columns, *of_files], settings.byes)
    applied = {own for sheet in sheets for own in sheet.tournament.account.applied}
    found.warnings += [Problem(warning, file=file) for warning in unapplied(given, applied)]


def check_scores(games: list[Game], sheets: list[Sheet], folder: str, found: Findings) -> None:
    """A rating, an id or a row in the players table shows that a name is a real player's."""
    real = {
        person
        for sheet in sheets
        for at, person in sheet.people.items()
        if sheet.tournament.players[at].rating or sheet.tournament.format.goes_by_player
    }
    suspects = with_one_score([game for game in games if game.kind is Kind.PLAYED])
    names = [p.name for p in suspects if not (p in real or p.entry.row or p.fide_ids)]
    if names:
        found.warn("one_score", folder, names=some_of(names))
