"""The two conversion tables of B.02 8.1."""

from fractions import Fraction

from ratingpages.rules.fide import editions, tables
from ratingpages.rules.fide.change import rate_game
from ratingpages.rules.games import Game
from ratingpages.site.reference import Finder, Reference, ReferenceRow, gap_columns, span_text
from ratingpages.text.language import Language

_CLUB_PLAYER = 2000


def capped_curve(gap: int) -> float:
    """With the cap, as it holds for all but the very best."""
    game = Game(_CLUB_PLAYER - gap, None)
    return rate_game(_CLUB_PLAYER, game, editions.edition_on(None)).pd / 100


def pd_text(t: Language, hundredths: int) -> str:
    return t.number(Fraction(hundredths, 100), 2)


def pd_table(t: Language) -> Reference:
    def entry(least: int, most: int | None) -> ReferenceRow:
        sides = tables.pd(least), tables.pd(-least)
        cells = [span_text(t, least, most), *(pd_text(t, pd) for pd in sides)]
        values = [least, most, *(pd / 100 for pd in sides)]
        return ReferenceRow(f"d{least}", values, cells, (least, most))

    edition = editions.edition_on(None)
    cap = t(
        "content.table.cap",
        cap=edition.cap,
        higher=pd_text(t, tables.pd(edition.cap)),
        lower=pd_text(t, tables.pd(-edition.cap)),
        exempt=edition.uncapped_from,
    )
    fields = ("d_min", "d_max", "pd_higher", "pd_lower")
    entries = [entry(least, most) for least, most, _ in tables.PD_BANDS]
    finder = Finder("gap", cap, edition.cap)
    return Reference("pd", fields, gap_columns(t), entries, 3, finder, cap)


def dp_table(t: Language) -> Reference:
    entries = [
        ReferenceRow(f"p{p}", [p / 100, tables.dp(p)], [pd_text(t, p), t.say(tables.dp(p))], (p, p))
        for p in range(100, -1, -1)
    ]
    return Reference("dp", ("p", "dp"), ("p", "dp"), entries, 6, Finder("percent"))
