"""The rating systems. Each package here is one, and no other package knows them by name."""

from pathlib import Path

NAMES = sorted(path.parent.name for path in Path(__file__).parent.glob("*/__init__.py"))
