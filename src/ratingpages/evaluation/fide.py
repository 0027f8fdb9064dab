"""A tournament under FIDE's rules, as one event in one rating month."""

from collections import defaultdict
from datetime import date

from ratingpages.evaluation.facts import Source
from ratingpages.evaluation.marks import Mark
from ratingpages.evaluation.model import (
    Case,
    Detail,
    Entry,
    Line,
    Note,
    Rated,
    Side,
    link,
    note,
    sides_of,
    uncounted,
)
from ratingpages.rules.fide import first_rating as first
from ratingpages.rules.fide.change import Event, Month, rate_month
from ratingpages.rules.fide.editions import EARLIEST, TimeControl, edition_on
from ratingpages.rules.fide.k_factor import KReason, k_factor
from ratingpages.rules.fide.performance import performance
from ratingpages.rules.games import Game, counted
from ratingpages.text.messages import msg

_TOP_TITLES = ("GM", "IM")
_LONG_EVENT_DAYS = 31


def _ratings(case: Case, notes: list[Note]) -> list[int | None]:
    """A DWZ list's Elo, and failing that the DWZ, serve only where the file has no ratings."""
    in_file = {p.rating_system for p in case.tournament.players if p.rating}
    names = ("fide_rating", "rating", *(() if in_file - {"dwz"} else ("listed_elo",)))
    facts = [known.first(*names) for known in case.known]
    if any(fact.name == "listed_elo" for fact in facts):
        notes.append(note("listed_elo", warning=True))
    elif in_file == {"dwz"} and all(fact.source is not Source.PLAYERS for fact in facts):
        notes.append(note("dwz_as_fide", warning=True))
        facts = [known.first(*names, "dwz") for known in case.known]
    if not any(fact.value for fact in facts):
        notes.append(note("no_ratings", warning=True))
    return [fact.value or None for fact in facts]


