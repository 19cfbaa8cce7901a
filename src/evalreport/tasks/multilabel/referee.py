"""Two models compared as binary ones are, on all labels together, and then on the average label."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from evalreport.analysis import comparison
from evalreport.analysis.each_class import Ranked
from evalreport.analysis.verdict import head_to_head
from evalreport.analysis.verdict.at_threshold import ThresholdReferee
from evalreport.analysis.verdict.entrant import Entrant
from evalreport.analysis.verdict.head_to_head import Gap
from evalreport.measures import MEASURES
from evalreport.results.model import ModelResult
from evalreport.results.verdict import HeadToHead, Move
from evalreport.stats import paired, small_classes
from evalreport.stats.confusion_stats import Estimates
from evalreport.stats.intervals import Estimate
from evalreport.stats.ranking import Indices
from evalreport.stats.significance import LEVEL
from evalreport.tasks.multilabel.decided import Decided


@dataclass(frozen=True)
class Differences:
    """One model's means less another's, paired by item."""

    models: Mapping[str, ModelResult]
    ranked: Mapping[str, Ranked]
    decided: Mapping[str, tuple[Decided | None, Decided | None]]
    """At each model's threshold, and cross-fitted if a policy picked that on the same items."""
    support: Indices

    def on(self, a: str, b: str, name: str) -> Estimate | None:
        if MEASURES[name].needs != "threshold":
            areas = {model: self.ranked[model].areas for model in (a, b)}
            return comparison.on_measure(self.models, areas, a, b, name)
        (first, first_held), (second, second_held) = self.decided[a], self.decided[b]
        plain = self.between(first, second, name)
        if not (plain and (first_held or second_held)):
            return plain
        cross_fitted = self.between(first_held or first, second_held or second, name)
        return plain.covering(cross_fitted) if cross_fitted else plain

    def between(self, a: Decided | None, b: Decided | None, name: str) -> Estimate | None:
        if not (a and b and (first := a.linear(name)) and (second := b.linear(name))):
            return None
        gap = paired.difference(first, second)
        luck = 0 if MEASURES[name].is_of_the_whole else self._luck(a.by_label, b.by_label, name)
        return comparison.as_estimate((gap.value, math.hypot(gap.se or 0, luck)))

    def _luck(self, a: list[Estimates], b: list[Estimates], name: str) -> float:
        gaps, sizes = [], []
        for own, theirs, size in zip(a, b, self.support.tolist(), strict=True):
            if size and (first := own[name]) and (second := theirs[name]):
                gaps.append(second.value - first.value)
                sizes.append(size)
        return small_classes.luck(gaps, sizes)


@dataclass(frozen=True)
class LabelReferee:
    """The Referee of models that give several labels. Common labels must not win it alone."""

    entrants: Mapping[str, Entrant]
    differences: Differences
    area: str
    untuned: Callable[[str], tuple[Decided | None, Decided | None]]
    """A model's decisions if its policy had picked the thresholds on the test items."""

    @property
    def _pooled(self) -> ThresholdReferee:
        return ThresholdReferee(self.entrants, self.area, self.differences.on)

    def difference(self, a: str, b: str, measure: str) -> Estimate | None:
        return self.differences.on(a, b, measure)

    def move(self, name: str, rival: str) -> Move | None:
        return self._pooled.move(name, rival)

    def compare(self, a: str, b: str) -> HeadToHead:
        pair = self._pooled.compare(a, b)
        if "f1" in pair.differences:
            pair = self._on_the_f1_that_was_sought(pair)
        if pair.winner and any(gap.p < LEVEL for gap in self._against_the_winner(pair)):
            unwon = {"outcome": "split", "winner": None, "move": None, "p": 1.0}
            return pair.model_copy(update=unwon)
        if pair.outcome == "equivalent" and not self._are_alike_by_label(a, b):
            return pair.model_copy(update={"outcome": "open"})
        return pair

    def _gap(self, a: str, b: str, name: str, found: Estimate | None = None) -> Gap | None:
        first, second = self.entrants[a].model, self.entrants[b].model
        return head_to_head.gap_on(name, first, second, found or self.difference(a, b, name))

    def _on_the_f1_that_was_sought(self, pair: HeadToHead) -> HeadToHead:
        """One threshold is set for the best pooled score, and one for each label for the mean."""
        a, b = pair.a, pair.b
        if not all(self.entrants[name].model.threshold.by_class for name in (a, b)):
            renamed = {"pooled_f1" if n == "f1" else n: d for n, d in pair.differences.items()}
            return pair.model_copy(update={"differences": renamed})
        both = zip(self.untuned(a), self.untuned(b), strict=True)
        plain, *others = filter(None, (self.differences.between(x, y, "f1") for x, y in both))
        found = head_to_head.on_one_gap(a, b, "f1", self._gap(a, b, "f1", plain.covering(*others)))
        deployed = self._gap(a, b, "f1")
        if found.winner and deployed and (deployed.favours_b > 0) != (found.winner == b):
            return head_to_head.undecided(a, b, "f1", [deployed])  # It was badly tuned.
        return found

    def _against_the_winner(self, pair: HeadToHead) -> list[Gap]:
        """Of the means over labels that bear on how it would be used, those that it loses."""
        if pair.basis == "area":
            return []  # That is a mean already.
        models = [self.entrants[name].model for name in (pair.a, pair.b)]
        names = [] if pair.move else ["f1"]
        if pair.move or all(model.threshold.is_default for model in models):
            names.append(self.area)
        gaps = filter(None, (self._gap(pair.a, pair.b, name) for name in names))
        return [gap for gap in gaps if gap.favours_b == (-1 if pair.winner == pair.b else 1)]

    def _are_alike_by_label(self, a: str, b: str) -> bool:
        gap = self._gap(a, b, "f1")
        return gap is None or gap.is_negligible or not gap.favours_b
