"""Coverage where the sampling or the place on a curve makes an interval hard to get right.

    python tests/benchmarks/design_coverage.py [runs] [groups] [weights] [bands] [pairs]

Scores are normal in each class, so the truth is known exactly. Figures are percentages.
"""

import sys

import numpy as np
from scipy.stats import norm

from evalreport.analysis import comparison, drawing
from evalreport.stats import confusion_stats, ranking
from evalreport.stats.binary_scores import BinaryScores
from evalreport.stats.intervals import Z
from evalreport.stats.sampling import SamplingDesign

IN_USE = 0.005
QUANTILES = (np.arange(20_000) + 0.5) / 20_000


def true_precision(recall, separation, prevalence):
    fpr = norm.sf(separation + norm.isf(recall))
    return prevalence * recall / (prevalence * recall + (1 - prevalence) * fpr)


def truths(separation, prevalence, cut):
    recall, fpr = norm.sf(cut - separation), norm.sf(cut)
    caught, alarms = prevalence * recall, (1 - prevalence) * fpr
    return {
        "roc_auc": norm.cdf(separation / 2**0.5),
        "ap": true_precision(QUANTILES, separation, prevalence).mean(),
        "recall": recall,
        "fpr": fpr,
        "precision": caught / (caught + alarms),
        "f1": 2 * caught / (caught + alarms + prevalence),
        "npv": (1 - prevalence - alarms) / (1 - caught - alarms),
    }


def is_different(a, b):
    value, se = comparison.subtract(a, b)
    return bool(se) and abs(value) > Z * se


def judge(a, b, cut, truth):
    found = confusion_stats.measures(a.tally(cut))
    found |= {"roc_auc": a.roc_auc.estimate, "ap": a.average_precision().estimate}
    row = {n: found[n] is None or found[n].low <= t <= found[n].high for n, t in truth.items()}
    row["differ on roc_auc"] = is_different(a.roc_auc, b.roc_auc)
    row["differ on ap"] = is_different(a.average_precision(), b.average_precision())
    return row


def show(setting, rows):
    shares = (f"{name} {100 * np.nanmean([row[name] for row in rows]):.1f}" for name in rows[0])
    print(*setting, *shares, sep=" | ", flush=True)


def groups(runs):
    """Group sizes are lognormal. Each model has its own luck in each class of each group."""
    truth = truths(2, 0.1, 1.5)
    for count, spread, alike in [(30, 1.5, 0.1), (30, 1, 0.2), (10, 1, 0.1), (100, 2, 0.1)]:
        random, rows = np.random.default_rng([count, int(10 * spread)]), []
        for _ in range(runs):
            sizes = random.lognormal(0, spread, count)
            group = np.repeat(np.arange(count), np.ceil(3000 * sizes / sizes.sum()).astype(int))
            y = random.random(len(group)) < 0.1
            sample, models = SamplingDesign(y, None, group), []
            for _ in "ab":
                luck = random.normal(size=(count, 2))[group, y.astype(int)]
                noise = alike**0.5 * luck + (1 - alike) ** 0.5 * random.normal(size=len(y))
                models.append(BinaryScores(sample, 2 * y + noise))
            rows.append(judge(*models, 1.5, truth))
        show([f"{count} groups", f"spread {spread}", f"correlation {alike}"], rows)


def weights(runs):
    """All that the first model scores above `line` is labelled, and one in `step` of the rest."""
    for separation, line, step, cut in [
        (2.4, 1.9, 100, 1.9),
        (2.4, 1.9, 20, 1.9),
        (2.4, 1.9, 5, 1.9),
        (2.4, 1.9, 100, 2.8),
        (2.4, 1.9, 50, 1.2),
        (3.2, 1.9, 20, 1.9),
        (1.5, 1.5, 50, 1.5),
    ]:
        random, rows = np.random.default_rng([step, int(10 * cut), int(10 * separation)]), []
        truth = truths(separation, 0.02, cut)
        for _ in range(runs):
            y = random.random(20_000) < 0.02
            scores = separation * y + equal_noise(random, len(y), 0.8)
            kept = (scores[0] >= line) | (random.random(len(y)) < 1 / step)
            weight = np.where(scores[0] >= line, 1.0, step)[kept]
            sample = SamplingDesign(y[kept], weight).in_view_of(scores[:, kept])
            rows.append(judge(*(BinaryScores(sample, s[kept]) for s in scores), cut, truth))
        show([f"separation {separation}", f"1 in {step} under {line}", f"cut {cut}"], rows)


