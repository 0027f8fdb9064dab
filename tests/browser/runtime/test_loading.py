"""On any host and in any browser, Python either starts or the page says why not."""

import gzip
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ratingpages.text.language import language
from tests.browser.runtime.ios import IPAD, IPHONE, MAC, pose_as, uses_wasm_gc
from tests.browser.runtime.probe import in_browser, watch_downloads
from tests.browser.serving import Handler, serve
from tests.browser.visiting import until

# 100 points behind is 0.36 in FIDE's table 8.1.2.
REQUEST = (
    "calculate",
    {"tool": "fide-expected", "fields": {"rating": "1800", "opponent": "1900"}},
    None,
)
SELF_ONLY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"


@contextmanager
def host(folder, headers=None, change=lambda name, body: body, lang="en"):
    """Sends no cache headers but these. Yields the page's address and the files sent."""
    sent = []

    class Host(Handler):
        def do_GET(self):
            path = Path(self.translate_path(self.path))
            is_page = path.is_dir()
            path = path / "index.html" if is_page else path
            body = change(path.name, path.read_bytes())
            if body is None:
                return self.send_error(404)
            chosen = {"Content-Type": self.guess_type(path)}
            chosen |= (headers(path.name) if callable(headers) else headers) or {}
            self.send_response(200)
            for name, value in chosen.items():
                self.send_header(name, value)
            self.end_headers()
            sent.append(path.name)
            return self.wfile.write(body)

    with serve(folder, handler=Host) as url:
        yield url + ("" if lang == "en" else f"{lang}/") + "probe/", sent


def calculates(page):
    [answer] = in_browser(page, [REQUEST])
    assert 'data-value="0.36"' in answer["html"]
    expect(page.get_by_role("status")).to_have_text(
        language("en")("runtime.ready"), use_inner_text=True
    )
    expect(page.get_by_role("alert")).to_be_hidden()


def fails(page, reason, lang="en"):
    t = language(lang)
    expect(page.get_by_role("alert")).to_have_text(t(f"runtime.failed.{reason}"))
    expect(page.get_by_role("link", name=t("runtime.table"))).to_have_attribute(
        "href", "../fide/table/" if lang == "en" else f"../../{lang}/fide/table/"
    )
    reasons = "Promise.allSettled([python.ready, python.call('calculate', {})])"
    assert (
        page.evaluate(f"{reasons}.then((all) => all.map((r) => r.reason.reason))") == [reason] * 2
    )
    page.faults.clear()


@pytest.mark.parametrize(
    ("headers", "change"),
    [
        pytest.param(
            lambda name: {} if name.endswith((".html", ".css")) else {"Content-Type": "text/plain"},
            lambda name, body: body,
            id="wrong MIME types",
        ),
        pytest.param(
            {"Content-Encoding": "gzip"},
            lambda name, body: gzip.compress(body, 1),
            id="compressed twice",
        ),
        pytest.param(
            {
                "Content-Security-Policy": f"{SELF_ONLY}; worker-src blob:",
                "X-Content-Type-Options": "nosniff",
            },
            lambda name, body: body,
            id="a tight policy",
        ),
    ],
)
def test_python_starts(page, probe_site, headers, change):
    with host(probe_site, headers, change) as (url, sent):
        page.goto(url)
        calculates(page)
    assert all(name.endswith(".bin") for name in sent if name.startswith("pyodide-"))


def test_python_does_not_wait_for_the_styles_and_is_announced_after_them(page, probe_url):
    held = []
    page.route("**/*.css", lambda route: held.append(route))
    page.add_init_script("""document.addEventListener("python-ready", () => {
        window.heardByThePage = "python" in window;
    })""")
    page.goto(probe_url(), wait_until="commit")
    until(page, "await window.launchedPython?.call('calculate')")
    assert not page.evaluate("'python' in window")
    held.pop().continue_()
    until(page, "window.heardByThePage")
    calculates(page)


def test_a_policy_without_blob_gets_the_plain_worker(page, probe_site):
    with host(probe_site, {"Content-Security-Policy": SELF_ONLY}) as (url, _):
        page.goto(url)
        calculates(page)
    assert all("blob:" in fault for fault in page.faults)
    page.faults.clear()


