# One model, with its threshold frozen and then tested at three hospitals. Needs no torch and no network.
title: ECG screening for a weak heart, clinical validation

metrics: [roc_auc, sensitivity, specificity, ppv, npv, lr_positive, lr_negative]
sections: [summary, contents, inclusion, sites, threshold, decision_curve, curves, slices, appendix]

datasets:
  development: &ecgs
    type: table
    path: ../samples/ecgs.csv
    where: {cohort: development}
    label: echo       # the reference standard
    positive: reduced
    id: ecg
    missing: drop     # ECGs without an echo are counted and left out
    names: {items: ECGs, positive: affected, negative: unaffected}
    synthetic: true   # Remove this line for your own data.
  Central: {<<: *ecgs, where: {cohort: central}}
  Hillside: {<<: *ecgs, where: {cohort: hillside}}
  Riverside: {<<: *ecgs, where: {cohort: riverside}}

models:
  ECG-AI: {type: scores, column: risk}

evaluations:
  validation:
    aggregate: {by: patient, score: mean, names: {items: patients}}
    tune_on: development             # the threshold is picked here, and then frozen
    threshold: {sensitivity: 0.95}
    dataset: Central                 # internal validation
    also_on: [Hillside, Riverside]   # external validation
    targets: {sensitivity: {min: 0.85}, specificity: {min: 0.65}}
    decision_curve: [0.05, 0.1, 0.15, 0.2, 0.3]
    slices: [sex]
