"""The rating systems. Each package here is one, and no other package knows them by name."""

from pathlib import Path

PARTS = {
    path.parent.name: [part.stem for part in sorted(path.parent.iterdir())]
    for path in sorted(Path(__file__).parent.glob("*/__init__.py"))
}
"""By system, the modules and packages that it has."""
