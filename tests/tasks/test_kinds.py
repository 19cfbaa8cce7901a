"""Several kinds of defect against good. The data is made up, apart from the magnetic tiles."""

from pathlib import Path

import numpy as np
import polars as pl
import pytest
import yaml
from scipy.special import softmax
from sklearn.metrics import recall_score, roc_auc_score
from support import build, cli, evaluate, html_text, png, refusal, scored, values, write

from evalreport.spec.load import load

ANY = {"positive": "*", "negative": "good"}
WEAK_CRACKS = {"dent": (290, 300), "crack": (12, 30)}


def inspected(evaluation=None, dataset=ANY, **caught):
    """Each kind is given as (caught, all). Of 300 good items, 10 are flagged."""
    y, s = [], []
    for kind, (flagged, size) in (caught | {"good": (10, 300)}).items():
        y += [kind] * size
        s += [*np.linspace(0.9, 0.6, flagged), *np.linspace(0.4, 0.1, size - flagged)]
    s = np.clip(s + np.random.default_rng(0).normal(0, 0.01, len(s)), 0, 1)
    return scored(y, {"threshold": 0.5, **(evaluation or {})}, dataset, s=s)


def said(spec, language="en"):
    return html_text(
        build(spec | {"language": language, "sections": ["summary", "classes"]}, "html")
    )


def page_one(spec, language="en"):
    return build(spec | {"language": language}, "md").paths["md"].read_text()


@pytest.mark.parametrize("positive", ["*", ["dent", "Crack"]])
def test_each_kind_against_scikit_learn(positive):
    random = np.random.default_rng(1)
    y = random.choice(["good", "crack", "dent"], 600)
    s, w = random.normal((y == "crack") + 2 * (y == "dent")), random.uniform(1, 3, 600)
    dataset = {"positive": positive, "negative": "good", "weight": "w"}
    e = evaluate(scored(y, {"threshold": 1}, dataset, {"w": w}, s=s))
    model = e["models"]["s"]
    assert e["dataset"]["kinds"] == list(model["kinds"]) == ["crack", "dent"]
    assert values(model)["roc_auc"] == pytest.approx(roc_auc_score(y != "good", s, sample_weight=w))
    for kind, found in model["kinds"].items():
        rows = np.isin(y, [kind, "good"])
        truth, own, weights = y[rows] == kind, s[rows], {"sample_weight": w[rows]}
        assert values(found)["roc_auc"] == pytest.approx(roc_auc_score(truth, own, **weights))
        assert values(found)["recall"] == pytest.approx(recall_score(truth, own >= 1, **weights))


def test_one_positive_label_adds_no_key():
    e = evaluate(inspected(dataset={"positive": "dent"}, dent=(40, 50)))
    assert "kinds" not in e["dataset"] and "kinds" not in e["models"]["s"]


def test_a_weak_kind_enters_the_headline():
    spec = inspected({"targets": {"recall": {"min": 0.8}}}, dent=(290, 300), crack=(12, 30))
    text = said(spec)
    assert "but not yet for “crack”" in text
    assert "catches only 40% of the “crack” items (25%–58%), against a target of 80%" in text
    assert "The positive items are of two kinds: “crack” and “dent”." in text
    assert "s catches runs from 40% for “crack” to 97% for “dent”" in text
    assert text.index("12 of 30") < text.index("290 of 300")
    text = said(spec, "ja")
    assert "種類「crack」ではまだ使えません" in text
    assert "「crack」の40%から「dent」の97%まで" in text


def test_a_rare_kind_that_is_never_caught():
    e = evaluate(spec := inspected(dent=(290, 300), crack=(0, 5)))
    (found,) = e["models"]["s"]["exceptions"]
    assert (found["value"], found["is_large"]) == ("crack", True)
    text = said(spec)
    assert "catches none of the “crack” items" in text and "fewer than ten" in text


