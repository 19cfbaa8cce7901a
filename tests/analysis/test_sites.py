"""`also_on`: the same models at the same thresholds on further datasets."""

import math
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from boxes import thing, voc_dataset, voc_results
from sites import at_sites, with_counts
from sklearn import metrics
from support import binormal, blocks, build, cli, evaluate, png, prose, refusal, values, write

from evalreport.analysis.sites import standing
from evalreport.document.drawings import Whisker
from evalreport.measures import MEASURES
from evalreport.measures.measure import Measure
from evalreport.results.evaluation import Evaluation

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

GOOD, ALIKE = with_counts(360, 40, 40, 360), with_counts(450, 50, 50, 450)
NOISY, SMALL = with_counts(190, 10, 120, 80), with_counts(13, 2, 2, 13)


def headline(spec):
    return build(spec).conclusion.splitlines()[0]


def standings(spec, model="s"):
    return {name: s["standing"] for name, s in evaluate(spec)["models"][model]["also_on"].items()}


def heart(data, **evaluation):
    table = {"type": "table", "path": str(data / "heart-sites.csv"), "label": "disease"}
    return {
        "datasets": {"cleveland": table | {"where": {"site": "cleveland"}}},
        "models": {"logistic": {"type": "scores", "column": "logistic"}},
        "evaluations": {"heart": {"threshold": 0.4, "also_on_each": "site", **evaluation}},
    }


def test_the_heart_hospitals(data):
    report = build(heart(data))
    model = report.results["evaluations"]["heart"]["models"]["logistic"]
    areas = {name: values(site)["roc_auc"] for name, site in model["also_on"].items()}
    expected = {"budapest": 0.886942994781, "longbeach": 0.750032899066, "zurich": 0.688043478261}
    assert areas == pytest.approx(expected, abs=1e-12)
    assert values(model)["roc_auc"] == pytest.approx(0.876876876877, abs=1e-12)
    assert values(model)["specificity"] == pytest.approx(56 / 74)
    assert values(model["also_on"]["longbeach"])["specificity"] == pytest.approx(15 / 51)
    assert report.conclusion.startswith(
        "Do not use logistic at longbeach, where specificity falls from 0.76 to 0.29. "
        "It is not yet confirmed at budapest or zurich."
    )
    assert "Specificity falls from 0.76 to 0.29 at longbeach" in report.conclusion
    japanese = headline(heart(data) | {"language": "ja"})
    assert japanese.startswith(
        "longbeachでは特異度が0.76から0.29に下がるため、logisticを使用しないで"
    )


@pytest.mark.parametrize("sign", [1, -1])
def test_a_policy_picks_once_and_its_printed_threshold_holds_everywhere(sign):
    (y, s), (other_y, other_s) = binormal(900, 0.3, 2), binormal(700, 0.5, 1, seed=1)
    spec = at_sites(
        {"threshold": {"recall": 0.9}},
        a={"y": y, "s": sign * s},
        b={"y": other_y, "s": sign * other_s},
    )
    spec["models"]["s"]["direction"] = "higher" if sign > 0 else "lower"
    model = evaluate(spec)["models"]["s"]
    site, cut = model["also_on"]["b"], model["threshold"]["printed"]
    tn, fp, fn, tp = metrics.confusion_matrix(other_y, other_s >= sign * cut).ravel()
    assert (site["threshold"], site["counts"]) == (cut, {"tp": tp, "fp": fp, "fn": fn, "tn": tn})
    assert values(site)["roc_auc"] == pytest.approx(metrics.roc_auc_score(other_y, other_s))
    assert values(model)["roc_auc"] == pytest.approx(metrics.roc_auc_score(y, s))


