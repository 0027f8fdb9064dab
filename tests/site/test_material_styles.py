"""Of Material's stylesheet, a site leaves out only what none of its pages can show."""

import re

from ratingpages.site.assets import asset_source


def test_each_of_materials_classes_on_a_page_keeps_its_rules(built_site):
    pages = (path.read_text("utf-8") for path in built_site.rglob("*.html"))
    classes = {names for page in pages for names in re.findall(r'class="([^"]*)"', page)}
    used = {name for names in classes for name in names.split() if name.startswith("md-")}
    styled = set(re.findall(r"\.(md-[\w-]+)", asset_source("base.css")))
    assert "md-typeset" in used
    assert used <= styled
    assert "md-sidebar" not in styled
