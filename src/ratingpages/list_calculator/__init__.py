"""A list's own calculator: what one player's games will bring under that list's rules."""
