"""A report speaks of sensitivity if its spec does, and opens with the measures asked for."""

import re

import numpy as np
import pytest
from jinja2 import Environment, nodes
from sklearn.metrics import precision_score, recall_score
from support import (
    binormal,
    build,
    cli,
    evaluate,
    html_text,
    many_classes,
    prose,
    refusal,
    scored,
    write,
)

from evalreport.spec.typed_names import chosen
from evalreport.writers.templates.sources import MESSAGE, built_in

Y, GOOD, FAIR = binormal(900, 0.3, 2.4, 1.5)
SITE = np.array(["north", "south", "east"])[np.arange(900) % 3]
SHIFTED = np.where((SITE == "east") & (Y == 0), GOOD**0.2, GOOD)
PATIENTS = {"names": {"items": "patients", "positive": "ill", "negative": "healthy"}}
FOUR = ["sensitivity", "specificity", "ppv", "npv"]
USUAL = {
    "en": r"(?i)(?<!average )(?<!called )(?:recall|precision)",
    "ja": "(?<!平均)(?:再現率|適合率)(?!.{0,5}とも)",
}


def page_one(spec):
    return prose(spec | {"sections": "summary"})


@pytest.mark.parametrize(
    ("words", "aliases", "specificity"),
    [
        ("recall precision f1", {}, False),
        ("sensitivity", {"recall": "sensitivity", "precision": "ppv", "npv": "npv"}, True),
        ("ppv recall fpr", {"precision": "ppv", "npv": "npv"}, False),
        ("recall sensitivity precision", {"recall": "sensitivity", "npv": "npv"}, True),
        ("recall specificity", {}, True),
        ("tpr", {"recall": "tpr"}, False),
    ],
)
def test_which_words_go_together(words, aliases, specificity):
    typed = chosen(words.split())
    assert (typed.aliases, typed.specificity) == (aliases, specificity)


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["Sensitivity at least 0.8", "(sensitivity of 90% or more)", "Average precision"]),
        ("ja", ["（感度90%以上）", "陽性的中率", "平均適合率"]),
    ],
)
def test_no_page_or_chart_keeps_the_usual_names(language, expected):
    evaluation = {
        "threshold": {"sensitivity": 0.9},
        "targets": {"sensitivity": {"min": 0.8}, "ppv": {"min": 0.1}},
        "production": {"prevalence": 0.05},
        "slices": "site",
    }
    spec = scored(Y, evaluation, PATIENTS, {"site": SITE}, s=SHIFTED) | {"language": language}
    report = build(spec, "html,md")
    page = report.paths["html"].read_text()
    hidden = re.findall(r'(?:alt|aria-label)="([^"]*)"', page)
    text = " ".join([html_text(report), *hidden, report.paths["md"].read_text(), report.conclusion])
    assert re.findall(USUAL[language], text) == []
    assert [words for words in expected if words not in text] == []
    assert not re.search("defect|良品", text)


@pytest.mark.parametrize("language", USUAL)
def test_no_message_hides_a_usual_name_in_an_expression(language):
    """Renaming does not reach those, and a key such as 'recall' is no such word."""
    meant = ("measures.recall.glossary", "measures.precision.glossary", "summary.guide.account")
    for name, source in built_in(language).items():
        if name.startswith(MESSAGE) and name.removeprefix(MESSAGE) not in meant:
            tree = Environment(extensions=["jinja2.ext.do"]).parse(source.text)
            texts = [str(node.value) for node in tree.find_all(nodes.Const)]
            words = [text for text in texts if not re.fullmatch(r"[a-z_.]+", text)]
            assert not re.search(USUAL[language], " | ".join(words)), name


