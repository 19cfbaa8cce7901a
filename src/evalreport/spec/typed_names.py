"""The names that a spec's author types for the measures, which the report then uses too."""

import warnings
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from evalreport.errors import Key, quote
from evalreport.measures import STANDARD
from evalreport.spec.document import Origins

_MEASURE_OF = {alias: measure.name for measure in STANDARD for alias in measure.aliases}
_CLINICAL = {"recall": "sensitivity", "precision": "ppv", "npv": "npv"}
"""These go together: whoever types sensitivity expects PPV beside it, not precision."""
_DEMANDS = ("targets", "no_worse")


@dataclass(frozen=True)
class TypedNames:
    """One report's choice of words. results.json has the same keys whatever it is."""

    aliases: Mapping[str, str] = field(default_factory=dict)
    """The word to print, for each measure that does not go by its usual one."""
    specificity: bool = False
    """Tables give specificity where they would have given the false positive rate."""

    def of(self, measure: str) -> str:
        return self.aliases.get(measure, measure)

    @property
    def implied(self) -> Sequence[str]:
        """What page one gives an author who types sensitivity or ppv, but lists no `metrics`."""
        is_clinical = {"sensitivity", "ppv"} & set(self.aliases.values())
        return ("recall", "specificity", "precision", "npv") if is_clinical else ()

    def shown(self, measures: Iterable[str]) -> list[str]:
        """The measures of a table that the author did not choose."""
        return ["specificity" if self.specificity and m == "fpr" else m for m in measures]


def in_spec(data: Mapping[str, Any], origins: Origins) -> TypedNames:
    """`data` is a valid spec as it was written, since checking it resolves every alias."""
    words: set[str] = set()
    for key, listed in _lists_of_measures(data):
        words.update(listed)
        if key[-1] in _DEMANDS:
            _warn_of_two_names(listed, origins.place(key))
    return chosen(words)


def chosen(words: Collection[str]) -> TypedNames:
    is_clinical = "sensitivity" in words or "ppv" in words
    aliases = {
        measure: alias
        for measure, alias in _CLINICAL.items()
        if alias in words or (is_clinical and measure not in words)
    }
    if "tpr" in words and "sensitivity" not in words:
        aliases["recall"] = "tpr"
    return TypedNames(aliases, (is_clinical or "specificity" in words) and "fpr" not in words)


def _lists_of_measures(data: Mapping[str, Any]) -> Iterator[tuple[Key, list[str]]]:
    yield ("metrics",), _words(data.get("metrics"))
    for name, model in (data.get("models") or {}).items():
        yield ("models", name, "threshold"), _words(model.get("threshold"))
    for name, evaluation in (data.get("evaluations") or {}).items():
        for key in ("metrics", "threshold", *_DEMANDS):
            yield ("evaluations", name, key), _words(evaluation.get(key))
        fairness = evaluation.get("fairness") or {}
        yield ("evaluations", name, "fairness"), _words(fairness.get("measures"))


def _words(written: Any) -> list[str]:
    """Of one word, a list, or the keys of a mapping."""
    return [written] if isinstance(written, str) else list(written or ())


def _warn_of_two_names(demanded: list[str], place: str) -> None:
    """Only a warning, as earlier releases accepted this."""
    last = {_MEASURE_OF.get(word, word): word for word in demanded}
    for word in demanded:
        if (kept := last[_MEASURE_OF.get(word, word)]) != word:
            cause = f"{quote(word)} and {quote(kept)} are the same measure."
            warnings.warn(f"{place}: {cause} {quote(word)} is ignored.", stacklevel=1)
