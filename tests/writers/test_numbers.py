import pytest

from evalreport.results.numbers import Metric, Unit
from evalreport.writers.text.numbers import Numbers


@pytest.mark.parametrize(
    ("kind", "value", "printed"),
    [
        ("measure", 0.625, "0.63"),
        ("measure", 0.9996, "0.9996"),
        ("measure", 1 - 1e-15, "1.00"),
        ("measure", 0.00266, "0.0027"),
        ("measure", -0.5, "−0.50"),
        ("percent", 0.999, "99.9%"),
        ("percent", 0.00004, "0.004%"),
        ("percent", 0.07, "7%"),
        ("amount", 10894, "10,894"),
        ("amount", 3.25, "3.25"),
        ("exact", 0.750000000004, "0.750000000004"),
    ],
)
def test_rounding_never_turns_nearly_all_into_all(kind, value, printed):
    assert getattr(Numbers("en"), kind)(value) == printed


def test_a_share_just_past_the_rules_line_does_not_print_on_it():
    assert Numbers("en").share(0.2004, 0.2) == "20.04%"


@pytest.mark.parametrize(
    ("value", "unit", "goal", "shown"),
    [
        (93.1624, "USD", None, "$93.16"),
        (3093.1624, "JPY", None, "¥3,093"),
        (0.031624, "USD", None, "$0.0316"),
        (93.1624, "USD", 93.16, "$93.162"),
        (93.1624, "kg", None, "93.1624\xa0kg"),
    ],
)
def test_money_has_no_fractions_of_a_cent_unless_they_matter(value, unit, goal, shown):
    metric = Metric(value=value, low=value - 2e-4, high=value + 2e-4, unit=Unit(name=unit))
    assert Numbers("en").estimate(metric, goal) == shown


def test_billions_of_items_give_four_decimals_unless_the_rate_is_tiny():
    usual, tiny = (Metric(value=v, low=v - 2e-6, high=v + 2e-6) for v in (0.8425314, 0.0001234))
    assert [Numbers("en").estimate(own) for own in (usual, tiny)] == ["0.8425", "0.000123"]


def test_two_estimates_in_one_sentence_have_the_same_decimals():
    a, b = Metric(value=0.8426, low=0.833, high=0.852), Metric(value=0.836, low=0.825, high=0.847)
    beside = Numbers("en").estimate_beside
    assert (beside(a, b), beside(b, a)) == ("0.843", "0.836")
