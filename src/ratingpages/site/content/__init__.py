"""Reference tables, and the figures and charts of the explanations."""
