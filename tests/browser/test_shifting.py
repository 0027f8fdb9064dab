"""Nothing moves on a page that arrives in pieces."""

import re
import time

import pytest

from tests.browser.serving import Handler, serve
from tests.browser.visiting import layout_shift

# Before these, the header, a table's columns and the footer do not have their final size yet.
CUTS = re.compile(rb'(?=<details class="languages"|<tbody|</nav><p)')


class InPieces(Handler):
    """Leaves the browser time to paint after each piece of a page."""

    disable_nagle_algorithm = True

    def copyfile(self, source, outputfile):
        first, *rest = CUTS.split(source.read()) if self.path.endswith("/") else [source.read()]
        outputfile.write(first)
        for piece in rest:
            time.sleep(1)
            outputfile.write(piece)


@pytest.mark.parametrize("path", ["pl/compare/", "de/compare/", "pl/licences/", "offline/"])
def test_a_page_that_arrives_in_pieces_does_not_shift(new_page, built_site, path):
    page = new_page(viewport={"width": 360, "height": 740})
    with serve(built_site, handler=InPieces) as url:
        page.goto(url + path)
        assert layout_shift(page) == 0