def equal_noise(random, rows, correlation):
    shared, own = random.normal(size=rows), random.normal(size=(2, rows))
    return correlation**0.5 * shared + (1 - correlation) ** 0.5 * own


def holds(band, x, truth):
    """As the chart draws it, with straight edges between its points. NaN where it is not drawn."""
    if band is None or not band.x[0] <= x <= band.x[-1]:
        return np.nan
    return np.interp(x, band.x, band.low) <= truth <= np.interp(x, band.x, band.high)


def bands(runs):
    for size, prevalence, separation, in_use in [
        (10_000, 0.025, 2.5, None),
        (10_000, 0.025, 2.5, IN_USE),
        (2000, 0.02, 2.5, None),
        (2000, 0.1, 1.0, None),
        (500, 0.5, 1.5, None),
        (2000, 0.5, 2.5, IN_USE),
    ]:
        random, rows = np.random.default_rng([size, int(10 * separation)]), []
        recalls, rates = np.array([0.5, 0.6, 0.7, 0.8, 0.9]), np.array([0.01, 0.05, 0.2])
        precisions = true_precision(recalls, separation, in_use or prevalence)
        heights = norm.sf(norm.isf(rates) - separation)
        for _ in range(runs):
            y = random.random(size) < prevalence
            scored = BinaryScores(SamplingDesign(y), separation * y + random.normal(size=size))
            found = drawing.bands(scored, in_use, with_roc=True)
            row = {}
            for kind, xs, ys in (("pr", recalls, precisions), ("roc", rates, heights)):
                for x, height in zip(xs, ys, strict=True):
                    row[f"{kind} at {x}"] = holds(found.get(kind), x, height)
            rows.append(row | {"drawn at 0.5": not np.isnan(row["pr at 0.5"])})
        show([size, prevalence, f"separation {separation}", f"in use {in_use}"], rows)


def bootstrap_width(random, y, scores, resamples=200):
    orders, gaps = [np.argsort(s)[::-1] for s in scores], []
    for _ in range(resamples):
        drawn = np.bincount(random.integers(len(y), size=len(y)), minlength=len(y)).astype(float)
        a, b = (
            ranking.sweep_in_order(order[drawn[order] > 0], y, s, drawn).at_prevalence(IN_USE)
            for order, s in zip(orders, scores, strict=True)
        )
        gaps.append(ranking.average_precision(b) - ranking.average_precision(a))
    return np.ptp(np.quantile(gaps, [0.025, 0.975]))


def pairs(runs):
    """Equal models on production AP. The first 50 runs at 0.997 are also bootstrapped."""
    for size, prevalence, separation in [
        (200, 0.5, 2.5),
        (1000, 0.5, 2.5),
        (1000, 0.1, 1.0),
        (2000, 0.1, 2.5),
        (1000, 0.5, 1.5),
    ]:
        for correlation in (0.5, 0.9, 0.97, 0.997):
            random, rows, ratios = np.random.default_rng([size, int(1000 * correlation)]), [], []
            for run in range(runs):
                y = random.random(size) < prevalence
                scores, sample = (
                    separation * y + equal_noise(random, size, correlation),
                    SamplingDesign(y),
                )
                a, b = (BinaryScores(sample, s).average_precision(IN_USE) for s in scores)
                rows.append({"called different": is_different(a, b)})
                if correlation == 0.997 and run < 50:
                    width = 2 * Z * comparison.subtract(a, b)[1]
                    ratios.append(width / bootstrap_width(random, y, scores))
            setting = [size, prevalence, f"separation {separation}", f"correlation {correlation}"]
            if ratios:
                setting.append(f"width: median {np.median(ratios):.2f}, most {max(ratios):.2f}")
                setting.append(f"within 3: {100 * np.mean(np.array(ratios) <= 3):.0f}")
            show(setting, rows)


if __name__ == "__main__":
    for part in (groups, weights, bands, pairs):
        if part.__name__ in sys.argv or len(sys.argv) < 3:
            part(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
