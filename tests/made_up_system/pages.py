from ratingpages.site.reference import stepped
from ratingpages.site.system_pages import SystemPages


def even(gap):
    return 0.5


PAGES = SystemPages(
    even,
    [lambda t: stepped(t, range(0, 50, 10), even)],
    ("ladder", {"rating": 1800, "games": "1900:1"}),
)
