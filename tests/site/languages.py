"""Languages for tests: a little real Czech, and made-up ones whose words show where they stand."""

import json
import re
from html.parser import HTMLParser

from ratingpages.site.languages.wanted import english, message_keys
from ratingpages.text.own_languages import is_data, message_of

CZECH = """\ufeff# Přeložila Jana.\r
nav.lists = "Žebříčky"\r
form.clear = "Vymazat"\r
form.label.rating = "Vaše Elo"\r
calc.outlook.so_far.one = "Zbývá jedna partie."\r
calc.outlook.so_far.few = "Zbývají {count} partie."\r
calc.outlook.so_far.many = "Zbývá {count} partie."\r
calc.outlook.so_far.other = "Zbývá {count} partií."\r
[lists.count.games]\r
one = "{count} hodnocená partie"\r
few = "{count} hodnocené partie"\r
many = "{count} hodnocené partie"\r
other = "{count} hodnocených partií"\r
"""
MARKUP = ' <x-y z="1">&amp; *č* [č](č.md) {{{{ č }}}}'
MARKS = re.compile(r"[\u206a-\u206c]|\\u206[a-c]|%E2%81%A[A-C]")


def made_up(code, step=1, ending=""):
    """A file with every `step`-th message, in which each word is "čč"."""
    keys = message_keys(code)
    chosen = set(list(dict.fromkeys(map(message_of, keys)))[::step])
    lines = []
    for key in (own for own in keys if message_of(own) in chosen and not is_data(own)):
        other = english(key if message_of(key) == key else f"{message_of(key)}.other")
        text = re.sub(r"\{\w+\}|([^\W\d_]+)", lambda word: "čč" if word[1] else word[0], other)
        lines.append(f"{json.dumps(key)} = {json.dumps(text + ending)}")
    return "\n".join(lines)


class Texts(HTMLParser):
    """Each text of a page, with the language that holds where it stands."""

    def __init__(self, html):
        super().__init__()
        self.open, self.found, self.tags = [], [], set()
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        if tag not in ("meta", "link", "input", "img", "br", "base"):
            self.open.append((tag, dict(attrs).get("lang") or self.open[-1][1]))

    def handle_endtag(self, tag):
        while any(name == tag for name, _ in self.open) and self.open.pop()[0] != tag:
            pass

    def handle_data(self, data):
        if data.strip():
            self.found.append((data.strip(), self.open[-1][1]))

    def words(self, lang):
        texts = (text for text, own in self.found if own == lang)
        return {word for text in texts for word in re.findall(r"[^\W\d_]+", text)}
