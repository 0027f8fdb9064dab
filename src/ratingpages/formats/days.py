"""The dates of one file, which settle each other: 13/04/2026 shows what 03/04/2026 means."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from ratingpages.formats.notes import Notes
from ratingpages.text.dates import ORDERS, is_unknown, readings
from ratingpages.text.typed import excerpt

_SPREADSHEET_EPOCH = date(1899, 12, 30)


def _readings(text: str) -> dict[str, date]:
    """Also the day's serial number, which a cell shows when it has lost its date format."""
    if len(text) == 5 and text.isascii() and text.isdigit() and 18000 < int(text) < 55000:
        return dict.fromkeys(ORDERS, _SPREADSHEET_EPOCH + timedelta(int(text)))
    return readings(text)


def settle_dates(
    rows: Mapping[str, int | None], notes: Notes, in_order: Sequence[str] = ()
) -> dict[str, date]:
    """The day for each text that has exactly one. The others become date problems.

    `rows` says where each text first stands. `in_order` are texts known to run forward in time.
    """
    options: dict[str, dict[str, date]] = {}
    for text, row in rows.items():
        if found := _readings(text):
            options[text] = found
        elif not is_unknown(text):
            notes.doubt_date(
                "incomplete" if "?" in text else "unreadable", row, value=excerpt(text)
            )

    orders = [order for order in ORDERS if all(order in found for found in options.values())]
    if notes.date_order:
        orders = [notes.date_order]
    elif len(orders) > 1:
        run = [options[text] for text in in_order if text in options]
        forward = [o for o in orders if (days := [f[o] for f in run]) == sorted(days)]
        orders = forward or orders

    settled = {}
    reported = False
    for text, found in options.items():
        days = sorted({found[order] for order in orders or found if order in found})
        if len(days) == 1:
            settled[text] = days[0]
        elif not days:
            notes.doubt_date("other_order", rows[text], value=excerpt(text), order=orders[0])
        elif not reported:
            reported = True
            notes.doubt_date(
                "ambiguous", rows[text], value=excerpt(text), first=days[0], second=days[1]
            )
    return settled
