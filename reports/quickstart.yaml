# Two models' saved scores on one table. Needs no torch and no network.
title: Weld inspection, model acceptance

datasets:
  welds:
    type: table
    path: ../samples/welds.csv
    label: finding
    positive: defect
    id: serial
    names: {items: welds, positive: defective, negative: sound}
    synthetic: true  # Remove this line for your own data.

models:
  current: {type: scores, column: score_v1}
  candidate: {type: scores, column: score_v2}

evaluations:
  acceptance:
    threshold: {recall: 0.9}                       # the strictest that catches 90% of defects
    production: {prevalence: 0.01, volume: 10000}  # defects are rarer in use than in this test
    targets: {recall: {min: 0.85}, fpr: {max: 0.03}}
    slices: [line]
    prevalences: [0.5, 0.01]
