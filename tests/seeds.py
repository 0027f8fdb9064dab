"""Seeds for a test that draws its cases at random."""

import pytest


def seeds(count, *, quick):
    """`make quick` tries the first few, and `make test` all."""
    return [pytest.param(n, marks=() if n < quick else pytest.mark.slow) for n in range(count)]
