"""What the site shows of US Chess."""

from ratingpages.site.system_pages import SAMPLE_OPPONENT, SAMPLE_OWN, SystemPages
from ratingpages.systems.uschess.pages import explanation, published, references

PAGES = SystemPages(
    references.curve,
    references.TABLES,
    ("uschess", {"rating": SAMPLE_OWN, "games": f"{SAMPLE_OPPONENT}:1"}),
    facts=explanation.facts,
    quoted=published.quoted,
    published=published.published,
)
