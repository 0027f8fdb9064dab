"""The numbers, tables and examples of the pages about the DWZ."""

from fractions import Fraction
from types import SimpleNamespace as Facts

from ratingpages.render.chart import Chart, Series, axis, chart_html
from ratingpages.render.html import Html
from ratingpages.render.report import Row, Table
from ratingpages.render.report_html import table_html
from ratingpages.rules.dwz import curve, old_formula, uplift
from ratingpages.rules.dwz.change import FIDE_ENTRY_FROM, Player, factor, rate
from ratingpages.rules.dwz.editions import EDITIONS, JUNIOR_UNTIL, KNOWN_UNTIL, YOUTH_UNTIL
from ratingpages.rules.dwz.first_rating import first_dwz
from ratingpages.site.content.curves import curve_chart
from ratingpages.site.content.examples import Example
from ratingpages.site.context import Place
from ratingpages.site.reference import headings
from ratingpages.systems.dwz.pages.references import DWZ_GAPS, k0_table
from ratingpages.text.language import Language, score_text

_NOW = EDITIONS[-1]
_PLAYER = Player(1650, 12, 17)
_OPPONENTS = [1820, 1540, 1710, 1905, 1600]
_RESULTS = [0.5, 1, 1, 0, 0.5]
_GAMES = ",".join(f"{o}:{result}" for o, result in zip(_OPPONENTS, _RESULTS, strict=True))


def _worked(place: Place) -> Facts:
    t, score = place.t, sum(_RESULTS)
    expected = curve.expected(_PLAYER.rating, _OPPONENTS)
    change = rate(_PLAYER, len(_RESULTS), score, expected, _NOW)
    return Facts(
        player=_PLAYER,
        games=len(_RESULTS),
        score=score_text(score),
        expected=t.number(expected, 3),
        k0=change.factor.k0,
        a=t.number(change.factor.a, 2),
        k=t.number(change.factor.k, 1),
        new_rating=change.new_rating,
        new_index=change.new_index,
        working=Example(place, "dwz", **_PLAYER._asdict(), games=_GAMES).working,
    )


def _k_chart(t: Language) -> Html:
    ratings, index = range(_NOW.floor, 2401, 10), len(_NOW.k0_other)

    def series(label: str, age: int, success: bool) -> Series:
        ks = (factor(Player(rating, index, age), success, _NOW).k for rating in ratings)
        return Series(list(zip(ratings, map(float, ks), strict=True)), label)

    lines = [
        series(t("content.dwz.youth_success"), YOUTH_UNTIL, True),
        series(t("content.dwz.adult_success"), JUNIOR_UNTIL + 1, True),
        series(t("content.dwz.adult_failure"), JUNIOR_UNTIL + 1, False),
    ]
    x, y = axis("DWZ", ratings[0], ratings[-1], t.number, 200), axis("K", 0, _NOW.most_k, t.number)
    return chart_html(Chart(t("content.dwz.k_chart", index=index), x, y, lines))


def _shares(t: Language) -> Html:
    """One win against an equal opponent, in tournaments of several lengths."""
    player = Player(1800, 20, 40)
    rows = []
    for games in (1, 5, 9):
        totals = player, games, (games + 1) / 2, games / 2  # the other games are drawn
        changes = old_formula.rate(*totals).change, rate(*totals, _NOW).change
        rows.append(Row([str(games), *(t.number(c, 1, signed=True) for c in changes)]))
    columns = headings(t, "games", "old_formula", "today")
    caption = t("content.dwz.shares", rating=player.rating, index=player.index)
    return table_html(Table(caption, columns, rows))


def _first(place: Place) -> Facts:
    performance = curve.performance(_OPPONENTS, sum(_RESULTS), _NOW)
    assert performance is not None
    return Facts(
        lift=place.t.percent(_NOW.first_lift),
        performance=performance,
        rating=first_dwz(performance, _NOW),
        at_floor=first_dwz(_NOW.floor, _NOW),
        link=Example(place, "dwz", games=_GAMES).link,
    )


def _uplift(place: Place) -> Facts:
    t, old = place.t, 1600
    rows = [Row([str(r), str(uplift.uplift(r))]) for r in (800, 1200, old, 2000, 2200)]
    return Facts(
        rule=uplift,
        table=table_html(Table(t("content.dwz.uplift"), headings(t, "before", "after"), rows)),
        link=Example(place, "dwz-uplift", rating=old).link,
    )


def facts(place: Place) -> Facts:
    place.need("content.css")
    t, gap, k0 = place.t, 100, k0_table(place.t)
    k0_rows = [Row(entry.cells) for entry in k0.entries]
    to_play = ",".join(map(str, _OPPONENTS))
    return Facts(
        edition=_NOW,
        reform=EDITIONS[0].start,
        known_until=KNOWN_UNTIL,
        fide_entry=FIDE_ENTRY_FROM,
        youth_until=YOUTH_UNTIL,
        junior_until=JUNIOR_UNTIL,
        scale=curve.SCALE,
        step=DWZ_GAPS.step,
        gap=gap,
        higher=t.number(curve.probability(gap), 3),
        lower=t.number(curve.probability(-gap), 3),
        higher_percent=t.percent(Fraction(curve.probability(gap))),
        chart=curve_chart(t, t("content.chart.curve"), {"": curve.probability}, [gap]),
        k0_table=table_html(Table(t("content.title.dwz.k0"), k0.columns, k0_rows)),
        k_chart=_k_chart(t),
        worked=_worked(place),
        shares=_shares(t),
        old_numerator=old_formula.NUMERATOR,
        first=_first(place),
        uplift=_uplift(place),
        ahead=Example(place, "dwz", **_PLAYER._asdict(), games=to_play),
        special_above=_NOW.special_above,
        stored_years=_NOW.stored_years,
    )
