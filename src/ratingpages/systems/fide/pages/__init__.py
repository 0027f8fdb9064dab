"""What the site shows of FIDE ratings."""

from ratingpages.rules.fide.editions import edition_on
from ratingpages.site.system_pages import SAMPLE_K, SAMPLE_OPPONENT, SAMPLE_OWN, SystemPages
from ratingpages.systems.fide.pages import explanation, published
from ratingpages.systems.fide.pages.references import capped_curve, dp_table, pd_table
from ratingpages.text.language import Language


def _quoted(t: Language) -> dict[str, object]:
    edition = edition_on(None)
    capped = t.percent(capped_curve(edition.cap))
    return {"cap": edition.cap, "exempt": edition.uncapped_from, "capped": capped}


PAGES = SystemPages(
    capped_curve,
    (pd_table, dp_table),
    ("fide-change", {"rating": SAMPLE_OWN, "k": SAMPLE_K, "games": f"{SAMPLE_OPPONENT}:1"}),
    curve_digits=2,
    facts=explanation.facts,
    quoted=_quoted,
    published=published.published,
)
