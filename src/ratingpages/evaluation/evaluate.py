"""A tournament, players files and edits together give an evaluation."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ratingpages.evaluation.facts import Facts, Known, Source, file_facts
from ratingpages.evaluation.marks import Mark
from ratingpages.evaluation.matching import Matches
from ratingpages.evaluation.model import Case, Entry, Note, Rated, few, note
from ratingpages.evaluation.options import Options
from ratingpages.evaluation.systems import SYSTEMS, Column
from ratingpages.formats.model import Kind, Player, Tournament


class Evaluation(NamedTuple):
    system: str
    tournament: Tournament
    matches: Sequence[Matches]
    rated: Rated

    @property
    def columns(self) -> tuple[Column, ...]:
        return SYSTEMS[self.system].columns

    def rows(self) -> Iterator[tuple[Player, Entry]]:
        return zip(self.tournament.players, self.rated.entries, strict=True)

    def marks(self) -> Counter[str]:
        """How many players have each mark."""
        return Counter(mark.code for entry in self.rated.entries for mark in entry.marks)


def evaluate(
    tournament: Tournament,
    system: str,
    options: Options,
    matches: Sequence[Matches] = (),
    edits: Mapping[int, Facts] | None = None,
    progress: Callable[[float], None] = lambda share: None,
) -> Evaluation:
    """Of several players files, the later one wins. `edits` are by position among the players."""
    edits = edits or {}
    known = [
        Known(
            [
                (Source.EDIT, edits.get(at, {})),
                *((Source.PLAYERS, m.found[at].facts) for m in reversed(matches) if at in m.found),
                (Source.FILE, file_facts(player)),
            ]
        )
        for at, player in enumerate(tournament.players)
    ]
    rated = SYSTEMS[system].rate(Case(tournament, known, options, progress))
    for at, (player, entry) in enumerate(zip(tournament.players, rated.entries, strict=True)):
        if edits.get(at):
            entry.marks.append(Mark("edited"))
        if any(at in m.namesakes for m in matches):
            entry.marks.append(Mark("namesakes"))
        elif matches and not any(at in m.found for m in matches):
            entry.marks.append(Mark("not_matched"))
        own = player.dwz if system == "dwz" else player.rating
        if own and own != entry.rating and (system != "fide" or player.rating_system != "dwz"):
            entry.marks.append(Mark("file_differs", own))
    rated.notes.extend(_event_notes(tournament, system, options))
    for found in matches:
        rated.notes.extend(_match_notes(tournament.players, found))
    if absent := unmatched(tournament.players, matches):
        rated.notes.append(note("unmatched", warning=True, names=few(absent)))
    return Evaluation(system, tournament, matches, rated)


def unmatched(players: Sequence[Player], matches: Sequence[Matches]) -> list[str]:
    """Those who were found in none of the players files, if there are any."""
    found = {at for m in matches for at in m.found}
    return [player.name for at, player in enumerate(players) if matches and at not in found]


def _event_notes(tournament: Tournament, system: str, options: Options) -> Iterator[Note]:
    if options.date and "date" in SYSTEMS[system].options:
        yield note("date_set", day=options.date)
    events = {game.event for game in tournament.games if game.event}
    if len(events) > 1 and system != "elo":
        yield note("events", warning=True, count=len(events))
    if waiting := sum(game.kind is Kind.OPEN for game in tournament.games):
        yield note("open", count=waiting)


def _match_notes(players: Sequence[Player], matches: Matches) -> Iterator[Note]:
    file = matches.file.name
    yield note("matched", file=file, found=len(matches.found), players=len(players))
    if matches.file.ignored:
        yield note("columns", warning=True, file=file, names=few(matches.file.ignored))
    if matches.namesakes:
        names = few([players[at].name for at in sorted(matches.namesakes)])
        yield note("namesakes", warning=True, file=file, names=names)
    if matches.unused:
        yield note("unused", file=file, names=few(matches.unused))