def test_a_kind_that_is_mostly_missed_reaches_page_one_though_it_could_be_luck():
    spec = inspected(dent=(210, 300), crack=(6, 14), chip=(20, 30))
    (found,) = evaluate(spec)["models"]["s"]["exceptions"]
    assert (found["value"], found["is_clear"], found["is_large"]) == ("crack", False, False)
    assert "catches only 43% of the “crack” items (21%–67%), against 69%" in page_one(spec)
    assert "with several kinds checked that could be chance" in page_one(spec)
    assert "「crack」のデータは43%（21%～67%）で、全種類を合わせた69%を下回ります" in page_one(
        spec, "ja"
    )


def test_every_kind_that_is_mostly_missed_is_named():
    weak = {"a": (0, 30), "b": (1, 30), "c": (2, 30), "d": (5, 30), "e": (9, 30), "f": (18, 30)}
    spec = inspected(dent=(2900, 3000), **weak)
    assert "s also misses most of the “d” and “e” items. There is one more" in page_one(spec)
    assert "「d」「e」のデータも半数以上を見逃します" in page_one(spec, "ja")


def test_a_test_set_of_defects_alone_shows_each_kind():
    spec = inspected(dataset={"positive": ["dent", "crack"], "negative": "ok"}, **WEAK_CRACKS)
    assert "the test set has only positive items. " in page_one(spec).replace("**\n\n", " ")
    assert "catches only 40% of the “crack” items" in page_one(spec)
    assert "12 of 30" in said(spec)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(("names", "kinds"), [({}, {}), ({"positive": "bad"}, WEAK_CRACKS)])
def test_no_label_is_invented_for_the_kinds_together(language, names, kinds):
    spec = inspected(dataset=ANY | {"names": names}, **kinds)
    spec |= {"language": language, "sections": ["summary", "appendix"]}
    assert "not good" not in html_text(build(spec, "html"))


def test_a_switch_that_loses_one_kind_says_so():
    y = np.repeat(["dent", "crack", "good"], [600, 40, 300])
    order = np.concatenate([np.arange(size) for size in (600, 40, 300)])

    def scores(**flagged):
        return np.where(order < [flagged[label] for label in y], 0.9, 0.1) + order / 1e4

    old, new = scores(dent=450, crack=39, good=30), scores(dent=590, crack=26, good=10)
    spec = scored(y, {"threshold": 0.5, "baseline": "old"}, ANY, old=old, new=new)
    assert "does worse than old for “crack”" in page_one(spec)


def test_tuning_on_a_set_with_other_kinds():
    spec = inspected({"tune_on": "t", "threshold": {"recall": 0.9}}, **WEAK_CRACKS)
    (name,) = spec["datasets"]
    pl.read_csv("t.csv").with_columns(pl.col("y").replace("crack", "burn")).write_csv("u.csv")
    spec["datasets"]["t"] = spec["datasets"][name] | {"path": "u.csv"}
    next(iter(spec["evaluations"].values()))["dataset"] = name
    assert list(evaluate(spec)["models"]["s"]["kinds"]) == ["crack", "dent"]


def test_equal_kinds_are_no_exception():
    spec = inspected(dent=(88, 100), crack=(83, 100), chip=(9, 12))
    assert evaluate(spec)["models"]["s"]["exceptions"] == []
    assert "none is clearly behind the rest" in said(spec)


@pytest.mark.parametrize("each", ["class", "y"])
def test_a_target_for_each_kind_rejects(each):
    targets = {"recall": {"min": 0.8, "each": each}}
    e = evaluate(inspected({"targets": targets}, dent=(290, 300), crack=(12, 30)))
    assert e["conclusion"]["status"] == "rejected"
    (found,) = e["models"]["s"]["exceptions"]
    assert (found["column"], found["value"], found["is_binding"]) == (None, "crack", True)


