"""Tests that need more than Python, npm and Chrome. Run them with `pytest tests/system`."""

import shutil

import pytest

from tests.browser.conftest import browser, new_page, site_url  # noqa: F401


@pytest.fixture(scope="session")
def program():
    def find(*names):
        path = next(filter(None, map(shutil.which, names)), None)
        assert path, f"{names[0]} is not on PATH. .ci/run shows how to install it."
        return path

    return find
