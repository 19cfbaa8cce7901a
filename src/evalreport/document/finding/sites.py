"""How the models do on the datasets under `also_on`, and where they must not be used."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from evalreport.document.finding import exceptions
from evalreport.document.text import Argument, Message, Text
from evalreport.document.view import EvaluationView
from evalreport.measures import MEASURES
from evalreport.results.model import ModelResult
from evalreport.results.sites import Fall, Site

_KINDS = ("unfit", "behind", "much_worse", "unconfirmed")
"""What the headline tells of, gravest first."""
_MOST = 4
"""The shortfalls that the finding gives in figures. The datasets with any more are only named."""


def subjects(e: EvaluationView) -> list[ModelResult]:
    """The models that page one may lead a reader to use."""
    models = [e.focus] if e.result.conclusion.model else e.contenders
    return [model for model in models if model.also_on]


def as_advised(e: EvaluationView, model: ModelResult) -> dict[str, Site]:
    """At the threshold that the headline names."""
    is_moved = exceptions.is_to_be_moved(e, model)
    return {name: (s.offered if is_moved else None) or s for name, s in model.also_on.items()}


def view_of(e: EvaluationView, name: str) -> EvaluationView:
    """The evaluation as if that dataset were its own, for the messages that all datasets share."""
    other = e.result.also_on[name]
    models = {
        model.name: model.model_copy(update={"metrics": model.also_on[name].metrics})
        for model in e.models
        if model.also_on
    }
    own = {key: getattr(other, key) for key in ("dataset", "positives", "negatives", "notes")}
    result = e.result.model_copy(update={**own, "also_on": {}})
    return replace(e, result=result, models=[models.get(m.name, m) for m in e.models])


def in_the_headline(e: EvaluationView, decision: Text) -> Text:
    clauses = [clause for kind in _KINDS for clause in _clauses(e, kind)]
    return (
        e.say("sites.headline.whole", decision=decision, clauses=clauses) if clauses else decision
    )


def each(e: EvaluationView) -> Iterator[Message]:
    """The finding's first sentences. The last says that the rest are about its own dataset."""
    models = subjects(e)
    if not models:
        return
    found = [
        (_gravity(site), name, sentence)
        for model in models
        for name, site in as_advised(e, model).items()
        for sentence in _shortfalls(e, model, name, site)
    ]
    found.sort(key=lambda entry: entry[0])
    yield from (sentence for *_, sentence in found[:_MOST])
    if rest := list(dict.fromkeys(name for _, name, _ in found[_MOST:])):
        yield e.say("sites.finding.more", sites=rest)
    yield from _without_a_shortfall(e, models, {name for _, name, _ in found})
    yield from _if_moved(e, models)
    yield e.say("sites.finding.own")


def _kind(site: Site) -> str:
    if site.standing != "worse":
        return site.standing
    if any(fall.is_large for fall in site.falls):
        return "much_worse"
    return "unconfirmed" if _open(site) else "worse"


def _gravity(site: Site) -> int:
    return _KINDS.index(_kind(site)) if _kind(site) in _KINDS else len(_KINDS)


def _open(site: Site) -> list[str]:
    demands = [*site.targets.items(), *site.no_worse.items()]
    return list(dict.fromkeys(name for name, asked in demands if asked.status == "unclear"))


def _clauses(e: EvaluationView, kind: str) -> Iterator[Message]:
    """One for each set of models that fare alike."""
    if kind == "unconfirmed" and _offers_nothing(e):
        return
    models = subjects(e)
    advised = {model.name: as_advised(e, model) for model in models}
    places: dict[tuple[str, ...], list[str]] = {}
    for name in e.result.also_on:
        if alike := tuple(m for m, sites in advised.items() if _kind(sites[name]) == kind):
            places.setdefault(alike, []).append(name)
    for alike, names in sorted(places.items(), key=lambda entry: -len(entry[0])):
        site = advised[alike[0]][names[0]]
        is_only_one = len(places) == len(alike) == len(names) == 1
        fall = site.falls[0] if is_only_one and site.falls and site.falls[0].is_large else None
        yield e.say(
            f"sites.headline.{kind}",
            models=list(alike),
            named=e.several,
            sites=names,
            fall=_from_to(e, fall, site) if fall else None,
        )


def _offers_nothing(e: EvaluationView) -> bool:
    return e.result.conclusion.status == "rejected" and not exceptions.is_to_be_moved(e, e.focus)


def _from_to(e: EvaluationView, fall: Fall, site: Site) -> Message:
    return e.say("sites.headline.fall", fall=fall, now=site.metrics[fall.measure])


def _shortfalls(e: EvaluationView, model: ModelResult, name: str, site: Site) -> Iterator[Message]:
    def say(key: str, /, **more: Argument) -> Message:
        return e.say(f"sites.finding.{key}", model=model, site=name, **more)

    # A fall at the threshold says more than the fall in area that goes with it.
    falls = [f for f in site.falls if MEASURES[f.measure].needs == "threshold"] or site.falls
    missed = {measure: t for measure, t in site.targets.items() if t.status == "missed"}
    for fall in falls:
        now, target = site.metrics[fall.measure], missed.get(fall.measure)
        is_the_miss = target is not None and target.overall == "missed" and target.judged == now
        goal = missed.pop(fall.measure).goal if is_the_miss else None
        yield say("fall", fall=fall, now=now, goal=goal, has_goal=is_the_miss)
    for measure, target in missed.items():
        is_shown = target.overall == "missed" and target.judged.ends
        key = "missed" if is_shown else "undefined" if target.overall == "missed" else "in_part"
        yield say(key, name=measure, target=target)
    for measure, margin in site.no_worse.items():
        if margin.status == "missed":
            yield say("margin", name=measure, margin=margin)
    if site.beaten_by:
        yield say("beaten", rivals=site.beaten_by)


def _without_a_shortfall(
    e: EvaluationView, models: Sequence[ModelResult], short: set[str]
) -> Iterator[Message]:
    groups: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for name, other in e.result.also_on.items():
        if name in short:
            continue
        sites = [as_advised(e, model)[name] for model in models]
        unclear = tuple(dict.fromkeys(measure for site in sites for measure in _open(site)))
        if other.too_small:
            key, unclear = "too_small", ()
        elif any(site.standing == "unconfirmed" for site in sites):
            key = "open" if unclear else "unconfirmed"
        else:
            key = "met" if sites[0].targets else "holds"
        groups.setdefault((key, unclear), []).append(name)
    for (key, unclear), names in groups.items():
        yield e.say(f"sites.finding.{key}", sites=names, open=list(unclear))


def _if_moved(e: EvaluationView, models: Sequence[ModelResult]) -> Iterator[Message]:
    """A threshold that is only suggested can bring a fault elsewhere."""
    for model in models:
        advised = as_advised(e, model)
        newly_unfit = {
            name: site.offered
            for name, site in model.also_on.items()
            if site.offered and site.offered.standing == "unfit" != advised[name].standing
        }
        if newly_unfit:
            value = next(iter(newly_unfit.values())).threshold
            yield e.say("sites.finding.if_moved", model=model, value=value, sites=list(newly_unfit))
