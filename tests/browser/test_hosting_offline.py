"""The service worker, against a host that goes away, stalls and gets new deployments."""

import json
import shutil
import threading
from collections import Counter
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import find_chromium
from tests.browser.serving import Handler, serve
from tests.browser.visiting import calculate, is_styled, result, until, wait_until_kept
from tests.site.owner import GAMES, LIST, build, copy_checkout, fill

XIANGQI = "xiangqi/calculator/#rating=1900&opponent=1500&result=1&k=20"
UPDATE = "navigator.serviceWorker.ready.then((r) => r.update()).then(() => {})"


@contextmanager
def hosting(folder):
    """Set `down`, `stalls` (a test of the path) or `folder`. `sent` has what was downloaded."""
    host = SimpleNamespace(folder=folder, down=False, stalls=lambda path: False, sent=[], missed=[])
    closing = threading.Event()

    class Unreliable(Handler):
        def do_GET(self):
            self.directory = str(host.folder)
            while host.stalls(self.path):
                if closing.wait(0.05):
                    return
            if not host.down:
                super().do_GET()

        def log_request(self, code="-", size="-"):
            {200: host.sent, 404: host.missed}.get(code, []).append(self.path)

    with serve(folder, handler=Unreliable) as host.url:
        try:
            yield host
        finally:
            closing.set()


@pytest.fixture
def page(new_page):
    page = new_page(service_workers="allow")
    yield page
    page.faults[:] = [fault for fault in page.faults if "net::ERR_" not in fault]


def drop_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


@pytest.fixture(scope="module")
def deployments(tmp_path_factory):
    """Two builds. In the second a rule has changed (Elo's scale is halved), and so has the list."""
    settings = {"ratingpages.toml": 'languages = ["en"]\nsystems = ["xiangqi"]'}
    old = build(fill(tmp_path_factory.mktemp("old"), LIST | settings))
    project = tmp_path_factory.mktemp("project")
    environment = copy_checkout(project)
    rule = project / "src/ratingpages/rules/elo/formula.py"
    rule.write_bytes(rule.read_bytes().replace(b"400", b"200"))
    games = {"lists/club/results/spring.csv": GAMES.replace("Bo Berg", "Cy Cox")}
    folder = fill(tmp_path_factory.mktemp("new"), LIST | settings | games)
    return old, build(folder, env=environment)


def deployment_shown(page, url):
    """0 or 1, and the same for the page and for the core that answers on it."""
    page.goto("about:blank")
    page.goto(url + XIANGQI)
    # 400 points ahead: 10/11 on a scale of 400, and 100/101 on one of 200.
    answers = ("1902", "1900")
    output = result(page, "new_rating")
    expect(output.filter(has_text="190")).to_be_visible()
    return answers.index(output.get_attribute("data-value"))


def cache_names(page):
    """The service worker's."""
    return [name for name in page.evaluate("caches.keys()") if name.startswith("ratingpages ")]


def test_after_one_visit_all_tools_and_tables_work_offline(page, built_site):
    with hosting(built_site) as host:
        calculate(page, host.url)
        wait_until_kept(page)
        assert [path for path, count in Counter(host.sent).items() if count > 1] == []
        assert host.missed == []
        assert [a for a in plan_of(built_site)["lazy"] if "/club/" + a in host.sent] == []
        host.down = True
        drop_http_cache(page)

        page.goto(host.url + "zh/" + XIANGQI)
        expect(result(page, "new_rating")).to_have_attribute("data-value", "1902")
        calculate(page, host.url + "pl/")
        page.goto(
            host.url + "de/dwz/calculator/?from=chat#rating=1500&index=20&age=40&games=1500:0.5"
        )
        expect(result(page, "new_rating")).to_have_attribute("data-value", "1500")
        for path in ("fide/table/", "dwz/table/index.html", "xiangqi/table/"):
            page.goto(host.url + path)
            expect(page.locator("table").first).to_be_visible()
            assert is_styled(page)
        assert page.faults == []

        page.goto(host.url + "de/lists/")
        expect(page.locator("h1")).to_have_text("Keine Verbindung")
        assert is_styled(page)
        page.locator(".all-pages").get_by_role("link", name="Elo-Änderung").click()
        expect(result(page, "new_rating")).to_be_visible()
        assert page.url.partition("#")[0] == host.url + "de/fide/change/"


def plan_of(site):
    return json.loads((site / "sw.js").read_text("utf-8").split("=", 1)[1].split(";")[0])


def wait_for_readers(page, host):
    for asset in plan_of(host.folder)["readers"]:
        until(page, f"await caches.match('{host.url}{asset}')")


def test_after_its_own_visit_the_tournament_page_reads_files_offline(page, built_site):
    with hosting(built_site) as host:
        page.goto(host.url + "tournament/")
        wait_until_kept(page)
        wait_for_readers(page, host)
        host.down = True
        drop_http_cache(page)
        page.goto(host.url + "tournament/")
        games = GAMES.replace("Anna Alt", "Jörg Müßig").encode("cp1252")
        file = {"name": "games.csv", "mimeType": "text/csv", "buffer": games}
        page.locator("input[type=file]").first.set_input_files(file)
        expect(page.get_by_text("Jörg Müßig").first).to_be_visible()


