"""Pairing programs' own files and pages. Each reader is loaded only for a file of its kind."""
