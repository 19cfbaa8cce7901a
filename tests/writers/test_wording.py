"""Each sentence must be true of the numbers, the awkward ones included."""

import pytest
from situations import FAIR, GOOD, MANY, TWIN, Y
from support import binormal, evaluate, prose, scored


def test_what_does_not_apply_is_not_said():
    assert "Read first" not in prose(scored([0] * 4, s=[0.1, 0.2, 0.6, 0.3]))
    assert "curve sinks" not in prose(scored(Y, s=Y * 0.8 + GOOD / 10))
    assert "flags scores of" not in prose(scored(Y, s=GOOD * 40 - 3))


def test_metrics_chooses_what_the_tables_show():
    assert "Matthews" in prose(scored(Y, s=GOOD))
    assert "Matthews" not in prose(scored(Y, s=GOOD) | {"metrics": ["recall"]})


def test_a_tie_says_how_large_the_gap_could_be():
    spec = scored(MANY, a=FAIR, b=TWIN)
    (gap,) = (c for c in evaluate(spec)["comparisons"] if c["metric"] == "average_precision")
    widest = max(abs(gap["difference"][end]) for end in ("low", "high"))
    assert f"is unlikely to be over {widest:#.2g}." in prose(spec)


def test_the_sections_quote_one_count_of_false_alarms_under_a_policy():
    spec = scored(Y, {"threshold": "best_f1"}, s=GOOD)
    model = evaluate(spec)["models"]["s"]
    plain = model["counts"]["fp"]
    assert plain != model["cross_fitted"]["counts"]["fp"]
    text = prose(spec)
    assert f"Here, s raises {plain:g} false alarms" in text
    assert f"with {plain:g} false alarms" in text


@pytest.mark.parametrize(
    ("seed", "in_use", "untrue"), [(3, 0.092, "rarer"), (22, 0.112, "commoner")]
)
def test_a_turn_that_cross_fitting_brings_is_not_put_down_to_the_mix(seed, in_use, untrue):
    y, s = binormal(400, 0.1, 2, seed=seed)
    assert (in_use > y.mean()) == (untrue == "rarer")
    evaluation = {"threshold": "best_f1", "production": {"prevalence": in_use, "volume": 1000}}
    assert f"where positives are {untrue}" not in prose(scored(y, evaluation, s=s))
