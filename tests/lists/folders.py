"""Small list folders, written by the tests that read them."""

from datetime import date

from ratingpages.lists.reading import examine_lists, read_lists

HEADER = "date,event,round,white,black,result\n"


def games(*rows):
    return HEADER + "".join(f"{row}\n" for row in rows)


def many(count, white="Ann", day="2026-01-10", event="Open"):
    """`count` draws of one player, each against someone new."""
    return [f"{day},{event},{n},{white},Rival {n},1/2-1/2" for n in range(1, count + 1)]


def write(site, files, settings="", players=None, name="club", as_of=date(2026, 6, 1)):
    """`files` are the results by name. One text stands for a single file."""
    folder = site / "lists" / name
    files = {"games.csv": files} if isinstance(files, str) else files
    content = {f"results/{file}": text for file, text in files.items()}
    content["list.toml"] = (f"as_of = {as_of}\n" if as_of else "") + settings
    if players is not None:
        content["players.csv"] = players
    for path, text in content.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(text if isinstance(text, bytes) else text.encode())
    return site


def rated(site, *arguments, **options):
    return read_lists(write(site, *arguments, **options)).lists[0]


def people(site, *arguments, **options):
    return {person.full_name: person for person in rated(site, *arguments, **options).people}


def ratings(site, *arguments, **options):
    return {name: person.rating for name, person in people(site, *arguments, **options).items()}


def brief(problems):
    """Each problem as (the end of its key, file name, row, field), without what it lacks."""
    return [
        (
            p.message.key.rpartition(".")[2],
            p.file.rpartition("/")[2],
            *filter(None, (p.row, p.field)),
        )
        for p in problems
    ]


def errors(site, *arguments, **options):
    return brief(examine_lists(write(site, *arguments, **options)).errors)


def warnings(site, *arguments, **options):
    return brief(read_lists(write(site, *arguments, **options)).warnings)
