"""Readers that turn each file format into one Tournament model."""
