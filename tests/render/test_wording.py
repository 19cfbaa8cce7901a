"""Each sentence must be true of the numbers, the awkward ones included."""

import re

import pytest
from situations import GOOD, SITUATIONS, Y
from support import prose, scored

SLIPS = (
    r"\b(?:None|nan|null|inf|True|False\b(?! (?:alarm|positive))"
    r"|[a-z]+_[a-z]+|(?<![\d.,])1 (?:items|objects|false alarms))\b"
)


@pytest.mark.parametrize(("make", "said"), SITUATIONS.values(), ids=SITUATIONS)
def test_the_text_fits_the_situation(make, said):
    text = prose(make())
    assert [part for part in said if part not in text] == []
    assert re.findall(SLIPS, text.replace("True class", "")) == []


def test_what_does_not_apply_is_not_said():
    assert "Read first" not in prose(scored([0] * 4, s=[0.1, 0.2, 0.6, 0.3]))
    assert "curve sinks" not in prose(scored(Y, s=Y * 0.8 + GOOD / 10))
    assert "flags scores of" not in prose(scored(Y, s=GOOD * 40 - 3))


def test_metrics_chooses_what_the_tables_show():
    assert "Matthews" in prose(scored(Y, s=GOOD))
    assert "Matthews" not in prose(scored(Y, s=GOOD) | {"metrics": ["recall"]})
