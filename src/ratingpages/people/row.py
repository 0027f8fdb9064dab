"""What the players table says of one player."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any


@dataclass(slots=True, eq=False)
class PlayerRow:
    name: str
    row: int | None = None
    """None for a player whom the table does not have."""
    facts: dict[str, Any] = field(default_factory=dict)
    """What a rating system may need: see `Facts`."""
    aliases: tuple[str, ...] = ()
    label: str = ""
    events: tuple[str, ...] = ()
    fide_id: str = ""
    teams: tuple[str, ...] = ()
    sex: str | None = None
    town: str = ""
    region: str = ""
    region_changes: tuple[tuple[date, str], ...] = ()
    died: date | None = None
    last_played: date | None = None
    title: str = ""
    club: str = ""
    id: str = ""
    hidden: bool | None = None
    has_own_start: bool = False
    """Whether its start stands in a column for the list that has read it, such as start:rapid."""

    @property
    def spellings(self) -> tuple[str, ...]:
        return self.name, *self.aliases

    @property
    def full_name(self) -> str:
        return f"{self.name} ({self.label})" if self.label else self.name

    @property
    def birth_year(self) -> int | None:
        return self.facts.get("birth_year")

    @property
    def fits_any_namesake(self) -> bool:
        return not (self.events or self.fide_id or self.birth_year or self.teams)
