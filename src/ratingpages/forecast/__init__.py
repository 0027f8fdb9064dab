"""What new games will do to a list, from its published state. Two of its pages ask this."""
