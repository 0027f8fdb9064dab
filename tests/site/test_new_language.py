import re
import shutil
import subprocess
import sys

from tests.site.links import Document, broken_links
from tests.site.owner import build, copy_checkout, fill


def test_a_language_is_a_folder_of_messages_and_its_pages(tmp_path):
    """The manual's steps in a checkout, with Polish standing in for the translation."""
    environment = copy_checkout(tmp_path)
    for locales in (tmp_path / "src").rglob("locales"):
        shutil.copytree(locales / "pl", locales / "cs")
    about = tmp_path / "src/ratingpages/text/locales/cs/language.toml"
    about.write_bytes(about.read_bytes().replace(b'"pl"', b'"cs"'))
    for page in list((tmp_path / "docs").rglob("*.pl.md")):
        shutil.copy(page, page.with_name(page.name.replace(".pl.", ".cs.")))
    fill(tmp_path, {"ratingpages.toml": 'languages = ["en", "cs"]\nsystems = ["xiangqi"]'})
    manual = (tmp_path / "docs/manual/languages.md").read_text("utf-8")
    [(path, words)] = re.findall(r'```toml title="(.*?)"\n(.*?)```', manual, re.S)
    (about.parent / path).write_text(words, "utf-8")
    (tmp_path / "games.csv").write_text("Bílý;Černý;Výsledek\nJana;Petr;1-0", "utf-8")
    rate = [sys.executable, "-m", "ratingpages", "rate", "games.csv", "--system", "elo"]
    assert b"Jana" in subprocess.check_output(rate, cwd=tmp_path, env=environment)

    site = build(tmp_path, env=environment)
    assert Document(site / "cs/xiangqi/calculator/index.html").all("html", lang="cs")
    assert Document(site / "index.html").all("link", hreflang="cs", href="cs/")
    assert (site / "manual/languages/index.html").exists()
    assert broken_links(site) == []
