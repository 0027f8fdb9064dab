"""Chess and xiangqi ratings: FIDE Elo, the DWZ and xiangqi Elo."""

__version__ = "0.1.0"
