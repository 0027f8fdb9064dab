"""FIDE ratings: standard, rapid and blitz."""

from ratingpages.registry import System

SYSTEM = System(
    name="fide",
    section="fide",
    position=1,
    calculators={
        "fide-change": "calculators.change",
        "fide-expected": "calculators.expected",
        "fide-first": "calculators.first_rating",
        "fide-performance": "calculators.performance",
        "fide-k": "calculators.which_k",
    },
    menu={
        "fide/change/": "change",
        "fide/expected/": "expected",
        "fide/first-rating/": "first",
        "fide/performance/": "performance",
        "fide/k-factor/": "k",
        "fide/table/": "table",
        "fide/": "explained",
    },
)
