"""Keeping hidden players out of all that a site shows."""
