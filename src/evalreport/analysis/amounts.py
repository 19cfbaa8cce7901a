"""Each row's prices, from an evaluation's `costs` and the table's columns."""

from dataclasses import replace

import numpy as np

from evalreport.data.classification import ClassificationData
from evalreport.data.tables import written_amounts
from evalreport.data.tables.source import SourceTable, folded
from evalreport.data.tables.units import UnitTable
from evalreport.errors import InputError, Key, Problem, quote
from evalreport.spec.cost_settings import LARGEST_AMOUNT, Costs, FromColumn
from evalreport.spec.settings import EvaluationSettings
from evalreport.stats.money import Ledger
from evalreport.stats.ranking import Flags, Floats
from evalreport.stats.sampling import SamplingDesign

_FILL_IN = "Write a number such as 1234.5, or 0 if it costs nothing."


def ledger(
    examples: ClassificationData, settings: EvaluationSettings, kept: Flags, sample: SamplingDesign
) -> Ledger:
    assert settings.costs is not None
    miss, flag, false_alarm = (prices[kept] for prices in read(examples, settings.costs))
    prevalence = settings.prevalence_in_use if all(sample.units) else None
    return Ledger(sample, miss, flag, false_alarm, prevalence)


def read(examples: ClassificationData, costs: Costs, key: Key = ("costs",)) -> list[Floats]:
    """Of a miss, a flag and a false alarm. A price is 0 on the rows that cannot incur it."""
    found = []
    for name, price in costs.prices.items():
        amounts: Floats | float
        if isinstance(price, FromColumn):
            # `times` may be a rate of exchange.
            currency = costs.currency if price.times == 1 else None
            own = _of_items(examples, name, price.column, currency, (*key, name, "column"))
            amounts = price.times * own
        else:
            amounts = price
        found.append(np.where(_incurring(examples, name), amounts, 0.0))
    return found


def _incurring(examples: ClassificationData, price: str) -> Flags:
    positive: Flags = examples.truth == 1
    return {"miss": positive, "flag": np.ones_like(positive), "false_alarm": ~positive}[price]


def _of_items(
    examples: ClassificationData, price: str, column: str, currency: str | None, key: Key
) -> Floats:
    sheet = examples.sheet
    if sheet is None:
        cause = "amounts come from a column, and this dataset is not a table."
        raise InputError(Problem(cause, "Give the cost as a number.", key=key))
    if not isinstance(sheet, UnitTable):
        sheet = written_amounts.bare(sheet, column, key, currency)
        return _checked(sheet, column, _incurring(examples, price), key)
    rows = written_amounts.bare(sheet.rows, column, key, currency)
    if folded(column) not in map(folded, sheet.settings.sum):
        units = replace(sheet, rows=rows, decimal=rows.decimal)
        return _checked(units, column, _incurring(examples, price), key)
    assert examples.units is not None
    # Missing an account loses its fraudulent payments, and not its sound ones.
    incurring = _incurring(examples.units.rows, price)
    amounts = np.where(incurring, _checked(rows, column, incurring, key), 0)
    return np.asarray(np.bincount(sheet.of_row, amounts)[sheet.present], np.float64)


def _checked(sheet: SourceTable, column: str, incurring: Flags, key: Key) -> Floats:
    """A row that cannot incur the price may be blank, as losses are recorded only if suffered."""
    amounts, name = sheet.numbers(column, key, _FILL_IN), quote(column)
    is_for_one_class = not np.nan_to_num(amounts[~incurring]).any()
    sheet.refuse(
        np.isnan(amounts) & (incurring | (not is_for_one_class)),
        lambda row: f"this row has no amount in {name}",
        f"{_FILL_IN} Leaving the row out would bias the saving.",
    )
    sheet.refuse(
        amounts < 0,
        lambda row: f"the amount {amounts[row]:.15g} in {name} is below 0",
        "A cost is 0 or more. Write a loss without its minus sign, and 0 for a refund.",
    )
    sheet.refuse(
        amounts > LARGEST_AMOUNT,
        lambda row: f"the amount {amounts[row]:g} in {name} is too large to be money",
        "Correct it, or name another column.",
    )
    if incurring.any() and not np.nan_to_num(amounts[incurring]).any():
        cause = f"{name} is 0 on every row that could bring this cost."
        raise InputError(Problem(cause, "Name another column, or give a number.", key=key))
    return np.nan_to_num(amounts)
