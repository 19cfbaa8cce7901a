# The guide alone: a spec with no datasets and no models. Change the counts to work through your own.
title: "ROC or PR: two worked cases"

cases:
  balanced: {tp: 90, fn: 10, fp: 50, tn: 50}
  imbalanced: {tp: 90, fn: 10, fp: 100, tn: 800}
