# Two models' saved scores on one table. Needs no torch and no network.
title: Weld inspection, model acceptance

datasets:
  welds:
    type: table
    path: ../samples/welds.csv
    label: finding
    positive: defect
    id: serial
    synthetic: true  # Remove this line for your own data.

models:
  current: {type: scores, column: score_v1}
  candidate: {type: scores, column: score_v2}

evaluations:
  acceptance:
    threshold: 0.2
    prevalences: [0.5, 0.01]
