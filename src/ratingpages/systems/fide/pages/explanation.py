"""The numbers, tables and examples of the pages about FIDE ratings."""

from fractions import Fraction
from types import SimpleNamespace as Facts

from ratingpages.render.html import Html
from ratingpages.render.report import Row, Table
from ratingpages.rules.clock import TimeControl
from ratingpages.rules.elo import formula
from ratingpages.rules.fide import clock, first_rating, performance, tables
from ratingpages.rules.fide.change import Event, Month, rate_game, rate_month
from ratingpages.rules.fide.editions import EARLIEST, EDITIONS, KNOWN_UNTIL, edition_on
from ratingpages.rules.games import Game
from ratingpages.rules.rounding import round_scaled
from ratingpages.site.content.curves import curve_chart
from ratingpages.site.content.examples import Example, worded_table
from ratingpages.site.context import Place
from ratingpages.site.reference import headings
from ratingpages.systems.fide.pages.history import editions_table
from ratingpages.systems.fide.pages.published import next_lists
from ratingpages.systems.fide.pages.references import capped_curve, pd_text
from ratingpages.text.language import Language, score_text

_NOW = edition_on(None)
_K = _NOW.k.other_k
_OWN, _OPPONENT = 1800, 1900
_LANDMARKS = (0, 100, 200, _NOW.cap)


def _month(rating: int, k: int, *games: Game, control: TimeControl = TimeControl.STANDARD) -> Month:
    return rate_month(rating, k, [Event(rating, games)], control)


def _changes(t: Language, rating: int, opponent: int) -> list[str]:
    """For a win, a draw and a loss."""
    months = (_month(rating, _K, Game(opponent, result)) for result in (1, 0.5, 0))
    return [t.number(month.change, 1, signed=True) for month in months]


def _pair(place: Place) -> Facts:
    t, gap = place.t, _OPPONENT - _OWN
    least, most, higher = tables.band(gap)
    lower = tables.pd(-gap)
    win, draw, loss = _changes(t, _OWN, _OPPONENT)
    return Facts(
        own=_OWN,
        opponent=_OPPONENT,
        gap=gap,
        band=f"{least}–{most}",
        row=f"fide/table/#d{least}",
        higher=pd_text(t, higher),
        lower=pd_text(t, lower),
        higher_percent=t.percent(Fraction(higher, 100)),
        in_ten=Fraction(lower, 10),
        # Two ways to the same score in a hundred games.
        no_draws=Facts(wins=higher, losses=lower),
        no_losses=Facts(wins=higher - lower, draws=2 * lower),
        win=win,
        draw=draw,
        loss=loss,
        link=Example(place, "fide-expected", rating=_OWN, opponent=_OPPONENT).link,
    )


def _landmarks(t: Language) -> Html:
    """One column for each gap, which fits a phone."""

    def column(gap: int) -> list[str]:
        share = Fraction(tables.pd(gap), 100)
        return [str(gap), t.percent(share), t.number(10 * share, 1), *_changes(t, _OWN + gap, _OWN)]

    labels = headings(t, "lead", "expected", "in_ten", "win", "draw", "loss")
    head, *rows = zip(labels, *map(column, _LANDMARKS), strict=True)
    return worded_table(Table(t("content.fide.landmarks", k=_K), head, [Row(row) for row in rows]))


def _cap_table(t: Language) -> Html:
    assert _NOW.uncapped_from is not None
    pairs = ((2000, 1500), (_NOW.uncapped_from - 1, 2100), (_NOW.uncapped_from, 2100), (2800, 2000))
    rows = []
    for higher, lower in pairs:
        sides = (higher, lower), (lower, higher)
        pds = [rate_game(rating, Game(other, None), _NOW).pd for rating, other in sides]
        cells = (pd_text(t, pd) for pd in (*pds, sum(pds)))
        rows.append(Row([f"{higher}\u00a0–\u00a0{lower}", *cells]))
    columns = headings(t, "ratings", "higher", "lower", "sum")
    return worded_table(Table(t("content.fide.cap_table"), columns, rows))


def _first(place: Place) -> Facts:
    opponent, results = 2000, (1, 1, 1, 0, 0)
    games = [Game(opponent, result) for result in results]
    first = first_rating.first_rating([first_rating.UnratedEvent(games)])
    spelled = ",".join(f"{opponent}:{result}" for result in results)
    return Facts(
        rule=first.rule,
        since=first_rating.EARLIEST,
        opponent=opponent,
        games=len(games),
        score=score_text(first.score),
        average=place.t.number(first.average, 1),
        p=pd_text(place.t, first.p),
        dp=tables.dp(first.p),
        rating=first.new_rating,
        link=Example(place, "fide-first", games=spelled).link,
    )


