import json

from hypothesis import given, settings
from hypothesis import strategies as st

from ratingpages.forecast.columns import as_json, pack, unpack

COLUMNS = [
    st.floats(allow_nan=False, allow_infinity=False),
    st.sampled_from([1, 1.0, True, None, 0, 0.0, False]),
    st.sampled_from(["a rather long text", [None], {"peak": 2100}, {}]),
    st.integers(0, 5) | st.text(max_size=3),
]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(*COLUMNS), max_size=30), st.integers(1, 8))
def test_records_come_back_with_every_digit_and_type(rows, repeats):
    records = [dict(zip("abcd", row, strict=True)) for row in rows for _ in range(repeats)]
    assert as_json(list(unpack(json.loads(as_json(pack(records)))))) == as_json(records)


def test_what_repeats_is_written_once():
    records = [{"day": "2026-05-01", "club": ["Knights", "Bishops"][at % 2]} for at in range(6)]
    assert json.loads(as_json(pack(records))) == {
        "day": {"runs": [["2026-05-01", 6]]},
        "club": {"values": ["Knights", "Bishops"], "at": [0, 1, 0, 1, 0, 1]},
    }
