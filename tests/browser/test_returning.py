"""A browser that has been here before offers nobody who has been hidden since."""

from playwright.sync_api import expect

from tests.browser.serving import Handler, serve
from tests.site.owner import LIST, build, fill


class Caching(Handler):
    def end_headers(self):
        self.send_header("Cache-Control", "max-age=86400")
        super().end_headers()


def test_the_search_asks_the_host_for_the_players(page, tmp_path):
    site = build(fill(tmp_path, LIST | {"ratingpages.toml": 'languages = ["en"]\nsystems = []'}))
    with serve(site, handler=Caching) as url:

        def search(name):
            page.locator("#query").fill(name)
            return page.locator(".player-hits li")

        page.goto(url + "search/")
        expect(search("anna")).to_have_count(1)
        page.goto("about:blank")
        build(fill(tmp_path, {"lists/club/players.csv": "name,hidden\nAnna Alt,yes"}))
        page.goto(url + "search/")
        expect(search("berg")).to_contain_text("Bo Berg")
        expect(search("anna")).to_have_count(0)
