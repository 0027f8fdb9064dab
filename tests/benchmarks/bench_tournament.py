"""A whole tournament in Chromium: from choosing the file to the painted table."""

from itertools import count

from tests.benchmarks.harness import Row, duration, interleaved
from tests.benchmarks.visits import chromium, host, project_site
from tests.evaluation.cases import large_crosstable

ROUNDS = 11

# Gives the seconds until the result is painted, and the longest time that the page was busy.
_RATE = """(text) => new Promise((done) => {
  const root = document.querySelector(".tournament");
  const picker = root.querySelector("[name=file]");
  const files = new DataTransfer();
  files.items.add(new File([text], "event.csv"));
  const start = performance.now();
  let last = start;
  let longest = 0;
  let frames = 0;
  function frame() {
    const now = performance.now();
    longest = Math.max(longest, now - last);
    last = now;
    if (root.dataset.state === "working" || frames++ < 1) requestAnimationFrame(frame);
    else done([root.dataset.state, (now - start) / 1000, longest / 1000]);
  }
  picker.files = files.files;
  picker.dispatchEvent(new Event("change"));
  requestAnimationFrame(frame);
})"""


def measured(page):
    seeds = count()

    def rating(system, players, *, has_header=True):
        def measure():
            page.evaluate("document.querySelector('[data-part=file] button')?.click()")
            page.click(f"[name=system][value={system}]")
            # Another tournament each time, so that no step can be reused.
            text = large_crosstable(players, ROUNDS, next(seeds)).replace(
                "Player", f"Player{next(seeds)}"
            )
            text = text if has_header else text[text.index("\n1,") :]
            state, seconds, busy = page.evaluate(_RATE, text)
            assert state == "done"
            return seconds, busy

        return measure

    rating("fide", 10)()  # loads what reads a file's encoding
    systems = {"FIDE": "fide", "DWZ": "dwz", "plain Elo": "elo", "US Chess": "uschess"}
    *usual, small, large = interleaved(
        *(rating(system, 1000) for system in systems.values()),
        rating("dwz", 1000, has_header=False),
        rating("dwz", 500),
        rating("dwz", 5000),
    )
    rows = [
        Row(
            f"Tournament of 1,000 players and 11 rounds, {name}",
            duration(seconds),
            target="under 2 s",
            holds=seconds < 2,
        )
        for name, (seconds, _) in zip([*systems, "DWZ, read by its cells"], usual, strict=True)
    ]
    ratio = large[0] / small[0]
    return [
        *rows,
        Row(
            "Tournament with ten times the games (5,000 players, DWZ)",
            f"{duration(large[0])}, {ratio:.1f} times",
            f"{duration(small[0])} for 500 players",
            "about 10 times",
            ratio < 13,
        ),
        Row("Longest pause of the page at 5,000 players", duration(large[1])),
    ]


def rows():
    with (
        project_site() as folder,
        host(folder) as (url, _),
        chromium() as launch,
        launch(service_workers="block") as page,
    ):
        page.goto(url + "tournament/")
        return measured(page)
