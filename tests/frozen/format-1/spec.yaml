# Made-up data.
title: Format 1, {period}
client: A customer
period: 2026-W02
history: history
datasets:
  parts: {type: table, path: "{period}.csv", label: y, positive: bad, id: id, synthetic: true}
  kinds: {type: table, path: "{period}.csv", label: kind, synthetic: true}
  cats: {type: coco, path: truth.json, synthetic: true}
models:
  a: {type: scores, column: a, threshold: 0.4}
  b: {type: scores, column: b}
  sorter: {type: scores}
  finder: {type: detections, path: boxes.json}
evaluations:
  binary:
    dataset: parts
    models: [a, b]
    threshold: {recall: 0.9}
    production: {prevalence: 0.05, volume: 1000}
    prevalences: [0.5]
    targets: {recall: {min: 0.6}}
    slices: [line]
  multiclass: {dataset: kinds, models: [sorter]}
  detection: {dataset: cats, models: [finder], protocol: voc12}
