"""How players and games are laid out in a file."""
