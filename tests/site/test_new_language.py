import shutil

from tests.site.links import Document, broken_links
from tests.site.owner import build, copy_checkout, fill


def test_a_language_is_a_folder_of_messages_and_its_pages(tmp_path):
    """The manual's steps in a checkout, with Polish standing in for the translation."""
    environment = copy_checkout(tmp_path)
    locales = tmp_path / "src/ratingpages/text/locales"
    about = shutil.copytree(locales / "pl", locales / "cs") / "language.toml"
    about.write_bytes(about.read_bytes().replace(b'"pl"', b'"cs"'))
    for page in list((tmp_path / "docs").rglob("*.pl.md")):
        shutil.copy(page, page.with_name(page.name.replace(".pl.", ".cs.")))
    fill(tmp_path, {"ratingpages.toml": 'languages = ["en", "cs"]\nsystems = ["xiangqi"]'})

    site = build(tmp_path, env=environment)
    assert Document(site / "cs/xiangqi/calculator/index.html").all("html", lang="cs")
    assert Document(site / "index.html").all("link", hreflang="cs", href="cs/")
    assert (site / "manual/languages/index.html").exists()
    assert broken_links(site) == []
