import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# They need nginx, Firefox and more. `pytest tests/system` runs them.
collect_ignore = ["system"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def samples():
    """Real tournament files, which may not be republished and so live beside the checkout."""
    folder = Path(__file__).parents[2] / "shared" / "samples"
    if not folder.is_dir():
        pytest.skip("the sample files are not beside the checkout")
    return folder


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The project's own site, from a plain `mkdocs build --strict`."""
    out = tmp_path_factory.mktemp("site")
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", out]
    subprocess.run(command, cwd=Path(__file__).parents[1], check=True)
    return out
