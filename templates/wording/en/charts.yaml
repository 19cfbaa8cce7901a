title:
  roc: ROC curve
  pr: Precision–recall (PR) curve
short:
  roc: ROC
  pr: PR
guessing: Guessing
positives: Positives
negatives: Negatives
score: Score
flagged: flagged
passed: passed
letter: "{{ 'ABC'[index] }}"
threshold: "{{ 'ABC'[index] }} flags from here up"
marker: >-
  {{ 'A marker shows a model' if e.models | length > 1 else 'The marker shows the model' }} at its
  threshold.
alt:
  roc: >-
    ROC curve at {{ prevalence | share }} positives.
    {% for model in models %}{{ model.name }}: ROC AUC {{ model.metrics.roc_auc.value | measure }}. {% endfor %}
  pr: >-
    Precision–recall curve at {{ prevalence | share }} positives.
    {% for model in models %}{{ model.name }}: average precision {{ model.metrics.average_precision.value | measure }}. {% endfor %}
  histogram: Histogram of the scores that {{ model.name }} gives each class.
