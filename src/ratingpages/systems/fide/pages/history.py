"""The table of FIDE's editions, read off the dated data, so that an amendment lists itself."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from ratingpages.render.report import Row, Table
from ratingpages.rules.clock import TimeControl
from ratingpages.rules.fide.editions import EDITIONS, Edition
from ratingpages.text.language import Language


def _clauses(t: Language, edition: Edition) -> Iterator[str]:
    if edition.cap_unconfirmed and not edition.cap_once:
        yield t("content.edition.cap_unconfirmed", cap=edition.cap)
    elif edition.cap_once:
        yield t("content.edition.cap_once", cap=edition.cap)
    else:
        yield t("content.edition.cap", cap=edition.cap)
    if edition.uncapped_from:
        yield t("content.edition.uncapped", rating=edition.uncapped_from)
    if edition.unrated_gap:
        gap, above = edition.unrated_gap
        yield t("content.edition.unrated_gap", gap=gap, above=above)
    yield t("content.edition.floor", floor=edition.floor)
    if edition.flat_k:
        yield t("content.edition.flat_k", k=edition.flat_k)
    else:
        yield t("content.edition.k", **edition.k._asdict())
    if edition.first_rating:
        yield t("content.edition.first", **edition.first_rating._asdict())


def editions_table(t: Language) -> Table:
    """One row for each change, with the time controls that share it."""
    changes: dict[tuple[date, str], list[TimeControl]] = defaultdict(list)
    for time_control, editions in EDITIONS.items():
        before: list[str] = []
        for edition in editions:
            clauses = list(_clauses(t, edition))
            new = t("content.edition.joiner").join(c for c in clauses if c not in before)
            changes[edition.start, new].append(time_control)
            before = clauses
    rows = [
        Row([t.date(start), t.say([t(f"content.time_control.{c}") for c in controls]), new])
        for (start, new), controls in sorted(changes.items(), key=lambda item: item[0][0])
    ]
    columns = [t(f"content.edition.column.{name}") for name in ("start", "kind", "change")]
    return Table(t("content.edition.caption"), columns, rows)
