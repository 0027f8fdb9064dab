"""Rating lists: the rating loop and player pages."""

import html
import re
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from elote import EloCompetitor
from markdown import markdown

from ratingpages.lists.rating.replay import rate
from ratingpages.lists.rating.starts import find_starts
from ratingpages.lists.reading import read_lists
from ratingpages.site import list_pages
from ratingpages.site.build import build
from ratingpages.site.context import Site
from ratingpages.site.list_pages.player_page import player_page
from ratingpages.site.list_pages.view import Published, View
from tests.benchmarks.harness import RUNS, Row, duration, interleaved, run, timed
from tests.lists.folders import write
from tests.lists.generating import write_large

SMALL, LARGE = (500, 20_000), (5_000, 200_000)
MARKDOWN_PAGES = 100
MATERIAL = """
site_name: baseline
theme: {name: material, font: false}
plugins: []
nav: [index.md]
markdown_extensions: [tables]
"""


def make_site(folder, players, count):
    write_large(folder / "lists" / "club" / "results", players, count)
    return write(folder, {}, 'game = "xiangqi"')


def rating_row(site):
    (rated,) = read_lists(site).lists
    played, final, starts = rated.games, {}, find_starts(rated)

    def ours():
        rate(rated, starts)

    def elote():
        final.update({p: (EloCompetitor(1500, k_factor=20), []) for p in rated.people})
        for game in played:
            (white, white_history), (black, black_history) = final[game.white], final[game.black]
            if game.white_score == 0.5:
                white.tied(black)
            elif game.white_score:
                white.beat(black)
            else:
                black.beat(white)
            white_history.append(white.rating)
            black_history.append(black.rating)

    own, other = interleaved(timed(ours, time.process_time), timed(elote, time.process_time))
    assert all(abs(person.rating - final[person][0].rating) < 1e-6 for person in rated.people)
    return Row(
        "Rating 200,000 games among 5,000 players, history kept",
        f"{duration(own)} ({other / own:.1f} times as fast)",
        f"elote: {duration(other)}",
        "4 times as fast",
        other / own >= 4,
    )


def as_markdown(body):
    """The same page with Markdown tables and links. Its chart and figures stay HTML."""

    def table(match):
        lines = []
        for row in match[1].split("<tr>")[1:]:
            row = re.sub(r'<a href="[^"]*">(.*?)</a>', r"[\1](index.md)", row)
            cells = [re.sub("<[^>]*>", "", cell) for cell in re.split(r"<t[dh]\b[^>]*>", row)[1:]]
            cells[1:1] = [""] * 4 * ("colspan" in row)
            lines.append(f"| {html.unescape(' | '.join(cells))} |")
        lines.insert(1, "| --- " * (lines[0].count("|") - 1) + "|")
        return "\n\n" + "\n".join(lines) + "\n\n"

    text = re.sub(r'<div class="scroll".*?<table[^>]*>(.*?)</table></div>', table, body)
    # Markdown would pass over whatever is in a <div>, or behind an <option> with no end tag.
    text = re.sub(r"</?div\b[^>]*>|<option\b[^>]*>", "", text)
    assert markdown(text, extensions=["tables"]).count("<table") == body.count("<table")
    return text


def pages_row(site, scratch):
    with patch.object(list_pages, "write", wraps=list_pages.write) as step:
        settings = build(
            write(scratch / "tiny", {}), scratch / "tiny-out", lambda news: None
        ).settings
    _, t, frame = step.call_args_list[0].args
    (rated,) = read_lists(site).lists
    outs = (scratch / f"pages-{number}" for number in range(RUNS))

    def ours():
        view = View(Site(settings, next(outs)), t, Published(rated))
        for person in rated.people:
            frame.write(player_page(view, person), bulk=True)

    view = View(Site(settings, scratch), t, Published(rated))
    sample = rated.people[:: len(rated.people) // MARKDOWN_PAGES]
    for name, people in (("none", []), ("some", sample)):
        docs = scratch / name / "docs"
        docs.mkdir(parents=True)
        (docs.parent / "mkdocs.yml").write_text(MATERIAL)
        (docs / "index.md").write_text("# Home")
        for number, person in enumerate(people):
            (docs / f"{number}.md").write_text(as_markdown(player_page(view, person).body), "utf-8")

    def material(name):
        return lambda: run("mkdocs", "build", "-f", scratch / name / "mkdocs.yml")[0]

    own, some, none = interleaved(timed(ours, time.process_time), *map(material, ("some", "none")))
    own, other = own / len(rated.people), (some - none) / len(sample)
    return Row(
        "Building a player's page with 80 games",
        f"{duration(own)} ({other / own:.0f} times as fast)",
        f"Markdown through Material: {duration(other)}",
        "10 times as fast",
        other / own >= 10,
    )


def rows():
    with TemporaryDirectory(prefix="ratingpages-bench-") as folder:
        scratch = Path(folder)
        small, large = make_site(scratch / "small", *SMALL), make_site(scratch / "large", *LARGE)
        return [rating_row(large), pages_row(small, scratch)]