@pytest.mark.parametrize(
    ("typed", "usual"),
    [
        ({"sensitivity": 0.9}, {"recall": 0.9}),
        ({"tpr": 0.9}, {"recall": 0.9}),
        ({"ppv": 0.8}, {"precision": 0.8}),
        ({"specificity": 0.9}, {"fpr": 0.1}),
        ({"specificity": 1}, {"fpr": 0}),
    ],
)
def test_the_results_are_the_same_under_either_name(typed, usual):
    def results(policy, measure):
        return evaluate(
            scored(Y, {"threshold": policy, "targets": {measure: {"min": 0.5}}}, s=GOOD)
        )

    assert results(typed, "ppv") == results(usual, "precision")


def test_policies_that_cannot_be_used():
    assert "threshold: targets" in refusal(scored(Y, {"threshold": {"npv": 0.99}}, s=GOOD))
    assert "threshold.ppv" in refusal(scored(Y, {"threshold": {"ppv": 80}}, s=GOOD))
    assert "one rule" in refusal(scored(Y, {"threshold": {"ppv": 0.8, "recall": 0.8}}, s=GOOD))


def test_two_targets_on_one_measure_are_warned_of():
    targets = {"recall": {"min": 0.99}, "sensitivity": {"min": 0.5}}
    with pytest.warns(UserWarning, match="same measure. 'recall' is ignored"):
        found = evaluate(scored(Y, {"targets": targets}, s=GOOD))
    assert found["models"]["s"]["targets"]["recall"]["goal"] == 0.5


def test_the_users_own_words_are_not_renamed():
    write("own/wording/en/document.yaml", "title: Product recall")
    spec = scored(Y, {"metrics": FOUR}, high_recall=GOOD)
    text = page_one(spec | {"templates": "own", "notes": "Read with precision."})
    assert all(words in text for words in ("Product recall", "high_recall", "with precision."))


def test_alarms_use_the_typed_names():
    evaluation = {
        "targets": {"sensitivity": {"min": 0.99}},
        "baseline": "old",
        "no_worse": {"ppv": 0.001},
    }
    spec = write("spec.yaml", scored(Y, evaluation, old=GOOD, new=FAIR))
    ran = cli("build", spec, "--format", "json", "--fail-on", "missed,unclear")
    assert "new: sensitivity is" in ran.stderr
    assert "new: ppv differs" in ran.stderr
    assert not re.search(USUAL["en"], ran.output)


def test_a_rise_in_false_alarms_is_a_fall_in_specificity():
    for period, scores in (("1", GOOD), ("2", SHIFTED)):
        spec = scored(Y, {"targets": {"sensitivity": {"min": 0.5}}}, s=scores)
        path = write("spec.yaml", spec | {"period": period, "history": "history"})
        ran = cli("build", path, "--format", "json", "--fail-on", "worse")
    before, now = (recall_score(Y, scores >= 0.5, pos_label=0) for scores in (GOOD, SHIFTED))
    assert f"s has got worse since 1. Specificity fell from {before:.2f} to {now:.2f}" in ran.stdout
    assert f"specificity went from {before:.4g} in 1 to {now:.4g}" in ran.stderr
    assert not re.search("(?i)fpr|false positive rate", ran.output)


def test_one_typed_name_brings_the_four_to_page_one():
    spec = scored(Y, {"threshold": {"sensitivity": 0.9}}, s=GOOD)
    assert "Model Sensitivity Specificity PPV NPV" in page_one(spec)


def test_without_positives_there_is_no_predictive_value():
    evaluation = {"metrics": FOUR, "production": {"prevalence": 0.05}}
    text = page_one(scored([0] * 4, evaluation, s=[0.1, 0.2, 0.6, 0.3]))
    assert "Model Specificity s 0.75" in text
    assert "PPV" not in text


def test_a_weak_slice_is_told_in_specificity_and_only_once():
    spec = scored(Y, {"slices": "site", "metrics": FOUR}, extra={"site": SITE}, s=SHIFTED)
    east = SITE == "east"
    there, overall = (recall_score(Y[r], SHIFTED[r] >= 0.5, pos_label=0) for r in (east, Y >= 0))
    said = build(spec).conclusion
    assert re.search(
        rf"specificity of s is {there:.2f} \(.*?\), against {overall:.2f} overall", said
    )
    spec["evaluations"]["d"]["targets"] = {"specificity": {"min": 0.7}}
    assert build(spec).conclusion.count("the specificity of s") == 1