def test_each_standing_and_its_words():
    slightly, clearly = with_counts(8700, 1300, 999, 9000), with_counts(1600, 400, 200, 1800)
    spec = at_sites(
        home=with_counts(9000, 1000, 1000, 9000), a=ALIKE, b=NOISY, c=SMALL, d=slightly, e=clearly
    )
    assert list(standings(spec).values()) == "holds unfit unconfirmed worse much_worse".split()
    text = prose(spec)
    for sentence in (
        "Do not use s at b, where specificity falls from 0.90 to 0.40. It does clearly worse at e, "
        "where recall falls from 0.90 to 0.80. It is not yet confirmed at c. At home: ",
        "At c, the data cannot rule out much worse recall and specificity.",
        "The results hold up at a.",
        "s is not fit for use at b",
        "b 400 items 190 of 200 120 of 200 0.95",
    ):
        assert sentence in text.replace("0.900", "0.90").replace("0.800", "0.80")


def test_the_plot_puts_each_figure_in_its_row_and_column():
    drawn = blocks(at_sites(a=GOOD, b=NOISY) | {"sections": ["summary", "sites"]}, Whisker)
    assert [w.metric.value for w in drawn] == pytest.approx([0.9, 0.9, 0.95, 0.4])
    assert [w.mark for w in drawn] == pytest.approx([0.9] * 4)


def test_a_missed_target_rules_a_site_out_and_raises_the_alarm():
    wanted = {"targets": {"specificity": {"min": 0.8}}}
    spec = write("s.yaml", at_sites(wanted, a=GOOD, b=NOISY, c=ALIKE, d=SMALL))
    done = cli("build", spec, "--format", "json", "--fail-on", "missed")
    assert done.exit_code == 3
    assert "missed: d, s, on b: specificity is 0.4, against a target of min 0.8" in done.stderr
    assert done.stdout.startswith(
        "At a: Use s at a threshold of 0.5: it meets the target. Do not use it at b"
    )
    assert "At c, the results meet the target." in done.stdout
    write("s.yaml", at_sites(wanted, a=GOOD, c=ALIKE, d=SMALL))
    assert cli("build", spec, "--format", "json", "--fail-on", "missed").exit_code == 0
    assert "on d: " in cli("build", spec, "--format", "json", "--fail-on", "unclear").stderr


def test_a_steep_fall_raises_the_alarm_unless_its_own_target_is_met():
    spec = write("s.yaml", at_sites({"targets": {"recall": {"min": 0.8}}}, a=GOOD, b=NOISY))
    done = cli("build", spec, "--format", "json", "--fail-on", "missed")
    assert done.exit_code == 3
    assert "on b: specificity is 0.4, against 0.9 on a" in done.stderr
    lenient = at_sites({"targets": {"fpr": {"max": 0.8}}}, a=GOOD, b=NOISY)
    assert standings(lenient) == {"b": "much_worse"}


def test_one_narrow_miss_among_many_sites_could_be_chance():
    wanted, narrow = {"targets": {"recall": {"min": 0.85}}}, with_counts(159, 41, 20, 180)
    home = with_counts(352, 42, 40, 360)
    assert standings(at_sites(wanted, a=home, b=narrow))["b"] == "unfit"
    many = at_sites(
        wanted, a=home, b=narrow, **{f"c{i}": with_counts(450, 50, 50, 450, i) for i in range(11)}
    )
    said = build(many).conclusion
    assert "Do not use" not in said and "not yet confirmed at b" in said
    assert "that could be chance" in said


def test_sites_that_differ_only_in_their_mix_give_no_finding():
    sites = {}
    for i, prevalence in enumerate(np.linspace(0.1, 0.9, 12)):
        random = np.random.default_rng(i)
        y = (random.random(400) < prevalence).astype(int)
        sites[f"h{i}"] = {"y": y, "s": 2 * y + random.normal(size=400)}
    found = evaluate(at_sites({"threshold": 1}, **sites))["models"]["s"]["also_on"]
    assert [site["falls"] for site in found.values()] == [[]] * 11


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_site_with_one_class(language):
    spec = at_sites(a=GOOD, well=with_counts(0, 0, 30, 270), ill=with_counts(40, 60, 0, 0))
    report = build(spec | {"language": language}, "html")
    found = report.results["evaluations"]["d"]["models"]["s"]["also_on"]
    assert (found["well"]["standing"], found["ill"]["standing"]) == ("unconfirmed", "unfit")
    assert values(found["well"])["recall"] is values(found["ill"])["roc_auc"] is None
    if language == "en":
        assert "at ill, where recall falls from 0.90 to 0.40" in report.conclusion
        assert "At well: With one class" in report.conclusion


