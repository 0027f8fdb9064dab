"""What a single cell says: a result, a date, a detail of a player."""