def test_a_repeat_visit_downloads_nothing_with_no_cache_headers_and_no_storage(page, probe_site):
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
          Object.defineProperty(window, name, { get() { throw new DOMException("blocked"); } });
        }"""
    )
    with host(probe_site) as (url, sent):
        page.goto(url)
        calculates(page)
        assert sum(name.startswith("pyodide-") for name in sent) == 7
        sent.clear()
        page.goto(url + "?again")
        calculates(page)
    assert [name for name in sent if name.startswith("pyodide-")] == []


KEPT = "caches.keys().then(async ([name]) => name ? (await caches.open(name)).keys() : [])"


def wait_until_unpacked(page):
    until(page, f"(await {KEPT}).length == 6")


def test_a_repeat_visit_unpacks_nothing(page, probe_url):
    page.goto(probe_url())
    wait_until_unpacked(page)
    downloads = watch_downloads(page)
    page.reload()
    calculates(page)
    assert downloads == []


@pytest.mark.parametrize("damage", ['"x"', "new Uint8Array(size)"], ids=["cut short", "blank"])
def test_a_damaged_unpacked_copy_is_not_used_twice(page, probe_url, damage):
    page.goto(probe_url())
    wait_until_unpacked(page)
    page.evaluate(f"""async () => {{
        const cache = await caches.open((await caches.keys())[0]);
        const key = (await {KEPT}).find(({{ url }}) => url.includes("pyodide-wasm"));
        const {{ size }} = await (await cache.match(key)).blob();
        await cache.put(key, new Response({damage}));
    }}""")
    page.reload()
    fails(page, "download")
    page.reload()
    calculates(page)


@pytest.mark.parametrize(
    ("device", "expected"),
    [(IPHONE, False), (IPAD, False), (MAC, True)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_wasm_gc_is_kept_off_ios(page, probe_url, device, expected):
    pose_as(page, *device)
    page.goto(probe_url())
    calculates(page)
    assert uses_wasm_gc(page) == expected


def test_a_policy_without_wasm_is_named_before_any_download(page, probe_site):
    with host(probe_site, {"Content-Security-Policy": "default-src 'self'"}, lang="pl") as (
        url,
        sent,
    ):
        page.goto(url)
        fails(page, "policy", "pl")
    assert not any(name.startswith("pyodide-") for name in sent)


def test_a_policy_without_workers_is_named(page, probe_site):
    with host(probe_site, {"Content-Security-Policy": f"{SELF_ONLY}; worker-src 'none'"}) as (
        url,
        _,
    ):
        page.goto(url)
        fails(page, "policy")


@pytest.mark.parametrize("feature", ["WebAssembly", "Worker"])
def test_a_browser_that_lacks_something(page, probe_url, feature):
    page.add_init_script(f"delete window.{feature}")
    page.goto(probe_url("zh"))
    fails(page, "browser", "zh")
    expect(page.get_by_role("button")).to_be_hidden()


def test_a_page_opened_as_a_file(page, probe_site):
    downloads = watch_downloads(page)
    page.goto((probe_site / "de" / "probe" / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_be_visible()
    assert page.faults == downloads == []
    fails(page, "file", "de")


def test_a_page_without_javascript(new_page, probe_url):
    page = new_page(java_script_enabled=False)
    page.goto(probe_url())
    assert (
        page.inner_text("body").split()
        == f"{language('en')('runtime.no_script')} Open the tables".split()
    )


DAMAGE = {
    "missing": lambda body: None,
    "empty": lambda body: b"",
    "cut short": lambda body: body[: len(body) // 2],
    "garbled": lambda body: body[:5000] + bytes(9) + body[5009:],
    "a web page": lambda body: b"<!doctype html><h1>Welcome to the hotel's network</h1>",
}


@pytest.mark.parametrize(
    ("file", "damage"),
    [
        *(("wasm", damage) for damage in DAMAGE),
        ("worker", "a web page"),
        ("xz", "cut short"),
        ("python", "missing"),
        ("core", "garbled"),
        ("messages", "cut short"),
    ],
)
def test_a_bad_download_is_reported(page, probe_site, file, damage):
    def change(name, body):
        return DAMAGE[damage](body) if name.startswith(f"pyodide-{file}") else body

    with host(probe_site, change=change) as (url, _):
        page.goto(url)
        fails(page, "download")


def test_trying_again_gets_past_a_bad_copy_in_the_cache(page, probe_site):
    broken = {"pyodide-core"}

    def change(name, body):
        return body[:-100] if name.partition(".")[0] in broken else body

    with host(probe_site, {"Cache-Control": "max-age=9999"}, change) as (url, _):
        page.goto(url)
        fails(page, "download")
        broken.clear()
        page.get_by_role("button", name="Try again").press("Enter")
        calculates(page)
    assert page.evaluate("askedAgain") == 1


def test_a_download_that_stalls_is_given_up(page, probe_url):
    page.clock.install()
    page.route("**/pyodide-wasm.*", lambda route: None)
    page.goto(probe_url())
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_role("status")).to_have_text(
        language("en")("runtime.loading"), use_inner_text=True
    )
    for _ in range(100):
        page.clock.fast_forward(31_000)
        if page.get_by_role("alert").is_visible():
            break
    fails(page, "download")
    page.unroute_all(behavior="ignoreErrors")


def test_an_exception_is_reported_and_the_next_call_is_answered(page, probe_url):
    page.set_viewport_size({"width": 320, "height": 600})
    page.goto(probe_url())
    loading = page.locator(".python").bounding_box()
    with pytest.raises(
        Exception, match=r"KeyError\('tool'\)[\s\S]*ratingpages/tools/answer.py:\d+"
    ):
        in_browser(page, [("calculate", {}, None)])
    expect(page.get_by_role("alert")).to_have_text(language("en")("runtime.failed.crash"))
    assert len(page.faults) == 1
    page.faults.clear()
    calculates(page)
    assert page.locator(".python").bounding_box() == loading
