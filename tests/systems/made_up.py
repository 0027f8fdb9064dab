"""The files that the manual's steps add to a checkout for the made-up system."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "made_up_system"
DOCS = {
    "docs/ladder/index.md": '# Ladder\n\n{{ calculator("ladder", "Ladder") }}\n',
    "docs/ladder/table.md": '# Ladder table\n\n{{ reference_tables("ladder") }}\n',
}


def system_files(name="ladder"):
    """The system's package and pages under any name, by their paths in a checkout."""
    package = {
        f"src/ratingpages/systems/ladder/{path.relative_to(PACKAGE)}": path.read_text("utf-8")
        for path in PACKAGE.rglob("*")
        if path.suffix in (".py", ".toml")
    }
    return {
        path.replace("ladder", name): text.replace("ladder", name).replace("Ladder", name.title())
        for path, text in (package | DOCS).items()
    }
