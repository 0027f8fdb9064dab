"""Sending in an event: from an organiser's results to a clean file and everyone's change."""
