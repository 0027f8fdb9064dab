"""What the site shows of the DWZ."""

from ratingpages.rules.dwz import curve
from ratingpages.site.context import Site
from ratingpages.site.system_pages import SAMPLE_OPPONENT, SAMPLE_OWN, SystemPages
from ratingpages.systems.dwz.pages import explanation, members, published, references

PAGES = SystemPages(
    curve.probability,
    (references.expected_table, references.k0_table),
    ("dwz", {"rating": SAMPLE_OWN, "index": 20, "age": 30, "games": f"{SAMPLE_OPPONENT}:1"}),
    facts=explanation.facts,
    published=published.published,
    pickers={"dwz": members.panel},
)


def prepare(site: Site) -> None:
    site.once(members.club_list)