def test_people_are_not_on_their_sex():
    spec = scored(
        Y, {"slices": "sex"}, extra={"sex": np.where(SITE == "east", "f", "m")}, s=SHIFTED
    )
    assert "Where sex is “f”, the false positive rate" in build(spec).conclusion


def test_page_one_has_each_models_figures_in_the_order_asked():
    text = page_one(scored(Y, {"metrics": FOUR}, good=GOOD, fair=FAIR))
    assert "Model Sensitivity Specificity PPV NPV" in text
    for name, scores in (("good", GOOD), ("fair", FAIR)):
        figures = [
            f"{score(Y, scores >= 0.5, pos_label=label):.2f}"
            for score in (recall_score, precision_score)
            for label in (1, 0)
        ]
        assert re.search(r" \(\S+\) ".join([f"{name} {figures[0]}", *figures[1:]]), text)


def test_page_one_gives_ppv_at_the_prevalence_in_use():
    spec = scored(Y, {"metrics": "ppv", "production": {"prevalence": 0.05}}, s=GOOD)
    caught, alarms = (share * np.mean(GOOD[y == Y] >= 0.5) for share, y in ((0.05, 1), (0.95, 0)))
    assert f"At 5% positives PPV s {caught / (caught + alarms):.2f}" in page_one(spec)


def test_predictive_values_come_with_their_prevalence():
    spec = scored(Y, {"metrics": FOUR}, PATIENTS, s=GOOD)
    mix = f"{100 * Y.mean():.3g}%"
    line = f"For s, at {mix} positives: sensitivity {recall_score(Y, GOOD >= 0.5):.2f} ("
    assert line in build(spec).conclusion
    assert f"PPV and NPV hold only where {mix} of the patients are ill" in page_one(spec)


def test_a_likelihood_ratio_without_false_alarms_keeps_its_place():
    spec = scored(Y, {"metrics": "lr_positive"}, s=np.where(Y, GOOD, 0.1))
    assert re.search(r"Positive likelihood ratio s (at least|≥) \d", page_one(spec))


def test_page_one_says_how_many_measures_it_has_no_room_for():
    spec = scored(
        Y, {"metrics": [*FOUR, "f1", "mcc", "kappa", "accuracy"]}, a=GOOD, b=FAIR, c=SHIFTED
    )
    text = prose(spec | {"sections": ["summary", "appendix"]})
    assert "The appendix has two more measures." in text


def test_two_evaluations_each_show_their_measures():
    spec = scored(Y, s=GOOD) | {"metrics": "sensitivity"}
    spec["evaluations"] = {"loose": {"threshold": 0.2}, "strict": {"threshold": 0.8}}
    shown = re.findall(r"Sensitivity (0\.\d\d)", page_one(spec))
    assert shown == [f"{recall_score(Y, cut <= GOOD):.2f}" for cut in (0.2, 0.8)]


def test_a_mean_over_classes_is_called_one():
    spec, y, (scores,) = many_classes(300, 3, 1.2)
    text = page_one(spec | {"metrics": "sensitivity"})
    assert f"Sensitivity m0 {recall_score(y, scores.argmax(axis=1), average='macro'):.2f}" in text
    assert "the mean over the classes" in text


@pytest.mark.parametrize(
    ("language", "names", "expected"),
    [
        ("en", PATIENTS["names"], "Take 10 ill patients and 90 healthy ones"),
        ("en", {}, "Take 10 positive items and 90 negative ones"),
        (
            "ja",
            {"items": "患者", "positive": "有病", "negative": "健常", "counter": "名"},
            "有病の患者が10名、健常の患者が90名",
        ),
    ],
)
def test_the_guides_examples_are_the_users(language, names, expected):
    spec = scored(Y, dataset={"names": names}, s=GOOD) | {"sections": "guide", "language": language}
    assert expected in prose(spec)
