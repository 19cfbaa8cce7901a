title: Model evaluation report
guide_title: "ROC or PR: how to judge a classifier"
kind: Model evaluation report
guide_kind: Guide
client: Prepared for {{ name }}
author: Prepared by {{ name }}
contents: Contents
results: Results
evaluation: "Results: {{ e.name }}"
figure: Figure
model: Model
name: "{{ g.name(name) }}"
undefined: "–"
full_stop: "."
synthetic:
  all: "Synthetic data: these are not the results of a real model"
  some: Some of the data in this report is synthetic
