"""The decimals that the figures in a column share."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evalreport.document.parts import estimates
from evalreport.document.tables import Row, Table, number
from evalreport.document.text import Number, Quantity
from evalreport.results.numbers import Metric, Unit
from evalreport.writers.text import columns
from evalreport.writers.text.numbers import Numbers
from evalreport.writers.text.wording import Wording


class OnlyNumbers:
    language, numbers = "en", Numbers("en")


def printed(*figures):
    (table,) = columns.evened([Table([], [[Row([number(figure)]) for figure in figures]])])
    wording = Wording(OnlyNumbers(), {})
    return [wording.plain(row.cells[0].content) for row in table.bodies[0]]


def share(value, reach, goal=None):
    return estimates.value(Metric(value=value, low=value - reach, high=value + reach), goal)


IN_DOLLARS = estimates.value(Metric(value=3, low=2.5, high=3.5, unit=Unit(name="USD")))


@pytest.mark.parametrize(
    ("figures", "expected"),
    [
        ([share(0.9331, 0.011), share(0.954, 0.008)], "0.933 0.954"),
        ([share(0.5781, 0.05), share(0.886, 0.05), Number(0.01, "measure")], "0.58 0.89 0.01"),
        ([share(0.9, 0.05), share(0.0036, 0.0015)], "0.900 0.004"),
        ([share(0.9, 0.05), share(0.8, 0.05), Number(0.9996, "measure")], "0.9000 0.8000 0.9996"),
        ([share(0.7, 0.05), share(0.9, 0.05), share(0.8497, 0.05, 0.85)], "0.7000 0.9000 0.8497"),
        ([share(0.9, 0.005), share(24.4, 9), Number(1200, "amount")], "0.900 24 1,200"),
        ([Number(0.085, "percent"), Number(0.07, "percent")], "8.5% 7.0%"),
        ([share(0.9, 0.005), Quantity(2.5, Unit(name="USD")), IN_DOLLARS], "0.900 $2.50 $3.00"),
    ],
)
def test_a_column_takes_the_decimals_that_its_figures_need(figures, expected):
    assert printed(*figures) == expected.split()


@given(st.lists(st.tuples(st.floats(1e-5, 1 - 1e-5), st.floats(1e-4, 0.2)), min_size=1, max_size=6))
def test_no_share_is_rounded_to_all_or_nothing_or_out_of_its_range(drawn):
    texts = printed(*(share(value, reach) for value, reach in drawn))
    assert len({len(text) for text in texts}) == 1
    for text, (value, reach) in zip(texts, drawn, strict=True):
        assert 0 < float(text) < 1
        assert abs(float(text) - value) <= reach


def test_a_limit_near_its_target_takes_more_digits_by_itself():
    near = Metric(value=0.69, low=0.654, high=0.723)
    assert printed(share(0.74, 0.035, 0.65), estimates.value(near, 0.65)) == ["0.74", "0.69"]
    (table,) = columns.evened([Table([], [[Row([number(estimates.ranged(near, 0.65))])]])])
    _, aside = table.bodies[0][0].cells[0].content.parts
    ends = aside.text.arguments["text"].arguments["ends"]
    assert list(map(Wording(OnlyNumbers(), {}).plain, ends)) == ["0.654", "0.723"]


def test_tables_that_line_up_share_their_decimals():
    figures = share(0.902, 0.03), share(0.0075, 0.002)
    first, _ = columns.evened([Table([], [[Row([number(f)])]], "pairs") for f in figures])
    assert Wording(OnlyNumbers(), {}).plain(first.bodies[0][0].cells[0].content) == "0.902"


def test_models_side_by_side_have_the_same_decimals():
    row = Row([number(share(0.0027, 0.0009)), number(share(0.592, 0.05))])
    (table,) = columns.evened([Table([], [[row]], is_read_across=True)])
    wording = Wording(OnlyNumbers(), {})
    assert [wording.plain(c.content) for c in table.bodies[0][0].cells] == ["0.0027", "0.5920"]
