"""The order in which a site's lists are shown, and that in which they are rated."""

from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from math import inf

from ratingpages.lists.folder.files import SETTINGS
from ratingpages.lists.model import RatingList
from ratingpages.text.messages import Message, Problem, msg


def place_among_lists(rated: RatingList) -> float:
    """Lists without `order` come last."""
    return inf if rated.settings.order is None else rated.settings.order


def unknown_list(name: str, ids: Sequence[str]) -> Message:
    return msg("federation.error.unknown_list", name=name, known=ids)


def _refuse(rated: RatingList, why: Message) -> None:
    rated.found.errors.append(Problem(why, "start_from", f"{rated.folder}/{SETTINGS}"))
    rated.start_list = None


def in_order_of_rating(lists: Sequence[RatingList]) -> list[RatingList]:
    """Gives each its `start_list`, and puts that before it."""
    by_id = {rated.id: rated for rated in lists}
    for rated in lists:
        if name := rated.settings.start_from:
            rated.start_list = by_id.get(name)
            if not rated.start_list:
                _refuse(rated, unknown_list(name, list(by_id)))
    while True:
        needs = {rated: [rated.start_list] if rated.start_list else [] for rated in lists}
        try:
            return list(TopologicalSorter(needs).static_order())
        except CycleError as error:
            circle = error.args[1][::-1]
            names = " → ".join(rated.id for rated in circle)
            _refuse(circle[0], msg("federation.error.circle", lists=names))
