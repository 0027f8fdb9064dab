"""What the DWZ reports share."""

from ratingpages.render.report import Figure, Note
from ratingpages.rules.dwz.change import FIDE_ENTRY_FROM
from ratingpages.rules.dwz.editions import EDITIONS, KNOWN_UNTIL, Edition
from ratingpages.text.language import Language
from ratingpages.tools.working import whole_figure


def edition_text(edition: Edition | None, t: Language) -> str:
    if edition is None:
        return t("dwz.old_edition", date=EDITIONS[0].start)
    return t("dwz.edition", start=edition.start, known=KNOWN_UNTIL)


def performance_figure(
    value: int | None, games: int, edition: Edition | None, t: Language
) -> Figure:
    figure = whole_figure("performance", value, t)
    if value is not None or edition is None:
        return figure
    key = "dwz.performance_games" if games < edition.least_games else "dwz.performance_points"
    return figure._replace(aside=t(key, games=edition.least_games))


def rating_doubts(ratings: list[int], edition: Edition | None, t: Language) -> list[Note]:
    """A rating below the floor is most likely one from before the uplift."""
    notes = []
    if edition and ratings and min(ratings) < edition.floor:
        notes.append(Note(t("dwz.under_floor", floor=edition.floor), warning=True))
    if ratings and max(ratings) >= FIDE_ENTRY_FROM:
        notes.append(Note(t("dwz.top_player", rating=FIDE_ENTRY_FROM)))
    return notes