def two(first, second):
    return first | {"t": second["s"]}


def test_the_baseline_is_named_where_it_fails_too_and_where_it_wins():
    weak, also_noisy = with_counts(280, 120, 40, 360), with_counts(150, 50, 120, 80)
    spec = at_sites(
        {"baseline": "t", "threshold": 0.5},
        models="st",
        a=two(GOOD, weak),
        b=two(NOISY, also_noisy),
        c=two(with_counts(430, 70, 50, 450), with_counts(490, 10, 50, 450)),
    )
    assert headline(spec) == (
        "At a: Switch from t to s at a threshold of 0.5. Do not use s or t at b. "
        "At c, s does worse than t."
    )


def test_a_fall_does_not_hand_a_site_to_a_model_that_is_worse_still():
    poor = with_counts(360, 40, 260, 140)
    spec = at_sites(
        {"threshold": 0.5},
        models="st",
        a=two(GOOD, poor),
        b=two(NOISY, with_counts(190, 10, 130, 70)),
    )
    assert standings(spec) == {"b": "much_worse"}
    spec = at_sites(
        {"threshold": 0.5},
        models="st",
        a=two(GOOD, with_counts(320, 80, 40, 360)),
        b=two(NOISY, with_counts(170, 30, 10, 190)),
    )
    said = build(spec).conclusion
    assert "Do not use s at b" in said and "At b, t shows no large fall." in said


def test_an_offered_threshold_is_the_one_judged_elsewhere():
    random = np.random.default_rng(0)
    y = np.arange(2000) % 2
    home, shifted = (3 * y + random.normal(size=2000) + shift * (1 - y) for shift in (0, 1.5))
    targets = {"recall": {"min": 0.85}, "specificity": {"min": 0.85}}
    spec = at_sites(
        {"threshold": 3.5, "targets": targets}, a={"y": y, "s": home}, b={"y": y, "s": shifted}
    )
    report = build(spec)
    model = report.results["evaluations"]["d"]["models"]["s"]
    offered, cut = model["also_on"]["b"]["offered"], model["better_threshold"]["value"]
    assert offered["counts"]["fp"] == (shifted[y == 0] >= cut).sum()
    assert "instead. Do not use it at b, where specificity falls" in report.conclusion


def test_a_site_with_rarer_positives_holds_up_with_a_caution():
    spec = at_sites(a=GOOD, b=with_counts(90, 10, 100, 900))
    assert standings(spec) == {"b": "holds"}
    assert "So only 47% of the flags of s are right, against 90%." in build(spec).conclusion


def test_scores_on_another_scale_are_not_held_against_the_model():
    said = build(at_sites(a=GOOD, b=ALIKE | {"s": 100 * ALIKE["s"]})).conclusion
    assert said.startswith("s is not yet confirmed at b.") and "another scale" in said


def test_with_costs_money_decides():
    def priced(site, amount):
        return site | {"loss": np.full(len(site["y"]), amount)}

    costs = {"currency": "USD", "miss": {"column": "loss"}, "flag": 10}
    sites = {"a": priced(GOOD, 20), "b": priced(ALIKE, 5), "c": priced(ALIKE, 20)}
    asked = {"costs": costs, "threshold": 0.5, "targets": {"fpr": {"max": 0.5}}}
    spec = write("s.yaml", at_sites(asked, **sites))
    found = evaluate(spec)["models"]["s"]["also_on"]
    savings = [site["cost"]["saving"]["value"] for site in found.values()]
    assert savings == pytest.approx([450 * 5 - 5000, 450 * 20 - 5000])
    done = cli("build", spec, "--format", "html", "--fail-on", "missed")
    assert done.exit_code == 3
    assert "Do not use it at b." in done.stdout
    assert "At b, s costs more than flagging nothing." in done.stdout