def test_a_kind_that_the_test_set_lacks_is_not_confirmed():
    asked = {"targets": {"recall": {"min": 0.8, "each": "class"}}}
    spec = inspected(asked, {"positive": ["dent", "burn"]}, dent=(290, 300))
    assert evaluate(spec)["conclusion"]["status"] == "provisional"
    text = said(spec)
    assert "not confirmed for “burn”" in text and "No item labelled “burn” was evaluated" in text
    assert "in every kind" in text


def test_a_kind_that_a_model_cannot_score_withholds_the_recommendation():
    spec = inspected(
        {"targets": {"recall": {"min": 0.8}}},
        ANY | {"missing": "drop"},
        dent=(290, 300),
        crack=(0, 12),
    )
    table = pl.read_csv("t.csv")
    table.with_columns(s=pl.when(pl.col("y") != "crack").then("s")).write_csv("t.csv")
    assert evaluate(spec)["conclusion"]["status"] == "provisional"


def test_a_unit_counts_under_every_kind_that_it_holds():
    y, part = ["dent", "crack", "dent", "good", "good"], [1, 1, 2, 2, 3]
    asked = {"threshold": 0.5, "aggregate": {"by": "part", "score": "max"}}
    e = evaluate(scored(y, asked, ANY, {"part": part}, s=[0.9, 0.1, 0.2, 0.1, 0.1]))
    counts = {
        k: (own["counts"]["tp"], own["counts"]["fn"])
        for k, own in e["models"]["s"]["kinds"].items()
    }
    assert counts == {"crack": (1, 0), "dent": (1, 1)}


def test_a_model_that_scores_each_kind():
    random = np.random.default_rng(2)
    y = random.choice(["good", "crack", "dent"], 200)
    names = ["good", "crack", "dent", "burn"]  # The test set has no burn.
    logits = random.normal(size=(200, 4)) + 2 * (y[:, None] == np.array(names))
    chances = softmax(logits, axis=1)
    columns = {
        f"{t} {n}": own[:, k]
        for t, own in (("p", chances), ("l", logits))
        for k, n in enumerate(names)
    }
    picks = np.array(names)[chances[:, :3].argmax(axis=1)]
    spec = scored(
        y, {}, ANY, columns | {"pick": picks, "flag": np.where(picks == "good", "good", "NG")}
    )
    write(
        "m.py",
        f"def f(rows):\n    return [{{n: r['p ' + n] for n in {names}}} for r in rows.to_dicts()]",
    )
    spec["models"] = {
        "chances": {"type": "scores", "columns": {n: f"p {n}" for n in names}},
        "logits": {"type": "scores", "columns": {n: f"l {n}" for n in names}, "logits": True},
        "function": {"type": "python", "function": "m.py:f"},
        "pick": {"type": "labels", "column": "pick"},
        "flag": {"type": "labels", "column": "flag", "class_map": {"NG": "positive"}},
    }
    models = evaluate(spec)["models"]
    for name in ("chances", "logits", "function"):
        assert values(models[name])["roc_auc"] == pytest.approx(
            roc_auc_score(y != "good", -chances[:, 0])
        )
        assert values(models[name])["recall"] == recall_score(y != "good", chances[:, 0] <= 0.5)
    for name in ("pick", "flag"):
        assert values(models[name])["recall"] == recall_score(y != "good", picks != "good")


def test_history_compares_periods_that_hold_other_kinds():
    build(inspected(dent=(290, 300), crack=(28, 30)) | {"period": "1", "history": "past"})
    e = evaluate(inspected(dent=(150, 300)) | {"period": "2", "history": "past"})
    assert e["models"]["s"]["change"]["recall"]["status"] == "worse"


@pytest.mark.parametrize(
    ("dataset", "message"),
    [
        ({"positive": "*"}, "none is named as negative"),
        ({"positive": "*", "negative": "*"}, "none is named as negative"),
        ({"positive": "*", "negative": "goood"}, "Did you mean 'good'?"),
        ({"positive": "*", "negative": "ok"}, "nothing is labelled 'ok'"),
        ({"positive": ["dent", "crak"]}, "Did you mean 'crack'?"),
        ({"positive": ["dent", "crack"]}, "'chip', 'good' are not positive"),
        ({"positive": ["dent", "good"], "negative": "good"}, "both positive and negative"),
    ],
)
def test_labels_that_do_not_fit(dataset, message):
    assert message in refusal(inspected(dataset=dataset, dent=(1, 2), crack=(1, 2), chip=(1, 2)))


