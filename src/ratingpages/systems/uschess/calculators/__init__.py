"""The calculator of US Chess ratings."""
