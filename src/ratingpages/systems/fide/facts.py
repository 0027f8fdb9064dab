"""The columns that FIDE's rules add to result files and players tables."""

from ratingpages.formats.facts import Fact, rating_as

FACTS = {"fide_rating": Fact(rating_as("fide_rating"), rank=1, field="elo")}