def test_a_measure_that_no_kind_has():
    spec = inspected({"targets": {"fpr": {"max": 0.1, "each": "class"}}}, dent=(1, 2), chip=(1, 2))
    assert "'fpr' has no value for one kind" in refusal(spec)


def initialised(*folders, root="set"):
    for i, folder in enumerate(folders):
        write(f"set/{folder}/{i}.png", png((9, 9, 9), (4, 4)))
    result = cli("init", root, "--out", "spec.yaml")
    return Path("spec.yaml").read_text() if result.exit_code == 0 else result.stderr


@pytest.mark.parametrize(
    ("negative", "folders"),
    [
        ("good", "train/good test/good test/scratch test/bent ground_truth/bent"),
        ("good", "train/good train/bent test/good test/scratch test/bent"),
        ("good", "good scratch bent ground_truth/bent"),
        ("plain", "train/plain test/plain test/bent test/bent"),
        ("good", "train/good validation/good test_public/good test_public/bad"),
    ],
)
def test_init_makes_no_defect_acceptable(negative, folders):
    text = initialised(*folders.split())
    assert f'    positive: "*"\n    negative: {negative}\n' in text
    assert "ground_truth" not in text


@pytest.mark.parametrize("good", ["good", "OK", "non_defective", "良品"])
def test_init_finds_the_defects_even_where_they_are_the_majority(good):
    assert "    positive: defect\n" in initialised(good, "defect", "defect")


def test_init_tells_kinds_apart_that_are_all_trained_on():
    text = initialised(*(f"{s}/{c}" for s in ("train", "test") for c in ("good", "bent", "torn")))
    assert '# positive: "*"' in text and "# negative: [good]" in text
    assert load("spec.yaml").spec.datasets["set"].positive is None


def test_init_asks_where_nothing_says_which_class_is_acceptable():
    text = initialised(*(f"{s}/{c}" for s in ("train", "test") for c in "abc"), "test/d")
    assert 'positive: "<choose' in text and 'negative: "<choose' in text


def test_init_on_a_folder_of_products():
    folders = [f"{p}/{f}" for p in ("bottle", "cable") for f in ("train/good", "test/good")]
    assert "holds 2 datasets: 'bottle', 'cable'" in initialised(*folders)


@pytest.mark.parametrize("place", ["tiles", "tiles/test.csv"])
def test_the_magnetic_tiles(unpacked, place):
    cli("init", unpacked("magnetic-tiles") / place, "--out", "spec.yaml")
    ((name, dataset),) = load("spec.yaml").spec.datasets.items()
    assert (dataset.type, dataset.positive) == ("table" if "csv" in place else "images", ["*"])
    spec = yaml.safe_load(Path("spec.yaml").read_text())
    spec["models"] = {own: {"type": "scores", "column": own} for own in ("nearest", "probe")}
    spec["evaluations"][name]["slices"] = ["exposure"]
    e = evaluate(spec)
    nearest, probe = e["models"].values()
    assert (e["dataset"]["unit"], e["positives"], e["negatives"]) == ("image", 392, 686)
    assert values(nearest)["roc_auc"] == pytest.approx(0.835498229904, abs=1e-12)
    assert values(probe)["roc_auc"] == pytest.approx(0.926485244243, abs=1e-12)
    caught = {k: (own["counts"]["tp"], own["positives"]) for k, own in probe["kinds"].items()}
    assert (caught["crack"], caught["fray"]) == ((36, 57), (30, 32))
    assert sum(own["rows"] for own in probe["slices"]["exposure"].values()) == 1078
