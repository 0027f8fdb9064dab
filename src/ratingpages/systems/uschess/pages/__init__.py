"""What the site shows of US Chess."""

from ratingpages.rules.elo.formula import logistic_curve
from ratingpages.site.system_pages import SAMPLE_OPPONENT, SAMPLE_OWN, SystemPages
from ratingpages.systems.uschess.pages import explanation, published, references

PAGES = SystemPages(
    logistic_curve,
    references.TABLES,
    ("uschess", {"rating": SAMPLE_OWN, "games": f"{SAMPLE_OPPONENT}:1"}),
    facts=explanation.facts,
    quoted=published.quoted,
    published=published.published,
)
