"""One evaluation of binary classifiers: all on the same rows, so that they can be compared."""

import numpy as np

from evalreport.analysis import classifier
from evalreport.analysis.advice import advise
from evalreport.analysis.caveats import caveats
from evalreport.datasets.examples import Examples
from evalreport.errors import InputError, Problem
from evalreport.metrics.ranking import Flags
from evalreport.models.predictions import Scores
from evalreport.results.shape import Conclusion, Dataset, Evaluation
from evalreport.spec.load import Job
from evalreport.spec.settings import Spec, TableSettings


def scored_rows(examples: Examples, scores: dict[str, Scores]) -> Flags:
    """The items that every model has scored."""
    rows: Flags = ~np.logical_or.reduce([np.isnan(s.values) for s in scores.values()])
    if not rows.any():
        cause = "no item has a score from every model."
        raise InputError(Problem(cause, "Check that the score columns are filled in."))
    if examples.weights is not None and not examples.weights[rows].any():
        remedy = "Name a column that gives some rows a weight above 0."
        raise InputError(Problem("every weight is 0.", remedy, key=("weight",)))
    return rows


def evaluate(spec: Spec, job: Job, examples: Examples, scores: dict[str, Scores]) -> Evaluation:
    rows = scored_rows(examples, scores)
    weights = None if examples.weights is None else examples.weights[rows]
    ranked = {
        n: classifier.rank(s, rows, examples.positive[rows], weights) for n, s in scores.items()
    }
    models = {n: classifier.assess(r, spec.models[n], job.settings) for n, r in ranked.items()}

    sweep = ranked[job.models[0]].sweep
    prevalence = sweep.positives / (sweep.positives + sweep.negatives)
    dataset = _describe(spec, job.dataset, examples, rows)
    if not sweep.has_both_classes:
        reason = "one_class"
    else:
        reason = "one_model" if len(models) == 1 else "differences_not_tested"
    return Evaluation(
        dataset=dataset,
        positives=sweep.positives,
        negatives=sweep.negatives,
        prevalence=prevalence,
        advice=advise(sweep.positives, sweep.negatives, job.settings.curve),
        conclusion=Conclusion(status="no_verdict", model=None, reason=reason),
        notes=caveats(dataset, prevalence, models, ranked),
        models=models,
    )


def _describe(spec: Spec, name: str, examples: Examples, rows: Flags) -> Dataset:
    settings, classes = spec.datasets[name], examples.classes
    table = settings if isinstance(settings, TableSettings) else None
    counted = rows if examples.weights is None else rows & (examples.weights > 0)
    return Dataset(
        name=name,
        type=settings.type,
        description=settings.description,
        synthetic=settings.synthetic,
        unit="image" if examples.pictures else "item",
        positive=classes.positive,
        negative=classes.negative,
        where=table.where if table else {},
        weight=table.weight if table else None,
        read=len(rows) + examples.filtered + examples.dropped + sum(classes.left_out.values()),
        filtered=examples.filtered,
        dropped=examples.dropped + int((~rows).sum()),
        left_out=classes.left_out,
        rows=int(rows.sum()),
        positive_rows=int((counted & examples.positive).sum()),
        negative_rows=int((counted & ~examples.positive).sum()),
    )
