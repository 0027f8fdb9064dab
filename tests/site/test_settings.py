import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.site.settings import Settings, read_settings, read_url
from ratingpages.text.messages import InputError
from tests.site.owner import fill


def settings(folder, text):
    return read_settings(fill(folder, {"ratingpages.toml": text}))


def test_no_file_gives_the_defaults(tmp_path):
    assert read_settings(tmp_path) == Settings(tmp_path)


def test_every_setting_of_version_1(tmp_path):
    """Owners have stored such files, so this text never changes. A new setting gets a new test."""
    fill(tmp_path, {"art/Logo.PNG": "", "p.tgz": "", "dwz.csv": ""})
    text = """\ufeffname = " SK Müßig "\r
url = "https://Example.org/Wertung"
logo = "art/Logo.PNG"
colour = "#F0a"
languages = ["ZH", "de", "de"]
default_language = "de"
systems = ["DWZ", "fide"]
install_from = "git+https://example.org/r.git"
pyodide_archive = "p.tgz"
dwz_list = "dwz.csv"
"""
    assert settings(tmp_path, text) == Settings(
        tmp_path,
        name="SK Müßig",
        url="https://example.org/Wertung/",
        logo=tmp_path / "art/Logo.PNG",
        colour="#ff00aa",
        languages=("zh", "de"),
        default_language="de",
        systems=("dwz", "fide"),
        install_from="git+https://example.org/r.git",
        pyodide_archive=tmp_path / "p.tgz",
        dwz_list=tmp_path / "dwz.csv",
    )


@pytest.mark.parametrize(("languages", "default"), [('"pl", "en"', "en"), ('"pl", "de"', "pl")])
def test_the_default_language_is_english_or_else_the_first(tmp_path, languages, default):
    assert settings(tmp_path, f"languages = [{languages}]").default_language == default


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('color = "#123456"', "color: There is no such setting. Did you mean “colour”?"),
        ('xyz = "1"', "xyz: There is no such setting here. These are known: name, descr"),
        ("name = 5", "name: Write a text"),
        ('name = "a\\u0000"', "name: Write a text"),
        ('name = " "', "name: Write a text"),
        ('url = "example.org"', "url: “example.org” is not a site's address"),
        ('url = "https://example.org/?x"', "is not a site's address"),
        ('url = "https://[example/"', "is not a site's address"),
        ('colour = "red;}"', "colour: “red;}” is not a colour"),
        ('languages = "de"', "languages: Write a list"),
        ('systems = "fide"', "systems: Write a list"),
        ('systems = ["uscf"]', "systems: “uscf” is not known"),
        ('languages = ["de"]\ndefault_language = "pl"', "default_language: “pl” is not among"),
        ('languages = ["de"]\ndetail_languages = ["pl"]', "detail_languages: “pl” is not among"),
        ('logo = "missing.png"', "logo: There is no file “missing.png”"),
        ('logo = "logo.docx"', "logo: “logo.docx” cannot be the logo"),
        ("name = “Club”", "row 1: “name = “Club”” cannot be read as a setting"),
        ('name = "Müller"'.encode("cp1252"), "not in UTF-8"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, text, expected):
    with pytest.raises(InputError) as error:
        settings(tmp_path, text)
    assert "ratingpages.toml" in str(error.value)
    assert expected in str(error.value)


def test_all_wrong_settings_are_reported_at_once(tmp_path):
    with pytest.raises(InputError) as error:
        settings(tmp_path, 'name = 1\ncolour = "x"\nurl = ""')
    assert [problem.field for problem in error.value.problems] == ["name", "colour", "url"]


@given(st.text(st.characters(codec="utf-8", exclude_characters="?#\\\0")))
def test_an_address_is_settled_after_one_reading(path):
    url = read_url(f"https://example.org/{path}")
    assert url.isascii()
    assert url.endswith("/")
    assert not set(url) & set('"<> ')
    assert read_url(url) == url
