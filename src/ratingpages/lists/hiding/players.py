"""Decides who is hidden. A player who is hidden on one list is hidden on all."""

from collections.abc import Iterator

from ratingpages.lists.model import ListPlayer, RatingList
from ratingpages.people.hidden import HiddenNames, HiddenRow
from ratingpages.text.names import name_key


def _learn(person: ListPlayer, hidden_row: HiddenRow, hidden_names: HiddenNames) -> bool:
    """Carries a hidden player's other names and ids to all lists. Returns whether any is new."""
    names = [name for name in person.spellings if not hidden_names.likely([name])]
    ids = [fide_id for fide_id in person.fide_ids if not hidden_names.likely([], [fide_id])]
    hidden_names.extend(hidden_row, names, ids)
    return bool(names or ids)


def _opponents_of_the_hidden(rated: RatingList) -> dict[str, set[ListPlayer | None]]:
    met: dict[str, set[ListPlayer | None]] = {}
    for game in rated.games:
        for player, opponent in ((game.white, game.black), (game.black, game.white)):
            if player and player.entry.hidden:
                met.setdefault(name_key(player.name), set()).add(opponent)
    return met


def _likely(rated: RatingList, hidden_names: HiddenNames) -> Iterator[tuple[ListPlayer, HiddenRow]]:
    """Those who are not hidden yet and may be someone who is."""
    met = _opponents_of_the_hidden(rated)
    hidden_here = {name_key(name) for p in rated.everyone if p.entry.hidden for name in p.spellings}

    def is_someone_else(person: ListPlayer, hidden_row: HiddenRow) -> bool:
        """Only a list whose own table hides the player can show that."""
        if not hidden_here.issuperset(map(name_key, hidden_row.row.spellings)):
            return False
        if person in met.get(name_key(hidden_row.row.name), ()):
            return True
        # A keeper who adds a row to hide someone may not see that she has one already.
        is_second_row = hidden_row.row.fide_id in person.fide_ids or any(
            hidden_names.is_respelling(name, hidden)
            for name in person.spellings
            for hidden in hidden_row.row.spellings
        )
        return bool(person.entry.row) and not is_second_row

    for person in rated.everyone:
        if not person.hidden and person.entry.hidden is None:
            alike = hidden_names.likely(person.spellings, person.fide_ids)
            rows = [HiddenRow(p.entry, name) for name, p in person.on_lists.items() if p.hidden]
            if hidden_row := next((r for r in alike if not is_someone_else(person, r)), None):
                yield person, hidden_row
            elif rows:
                yield person, rows[0]


def _warn(person: ListPlayer, hidden: HiddenRow, rated: RatingList) -> None:
    ours, theirs = ({*map(name_key, own.spellings)} for own in (person, hidden.row))
    if hidden.list_id == rated.id or ours.isdisjoint(theirs):
        rated.found.warn("like_hidden", rated.folder, name=person.name, other=hidden.row.name)
    elif hidden.list_id:  # A row that is not otherwise read has a warning of its own.
        rated.found.warn("hidden_elsewhere", rated.folder, name=person.name, other=hidden.list_id)


def hide(lists: list[RatingList], hidden_names: HiddenNames) -> None:
    """Hides everyone who may be a hidden player, unless their row has `hidden` set to no."""
    if not hidden_names.spellings:
        return
    for rated in lists:
        for person in rated.everyone:
            if person.hidden:
                _learn(person, HiddenRow(person.entry, rated.id), hidden_names)
    has_learnt = True
    while has_learnt:
        has_learnt = False
        for rated in lists:
            for person, hidden_row in _likely(rated, hidden_names):
                person.hidden = True
                has_learnt |= _learn(person, hidden_row, hidden_names)
                if person not in rated.absent:
                    _warn(person, hidden_row, rated)
    for person in (person for rated in lists for person in rated.everyone):
        if person.entry.row and not person.hidden:
            hidden_names.show(person.entry)
