"""Each sentence must be true of the numbers, the awkward ones included."""

import re

import pytest
from support import binormal, prose, scored

Y, GOOD = binormal(400, 0.1, 2)

SITUATIONS = {
    "perfect": (
        Y,
        Y * 0.8 + GOOD / 10,
        ["ranks every positive ahead", "no false alarms"],
        ["curve sinks"],
    ),
    "constant": (
        Y,
        [0.3] * 400,
        ["about as well as guessing", "the same score", "flags nothing"],
        [],
    ),
    "inverted": (Y, 1 - GOOD, ["may run the wrong way round"], []),
    "yes or no": (Y, (GOOD > 0.2) * 1, ["only two different scores"], []),
    "no positives": (
        [0] * 4,
        [0.1, 0.2, 0.6, 0.3],
        ["has no positive items", "1 false alarm ("],
        ["Read first"],
    ),
    "no negatives": ([1] * 3, [0.1, 0.7, 0.6], ["has only positive items"], ["Read first"]),
    "five rows": (
        [1, 0, 0, 1, 0],
        [0.9, 0.6, 0.2, 0.4, 0.1],
        ["only 2 positive items", "1 miss and 1 false alarm"],
        [],
    ),
    "not probabilities": (Y, GOOD * 40 - 3, ["No threshold is set"], ["flags scores of"]),
    "rare negatives": (1 - Y, 1 - GOOD, ["Read the ROC curve first", "as the positive class"], []),
}


@pytest.mark.parametrize(("y", "s", "said", "unsaid"), SITUATIONS.values(), ids=SITUATIONS)
def test_the_text_fits_the_situation(y, s, said, unsaid):
    text = prose(scored(y, s=s))
    assert [part for part in said if part not in text] == []
    assert [part for part in unsaid if part in text] == []
    assert re.findall(r"\b(?:None|nan|null|[a-z]+_[a-z]+|1 items)\b", text) == []


def test_a_chosen_curve_says_what_the_rule_would_pick():
    assert "usual rule would pick the PR curve" in prose(scored(Y, {"curve": "roc"}, s=GOOD))


def test_metrics_chooses_what_the_tables_show():
    assert "Matthews" in prose(scored(Y, s=GOOD))
    assert "Matthews" not in prose(scored(Y, s=GOOD) | {"metrics": ["recall"]})
