"""Decides who is hidden. A player who is hidden on one list is hidden on all."""

from collections.abc import Iterator

from ratingpages.lists.model import Findings, Person, RatingList
from ratingpages.people.names import name_key
from ratingpages.people.wishes import Wish, Wishes


def _learn(person: Person, wish: Wish, wishes: Wishes) -> bool:
    """Carries a hidden player's other names and ids to all lists. Returns whether any is new."""
    names = [name for name in person.entry.spellings if not wishes.likely([name])]
    ids = [fide_id for fide_id in person.all_fide_ids if not wishes.likely([], [fide_id])]
    wishes.extend(wish, names, ids)
    return bool(names or ids)


def _opponents_of_the_hidden(rated: RatingList) -> dict[str, set[Person | None]]:
    met: dict[str, set[Person | None]] = {}
    for game in rated.games:
        for player, opponent in ((game.white, game.black), (game.black, game.white)):
            if player and player.entry.hidden:
                met.setdefault(name_key(player.name), set()).add(opponent)
    return met


def _likely(rated: RatingList, wishes: Wishes) -> Iterator[tuple[Person, Wish]]:
    """Those who are not hidden yet and may be someone who is."""
    met = _opponents_of_the_hidden(rated)
    hidden_here = {
        name_key(name) for p in rated.everyone if p.entry.hidden for name in p.entry.spellings
    }

    def is_someone_else(person: Person, wish: Wish) -> bool:
        """Only a list whose own table hides the player can show that."""
        if not hidden_here.issuperset(map(name_key, wish.row.spellings)):
            return False
        if person in met.get(name_key(wish.row.name), ()):
            return True
        # A keeper who adds a row to hide someone may not see that she has one already.
        is_second_row = wish.row.fide_id in person.all_fide_ids or any(
            wishes.is_respelling(name, hidden)
            for name in person.entry.spellings
            for hidden in wish.row.spellings
        )
        return bool(person.entry.row) and not is_second_row

    for person in rated.everyone:
        if not person.hidden and person.entry.hidden is None:
            for wish in wishes.likely(person.entry.spellings, person.all_fide_ids):
                if not is_someone_else(person, wish):
                    yield person, wish
                    break


def _warn(person: Person, wish: Wish, rated: RatingList, found: Findings) -> None:
    folder = f"lists/{rated.id}"
    if set(map(name_key, person.entry.spellings)).isdisjoint(map(name_key, wish.row.spellings)):
        found.warn("like_hidden", folder, name=person.name, other=wish.row.name)
    elif wish.list_id:  # A row that is not otherwise read has a warning of its own.
        found.warn("hidden_elsewhere", folder, name=person.name, other=wish.list_id)


def hide(lists: list[RatingList], wishes: Wishes, found: Findings) -> None:
    """Hides everyone who may be a hidden player, unless their row has `hidden` set to no."""
    if not wishes.spellings:
        return
    for rated in lists:
        for person in rated.everyone:
            if person.hidden:
                _learn(person, Wish(person.entry, rated.id), wishes)
    has_learnt = True
    while has_learnt:
        has_learnt = False
        for rated in lists:
            for person, wish in _likely(rated, wishes):
                person.hidden = True
                has_learnt |= _learn(person, wish, wishes)
                if person not in rated.absent:
                    _warn(person, wish, rated, found)
    for person in (person for rated in lists for person in rated.everyone):
        if person.entry.row and not person.hidden:
            wishes.show(person.entry)