def test_a_reader_gets_no_service_worker_and_no_python(page, built_site):
    with hosting(built_site) as host:
        for path in ("", "fide/", "fide/table/", "lists/"):
            page.goto(host.url + path, wait_until="networkidle")
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        assert [p for p in host.sent if "wasm" in p or "search" in p or "sw.js" in p] == []


def test_the_site_can_be_installed(browser, site_url, tmp_path):
    # Chromium installs nothing from a private window, so this needs a profile of its own.
    path = find_chromium(SimpleNamespace(chromium=browser.browser_type))
    with browser.browser_type.launch_persistent_context(tmp_path, executable_path=path) as profile:
        page = profile.pages[0]
        page.goto(site_url + "de/fide/table/")
        session = profile.new_cdp_session(page)
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert session.send("Page.getAppManifest")["manifest"]["startUrl"] == site_url + "de/"


def test_a_new_deployment_replaces_the_old_one_as_a_whole(page, deployments):
    with hosting(deployments[0]) as host:
        assert deployment_shown(page, host.url) == 0
        wait_until_kept(page)
        [old_cache] = cache_names(page)
        page.goto(host.url + "lists/club/")
        expect(page.get_by_text("Bo Berg").first).to_be_visible()

        host.folder = deployments[1]
        host.sent.clear()
        page.goto(host.url + "lists/club/")
        expect(page.get_by_text("Cy Cox").first).to_be_visible()
        assert deployment_shown(page, host.url) == 1
        page.evaluate(UPDATE)
        until(page, f"!(await caches.has('{old_cache}'))")
        assert len(cache_names(page)) == 1
        assert [path for path in host.sent if "wasm" in path] == []

        host.down = True
        drop_http_cache(page)
        assert deployment_shown(page, host.url) == 1


def test_opening_a_dwz_list_keeps_the_readers(page, built_site):
    with hosting(built_site) as host:
        page.goto(host.url + "dwz/calculator/")
        file = {"name": "club.csv", "mimeType": "text/csv", "buffer": b"Name,DWZ\nAlt,1500-9\n"}
        page.locator(".members input[type=file]").set_input_files(file)
        wait_for_readers(page, host)


def test_the_readers_stay_kept_through_a_new_deployment(page, deployments):
    with hosting(deployments[0]) as host:
        page.goto(host.url + "tournament/")
        wait_for_readers(page, host)
        [old_cache] = cache_names(page)
        host.folder = deployments[1]
        page.evaluate(UPDATE)
        until(page, f"!(await caches.has('{old_cache}'))")
        wait_for_readers(page, host)


def test_a_worker_that_takes_over_spares_the_cache_of_a_newer_one(page, deployments, tmp_path):
    third = shutil.copytree(deployments[0], tmp_path / "third")
    plan, script = plan_of(third), (third / "sw.js").read_text("utf-8")
    for old in (plan["version"], plan["pages"]["xiangqi/table/"]):
        script = script.replace(old, old[::-1])
    (third / "sw.js").write_text(script, "utf-8")
    registration = "(await navigator.serviceWorker.ready)"
    with hosting(deployments[0]) as host:
        deployment_shown(page, host.url)
        wait_until_kept(page)
        # A request that the first worker still serves makes the second one wait.
        stalled = {"/club/xiangqi/?busy"}
        host.stalls = stalled.__contains__
        page.evaluate("void fetch('../?busy')")
        host.folder = deployments[1]
        page.evaluate(UPDATE)
        until(page, f"{registration}.waiting")
        # The third has stored all but one page by the time that the second takes over.
        stalled.add("/club/xiangqi/table/")
        host.folder = third
        page.evaluate(UPDATE)
        until(page, f"await caches.has('ratingpages {host.url} {plan['version'][::-1]}')")
        stalled.remove("/club/xiangqi/?busy")
        until(page, f"!{registration}.waiting && {registration}.active.state == 'activated'")
        assert page.evaluate(f"async () => Boolean({registration}.installing)")
        stalled.clear()
        until(
            page,
            f"!(await caches.has('ratingpages {host.url} {plan_of(deployments[1])['version']}'))",
        )
        assert cache_names(page) == [f"ratingpages {host.url} {plan['version'][::-1]}"]

        host.down = True
        drop_http_cache(page)
        assert deployment_shown(page, host.url) == 0


def test_a_connection_that_stalls_does_not_hang_a_calculator(page, deployments):
    with hosting(deployments[0]) as host:
        deployment_shown(page, host.url)
        wait_until_kept(page)
        drop_http_cache(page)
        # The new page arrives, but its core never does.
        host.folder, host.stalls = deployments[1], lambda path: "/assets/" in path
        assert deployment_shown(page, host.url) == 0
        host.stalls = lambda path: True
        assert deployment_shown(page, host.url) == 0


def test_two_sites_on_one_origin_keep_apart(page, deployments, tmp_path):
    outer = shutil.copytree(deployments[0], tmp_path / "outer")
    shutil.copytree(deployments[1], outer / "youth")
    with hosting(outer) as host:
        urls = (host.url, host.url + "youth/")
        for number, url in enumerate(urls):
            assert deployment_shown(page, url) == number
            wait_until_kept(page)
        host.down = True
        drop_http_cache(page)
        assert [deployment_shown(page, url) for url in urls] == [0, 1]
