"""The key `costs`: what each outcome costs in money."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, Discriminator, Field, Tag, model_validator

from evalreport.spec.fields import Settings, Text

LARGEST_AMOUNT = 10**15


class FromColumn(Settings):
    """A cost that differs from row to row."""

    column: Text
    """The column of the dataset that holds each row's amount."""
    times: Annotated[float, Field(gt=0, le=LARGEST_AMOUNT)] = 1
    """What to multiply the amount by."""


def _kind_of_price(value: Any) -> str:
    return "<column>" if isinstance(value, dict | FromColumn) else "<number>"


def _currency(text: str) -> str:
    from babel.numbers import is_currency

    if not is_currency(text.upper()):
        raise ValueError("give the currency's three-letter code, such as USD, EUR or JPY")
    return text.upper()


Price = Annotated[
    Annotated[float, Field(ge=0, le=LARGEST_AMOUNT), Tag("<number>")]
    | Annotated[FromColumn, Tag("<column>")],
    Discriminator(_kind_of_price),
]


class Costs(Settings):
    """What each outcome costs. Each is a number, or a column times a number."""

    currency: Annotated[str, AfterValidator(_currency)] | None = None
    """A three-letter code, such as USD or JPY. Without it, amounts print as plain numbers."""
    miss: Price
    """What is lost on a positive that is not flagged, and that flagging it would have saved."""
    flag: Price = 0
    """Paid for every flag, right or wrong."""
    false_alarm: Price = 0
    """Paid on top for a wrong flag."""

    @property
    def prices(self) -> dict[str, float | FromColumn]:
        return {"miss": self.miss, "flag": self.flag, "false_alarm": self.false_alarm}

    @property
    def columns(self) -> list[str]:
        return [price.column for price in self.prices.values() if isinstance(price, FromColumn)]

    @model_validator(mode="after")
    def _has_two_sides(self) -> Self:
        if not self.miss:
            raise ValueError("give 'miss' a cost above 0, or no model could save anything")
        if not (self.flag or self.false_alarm):
            raise ValueError(
                "give 'flag' or 'false_alarm' a cost above 0, or flagging everything would be free"
            )
        return self
