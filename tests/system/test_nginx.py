"""nginx with the very configuration, and so the Content-Security-Policy, of the manual."""

import re
import socket
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.visiting import LINK, calculate, is_styled, result, wait_until_kept
from tests.site.owner import GAMES, LIST, REPOSITORY, build, fill
from tests.system.waiting import wait_for

CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    include /etc/nginx/mime.types;
    default_type application/octet-stream;
    access_log access.log;
    {temporary}
    server {{
        listen 127.0.0.1:{port};
        {location}
    }}
}}
"""


@pytest.fixture(scope="module", params=["/ratings/", "/"])
def nginx(request, tmp_path_factory, program):
    folder = tmp_path_factory.mktemp("nginx")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}{request.param}"
    site = build(fill(folder, LIST), "--url", url)
    manual = (REPOSITORY / "docs/manual/hosting.md").read_text(encoding="utf-8")
    location = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    location = location.replace("/var/www/ratings", str(site)).replace("/ratings/", request.param)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    text = CONFIGURATION.format(port=port, location=location, temporary=temporary)
    fill(folder, {"nginx.conf": text})
    command = [
        program("nginx", "/usr/sbin/nginx"),
        "-p",
        folder,
        "-c",
        "nginx.conf",
        "-e",
        "stderr",
    ]
    with subprocess.Popen(command) as server:
        try:
            wait_for(lambda: socket.create_connection(("127.0.0.1", port)), 20).close()
            yield url, folder / "access.log"
        finally:
            server.terminate()


def test_every_kind_of_page_works_under_the_policy(nginx, new_page):
    """A breach of the policy is a console error, which fails the test."""
    (url, log), page = nginx, new_page(service_workers="allow")
    assert "default-src 'self'" in page.goto(url).headers["content-security-policy"]
    calculate(page, url + "de/")
    wait_until_kept(page)
    page.get_by_role("button", name="Einbetten").click()
    page.goto(url + "embed/" + LINK)
    expect(result(page, "new_rating")).to_have_attribute("data-value", "1813")
    page.goto(url + "tournament/")
    file = {"name": "games.csv", "mimeType": "text/csv", "buffer": GAMES.encode()}
    page.locator("input[type=file]").first.set_input_files(file)
    expect(page.get_by_role("button", name="Anna Alt", exact=True)).to_be_visible()
    for path in ("fide/", "dwz/table/", "compare/", "licences/", "search/#q=dwz", "lists/club/"):
        page.goto(url + path)
        assert is_styled(page)
    page.get_by_role("link", name="Anna Alt").first.click()
    expect(page.locator("h1")).to_contain_text("Anna Alt")
    assert '" 404 ' not in log.read_text()


def test_the_404_page_helps_at_any_depth(nginx, new_page):
    url, page = nginx[0], new_page()
    assert page.goto(url + "de/no/such/page").status == 404
    assert is_styled(page)
    page.get_by_role("link", name="Startseite").click()
    assert page.url == url + "de/"
    [fault] = page.faults
    assert "404" in fault
    page.faults.clear()
