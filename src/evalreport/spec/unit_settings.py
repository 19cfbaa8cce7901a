"""The keys that turn several rows into one verdict."""

from typing import Literal

from evalreport.spec.fields import Settings, Text, Texts
from evalreport.spec.look_settings import Word


class UnitNames(Settings):
    """What the sentences call the units."""

    items: Word | None = None
    """The units, in the plural: patients."""
    item: Word | None = None
    """One of them, if the plural is irregular."""
    counter: Word | None = None
    """Their Japanese counter, such as 名."""


class Aggregate(Settings):
    """One verdict for each patient, part or lot. It is positive if any of its rows is."""

    by: Text
    """The column that says which unit a row belongs to."""
    score: Literal["mean", "max", "min"] = "mean"
    """How a unit's score comes from those of its rows."""
    sum: Texts = []
    """Columns of amounts to add up over a unit's rows. In any other column they must agree."""
    names: UnitNames | None = None
    """What to call the units, if the dataset's `names` are for its rows."""
