"""The official tables and published results that the rules are held against."""

import csv
import json
from datetime import date
from importlib.resources import files
from pathlib import Path

from ratingpages.rules.fide.change import Event
from ratingpages.rules.games import Game


def table(name):
    path = Path(__file__).parents[1] / "figures" / f"{name}.csv"
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


def published(system):
    path = files("ratingpages.systems") / system / "pages" / "published.json"
    return json.loads(path.read_text(encoding="utf-8"))


def games(rows):
    return [Game(row["opponent"], row["result"]) for row in rows]


def events(period):
    return [
        Event(event["rating"], games(event["games"]), date.fromisoformat(event["date"]))
        for event in period["events"]
    ]
