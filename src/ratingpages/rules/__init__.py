"""The rating rules: pure functions and dated tables, with no text for people."""