def test_one_file_of_scores_serves_separate_files_of_labels():
    spec = at_sites({"also_on_each": None, "dataset": "a", "also_on": "b"}, a=GOOD, b=NOISY)
    table = pl.read_csv("t.csv").with_row_index("id")
    table.select("id", "s").write_csv("scores.csv")
    for name in "ab":
        table.filter(site=name).select("id", "y").write_csv(f"{name}.csv")
        spec["datasets"][name] = {"type": "table", "path": f"{name}.csv", "label": "y", "id": "id"}
    spec["models"]["s"]["path"] = "scores.csv"
    assert evaluate(spec)["models"]["s"]["also_on"]["b"]["counts"]["fp"] == 120


def test_an_unsatisfied_policy_says_that_no_site_was_judged():
    spec = at_sites({"threshold": {"precision": 1}}, a=GOOD | {"s": np.ones(800)}, b=NOISY)
    assert "the other datasets were not judged" in build(spec).conclusion


def test_separate_files_and_one_table_agree():
    spec = at_sites({"threshold": "best_f1"}, a=GOOD, b=NOISY)
    expected = evaluate(spec)["models"]["s"]["also_on"]
    for name, site in (("a", GOOD), ("b", NOISY)):
        frame = pl.DataFrame(site).with_row_index("id")
        frame.drop("s").write_csv(f"{name}.csv")
        frame.drop("y").reverse().write_csv(f"scores-{name}.csv")
        spec["datasets"][name] = {"type": "table", "path": f"{name}.csv", "label": "y", "id": "id"}
    spec["models"]["s"]["path"] = "scores-{dataset}.csv"
    spec["evaluations"]["d"] = {"dataset": "a", "threshold": "best_f1", "also_on": "b"}
    e = evaluate(spec)
    assert e["models"]["s"]["also_on"] == expected
    assert e["also_on"]["b"]["notes"] == []


def test_a_column_of_sites_in_a_frame_with_numbers_blanks_and_a_tuning_site():
    spec = at_sites(
        {"threshold": "best_f1", "tune_on": "tuning", "dataset": "1"},
        **{"1": GOOD, "2": ALIKE, "10": NOISY, "": SMALL},
    )
    spec["datasets"]["tuning"] = spec["datasets"]["1"] | {"where": {"site": 2}}
    with pytest.warns(UserWarning, match="'site' is empty in 30 of 2,230 rows"):
        assert list(evaluate(spec, data={"1": pl.read_csv("t.csv")})["also_on"]) == ["site 10"]


