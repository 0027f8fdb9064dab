"""What an evaluation says about finding its players in the players files."""

from collections.abc import Sequence

from ratingpages.evaluation.evaluator import MOST_NAMES, Evaluator, Notice, quoted_names
from ratingpages.formats.model import Player
from ratingpages.people.matching import Matches
from ratingpages.rules.period import Remark
from ratingpages.text.messages import Message


def unmatched(players: Sequence[Player], matches: Sequence[Matches]) -> list[str]:
    """Those who were found in none of the players files, if there are any."""
    found = {at for m in matches for at in m.found}
    return [player.name for at, player in enumerate(players) if matches and at not in found]


def choices(matches: Sequence[Matches]) -> dict[int, dict[int, Message]]:
    """For each player who is in doubt, the rows of all players files to pick from."""
    rows: dict[int, dict[int, Message]] = {}
    for own in matches:
        for at, offered in own.choices.items():
            rows.setdefault(at, {}).update(offered)
    return dict(sorted(rows.items()))


def match_marks(at: int, matches: Sequence[Matches]) -> list[Remark]:
    marks = [
        Remark("name_only" if at in m.found else "name_refused", next(iter(m.choices[at].values())))
        for m in matches
        if at in m.doubts
    ]
    if any(at in m.namesakes for m in matches):
        marks.append(Remark("namesakes"))
    elif matches and not marks and not any(at in m.found for m in matches):
        marks.append(Remark("not_matched"))
    return marks


def note_matches(evaluator: Evaluator, all_matches: Sequence[Matches]) -> None:
    players, note = evaluator.tournament.players, evaluator.note
    for matches in all_matches:
        file = matches.file.name
        note("matched", file=file, found=len(matches.found), players=len(players))
        if matches.file.ignored:
            note("columns", warning=True, file=file, names=quoted_names(matches.file.ignored))
        # Every one of these players has a mark too, so a few sentences are enough.
        doubts = list(matches.doubts.values())[:MOST_NAMES]
        evaluator.notices += [Notice(doubt, warning=True) for doubt in doubts]
        if matches.namesakes:
            names = quoted_names([players[at].name for at in sorted(matches.namesakes)])
            note("namesakes", warning=True, file=file, names=names)
        if matches.unused:
            note("unused", file=file, names=quoted_names(matches.unused))
    if absent := unmatched(players, all_matches):
        note("unmatched", warning=True, names=quoted_names(absent))
