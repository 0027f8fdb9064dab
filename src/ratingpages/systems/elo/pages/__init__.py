"""What the site shows of plain Elo."""

from ratingpages.rules.elo import formula
from ratingpages.site.context import Site
from ratingpages.site.frame import Frame
from ratingpages.site.system_pages import SAMPLE_K, SAMPLE_OPPONENT, SAMPLE_OWN, SystemPages
from ratingpages.systems.elo.pages import explanation, picker, references
from ratingpages.text.language import Language

PAGES = SystemPages(
    formula.logistic_curve,
    (references.expected_table,),
    ("xiangqi", {"rating": SAMPLE_OWN, "opponent": SAMPLE_OPPONENT, "result": 1, "k": SAMPLE_K}),
    facts=explanation.facts,
    quoted=lambda t: {"rows": len(formula.TABLE_GAPS)},
    pickers={"xiangqi": picker.picker},
)


def write(site: Site, t: Language, frame: Frame) -> None:
    if "xiangqi" in site.settings.systems:
        picker.write_data(site, t)
