"""Where a player stands, in words."""

from collections import Counter

from ratingpages.lists.model import ListPlayer, own_rating
from ratingpages.lists.rating.history import Step, pending_period
from ratingpages.lists.shown.wording import reason
from ratingpages.site.context import Site
from ratingpages.site.list_pages.view import PROVISIONAL, View, published_lists


def was_provisional(person: ListPlayer, step: Step) -> bool:
    return step.games < person.start.provisional


def rating_at(view: View, person: ListPlayer, step: Step) -> str:
    return view.rating(step.rating) + PROVISIONAL * was_provisional(person, step)


def provisional_legend(view: View) -> str:
    games = view.rated.settings.system.provisional_games
    text = view.phrase("ranking.provisional", mark=PROVISIONAL, count=games)
    return f"<p class=hint>{text}</p>"


def players_behind(site: Site) -> dict[ListPlayer, tuple[int, int]]:
    """For each listed player, how many of the same table have a lower rank, and its size."""
    found = {}
    for published in site.once(published_lists):
        listed = [person for person in published.players if person.table]
        sizes = Counter(person.table for person in listed)
        level = Counter((person.table, person.rank) for person in listed)
        for person in listed:
            size, ahead = sizes[person.table], (person.rank or 1) - 1
            found[person] = size - ahead - level[person.table, person.rank], size
    return found


def pending_rating(view: View, person: ListPlayer) -> float | None:
    """The rating that the games so far will give, if some of them have yet to take effect."""
    period = pending_period(person, view.rated.settings.as_of)
    return own_rating(period.rated.after[person]) if period else None


def why_unlisted(view: View, person: ListPlayer) -> str:
    """An unrated player's pending games are named, since they are not yet among those counted."""
    t, settings = view.t, view.rated.settings
    parts = [t.say(reason(person, settings))]
    if person.rating is None and (period := pending_period(person, settings.as_of)):
        if rating := pending_rating(view, person):
            parts.append(t("listing.player.first_pending", rating=view.rating(rating)))
        elif stored := period.rated.outcome(person).pending:
            _, games = stored
            parts.append(t("listing.player.games_pending", games=games))
    return " · ".join(parts)


def standing(view: View, person: ListPlayer) -> str:
    if person.table:
        return view.t(f"lists.page.rank_{person.table}", rank=person.rank)
    return view.t("lists.page.unlisted", reason=why_unlisted(view, person))
