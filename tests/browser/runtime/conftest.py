import pytest

from tests.browser.runtime.probe import write_probe
from tests.browser.serving import serve


@pytest.fixture(scope="session")
def probe_site(tmp_path_factory):
    return write_probe(tmp_path_factory.mktemp("probe")).out


@pytest.fixture(scope="session")
def probe_url(probe_site):
    with serve(probe_site) as url:
        yield lambda lang="en": url + ("" if lang == "en" else f"{lang}/") + "probe/"