def test_weights_groups_labels_production_and_history():
    def site(counts):
        rows = np.arange(len(counts["y"]))
        said = np.where(counts["s"] > 0.5, "1", "0")
        return counts | {"t": said, "w": 1 + rows % 2, "g": rows // 2, "sex": rows % 3}

    wanted = {
        "production": {"prevalence": 0.1, "volume": 1000},
        "targets": {"precision": {"min": 0.3, "each": "sex"}},
    }
    spec = at_sites(wanted, {"weight": "w", "group": "g"}, "st", a=site(GOOD), b=site(NOISY))
    spec["models"]["t"]["type"] = "labels"
    build(spec | {"history": "h", "period": "1"})
    report = build(spec | {"history": "h", "period": "2"}, "html")
    for model in report.results["evaluations"]["d"]["models"].values():
        found = model["also_on"]["b"]
        assert found["counts"] == {"tp": 285, "fn": 15, "fp": 180, "tn": 120}
        assert found["targets"]["precision"]["judged"]["value"] == pytest.approx(0.095 / 0.635)
        assert len(found["targets"]["precision"]["each"]["sex"]) == 3
    assert "At b: 400 items share an id, a group or their content" in report.conclusion


def answers(**right):
    """For each class, how many of its 100 items are answered rightly."""
    y = np.repeat(list(right), 100)
    is_right = np.concatenate([np.arange(100) < n for n in right.values()])
    return {"y": y, "s": np.where(is_right, y, np.where(y == "k0", "k1", "k0"))}


def test_many_classes_where_one_fails_and_where_some_are_absent():
    every = {f"k{i}": 90 for i in range(8)}
    spec = at_sites(
        a=answers(**every),
        b=answers(**every | {"k3": 20}),
        c=answers(k1=95, k2=95),
        d=answers(k5=90),
    )
    spec["models"]["s"]["type"] = "labels"
    report = build(spec, "html")
    found = report.results["evaluations"]["d"]["models"]["s"]["also_on"]
    assert [values(site)["accuracy"] for site in found.values()] == pytest.approx(
        [0.8125, 0.95, 0.9]
    )
    assert [site["standing"] for site in found.values()] == ["much_worse", "holds", "unconfirmed"]
    assert "Recall for “k3” falls from 0.90 to 0.20 at b" in report.conclusion
    assert "At c: There is nothing labelled “k0”, “k3”" in report.conclusion


def test_a_detector_at_a_second_camera():
    spec = {"datasets": {}, "evaluations": {"d": {"dataset": "day", "also_on": ["night", "yard"]}}}
    for name, start, found, classes in (
        ("day", 0, 55, ["cat", "dog"]),
        ("night", 100, 15, ["cat", "dog"]),
        ("yard", 200, 60, ["cat"]),
    ):
        images = range(start, start + 60)
        truth = [
            thing(i, c, 1 + 90 * k, 1, 80 + 90 * k, 80)
            for i in images
            for k, c in enumerate(classes)
        ]
        boxes = [o | {"score": 0.9 if o["image"] < start + found else 0.2} for o in truth]
        spec["datasets"][name] = voc_dataset(images, truth, root=name)
        voc_results(boxes, ["cat", "dog"], f"found-{name}")
    spec["datasets"]["empty"] = voc_dataset(range(60), [], root="empty") | {"classes": "cat"}
    voc_results([thing(0, "cat", 1, 1, 80, 80, score=0.9)], ["cat"], "found-empty")
    spec["evaluations"]["d"]["also_on"].append("empty")
    spec["models"] = {"m": {"type": "detections", "path": "found-{dataset}"}}
    report = build(spec, "html")
    found = report.results["evaluations"]["d"]["models"]["m"]["also_on"]
    assert (found["night"]["counts"]["tp"], found["yard"]["standing"]) == (30, "holds")
    assert (found["empty"]["standing"], found["empty"]["falls"]) == ("unconfirmed", [])
    assert "Do not use m at night, where recall falls from 0.92 to 0.25" in report.conclusion
    assert "At yard: There is nothing labelled “dog”" in report.conclusion


def test_a_model_that_runs_is_run_at_every_site():
    for site, shades in (("lab", (200, 40)), ("plant", (200, 200))):
        for label, shade in zip(("bad", "fine"), shades, strict=True):
            for i in range(15):
                write(
                    f"{site}/{label}/{i}.png",
                    png((shade, i, len(site)), (8, 8), i + shade + len(label)),
                )
    write("m.py", "def predict(images):\n    return [i.getpixel((0, 0))[0] / 255 for i in images]")
    spec = {
        "datasets": {s: {"type": "images", "path": s, "positive": "bad"} for s in ("lab", "plant")},
        "models": {"s": {"type": "python", "function": "m.py:predict"}},
        "evaluations": {"d": {"dataset": "lab", "also_on": "plant"}},
    }
    assert headline(spec).startswith("Do not use s at plant, where specificity falls from 1")
    spec["models"]["s"] = {"type": "mlp"}
    assert "trained anew on each dataset" in refusal(spec)


def test_a_task_with_an_unbounded_error_needs_no_code_of_its_own(monkeypatch):
    monkeypatch.setitem(MEASURES, "mae", Measure("mae", "scores", "lower", highest=math.inf))
    plain = evaluate(at_sites({"also_on_each": None}, a=GOOD))

    def with_error(value, margin):
        mae = {"mae": {"value": value, "low": value - margin, "high": value + margin}}
        model = plain["models"]["s"] | {"name": "s", "counts": None, "metrics": mae}
        changes = {"prevalence": None, "conclusion": plain["conclusion"] | {"metric": "mae"}}
        return Evaluation.model_validate(plain | changes | {"models": {"s": model}})

    errors = {"lower": (200, 20), "same": (305, 20), "vague": (330, 200), "double": (600, 40)}
    found = standing.judged(with_error(300, 20), {n: with_error(*e) for n, e in errors.items()})
    assert [s.standing for s in found["s"].values()] == ["holds", "holds", "unconfirmed", "unfit"]


@pytest.mark.parametrize(
    ("own", "other", "keys", "said"),
    [
        ("0 1", "1 2", {"positive": 1}, "b.csv, line 3: 'b' has the label '2', where the negative"),
        ("no yes", "ill well", {"positive": "yes"}, "nothing is labelled 'yes'"),
        ("0 1", "0 1 2", {}, "Give both the same labels"),
        ("a b c", "a b d", {}, "b.csv, line 4: 'b' looks for 'd', but 'a' for 'a', 'b', 'c'"),
    ],
)
def test_other_labels_are_refused(own, other, keys, said):
    spec = {"datasets": {}, "models": {"s": {"type": "labels", "column": "y2"}}}
    for name, labels in (("a", own), ("b", other)):
        write(f"{name}.csv", "y,y2\n" + "".join(f"{y},{y}\n" for y in labels.split()))
        spec["datasets"][name] = {"type": "table", "path": f"{name}.csv", "label": "y", **keys}
    spec["evaluations"] = {"d": {"dataset": "a", "also_on": "b"}}
    done = cli("validate", write("s.yaml", spec))
    assert done.exit_code == 2
    assert said in done.stderr


def test_mistakes_in_the_keys():
    spec = at_sites(a=GOOD, b=NOISY)
    for evaluation, said in (
        ({"also_on": "a"}, "'a' is the dataset that the models are judged on"),
        ({"also_on": "b"}, "no dataset is named 'b'"),
        ({"also_on_each": "sit"}, "Did you mean 'site'"),
    ):
        assert said in refusal(spec | {"evaluations": {"d": evaluation}})
    assert "no row has another 'site' than 'a'" in refusal(at_sites(a=GOOD))
    del spec["datasets"]["a"]["where"]
    assert "Give it 'where: {site: a}'" in refusal(spec)


def test_a_report_that_does_not_ask_has_no_trace_of_it():
    report = build(at_sites({"also_on_each": None}, a=GOOD, b=NOISY))
    assert "also_on" not in Path(report.paths["json"]).read_text()


def test_the_pages_say_which_site_each_finding_is_about():
    spec = at_sites({"threshold": 0.5}, home=GOOD, noisy=NOISY, small=SMALL)
    spec["metrics"] = ["sensitivity", "specificity", "ppv"]
    spec["sections"] = ["summary", "sites", "threshold"]
    text = prose(spec)
    assert "40 misses and 40 false alarms (at home)" in text
    assert "is not fit for use at noisy (at" not in text
    assert "“Not confirmed” means that the data neither shows" in text
    assert "PPV was not tested for that" in text
    assert "PPV moves with the share of positives, which runs from 50% to 50%" not in text


def test_a_measure_that_moves_with_the_mix_comes_with_the_sites_mixes():
    spec = at_sites({"threshold": 0.5}, home=GOOD, rare=with_counts(90, 10, 90, 810))
    text = prose(spec | {"metrics": ["sensitivity", "ppv"]})
    assert "PPV moves with the share of positives, which runs from 10% to 50% here" in text
    assert "Not confirmed" not in text
