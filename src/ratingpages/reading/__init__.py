"""Opening result files for a user: their corrections, and the account of what was read."""
