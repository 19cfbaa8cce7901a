topic: Class by class
heading:
  range: >-
    For {{ g.name(model.name) }}, {{ t('classes.inline.' ~ area) }} runs from {{ worst.value | measure }} on
    {{ g.quoted(worst.name) }} to {{ best.value | measure }} on {{ g.quoted(best.name) }}
  even: For {{ g.name(model.name) }}, {{ t('classes.inline.' ~ area) }} is within 0.01 on every class
why: >-
  Each class is set against all the others together. That usually makes it a minority, and the many
  true negatives lift ROC AUC even for a weak class. The PR curve shows the differences better.
order:
  all: >-
    The classes are listed from weakest to strongest{% if e.several %} for {{ g.name(model.name) }}{% endif %}.
    Where their ranges overlap widely, the order may be {{ 'chance' if e.has_scores else 'luck' }}.
  weakest: >-
    These are the {{ n }} weakest classes{% if e.several %} for {{ g.name(model.name) }}{% endif %}{{ '; the appendix lists them all' if e.has_appendix }}. Among so many, some are low by {{ 'chance' if e.has_scores else 'luck' }}.
inline:
  average_precision: average precision
  roc_auc: ROC AUC
  recall: recall
column:
  name: Class
  size: "{{ g.items_heading() }}"
  average_precision: Average precision
  roc_auc: ROC AUC
  recall: Recall
alt: The curve for {{ name }}.
caption:
  pr: >-
    One PR curve for each class. Recall runs from 0 to 1 across, and precision from 0 to 1 upwards. The top
    right corner is best.
  roc: >-
    One ROC curve for each class. The false positive rate runs from 0 to 1 across, and recall from 0 to 1
    upwards. The top left corner is best.
