"""The calculators' pages."""
