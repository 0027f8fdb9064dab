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
    rows: Mapping[str, int | None],
    notes: Notes,
    span: Sequence[str] = (),
    orders: Sequence[str] = ORDERS,
) -> dict[str, date]:
    """The day for each text that has exactly one. The others become date problems.

    `rows` says where each text first stands. `span` is the first and the last day, if the file
    names them. `orders` are those still possible.
    """
    options: dict[str, dict[str, date]] = {}
    for text, row in rows.items():
        if found := _readings(text):
            options[text] = found
        elif not is_unknown(text):
            key = "incomplete" if "?" in text else "unreadable"
            notes.doubt_date(key, row, value=excerpt(text))
    _check_half_converted(options, rows, notes)

    orders = [order for order in orders if all(order in found for found in options.values())]
    orders = [notes.date_order] if notes.date_order else orders
    ends = [options[text] for text in span if text in options]
    if len(ends) == 2 and all(order in end for order in orders for end in ends):
        forward = [order for order in orders if ends[0][order] <= ends[1][order]]
        if orders and not forward:
            notes.doubt_date("backwards", rows[span[1]], first=span[0], last=span[1])
            return {}
        orders = forward

    if len(orders) == 1 and not notes.date_order:
        notes.account.date_orders.add(orders[0])

    settled = {}
    reported = guessed = False
    for text, found in options.items():
        row = rows[text]
        days = sorted({found[order] for order in orders or found if order in found})
        if len(days) == 1:
            settled[text] = days[0]
            if len(set(found.values())) > 1 and not (notes.date_order or guessed):
                guessed = True
                notes.guess("date_order", "date_order", value=excerpt(text), day=days[0])
        elif not days:
            notes.doubt_date("other_order", row, value=excerpt(text), order=orders[0])
        elif not reported:
            reported = True
            notes.doubt_date("ambiguous", row, value=excerpt(text), first=days[0], second=days[1])
    return settled


def _check_half_converted(
    options: dict[str, dict[str, date]], rows: Mapping[str, int | None], notes: Notes
) -> None:
    """A spreadsheet that expects the month first takes 03/04 for 4 March and leaves 13/04 alone."""
    left = [text for text, found in options.items() if len(found) == 1]
    taken = [found["ymd"] for found in options.values() if len(found) == len(ORDERS)]
    if left and taken and len(left) + len(taken) == len(options):
        swappable = [day for day in taken if day.day <= 12]
        if swappable == taken and any(day.day != day.month for day in taken):
            notes.warn("swapped_dates", rows[left[0]], value=excerpt(left[0]))


def fit_rounds(
    first: str, last: str, rounds: Sequence[str], date_order: str | None
) -> tuple[dict[str, date], list[str]]:
    """The rounds' days, and the orders of `first` and `last` that put the rounds between them.

    TRF asks for YY/MM/DD in the rounds however the event's days are written. Not every program
    obeys, so the two have separate orders.
    """
    starts, ends = _readings(first), _readings(last)
    fits: dict[str, dict[str, date]] = {}
    for round_order in ("ymd", "dmy", "mdy"):
        days = {text: day for text in rounds if (day := _readings(text).get(round_order))}
        if not days or days.keys() != set(rounds):
            continue
        for order, start in starts.items():
            begins = start <= min(days.values()) <= start + timedelta(31)
            in_time = not ends or max(days.values()) <= ends.get(order, date.min)
            if begins and in_time and date_order in (None, order):
                fits.setdefault(order, days)
    fits = {o: days for o, days in fits.items() if starts[o] in days.values()} or fits
    if len({starts[order] for order in fits}) == 1:
        return next(iter(fits.values())), list(fits)
    return {}, list(fits or ORDERS)
