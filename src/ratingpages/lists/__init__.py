"""Rating lists, computed from a folder of result files and its settings."""
