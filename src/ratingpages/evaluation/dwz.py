"""A tournament under the DWZ: who enters with what, and what the outcomes mean."""

from datetime import date

from ratingpages.evaluation.facts import Fact, Known, Source
from ratingpages.evaluation.marks import ASSUMED_AGE, ASSUMED_INDEX, Mark
from ratingpages.evaluation.model import (
    Case,
    Detail,
    Entry,
    Line,
    Note,
    Rated,
    Side,
    few,
    link,
    note,
    sides_of,
    uncounted,
)
from ratingpages.evaluation.stored import Stored, format_stored
from ratingpages.formats.model import Kind
from ratingpages.rules.dwz import curve
from ratingpages.rules.dwz import tournament as whole
from ratingpages.rules.dwz.change import Player
from ratingpages.rules.dwz.editions import EDITIONS, edition_on
from ratingpages.rules.dwz.joint import UnsettledError
from ratingpages.rules.games import Game, counted
from ratingpages.text.messages import Problem, msg

_STAND_IN = Mark("fide_stand_in")


class _Event:
    def __init__(self, case: Case) -> None:
        tournament = case.tournament
        self.case = case
        self.last_day = case.options.date or tournament.last_day or tournament.first_day
        self.day = self.last_day or date.today()
        self.edition = edition_on(self.last_day) or EDITIONS[0]
        self.file_has_dwz = any(player.dwz for player in tournament.players)
        self.sides = sides_of(tournament.games, len(tournament.players))
        self.stored: dict[int, list[Stored]] = {}
        self.entries = [self._entry(at, known) for at, known in enumerate(case.known)]
        self.outcomes: list[whole.Outcome] = []

    def _start(self, known: Known) -> tuple[int | None, str | None]:
        """R0, and the mark for a rating that was not given as a DWZ."""
        dwz = known.first("dwz")
        if dwz.value or dwz.source is Source.EDIT:
            return dwz.value or None, None
        other = known.first("fide_rating", "rating")
        if other.value is None:
            other = known.first("listed_elo")
        if not other.value:
            return None, None
        return other.value, "taken_as_dwz" if self._is_dwz(other, dwz) else "fide_stand_in"

    def _is_dwz(self, rating: Fact, dwz: Fact) -> bool:
        if self.case.options.ratings and rating.source is Source.FILE:
            return self.case.options.ratings == "dwz"
        return rating.name == "rating" and dwz.value is None and not self.file_has_dwz

    def _entry(self, at: int, known: Known) -> Entry:
        rating, taken = self._start(known)
        entry = Entry(rating, age=known.age(self.day.year), marks=[Mark(taken)] if taken else [])
        stored = known.first("stored").value or ()
        if rating is None:
            self.stored[at] = [group for group in stored if self._valid(group.day)]
        if len(self.stored.get(at, ())) < len(stored):
            entry.marks.append(Mark("stored_dropped"))
        if rating is None:
            return entry
        entry.index = known.first("index").value
        if not entry.index and taken == "fide_stand_in":
            entry.index = self.edition.fide_start_index
        elif not entry.index:
            entry.index = ASSUMED_INDEX
            entry.marks.append(Mark("index_assumed"))
        if entry.age is None:
            entry.marks.append(Mark("adult_assumed"))
        return entry

    def _valid(self, played: date | None) -> bool:
        """Games stored on this tournament's last day are its own, fed back by mistake."""
        if played is None:
            return True
        return whole.still_stored(played, self.day) and not (self.last_day and played >= self.day)

    def _earlier(self, at: int) -> list[whole.Result]:
        return [game for group in self.stored.get(at, ()) for game in group.games]

    def rate(self) -> None:
        entrants = [
            Player(entry.rating, entry.index, entry.age or ASSUMED_AGE)
            if entry.rating and entry.index
            else whole.Unrated(self._earlier(at))
            for at, entry in enumerate(self.entries)
        ]
        pairings = (
            whole.Pairing(game.white, game.black, game.white_score or 0, game.black_score or 0)
            for game in self.case.tournament.games
            if game.kind is Kind.PLAYED and game.black is not None
        )
        self.outcomes = whole.rate_tournament(entrants, pairings, self.edition)
        for at, outcome in enumerate(self.outcomes):
            self._fill(at, outcome)

    def _fill(self, at: int, outcome: whole.Outcome) -> None:
        entry = self.entries[at]
        if isinstance(outcome, whole.Waiting):
            if outcome.stored:
                entry.pending = sum(result for _, result in outcome.stored), len(outcome.stored)
            new = Stored(self.last_day, tuple(outcome.stored))
            entry.stored = format_stored([*self.stored[at], new])
            entry.marks.append(Mark("waiting"))
            return
        entry.games, entry.score = outcome.games, outcome.score
        entry.performance = outcome.performance
        if isinstance(outcome, whole.Newcomer):
            entry.new_rating, entry.new_index = outcome.first_rating, self.edition.first_index
            entry.marks.append(Mark(f"first_dwz_{outcome.stage}"))
            return
        if not outcome.games and _STAND_IN in entry.marks:
            return  # a FIDE rating becomes a DWZ only through a game that counts
        change = outcome.change
        entry.k, entry.expected = float(change.factor.k), outcome.expected
        entry.change = change.change
        entry.new_rating, entry.new_index = change.new_rating, change.new_index
        if outcome.special:
            entry.marks.append(Mark("special", outcome.special))
        if change.floored:
            entry.marks.append(Mark("floored"))

    def _line(self, at: int, side: Side, rating: int | None) -> Line:
        entry, outcome = self.entries[at], self.outcomes[at]
        if rating is None or side.opponent is None or side.result is None:
            waits = isinstance(outcome, whole.Waiting)
            return uncounted(side, why="not_stored" if waits else "unrated")
        line = Line(side, rating, side.result)
        before = self.entries[side.opponent].rating
        if rating != before:
            fellows = isinstance(outcome, whole.Newcomer)
            why = "special" if before else "joint" if fellows else "first_dwz"
            line = line._replace(remark=msg(f"tournament.game.{why}"))
        if entry.rating and entry.k:
            expected = curve.probability(entry.rating - rating)
            line = line._replace(expected=expected, change=entry.k * (side.result - expected))
        return line

    def detail(self, at: int) -> Detail:
        entry, ratings = self.entries[at], iter(self.outcomes[at].opponents)
        own = [self._line(at, s, next(ratings) if s.played else None) for s in self.sides[at]]
        games = [Game(int(g.opponent_rating or 0), g.result) for g in own if g.counts]
        stored = [Game(*game) for game in self._earlier(at)]
        lines = [*(Line(None, game.opponent, game.result) for game in stored), *own]

        # No date goes into a link: for an older one the calculator would use the old formula.
        if entry.rating:
            start = {"rating": entry.rating, "index": entry.index}
            if _STAND_IN in entry.marks and entry.index == self.edition.fide_start_index:
                start = {"fide_rating": entry.rating}
            return Detail(lines, link("dwz", games, **start, age=entry.age or ASSUMED_AGE))
        if curve.performance(*counted([*stored, *games]), self.edition) != entry.performance:
            return Detail(lines, remark=msg("tournament.detail.joint"))
        return Detail(lines, link("dwz", games, stored=stored))


def rate(case: Case) -> Rated:
    event = _Event(case)
    tournament, notes, problems = case.tournament, [], []
    if not event.last_day:
        notes.append(note("no_date", warning=True, year=event.day.year))
    elif event.last_day < event.edition.start:
        notes.append(note("before_dwz", warning=True, day=event.day, start=event.edition.start))
    if not any(entry.rating for entry in event.entries):
        notes.append(note("no_ratings", warning=True))
    if any(entry.rating and entry.rating < event.edition.floor for entry in event.entries):
        notes.append(Note(msg("dwz.under_floor", floor=event.edition.floor), warning=True))
    if tournament.time_control in ("rapid", "blitz") or any(g.rapid for g in tournament.games):
        notes.append(note("fast_games", warning=True))
    case.progress(0.3)
    try:
        event.rate()
    except UnsettledError as error:
        names = few([tournament.players[at].name for at in error.players])
        problems.append(Problem(msg("tournament.error.unsettled", names=names)))
    rules = msg("tournament.rules.dwz", start=event.edition.start)
    return Rated(event.entries, event.detail, rules, notes, problems)
