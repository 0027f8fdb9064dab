"""A list's folder: its settings, its players table and its result files."""
