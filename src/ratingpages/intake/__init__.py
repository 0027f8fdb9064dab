"""From result files, players tables and corrections to people, events and games."""