def _performance(place: Place) -> Facts:
    t, opponent, results = place.t, 2400, (1, 1, 1, 1, 1, 0.5, 0.5, 0.5, 0.5)
    reached = performance.performance([opponent] * len(results), sum(results))
    assert reached is not None
    columns = headings(t, "title", "performance", "least_average", "lifted_to")
    rows = [Row([name, *map(str, title)]) for name, title in performance.TITLES.items()]
    spelled = ",".join(f"{opponent}:{result}" for result in results)
    return Facts(
        opponent=opponent,
        games=len(results),
        score=score_text(sum(results)),
        p=pd_text(t, reached.p),
        dp=tables.dp(reached.p),
        rating=reached.rating,
        widest_dp=tables.dp(100),
        norms=worded_table(Table(t("content.fide.norms"), columns, rows)),
        least_games=performance.LEAST_GAMES,
        least_games_special=performance.LEAST_GAMES_SPECIAL,
        least_percent=t.percent(Fraction(performance.LEAST_PERCENT, 100)),
        unrated=performance.UNRATED_OPPONENT,
        link=Example(place, "fide-performance", games=spelled).link,
    )


def _rapid(place: Place) -> Facts:
    blitz = TimeControl.BLITZ
    editions, rating, near, k = EDITIONS[blitz], 2700, 2200, _NOW.k.top_k
    assert editions[-1].unrated_gap is not None
    gap, above = editions[-1].unrated_gap
    far = rating - gap
    fields = {"rating": rating, "k": k, "games": f"{near}:1,{far}:1", "time_control": "blitz"}
    return Facts(
        gap=gap,
        above=above,
        gap_since=next(edition.start for edition in editions if edition.unrated_gap),
        old_cap=editions[0].cap,
        own=rating,
        near=near,
        far=far,
        k=k,
        gain=_month(rating, k, Game(near, 1), control=blitz).change,
        link=Example(place, "fide-change", **fields).link,
    )


def _mistakes() -> Facts:
    rating, near, far = 2392, 2000, 1800
    gaps = range(_NOW.cap + 1)
    by_formula = formula.change(_K, 1, formula.expected(rating, near))
    return Facts(
        formula_misses=sum(round_scaled(formula.expected(g, 0), 2) != tables.pd(g) for g in gaps),
        own=rating,
        near=near,
        far=far,
        by_table=_month(rating, _K, Game(near, 1)).change,
        by_formula=Fraction(round_scaled(by_formula, 1), 10),
        capped=_month(rating, _K, Game(far, 1)).change,
        uncapped=Fraction(_K * (100 - tables.pd(rating - far)), 100),
    )


def facts(place: Place) -> Facts:
    place.need("content.css")
    t = place.t
    curves = {
        t("content.fide.with_cap"): capped_curve,
        t("content.fide.without_cap"): lambda gap: tables.pd(gap) / 100,
    }
    crowded = _NOW.k.month_limit // _NOW.k.new_k + 1
    lists = next_lists()
    standard = EDITIONS[TimeControl.STANDARD]

    def change(**fields: object) -> Example:
        return Example(place, "fide-change", k=_K, **fields)

    return Facts(
        edition=_NOW,
        k=_NOW.k,
        earliest=EARLIEST,
        known_until=KNOWN_UNTIL,
        regulations_of=first_rating.EARLIEST,
        exempt_since=next(edition.start for edition in standard if edition.uncapped_from),
        cap_once_since=next(edition.start for edition in standard if edition.cap_once),
        cap_higher=pd_text(t, tables.pd(_NOW.cap)),
        cap_lower=pd_text(t, tables.pd(-_NOW.cap)),
        pair=_pair(place),
        landmarks=_landmarks(t),
        chart=curve_chart(t, t("content.chart.curve"), curves, _LANDMARKS),
        cap_table=_cap_table(t),
        change=change(rating=_OWN, games="1900:1,1850:0.5,2250:0,1700:1,1750:+"),
        half=Facts(change=Fraction(-5, 2), rounded=round_scaled(Fraction(-5, 2), 0)),
        month=change(rating=1812, events="2026-02-27@1800/1900:1,1850:0;2026-03-14@1812/1760:0.5"),
        crowded=Facts(games=crowded, k=_month(_OWN, _NOW.k.new_k, *[Game(_OWN, 1)] * crowded).k),
        ahead=change(rating=_OWN, games="1900,1850,1780,1950,1700"),
        editions=worded_table(editions_table(t), all_text=True),
        first=_first(place),
        performance=_performance(place),
        rapid=_rapid(place),
        least_times=clock.STANDARD_MINUTES,
        mistakes=_mistakes(),
        lists=Facts(total=len(lists), differ=sum(not case.agrees for case in lists)),
    )
