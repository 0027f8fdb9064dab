"""Who is who: names, the players table, and finding a player in it."""
