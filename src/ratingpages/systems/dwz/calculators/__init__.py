"""The calculators for the DWZ."""
