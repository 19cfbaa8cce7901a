"""Made-up sites: one table whose column `site` says where each row comes from."""

import numpy as np
import polars as pl
from support import table_spec


def with_counts(tp, fn, fp, tn, seed=0):
    """Labels, and scores that give exactly these counts at a threshold of 0.5."""
    y = np.repeat([1, 1, 0, 0], [tp, fn, fp, tn])
    flagged = np.repeat([1, 0, 1, 0], [tp, fn, fp, tn])
    noise = np.random.default_rng([seed, tp, fn, fp, tn]).uniform(0.01, 0.39, len(y))
    return {"y": y, "s": 0.5 * flagged + 0.1 * y + noise}


def at_sites(evaluation=None, dataset=None, models=("s",), **sites):
    """Each site is a dict of columns. The first is the evaluation's own."""
    frames = [pl.DataFrame(own).with_columns(site=pl.lit(name)) for name, own in sites.items()]
    pl.concat(frames, how="vertical_relaxed").write_csv("t.csv")
    home = next(iter(sites))
    spec = table_spec(models=models, where={"site": home}, **(dataset or {}))
    spec["datasets"] = {home: spec["datasets"]["d"]}
    spec["evaluations"] = {"d": {"also_on_each": "site", **(evaluation or {})}}
    return spec | {"sections": ["summary", "sites", "appendix"]}
