"""What a system adds to the evaluation of a tournament. Its module `tournament` has EVALUATOR."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import ClassVar, NamedTuple

from ratingpages.evaluation.model import Column, PlayerResult
from ratingpages.evaluation.options import Option, Options
from ratingpages.formats.model import Player, Tournament
from ratingpages.people.facts import PlayerFacts
from ratingpages.registry import default_system, parts
from ratingpages.rules.games import Kind, KLimits
from ratingpages.rules.period import Entrant, Outcome, Pairing, PeriodEvent, Remark, Rules, Share
from ratingpages.text.messages import Message, msg
from ratingpages.tools.game_lists import MOST_GAMES
from ratingpages.tools.link import address

MOST_NAMES = 12


class Notice(NamedTuple):
    """A sentence about the evaluation as a whole."""

    message: Message
    warning: bool = False


class Evaluator(ABC):
    """Turns one tournament into a period of its system's rules. Players go by their position."""

    columns: tuple[Column, ...]
    """`prepare` may add one that only some files have."""
    exported: ClassVar[tuple[Column, ...]] = ()
    """Further columns of the JSON and the CSV."""
    fields: ClassVar[tuple[str, ...]]
    """What can be edited for each player."""
    keyboards: ClassVar[Mapping[str, str]] = {}
    """The inputmode of each field that takes more than digits."""
    options: ClassVar[tuple[Option, ...]] = ()
    k_limits: ClassVar[KLimits] = KLimits(200, whole=False)
    assumptions: ClassVar[Mapping[str, str]] = {}
    """The marks that are assumptions, and the column that each concerns."""
    sport: ClassVar[str] = ""
    """What its rules are for, unless they suit any game."""

    rules: Rules
    event: PeriodEvent
    caption: Message
    """Names the rules that apply."""
    age_day: date | None = None
    """The day whose year the ages are of."""
    figures: Mapping[str, object] = {}
    """The values that the meanings of marks quote."""

    def __init__(
        self, tournament: Tournament, facts: Sequence[PlayerFacts], given: Options
    ) -> None:
        self.tournament, self.facts, self.given = tournament, facts, given
        self.notices: list[Notice] = []
        self.prepare()

    @abstractmethod
    def prepare(self) -> None:
        """Set `rules`, `event` and `caption`, and note what had to be assumed."""

    @abstractmethod
    def entrant(self, at: int) -> Entrant: ...

    @staticmethod
    def file_rating(player: Player) -> float | None:
        """The rating that the tournament's file gives in this system."""
        return player.rating

    def rating_in_file(self, player: Player) -> float | None:
        """The same, where the options choose among several."""
        return self.file_rating(player)

    @classmethod
    def suits(cls, tournament: Tournament) -> bool:
        return not cls.sport or tournament.sport in ("", cls.sport)

    @classmethod
    def rated_players(cls, tournament: Tournament) -> int:
        """How many players the file shows to be rated in this system."""
        return sum(bool(cls.file_rating(player)) for player in tournament.players)

    @staticmethod
    def is_named_in(tournament: Tournament) -> bool:
        """Whether the file says that it is rated in this system."""
        return False

    def marks(self, at: int, outcome: Outcome) -> list[Remark]:
        return list(outcome.remarks)

    def details(self, at: int, outcome: Outcome, after: Entrant) -> Mapping[str, object]:
        """The values of further columns, which are no part of a player's state."""
        return {}

    def review(self, results: Sequence[PlayerResult]) -> list[Notice]:
        """What only the results show."""
        return []

    def stored_text(self, state: Entrant) -> str:
        """The stored games as a players file can give them back, where `fields` has "stored"."""
        return ""

    def remark(self, share: Share) -> Message | None:
        """What to say beside one of a player's games."""
        if share.remark:
            return msg(f"tournament.game.{share.remark.code}", value=share.remark.value)
        return None if share.counts else reason_label(self.left_out_as(share.game))

    def left_out_as(self, game: Pairing) -> str:
        """The code of the reason why a pairing in `event` is not of the kind PLAYED."""
        return game.kind.value

    def unrated_as(self, shares: Sequence[Share]) -> str:
        """The code of the reason why a game that was played counts for neither player."""
        codes = [share.remark.code for share in shares if share.remark and not share.counts]
        return codes[0] if codes else "unrated"

    def player_link(
        self, at: int, outcome: Outcome, shares: Sequence[Share]
    ) -> str | Message | None:
        """The address of the same case in a calculator, or a sentence on why there is none."""
        return None

    def game_link(self, share: Share, results: Sequence[PlayerResult]) -> str | None:
        return None

    def unset_options(self) -> list[Option]:
        return [option for option in self.options if option.name not in self.given]

    def note(self, key: str, /, *, warning: bool = False, **values: object) -> None:
        self.notices.append(Notice(msg(f"tournament.note.{key}", **values), warning))


def reason_label(code: str) -> Message:
    """Why a pairing is not rated. The code is a Kind, or one of the system's own."""
    return msg(f"formats.kind.{code}" if code in set(Kind) else f"tournament.game.{code}")


def quoted_names(names: Sequence[str]) -> Message:
    """The first few, for a message. Names may hold commas, so each is quoted."""
    quoted = [msg("tournament.quoted", name=name) for name in names[:MOST_NAMES]]
    rest = len(names) - MOST_NAMES
    key = "tournament.names_and_more" if rest > 0 else "tournament.names"
    return msg(key, names=quoted, rest=rest)


def calculator_link(tool: str, games: Sequence[object], **fields: object) -> str | None:
    """None where there is nothing to calculate, or more than a calculator takes."""
    return address(tool, **fields, games=games) if 0 < len(games) <= MOST_GAMES else None


def evaluators() -> dict[str, type[Evaluator]]:
    return {name: module.EVALUATOR for name, module in parts("tournament").items()}


def all_options(systems: Collection[str] = ()) -> dict[str, dict[str, Option]]:
    """By an option's name, those of these or of all systems that have it, each in its own form."""
    options: dict[str, dict[str, Option]] = {}
    for system, evaluator in evaluators().items():
        if not systems or system in systems:
            for option in evaluator.options:
                options.setdefault(option.name, {})[system] = option
    return options


def likely_system(tournament: Tournament, offered: Sequence[str]) -> str:
    """What a page shows until its visitor chooses: the system that most players are rated in.

    A tie goes to a system that the file names. If none of those `offered` has a rated player but
    another has, it is the first that is offered.
    """
    default = default_system().name
    claims = {
        name: (evaluator.rated_players(tournament), evaluator.is_named_in(tournament))
        for name, evaluator in evaluators().items()
        if name != default and evaluator.suits(tournament)
    }
    rated = [name for name, claim in claims.items() if any(claim)]
    on_offer = (name for name in rated if name in offered)
    return max(on_offer, key=claims.__getitem__, default=offered[0] if rated else default)
