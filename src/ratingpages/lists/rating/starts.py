"""Where each player of a list starts."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from ratingpages.formats.account import some_of
from ratingpages.formats.facts import rating_columns
from ratingpages.intake.arrivals import arrivals
from ratingpages.lists.model import ListFile, ListPlayer, RatingList
from ratingpages.lists.rating.history import history, position_on, timeline
from ratingpages.lists.rating.periods import last_day
from ratingpages.people.facts import FAR_APART, Origin, PlayerFacts, file_facts
from ratingpages.rules.period import Unit
from ratingpages.rules.rounding import round_whole
from ratingpages.text.messages import msg


class Start(NamedTuple):
    facts: PlayerFacts
    day: date
    """That of the first rated event, to which an age in the players table refers."""
    file: ListFile | None
    """That of the first rated game."""


def rating_to_take(rated: RatingList, person: ListPlayer, day: date) -> float | None:
    """The rating that a player of this list has at the end of that day, for another's start.

    The rating at which any newcomer would start is none that they have.
    """
    system, past = rated.settings.system, history(person)
    start, *_ = positions = timeline(person, past)
    position = position_on(positions, day)
    has_arrived = any(share.game.day <= day for _, shares in past[:1] for share in shares)
    was_given = has_arrived and start.rating != system.entrant(PlayerFacts([]), day).rating
    has_one = position.games > start.games or was_given or system.table_rating(person.entry)
    return position.rating if has_one else None


def _from_other_list(rated: RatingList, person: ListPlayer, day: date) -> float | None:
    """It comes after the players table, and before the result files."""
    source = rated.start_list
    if source and not rated.settings.system.table_rating(person.entry):
        there = person.on_lists.get(source.id)
        return rating_to_take(source, there, day) if there else None
    return None


def find_starts(rated: RatingList) -> dict[ListPlayer, Start]:
    """It also gives everyone a title, a sex and a year of birth: the table's, else the files'."""
    settings, starts = rated.settings, {}
    by_last_day = settings.system.rules.unit is Unit.EVENT
    for person, (player, game, mentions) in arrivals(rated.people, rated.games).items():
        row, day, in_files = person.entry, settings.since or settings.as_of, set[str]()
        if game:
            day = last_day(game.event, settings) if by_last_day else game.event.first_day
            in_files = in_files.union(*(own.file.fact_names for own in (game, *game.copies)))
        else:
            player.rating, player.facts = None, {}
        layers = [(Origin.PLAYERS, row.facts), (Origin.FILE, file_facts(player))]
        if game and (rating := _from_other_list(rated, person, game.first_day)):
            layers.insert(0, (Origin.OTHER_LIST, {"start": rating}))
        facts = PlayerFacts(layers, in_files)
        starts[person] = Start(facts, day, game.file if game else None)
        sexes = {mention.sex for mention in mentions} - {None}
        person.sex = row.sex or (sexes.pop() if len(sexes) == 1 else None)
        person.title, person.birth_year = row.title or player.title, facts.birth_year(day)
    return starts


def _far_rating(person: ListPlayer, facts: PlayerFacts) -> float | None:
    """The rating that the first event gives, if none that it gives is near the start."""
    _, in_file = facts.layers[-1]
    ratings = [in_file[name] for name in ("file_rating", *rating_columns()) if name in in_file]
    is_near = (abs(rating - (person.start.rating or rating)) <= FAR_APART for rating in ratings)
    return ratings[0] if ratings and not any(is_near) else None


def check_starts(rated: RatingList, starts: Mapping[ListPlayer, Start]) -> None:
    """Reports what the system needs to know of those who have played, and what looks wrong."""
    system, found = rated.settings.system, rated.found
    folder, table = rated.folder, rated.table.name
    players = [person for person in starts if person.periods]
    if (
        system.needs_rated_players
        and players
        and all(person.start.rating is None for person in players)
    ):
        found.error("nobody_rated", folder, system=system.name)
    source = rated.start_list
    if source and not rated.shares_people_with(source):
        unlinked = [person.name for person in players if not person.number]
        if unlinked:
            found.warn("start_by_number", folder, list=source.id, names=some_of(unlinked))
    if system.needs_ages and (count := sum(not person.birth_year for person in players)):
        found.warn("unknown_ages", folder, count=count)
    ageless = [p.name for p in players if p.start.rating is None and not p.birth_year]
    if system.starts_by_age and ageless:
        found.warn("newcomers_ages", folder, names=some_of(ageless))
    by_default = []
    for person in players:
        facts = starts[person].facts
        is_from_list = facts.first("start").origin is Origin.OTHER_LIST
        if not is_from_list and (rating := _far_rating(person, facts)):
            figures = {"start": round_whole(person.start.rating or 0), "rating": rating}
            if system.table_rating(person.entry):
                found.warn("far_start", table, person.entry.row, name=person.name, **figures)
            elif "start_from_files" not in system.settings:
                by_default.append(msg("lists.warning.far_name", name=person.name, **figures))
    if by_default:
        found.warn("far_starts", folder, names=some_of(by_default))
    for person, (facts, day, file) in starts.items():
        is_this_year = file and day.year == rated.settings.as_of.year
        if facts.first("birth_year", "age").name == "age" and not is_this_year:
            found.warn("age", table, person.entry.row, name=person.name, year=day.year)
            break
