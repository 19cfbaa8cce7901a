"""What a reader of a binary evaluation must know."""

from collections.abc import Iterator, Mapping
from itertools import combinations, product

from evalreport.analysis import answers, cautions
from evalreport.results.evaluation import Note
from evalreport.spec.decision_settings import Policy
from evalreport.spec.settings import EvaluationSettings
from evalreport.stats import significance
from evalreport.stats.binary_scores import BinaryScores
from evalreport.stats.sampling import SamplingDesign
from evalreport.tasks.binary.results import BinaryModel

GRAVEST_FIRST = """
    one_class few_items absent_kinds rare_kinds few_negatives unsatisfied dwarfing_amount abstained
    constant_scores inverted labels_inverted
    below_chance near_chance labels_near_chance perfect labels_perfect two_scores mostly_tied
    no_threshold
    flags_nothing flags_everything outside_policy
    over_capacity offer_over_capacity unused_capacity net_harm no_net_benefit
    unscored_group small_groups blank_groups easy_targets areas_disagree curves_cross
""".split()
NO_SKILL = {"constant_scores", "inverted", "near_chance", *answers.NO_SKILL}
_RULE_OF_THREE = 3
"""No event among n trials shows only that the rate is under 3/n."""


def about_classes(units: tuple[int, int]) -> Iterator[Note]:
    count, side = min(zip(units, ("positive", "negative"), strict=True))
    if count == 0:
        yield Note(code="one_class", params={"absent": side})
    elif count < cautions.FEW:
        yield Note(code="few_items", params={"side": side, "count": count})


def traits(model: BinaryModel, scored: BinaryScores, prevalence: float) -> Iterator[str]:
    auc, ap = model.metrics["roc_auc"], model.metrics["average_precision"]
    distinct = len(scored.sweep.scores)
    if not model.has_scores:
        yield from answers.traits_of_labels(model)
    elif auc.ends and ap.ends:
        # A model can be at chance overall and still put some rare positives at the very top.
        lifts = ap.ends[0] > 1.5 * prevalence
        if distinct == 1:
            yield "constant_scores"
        elif auc.known >= cautions.NEARLY_PERFECT:
            yield "perfect"
        elif auc.ends[1] < 0.5:
            yield "inverted"
        elif auc.ends[0] <= 0.5 and not lifts:
            yield "near_chance"
        elif auc.known < 0.5:
            yield "below_chance"
        if distinct == 2 and auc.value != 1:
            yield "two_scores"
        elif distinct > 2 and _is_mostly_tied(scored, auc.ends[1] - auc.known):
            yield "mostly_tied"
    yield from cautions.about_threshold(model)
    if model.counts and not model.counts.flags:
        yield "flags_nothing"
    elif model.counts and not model.counts.fn + model.counts.tn:
        yield "flags_everything"


def _is_mostly_tied(scored: BinaryScores, margin: float) -> bool:
    """Most items have one score, and putting those in order could take ROC AUC past its range."""
    s = scored.corners
    tie = int((s.new_tp * s.new_fp).argmax())
    positives, negatives = s.new_tp[tie], s.new_fp[tie]
    is_most = positives + negatives > (s.positives + s.negatives) / 2
    return bool(is_most and positives * negatives / (2 * s.positives * s.negatives) > margin)


def crossings(scored: Mapping[str, BinaryScores]) -> Iterator[Note]:
    curved = [n for n, s in scored.items() if len(s.sweep.scores) > 2 and s.sweep.has_both_classes]
    pairs = [
        [a, b]
        for a, b in combinations(curved, 2)
        if significance.curves_cross(
            scored[a].corners, scored[b].corners, *scored[a].sample.sizes(None)
        )
    ]
    if pairs:
        yield Note(code="curves_cross", params={"pairs": pairs})


def outside_the_policy(
    models: Mapping[str, BinaryModel], settings: EvaluationSettings
) -> Iterator[Note]:
    """Bare labels cannot be set to the goal that their rivals are held to, and may break it."""
    policy = settings.threshold
    goals = policy.model_dump(exclude_none=True) if isinstance(policy, Policy) else {}
    for (name, goal), model in product(goals.items(), models.values()):
        counts = model.use.counts
        if model.has_scores or counts is None or not isinstance(goal, float):
            continue
        is_maximum = name in ("fpr", "flag_rate")
        if name == "flag_rate":
            value: float | None = counts.flags / (counts.flags + counts.fn + (counts.tn or 0))
        else:
            value = model.use.metrics[name].value
        if value is not None and (value > goal if is_maximum else value < goal):
            params = {"model": model.name, "policy": name, "value": value, "goal": goal}
            yield Note(code="outside_policy", params=params)


def few_negatives(
    models: Mapping[str, BinaryModel], settings: EvaluationSettings, sample: SamplingDesign
) -> Note | None:
    """When even no false alarm at all could not show what is asked. Its `policy` says who asks."""
    prevalence, (_, negatives) = settings.prevalence_in_use, sample.sizes(1.0)
    if not all(sample.units):
        return None
    demands = [demand for model in models.values() for demand in _demands(model, prevalence)]
    unshowable = [
        (fpr, is_policy) for fpr, is_policy in demands if fpr * negatives < _RULE_OF_THREE
    ]
    if not unshowable:
        return None
    loosest = max(fpr for fpr, _ in unshowable)
    needed = float(f"{_RULE_OF_THREE / loosest:.1g}")
    policies = sum(is_policy for _, is_policy in unshowable)
    params = {"count": round(negatives), "needed": needed, "policies": policies}
    return Note(code="few_negatives", params=params)


def _demands(model: BinaryModel, prevalence: float | None) -> Iterator[tuple[float, bool]]:
    """Each false positive rate that must be shown, and whether the model's policy asks for it."""
    goals = [(name, t.goal, False) for name, t in model.targets.items() if t.status != "missed"]
    if isinstance(model.threshold.goal, float):
        goals.append((model.threshold.policy or "", model.threshold.goal, True))
    elif model.capacity and model.is_cut:
        goals.append(("top", model.capacity.limit, True))
    is_limited = model.threshold.policy == "top"
    if (
        (is_limited or not isinstance(model.threshold.goal, float))
        and prevalence
        and model.counts
        and not model.counts.fp
    ):
        goals.append(("precision", 0.5, False))  # Can it even show that most flags are right?
    recall = model.metrics["recall"].value
    for name, goal, is_policy in goals:
        if name == "fpr" and goal > 0:
            yield goal, is_policy
        elif name == "top" and (use := model.production):
            yield goal / (use.volume - use.positives), is_policy
        elif name == "precision" and prevalence and recall and 0 < goal < 1:
            yield recall * prevalence * (1 - goal) / (goal * (1 - prevalence)), is_policy


def is_undone_by_policy(model: BinaryModel) -> bool:
    """A model that says only yes or no is no longer itself when a policy flags all or nothing."""
    if model.threshold.policy not in ("recall", "fpr", "precision", "flag_rate", "top"):
        return False
    counts = model.counts
    return counts is None or not counts.flags or not (counts.tn or counts.fn)
