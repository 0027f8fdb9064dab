"""The reference tables and their downloads, against the official figures."""

import csv
import json
import re

import pytest

from tests.rules.figures import table

DOWNLOADS = {
    "fide/table/pd": ["d_min", "d_max", "pd_higher", "pd_lower"],
    "fide/table/dp": ["p", "dp"],
    "dwz/table/expected": ["difference", "expected_higher", "expected_lower"],
    "dwz/table/k0": ["index_min", "index_max", "k0_young", "k0_adult", "k0_other"],
    "xiangqi/table/expected": [
        "difference",
        "expected_higher",
        "expected_lower",
        "odds_lower",
        "odds_higher",
    ],
}


def rows(site, path):
    page = (site / path / "index.html").read_text(encoding="utf-8")
    found = re.findall(r'<tr id="(\w+)"[^>]*><th scope="row"><a href="#\1">(.*?)</tr>', page)
    cells = {name: re.sub(r"(<[^>]+>)+", "|", row).strip("|").split("|") for name, row in found}
    assert len(cells) == len(found)
    return cells


def records(site, path):
    return json.loads((site / f"{path}.json").read_text(encoding="utf-8"))


def numbers(row):
    return {name: float(cell.replace(",", ".")) if cell else None for name, cell in row.items()}


@pytest.mark.parametrize(
    ("path", "mark"), [("fide/table", "."), ("de/fide/table", ","), ("embed/fide/table", ".")]
)
def test_the_fide_page_prints_every_official_row(built_site, path, mark):
    shown = rows(built_site, path)
    for row in table("fide_d_to_pd"):
        band, *sides = shown.pop(f"d{row['d_min']}")
        assert re.findall(r"\d+", band) == [end for end in (row["d_min"], row["d_max"]) if end]
        assert sides == [row[side].replace(".", mark) for side in ("pd_higher", "pd_lower")]
    for row in table("fide_p_to_dp"):
        cells = [row["p"].replace(".", mark), row["dp"].replace("-", "−")]
        assert shown.pop(f"p{int(row['p'].replace('.', ''))}") == cells
    assert shown == {}


def test_the_xiangqi_page_prints_the_customary_table_with_the_odds(built_site):
    shown = rows(built_site, "zh/xiangqi/table")
    assert [cells[:2] for cells in shown.values()] == [
        list(row.values()) for row in table("xiangqi_expectancy")
    ]
    assert [shown[name][3] for name in ("d0", "d80", "d150")] == ["五五开", "四六开", "三七开"]


def test_the_dwz_page_prints_the_published_values(built_site):
    shown = rows(built_site, "dwz/table")
    assert shown["d100"] == ["100", "0.638", "0.362"]
    assert shown["d650"] == ["650", "0.989", "0.011"]
    assert shown["i3"] == ["3", "48", "44", "41"]
    assert shown["i11"] == ["11+", "32", "28", "25"]


@pytest.mark.parametrize(("name", "figures"), [("pd", "fide_d_to_pd"), ("dp", "fide_p_to_dp")])
def test_the_fide_downloads_hold_the_official_figures(built_site, name, figures):
    assert records(built_site, f"fide/table/{name}") == [numbers(row) for row in table(figures)]


@pytest.mark.parametrize(("prefix", "separator"), [("", ","), ("pl/", ";"), ("zh/", ",")])
@pytest.mark.parametrize(("path", "fields"), DOWNLOADS.items())
def test_csv_and_json_agree_in_every_language(built_site, path, fields, prefix, separator):
    lines = (built_site / f"{prefix}{path}.csv").read_text(encoding="utf-8-sig").splitlines()
    reader = csv.DictReader(lines, delimiter=separator)
    assert reader.fieldnames == fields
    assert [numbers(row) for row in reader] == records(built_site, path)
    assert records(built_site, prefix + path) == records(built_site, path)
