"""Where a player stands, in words."""

from ratingpages.lists.model import ListPlayer, own_rating
from ratingpages.lists.rating.history import pending_period
from ratingpages.lists.shown.wording import reason
from ratingpages.site.list_pages.view import View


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
