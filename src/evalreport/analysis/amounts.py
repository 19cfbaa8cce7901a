"""Each row's prices, from an evaluation's `costs` and the table's columns."""

from dataclasses import replace

import numpy as np
import polars as pl

from evalreport.data.classification import ClassificationData
from evalreport.data.tables.source import SourceTable
from evalreport.errors import InputError, Key, Problem, quote
from evalreport.spec.cost_settings import LARGEST_AMOUNT, Costs, FromColumn
from evalreport.stats.money import Ledger
from evalreport.stats.ranking import Flags, Floats
from evalreport.stats.sampling import SamplingDesign

_CURRENCY_SIGN = r"[\p{Sc}円]"


def read(examples: ClassificationData, costs: Costs, key: Key = ("costs",)) -> dict[str, Floats]:
    """A price is 0 on the rows that cannot incur it."""
    positive = examples.truth == 1
    incurring = {"miss": positive, "flag": np.ones_like(positive), "false_alarm": ~positive}
    return {
        name: _from_column(examples.sheet, price, incurring[name], (*key, name, "column"))
        if isinstance(price, FromColumn)
        else price * incurring[name].astype(np.float64)
        for name, price in costs.prices.items()
    }


def ledger(
    examples: ClassificationData, costs: Costs, kept: Flags, sample: SamplingDesign
) -> Ledger:
    prices = {name: amounts[kept] for name, amounts in read(examples, costs).items()}
    return Ledger(sample, prices["miss"], prices["flag"], prices["false_alarm"])


def _from_column(
    sheet: SourceTable | None, price: FromColumn, incurring: Flags, key: Key
) -> Floats:
    if sheet is None:
        cause = "amounts come from a column, and this dataset is not a table."
        raise InputError(Problem(cause, "Give the cost as a number.", key=key))
    name = quote(price.column)
    amounts = _without_sign(sheet, price.column, key).numbers(price.column, key, may_drop=False)
    # A loss is often recorded only where there was one.
    is_for_one_class = np.isnan(amounts[~incurring]).all()
    sheet.refuse(
        np.isnan(amounts) & (incurring | ~is_for_one_class),
        lambda row: f"this row has no amount in {name}",
        "Fill it in, with 0 if it costs nothing. Leaving it out would bias the saving.",
    )
    sheet.refuse(
        amounts < 0,
        lambda row: f"the amount {amounts[row]:g} in {name} is below 0",
        "A cost is 0 or more. Write a loss without its minus sign, and 0 for a refund.",
    )
    sheet.refuse(
        amounts > LARGEST_AMOUNT,
        lambda row: f"the amount {amounts[row]:g} in {name} is too large to be money",
        "Correct it, or name another column.",
    )
    return np.where(incurring, amounts * price.times, 0)


def _without_sign(sheet: SourceTable, column: str, key: Key) -> SourceTable:
    """A spreadsheet saves money as $29.85. Different signs stay, and are refused as no numbers."""
    cells = sheet.column(column, key)
    if cells.dtype != pl.String:
        return sheet
    signs = cells.str.extract(f"({_CURRENCY_SIGN})").drop_nulls()
    if not len(signs):
        return sheet
    bare = cells.str.replace(signs[0], "", literal=True)
    return replace(sheet, headers=[column], frame=bare.to_frame())
