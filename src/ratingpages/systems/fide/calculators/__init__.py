"""The calculators for FIDE ratings."""
