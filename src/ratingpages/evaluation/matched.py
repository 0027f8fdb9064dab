"""Which row of a players file each player takes, and what an evaluation says about that."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ratingpages.evaluation.evaluator import MOST_NAMES, Evaluator, Notice, quoted_names
from ratingpages.formats.facts import rating_columns
from ratingpages.formats.model import Player
from ratingpages.intake.tournament import Joined
from ratingpages.people.players_file import PlayersFile
from ratingpages.people.row import PlayerRow
from ratingpages.rules.period import Remark
from ratingpages.text.messages import Message, msg

_MOST_OFFERED = 50


class Matches(NamedTuple):
    """Players go by their position in the tournament."""

    file: PlayersFile
    found: dict[int, PlayerRow]
    namesakes: set[int]
    """Players for whom the name does not settle who is who. They get nothing from the file."""
    doubts: dict[int, Message]
    """A warning for each player whom only the name matches and the result files contradict.

    After two objections the row is not taken, and the player is not in `found`.
    """
    choices: dict[int, dict[int, Message]]
    """For namesakes, doubtful and picked players: the rows to pick from, by their numbers."""
    unused: list[str]
    """Rows of the players table that fit no player."""


def _describe(row: PlayerRow) -> Message:
    """With what a reader needs to tell it from a namesake's."""
    rating = next(filter(None, map(row.facts.get, rating_columns()[::-1])), None)
    born = row.birth_year and msg("people.born", year=row.birth_year)
    details = [msg("input.row", number=row.row), row.club, born, rating]
    return msg("people.candidate", name=row.name, details=list(filter(None, details)))


def with_picks(joined: Joined, file: PlayersFile, picks: Mapping[int, int]) -> Matches:
    """`picks` has the user's word: one of a player's `choices`, or 0 for nobody."""
    offered = [
        [p.rows[file]] if file in p.rows else p.candidates.get(file, []) for p in joined.people
    ]
    picked = {at: [row for row in offered[at] if row.row == number] for at, number in picks.items()}
    picked = {at: rows for at, rows in picked.items() if rows or not picks[at]}
    taken = {row for rows in picked.values() for row in rows}
    left = [
        picked.get(at, [row for row in rows if row not in taken]) for at, rows in enumerate(offered)
    ]
    claims = Counter(row for rows in left for row in rows)
    unused = [row.name or row.id or row.fide_id for row in file.rows if row not in claims]
    matches = Matches(file, {}, set(), {}, {}, unused)
    for at, (player, rows) in enumerate(zip(joined.tournament.players, left, strict=True)):
        if rows[1:] or any(claims[row] > 1 for row in rows):
            matches.namesakes.add(at)
        elif rows:
            against, is_taken = file.against(player, rows[0], joined.fact_names)
            against = [] if at in picked else against
            if is_taken or at in picked:
                matches.found[at] = rows[0]
            if against:
                key = "people.doubt.taken" if at in matches.found else "people.doubt.refused"
                values = {"name": player.name, "row": _describe(rows[0]), "objections": against}
                matches.doubts[at] = msg(key, file=file.name, **values)
        if at in picks or at in matches.namesakes or at in matches.doubts:
            in_order = sorted(offered[at], key=lambda row: row.row or 0)[:_MOST_OFFERED]
            matches.choices[at] = {row.row or 0: _describe(row) for row in in_order}
    return matches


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
