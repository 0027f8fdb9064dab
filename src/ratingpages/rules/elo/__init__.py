"""Elo on the logistic curve, as xiangqi and club lists use it.

No federation's regulation stands behind it: https://en.wikipedia.org/wiki/Elo_rating_system
"""
