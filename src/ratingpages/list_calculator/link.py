"""The calculator's address. web/js/pages/list-calculator.js reads and writes its fragment."""

from urllib.parse import urlencode

from ratingpages.people.person import Person

CALCULATOR = "calculator/"


def calculator_link(player: Person | None = None) -> str:
    """Within the list's folder, such as calculator/#player=Ann+Alder."""
    return f"{CALCULATOR}#{urlencode({'player': player.full_name})}" if player else CALCULATOR
