"""What a build writes holds no pattern that Safari 15 would refuse."""

from ratingpages.render.html import tag
from tests.oldest_browser import new_patterns_in_site


def test_the_site_has_no_pattern_that_is_too_new(built_site):
    assert list(new_patterns_in_site(built_site)) == []


def test_a_pattern_is_found_wherever_a_script_could_read_it(tmp_path):
    files = {
        "attribute.html": tag("input", pattern="(?<!0)[0-9]+"),
        "data.json": r'{"name": "(?\u003c=a)b"}',
        "inline.html": '<script type="application/json">["(?i:gm)"]</script>',
        "prose.html": tag("p", "Safari 15 lacks ", tag("code", "(?<!a)")),
        "script.js": "new RegExp(`(?<![a-z])${word}`);",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert list(new_patterns_in_site(tmp_path)) == [
        "attribute.html: (?<!",
        "data.json: (?<=",
        "inline.html: (?i:",
        "script.js: (?<!",
    ]
