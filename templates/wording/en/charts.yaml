title:
  roc: ROC curve
  pr: "{% if typed.aliases.get('recall') or typed.aliases.get('precision') %}PR curve (precision against recall){% else %}Precision–recall (PR) curve{% endif %}"
short:
  roc: ROC
  pr: PR
guessing: Guessing
positives: Positives
negatives: Negatives
score: Score
one_minus_specificity: 1 − specificity
flagged: flagged
passed: passed
letter: "{{ 'ABC'[index] }}"
threshold: "{{ 'ABC'[index] }} flags from here up"
pooled: ", all classes together"
stated: Stated chance
observed: Observed share
picked: Class picked
true_class: True class
marker:
  threshold: "{{ 'A marker shows a model' if e.several else 'The marker shows the model' }} at its threshold."
  picks: "{{ 'A marker shows a model’s' if e.several else 'The marker shows the model’s' }} top picks."
band: Shading, if wider than the line, shows how much higher or lower {{ 'the curve of ' ~ g.name(e.focus.name) if e.several else 'the curve' }} could be (95% range).
late_band: It is left out before the first false alarm, where the curve is unsure.
alt:
  roc: >-
    ROC curve{% if prevalence %} at {{ prevalence | share }} positives{% endif %}.
    {% for model in models %}{{ model.name }}: ROC AUC {{ model.metrics.roc_auc.value | measure }}. {% endfor %}
  pr: >-
    {% if typed.aliases.get('recall') or typed.aliases.get('precision') %}PR{% else %}Precision–recall{% endif %} curve{% if prevalence %} at {{ prevalence | share }} positives{% endif %}.
    {% for model in models %}{{ model.name }}: average precision
    {{ model.metrics.average_precision.value | measure }}. {% endfor %}
  histogram: Histogram of the scores that {{ model.name }} gives each class.
  key: The line style in the charts
  whisker: The value and its 95% range, drawn as a bar
