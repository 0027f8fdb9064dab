from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.render.html import tag
from ratingpages.site import context
from ratingpages.site.context import Page, Place, Site
from ratingpages.site.frame import Frame
from ratingpages.site.hosting import sitemap
from ratingpages.site.settings import Settings
from ratingpages.text.language import language


@pytest.fixture(scope="module", params=[None, "https://example.org/a/"])
def site_and_frame(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("frame")
    return Site(Settings(folder, url=request.param), folder), Frame(lambda s: "".join(s.values()))


@given(
    path=st.sampled_from(["lists/a/players/卜凤波/", "lists/b/events/a&b/", "lists/a/x/"]),
    title=st.text(st.characters(codec="utf-8"), min_size=1),
    noindex=st.booleans(),
)
def test_the_shared_frame_gives_the_same_page_as_a_fresh_one(site_and_frame, path, title, noindex):
    site, frame = site_and_frame
    head = [tag("meta", name="x", content=title)]
    place = Place(site, language("zh"), path, head=head, noindex=noindex)
    page = Page(place, title, f"<{title}>", tag("h1", title))
    frame.write(page, bulk=True)
    assert (site.out / "zh" / path / "index.html").read_bytes().decode() == frame.render(page)


def test_a_long_build_tells_how_far_it_is(tmp_path, monkeypatch):
    told = []
    site = Site(Settings(tmp_path), tmp_path, told.append, _last_told=0)
    for second in range(1, 10):
        monkeypatch.setattr(context, "monotonic", lambda second=second: second)
        site.add(Page(Place(site, language("de"), f"{second}/"), "", "", tag("h1")), bulk=True)
    assert [news.values["pages"] for news in told] == [4, 8]


def test_a_sitemap_is_split_at_the_protocols_limit(tmp_path):
    addresses = {f"p/{number}/": ["en", "de"] for number in range(25_001)}
    sitemap.write(Site(Settings(tmp_path, url="https://x.test/"), tmp_path, addresses=addresses))

    def locations(name):
        return [item[0].text for item in ElementTree.parse(tmp_path / name).getroot()]

    parts = ["sitemap-1.xml", "sitemap-2.xml"]
    assert locations("sitemap.xml") == [f"https://x.test/{name}" for name in parts]
    assert [len(locations(name)) for name in parts] == [50_000, 2]
