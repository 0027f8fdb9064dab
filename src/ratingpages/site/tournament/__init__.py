"""The page that rates a whole tournament."""

from ratingpages.site.context import Place
from ratingpages.site.embedding import embeddable
from ratingpages.site.tournament.widget import widget


def macros(place: Place) -> dict[str, object]:
    return {"tournament": lambda: embeddable(place, place.t("tournament.form.title"), widget)}
