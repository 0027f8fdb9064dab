"""FIDE ratings: Handbook B.02 (ratings) and B.01 (titles), at https://handbook.fide.com/."""
