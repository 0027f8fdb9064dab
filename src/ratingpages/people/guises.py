"""Before any two are joined: one person for each name and number that the result files have."""

from collections.abc import Callable, Mapping, Sequence, Set

from ratingpages.formats.model import Player
from ratingpages.people import keys
from ratingpages.people.person import P, numbers_of
from ratingpages.people.row import PlayerRow
from ratingpages.text.names import name_key


def _told_apart(mentions: Sequence[Player]) -> tuple[set[tuple[str, str, str]], set[str]]:
    """The names that one file has for two players, each with its file and event.

    Apart from those come the names whose marks tell, as in Müller (1975) and Müller (2005).
    """
    firsts: dict[tuple[str, str, str], Player] = {}
    twins, telling = set(), set()
    for player in (player for player in mentions if player.seat is not None):
        place = player.file, player.event, name_key(player.name)
        first = firsts.setdefault(place, player)
        if first.seat != player.seat and first.marked != player.marked:
            telling.add(place[2])
        elif first.seat != player.seat:
            twins.add(place)
    return twins, telling


def guises(
    make: Callable[[PlayerRow], P],
    mentions: Sequence[Player],
    rows: Sequence[P],
    merges: Mapping[str, str],
    renumbered: Set[str],
) -> list[P]:
    """A namesake's mentions are kept finer, so that each can go to the one whom it fits."""
    twins, telling = _told_apart(mentions)
    numbers = {p: numbers_of(p, p.file not in renumbered) for p in mentions if p.id or p.fide_id}
    named = [(key, person.only_one) for person in rows for key in keys.exact(person)]
    known = {key for key, _ in named} | merges.keys()
    values: dict[tuple[str, object], object] = {}
    namesakes = {key for *_, key in twins}
    for key, marks in (*named, *((name_key(p.name), given) for p, given in numbers.items())):
        if any(values.setdefault((key, kind), value) != value for kind, value in marks.items()):
            namesakes.add(key)

    people: dict[object, P] = {}
    for player in mentions:
        name, key, given = player.name, name_key(player.name), numbers.get(player, {})
        is_twin = bool(twins) and (player.file, player.event, key) in twins
        if player.marked and (key in telling or name_key(player.marked) in known):
            name = player.marked
        if merges:
            name = merges.get(name_key(name), name)
        guise: tuple[object, ...] = (name_key(name), *given.items())
        if is_twin:
            guise += (player.file, player.event, player.seat)
        elif not given and guise[0] in namesakes:
            guise += (player.event, player.birth_year, player.team, player.number)
        if not (person := people.get(guise)):
            person = people[guise] = make(PlayerRow(name))
            person.only_one, person.is_twin = dict(given), is_twin
        person.mentions.append(player)
        person.names[name] = None
    return sorted(people.values(), key=lambda person: not person.only_one)