class _Event:
    def __init__(self, case: Case) -> None:
        tournament, options = case.tournament, case.options
        self.case = case
        self.notes: list[Note] = []
        day = options.date or tournament.first_day
        self.year = (day or date.today()).year
        self.start = day if day and day >= EARLIEST else None
        self.time_control = TimeControl(
            options.time_control or tournament.time_control or TimeControl.STANDARD
        )
        self.edition = edition_on(self.start, self.time_control)
        self.ratings = _ratings(case, self.notes)
        self.sides = sides_of(tournament.games, len(tournament.players))
        self._explain(day)

    def _explain(self, day: date | None) -> None:
        tournament, notes = self.case.tournament, self.notes
        if not day:
            notes.append(note("no_date", warning=True, year=self.year))
        elif not self.start:
            notes.append(note("before_fide", warning=True, day=day, earliest=EARLIEST))
        if not (self.case.options.time_control or tournament.time_control):
            notes.append(note("standard_assumed"))
        if self.time_control is not TimeControl.STANDARD:
            notes.append(note("fast_ratings"))
            if self.edition.cap_once:
                notes.append(note("cap_once"))
        first_day, last_day = tournament.first_day, tournament.last_day
        if first_day and last_day and (last_day - first_day).days > _LONG_EVENT_DAYS:
            notes.append(note("long", warning=True, first=first_day, last=last_day))

    def _counts(self, side: Side) -> bool:
        return side.played and not (side.game.rapid and self.time_control is TimeControl.STANDARD)

    def _rating(self, at: int | None) -> int | None:
        return None if at is None else self.ratings[at]

    def _games(self, at: int) -> list[Game]:
        return [Game(self._rating(s.opponent), s.result) for s in self.sides[at] if self._counts(s)]

    def _k(self, at: int, rating: int) -> tuple[int, list[Mark]]:
        known = self.case.known[at]
        own = known.first("k", beyond_file=True).value
        if given := own or self.case.options.k or known.first("k").value:
            return given, []
        # A file tells neither a player's highest rating nor how many games went before.
        rule = self.edition.k
        age = known.age(self.year) or rule.junior_age + 1
        k, reason = k_factor(self.edition, rating, age, rule.new_games)
        if reason is KReason.FLAT:
            return k, []
        titled = self.case.tournament.players[at].title in _TOP_TITLES and k != rule.top_k
        return k, [Mark("k_estimated"), *[Mark("k_title")] * titled]

    def _month(self, rating: int, k: int, games: list[Game]) -> Month:
        return rate_month(rating, k, [Event(rating, games, self.start)], self.time_control)

    def entry(self, at: int) -> Entry:
        rating, games = self.ratings[at], self._games(at)
        entry = self._first(games) if rating is None else self._change(at, rating, games)
        entry.age = self.case.known[at].age(self.year)
        if achieved := performance(*counted(games)):
            entry.performance = achieved.rating
        return entry

    def _change(self, at: int, rating: int, games: list[Game]) -> Entry:
        k, marks = self._k(at, rating)
        month = self._month(rating, k, games)
        if month.k != k:
            marks.append(Mark("k_limited"))
        if month.new_rating is None:
            marks.append(Mark("below_floor", self.edition.floor))
        return Entry(
            rating,
            k=month.k,
            games=month.games,
            score=month.score,
            expected=month.expected / 100,
            change=float(month.change),
            new_rating=month.new_rating,
            marks=marks,
        )

    def _first(self, games: list[Game]) -> Entry:
        opponents, score = counted(games)
        pending = (score, len(opponents)) if opponents else None
        if not self.edition.first_rating:
            return Entry(None, pending=pending, marks=[Mark("first_not_covered")])
        result = first.first_rating([first.UnratedEvent(games, self.start)], self.time_control)
        if result.new_rating:
            marks = [Mark("first_rating")]
            return Entry(
                None, games=len(opponents), score=score, new_rating=result.new_rating, marks=marks
            )
        enough = score and not result.missing_games
        mark = Mark("below_floor", self.edition.floor) if enough else Mark("first_missing")
        return Entry(None, pending=pending, marks=[mark])

    def detail(self, at: int) -> Detail:
        rating, games = self.ratings[at], self._games(at)
        k = self._k(at, rating)[0] if rating else 0
        month = self._month(rating, k, games) if rating else None
        rated = iter(month.events[0].games if month else ())
        lines = []
        for side in self.sides[at]:
            opponent = self._rating(side.opponent)
            if not self._counts(side):
                lines.append(uncounted(side, opponent, "rapid"))
            elif month is None:
                lines.append(Line(side, opponent, side.result) if opponent else uncounted(side))
            elif (game := next(rated)).skip:
                lines.append(uncounted(side, opponent, game.skip.value))
            else:
                cap = msg(f"tournament.game.{game.cap}", cap=self.edition.cap) if game.cap else None
                change = float(month.points(game.delta))
                lines.append(Line(side, opponent, side.result, game.pd / 100, change, cap))
        if rating:
            fields = {"rating": rating, "k": k, "time_control": self.time_control}
            return Detail(lines, link("fide-change", games, **fields, date=self.start))
        covered = self.edition.first_rating
        return Detail(lines, link("fide-first", games, date=self.start) if covered else None)


def _varying(case: Case) -> set[int]:
    """The players whose rating in the file differs from game to game."""
    seen = defaultdict(set)
    for game in case.tournament.games:
        if game.white_rating:
            seen[game.white].add(game.white_rating)
        if game.black_rating and game.black is not None:
            seen[game.black].add(game.black_rating)
    return {at for at, ratings in seen.items() if len(ratings) > 1}


def rate(case: Case) -> Rated:
    event = _Event(case)
    entries = []
    for at in range(len(case.known)):
        entries.append(event.entry(at))
        if not at % 250:
            case.progress(at / len(case.known))
    for at in _varying(case):
        entries[at].marks.append(Mark("rating_varies"))
    time_control = msg(f"tournament.time_control.{event.time_control}")
    rules = msg("tournament.rules.fide", start=event.edition.start, time_control=time_control)
    return Rated(entries, event.detail, rules, event.notes)
