"""What to tell whoever gets a file for a pairing program."""

from collections.abc import Iterable

from ratingpages.formats.account import some_of
from ratingpages.formats.words import CHINESE
from ratingpages.lists.exchange.entries import Roster
from ratingpages.lists.exchange.fitting import Misfit
from ratingpages.text.messages import Message, msg


def _quoted(texts: Iterable[object]) -> object:
    return some_of([msg("tournament.quoted", name=text) for text in texts])


def misfit_line(misfit: Misfit) -> Message:
    field, fate, value, written, player = misfit
    if fate != "left_out":
        return msg(f"exchange.misfit.{fate}", value=value, written=written)
    if field in ("name", "club", "title"):
        return msg(f"exchange.misfit.no_{field}", value=value)
    what = msg(f"exchange.field.{field}")
    return msg("exchange.misfit.no_value", name=player, field=what, value=value)


def misfit_summary(misfits: list[Misfit]) -> list[Message]:
    """For each kind of misfit, how many there are and the first of them. The worst come first."""
    kinds: dict[str, dict[object, None]] = {
        kind: {} for kind in ("no_name", "cut", "respelt", "no_value", "club", "title")
    }
    for field, fate, value, _, player in misfits:
        if field == "name":
            kinds["no_name" if fate == "left_out" else fate][player] = None
        else:
            kinds["no_value" if player else field][player or value] = None
    return [
        msg(f"exchange.summary.{kind}", number=len(names), names=_quoted(names))
        for kind, names in kinds.items()
        if names
    ]


def unsplit_names(roster: Roster) -> Message | None:
    """A Chinese name belongs in one field."""
    whole = (entry for entry in roster.entries if not entry.given_name)
    names = [own.shown for own in whole if " " in own.shown and not CHINESE.search(own.shown)]
    return msg("exchange.unsplit", number=len(names), names=_quoted(names)) if names else None
