"""Groups and their ratios to the reference group, as text and as page one's table."""

from evalreport.document.parts import demands, estimates
from evalreport.document.tables import Table
from evalreport.document.text import Message, Styled, Text, sentences
from evalreport.document.view import EvaluationView
from evalreport.results.fairness import Fairness, Group, Parity, gravest_first
from evalreport.results.model import ModelResult


def group(e: EvaluationView, found: Group) -> Message:
    cells = [_cell(e, column, value) for column, value in found.cells.items()]
    return e.say("fairness.group.cells", cells=cells)


def _cell(e: EvaluationView, column: str, value: str) -> Message:
    if not value:
        return e.say("fairness.group.blank", column=column)
    return e.say("fairness.group.cell", column=column, value=value)


def limit(e: EvaluationView) -> Message:
    assert e.result.fairness is not None
    lowest = e.result.fairness.min_ratio
    return e.say("fairness.limit", lowest=lowest, highest=round(1 / lowest, 3))


def nearer_limit(e: EvaluationView, found: Parity) -> float:
    """The one that rounding must not seem to reach."""
    assert e.result.fairness is not None
    lowest = e.result.fairness.min_ratio
    return lowest if (found.ratio.value or 0) < 1 else 1 / lowest


def ratio(e: EvaluationView, found: Parity) -> Text:
    return estimates.ranged(found.ratio, nearer_limit(e, found))


def why(e: EvaluationView, found: Parity) -> Message | None:
    return e.say(f"fairness.doubt.{found.doubt}") if found.doubt else None


def unlike_prevalences(e: EvaluationView, first: Parity) -> Message | None:
    """One pair of groups with clearly different shares of positives: that of `first`, if it is."""
    assert e.result.fairness is not None
    pairs = [
        (split.groups[value], split.groups[split.reference])
        for split in e.result.fairness.by.values()
        for value in split.unlike
    ]
    if not pairs:
        return None
    own, other = max(pairs, key=lambda pair: pair[0] == first.group)
    return e.say(
        "fairness.unlike",
        group=group(e, own),
        reference=group(e, other),
        own=own.prevalence,
        theirs=other.prevalence,
    )


def gravest_by_measure(e: EvaluationView, fairness: Fairness) -> list[Parity]:
    assert e.result.fairness is not None
    gravest = {found.measure: found for found in reversed(gravest_first(fairness))}
    return [gravest[name] for name in e.result.fairness.measures]


def table(e: EvaluationView, model: ModelResult, fairness: Fairness, at: float | None) -> Table:
    """For each measure, the group that fares least like its reference. `at` is the threshold."""
    rows = []
    for found in gravest_by_measure(e, fairness):
        values = [cell or e.say("slices.blank") for cell in found.reference.cells.values()]
        pair = e.say("fairness.over", group=group(e, found.group), values=values)
        asked = sentences(estimates.measure_name(e, found.measure), Styled("range", pair))
        rows.append(demands.row(asked, ratio(e, found), found.status, why(e, found)))
    head = e.say(
        "fairness.column.demand", model=model, limit=limit(e), at=at, has_threshold=at is not None
    )
    return demands.table(e, head, e.say("fairness.column.ratio"), rows)
