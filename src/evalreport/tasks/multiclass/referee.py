"""Two multiclass models compared on what they get right."""

from collections.abc import Mapping
from dataclasses import dataclass

from evalreport.analysis import comparison
from evalreport.analysis.verdict import head_to_head
from evalreport.measures import MEASURES
from evalreport.results.verdict import HeadToHead, Move
from evalreport.stats import paired
from evalreport.stats.intervals import Estimate
from evalreport.tasks.multiclass.classifier import Averaged
from evalreport.tasks.multiclass.results import MulticlassModel


@dataclass(frozen=True)
class AccuracyReferee:
    """The Referee of models that pick one class, and so have no threshold to move."""

    models: Mapping[str, MulticlassModel]
    measured: Mapping[str, Averaged]
    area: str

    def compare(self, a: str, b: str) -> HeadToHead:
        accuracy, area = (
            head_to_head.gap_on(name, self.models[a], self.models[b], self.difference(a, b, name))
            for name in ("accuracy", self.area)
        )
        assert accuracy is not None
        pair = head_to_head.on_one_gap(a, b, "accuracy", accuracy)
        if area and area.estimate.se == 0 and not accuracy.favours_b:
            return pair.model_copy(update={"outcome": "equivalent"})
        # Accuracy alone would crown a model that always names the commonest class.
        by_class = self.difference(a, b, "recall")
        if (
            pair.winner
            and by_class
            and (by_class.high < 0 if pair.winner == b else by_class.low > 0)
        ):
            return pair.model_copy(update={"outcome": "split", "winner": None, "p": 1.0})
        return pair

    def difference(self, a: str, b: str, measure: str) -> Estimate | None:
        if MEASURES[measure].needs != "threshold":
            areas = {name: self.measured[name].areas for name in (a, b)}
            return comparison.on_measure(self.models, areas, a, b, measure)
        first, second = (self.measured[name].linear(measure) for name in (a, b))
        return paired.difference(first, second) if first and second else None

    def move(self, name: str, rival: str) -> Move | None:
        return None
