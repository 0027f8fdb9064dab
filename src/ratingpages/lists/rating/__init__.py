"""From a list's games to everyone's history and standing."""
