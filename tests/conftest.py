import gc
import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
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
settings.register_profile("quick", settings.get_profile("seeded"), max_examples=30)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The modules and the tests last to the end, so the collector need not search them again."""
    gc.freeze()


@pytest.fixture(scope="session")
def samples():
    """Real tournament files, which may not be republished and so live beside the checkout."""
    beside = Path(__file__).parents[2] / "shared" / "samples"
    folder = Path(os.environ.get("RATINGPAGES_SAMPLES", beside)).absolute()
    if not folder.is_dir():
        pytest.skip("the sample files are not beside the checkout")
    return folder


@pytest.fixture(scope="session")
def built_site(tmp_path_factory, worker_id):
    """The project's own site, from a plain `mkdocs build --strict`. All workers share one."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    out, done = shared / "built-site", shared / "built-site.done"
    with FileLock(shared / "built-site.lock"):
        if not done.exists():
            command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", out]
            subprocess.run(command, cwd=Path(__file__).parents[1], check=True)
            done.touch()
    return out
