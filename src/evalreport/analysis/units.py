"""One verdict for each patient, part or lot: its score, and the account of its rows."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Literal

import numpy as np
import polars as pl

from evalreport.analysis.evaluation_input import EvaluationInput
from evalreport.data import Truth
from evalreport.data.classification import ClassificationData, Units
from evalreport.data.tables import units
from evalreport.errors import InputError, Problem, quote
from evalreport.models.predictions import Predictions, Scores
from evalreport.results.evaluation import Dataset, Note
from evalreport.results.inclusion import Aggregation
from evalreport.results.model import ModelResult
from evalreport.spec.load import Job
from evalreport.spec.unit_settings import Aggregate
from evalreport.stats import unit_sizes
from evalreport.stats.ranking import Floats, Indices

_DIGITS = 13
"""A mean is rounded to these, so that the order of the rows cannot move it past a threshold."""
_TELLING_AUC = 0.55
"""A convention: from here on, the number of a unit's rows says enough of its class to matter."""


def datasets(job: Job, read: Mapping[str, Truth]) -> dict[str, Truth]:
    """The job's datasets as it evaluates them."""
    own = [name for name in job.datasets if name in read]
    return {name: _truth(read[name], job.settings.aggregate) for name in own}


def combined(
    given: EvaluationInput[Truth, Predictions], settings: Aggregate | None
) -> EvaluationInput[Truth, Predictions]:
    """A row that one model did not score is left out for all, but its label still counts."""
    truth = _truth(given.truth, settings)
    if not isinstance(truth, ClassificationData) or truth.units is None:
        return given
    scores = {name: s for name, s in given.predictions.items() if isinstance(s, Scores)}
    _refuse_opposite_directions(scores, truth.units.settings)
    unscored = np.logical_or.reduce([s.missing for s in scores.values()])[truth.units.has_unit]
    of_rows = {name: s.values[truth.units.has_unit] for name, s in scores.items()}
    own = replace(truth.units, is_scored=~unscored, scores=of_rows)
    return EvaluationInput(
        replace(truth, units=own), {name: _scores(s, own) for name, s in scores.items()}
    )


def _truth(truth: Truth, settings: Aggregate | None) -> Truth:
    """Other kinds of data stay as they are, for their task to refuse the key."""
    if settings and isinstance(truth, ClassificationData) and not truth.classes.names:
        return units.gathered(truth, settings)
    return truth


def _refuse_opposite_directions(scores: Mapping[str, Scores], settings: Aggregate) -> None:
    by_sign = {own.sign: name for name, own in scores.items()}
    if len(by_sign) > 1 and settings.score != "mean":
        cause = (
            f"high scores mean positive for {quote(by_sign[1])} and negative for "
            f"{quote(by_sign[-1])}, so {quote(settings.score)} would hold them to opposite rules."
        )
        remedy = "Use 'mean', or save both models' scores in the same direction."
        raise InputError(Problem(cause, remedy, key=("aggregate", "score")))


def _scores(scores: Scores, own: Units) -> Scores:
    values = _summed_up(scores.values, own, own.settings.score)
    if not scores.has_scores:
        values = np.where(np.isnan(values), np.nan, values >= 0.5)
    abstained = None
    if scores.abstained is not None:
        abstained = _summed_up(scores.abstained.astype(np.float64), own, "min") == 1
    return replace(scores, values=values, abstained=abstained)


def _summed_up(values: Floats, own: Units, rule: str) -> Floats:
    """NaN for a unit that has no scored row."""
    known = np.where(own.is_scored, values[own.has_unit], np.nan)
    rows = pl.DataFrame({"unit": own.of_row, "score": known}, nan_to_null=True)
    score = pl.col("score")
    mean = score.sort().mean().round_sig_figs(_DIGITS)
    found = rows.group_by("unit").agg(min=score.min(), max=score.max(), mean=mean).sort("unit")
    return found.select(pl.col(rule).clip("min", "max")).to_series().to_numpy()


def described(dataset: Dataset, truth: ClassificationData, scores: Mapping[str, Scores]) -> Dataset:
    """`dataset` has counted the units. What was read and set aside is to be counted in rows."""
    if (own := truth.units) is None:
        return dataset
    sizes = np.bincount(own.of_row[own.is_scored], minlength=len(truth))
    is_judged, labels = sizes > 0, own.rows.truth
    positive_rows = np.bincount(own.of_row, labels)
    is_mixed = (positive_rows > 0) & (positive_rows < np.bincount(own.of_row))
    unscored = np.bincount(labels, ~own.is_scored) / np.maximum(np.bincount(labels), 1)
    flagged_by = _flagged_by(own.settings, next(iter(scores.values())))
    aggregate = Aggregation(
        by=own.settings.by,
        score=own.settings.score,
        flagged_by=flagged_by,
        sum=own.settings.sum,
        rows=int(sizes.sum()),
        fewest=int(sizes[is_judged].min()),
        most=int(sizes.max()),
        mixed=int(is_mixed[is_judged].sum()),
        auc_by_chance=_by_chance(truth, sizes, scores, flagged_by),
    )
    return dataset.model_copy(
        update={
            "unit": "unit",
            "read": dataset.read - len(truth) + len(own.of_row),
            "dropped": truth.dropped + len(own.of_row) - aggregate.rows,
            "unscored_share": float(unscored.max()),
            "group": None if truth.groups is None else dataset.group,
            "aggregate": aggregate,
        }
    )


def _flagged_by(settings: Aggregate, scores: Scores) -> Literal["mean", "any", "all"]:
    if settings.score == "mean":
        return "mean"
    takes_the_most_suspect = (settings.score == "max") != scores.lower_is_positive
    return "any" if takes_the_most_suspect else "all"


def _by_chance(
    truth: ClassificationData, sizes: Indices, scores: Mapping[str, Scores], rule: str
) -> dict[str, float]:
    assert truth.units is not None
    kept = sizes > 0
    weights = None if truth.weights is None else truth.weights[kept]
    return {
        name: unit_sizes.auc_by_chance(
            own.sign * truth.units.scores[name][truth.units.is_scored],
            sizes[kept],
            truth.truth[kept] == 1,
            weights,
            rule,
            is_vote=not own.has_scores,
        )
        for name, own in scores.items()
    }


def _helped_by_size(dataset: Dataset) -> dict[str, float]:
    areas = dataset.aggregate.auc_by_chance if dataset.aggregate else {}
    return {name: area for name, area in areas.items() if area >= _TELLING_AUC}


def owes_all_to_size(model: ModelResult, dataset: Dataset) -> bool:
    """Its scores would do as well if shuffled. For yes or no, the area is balanced accuracy."""
    by_chance = _helped_by_size(dataset).get(model.name)
    ends = model.metrics["roc_auc" if model.has_scores else "balanced_accuracy"].ends
    return by_chance is not None and ends is not None and ends[0] <= by_chance


def notes(dataset: Dataset) -> Iterator[Note]:
    if own := dataset.aggregate:
        yield Note(code="aggregated", params={"column": own.by, "count": dataset.rows})
    if helped := _helped_by_size(dataset):
        most = max(helped, key=helped.__getitem__)
        yield Note(code="size_tells", params={"model": most, "area": helped[most]})
