"""The calculators, each declared once as its fields and a function that runs it."""
