"""The calculators for plain Elo."""
