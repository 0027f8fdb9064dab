"""The two conversion tables of B.02 8.1. Scores are in hundredths, so that sums are exact.

https://handbook.fide.com/chapter/B022024
"""

from bisect import bisect_right

from ratingpages.rules.rounding import round_ratio

# fmt: off
# Table 8.1.2: least gap, greatest gap, and the higher-rated player's PD.
PD_BANDS: tuple[tuple[int, int | None, int], ...] = (
    (0, 3, 50), (4, 10, 51), (11, 17, 52), (18, 25, 53), (26, 32, 54),
    (33, 39, 55), (40, 46, 56), (47, 53, 57), (54, 61, 58), (62, 68, 59),
    (69, 76, 60), (77, 83, 61), (84, 91, 62), (92, 98, 63), (99, 106, 64),
    (107, 113, 65), (114, 121, 66), (122, 129, 67), (130, 137, 68), (138, 145, 69),
    (146, 153, 70), (154, 162, 71), (163, 170, 72), (171, 179, 73), (180, 188, 74),
    (189, 197, 75), (198, 206, 76), (207, 215, 77), (216, 225, 78), (226, 235, 79),
    (236, 245, 80), (246, 256, 81), (257, 267, 82), (268, 278, 83), (279, 290, 84),
    (291, 302, 85), (303, 315, 86), (316, 328, 87), (329, 344, 88), (345, 357, 89),
    (358, 374, 90), (375, 391, 91), (392, 411, 92), (412, 432, 93), (433, 456, 94),
    (457, 484, 95), (485, 517, 96), (518, 559, 97), (560, 619, 98), (620, 735, 99),
    (736, None, 100),
)

# Table 8.1.1: p and dp. Below 50 the table mirrors these rows with the sign reversed.
_DP: dict[int, int] = {
    100: 800, 99: 677, 98: 589, 97: 538, 96: 501, 95: 470, 94: 444, 93: 422, 92: 401, 91: 383,
    90: 366, 89: 351, 88: 336, 87: 322, 86: 309, 85: 296, 84: 284, 83: 273, 82: 262, 81: 251,
    80: 240, 79: 230, 78: 220, 77: 211, 76: 202, 75: 193, 74: 184, 73: 175, 72: 166, 71: 158,
    70: 149, 69: 141, 68: 133, 67: 125, 66: 117, 65: 110, 64: 102, 63: 95, 62: 87, 61: 80,
    60: 72, 59: 65, 58: 57, 57: 50, 56: 43, 55: 36, 54: 29, 53: 21, 52: 14, 51: 7,
    50: 0,
}
# fmt: on

_BAND_STARTS = [least for least, _, _ in PD_BANDS]


def band(gap: int) -> tuple[int, int | None, int]:
    """The row of table 8.1.2 for a gap of either sign."""
    return PD_BANDS[bisect_right(_BAND_STARTS, abs(gap)) - 1]


def pd(gap: int) -> int:
    """The expected score of a player who is `gap` above the opponent, with no cap."""
    higher = band(gap)[2]
    return higher if gap >= 0 else 100 - higher


def dp(p: int) -> int:
    """The rating difference for a score of `p` per cent."""
    return _DP[p] if p >= 50 else -_DP[100 - p]


def percentage(score: float, games: int) -> int:
    """p, with halves rounded up (B.01 1.4). B.02 is silent, so first ratings follow B.01."""
    return round_ratio(round(score * 100), games)
