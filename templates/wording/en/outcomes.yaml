flagged: Flagged
passed: Passed
positive: Positive
negative: Negative
positive_row: >-
  Positive{% if not e.nameless %}<small>{{ g.positive() }}</small>{% endif %}
negative_row: >-
  Negative{% if not e.negative_is_nameless %}<small>{{ g.negative() }}</small>{% endif %}
plain:
  tp: caught
  fn: missed
  fp: "{{ g.plural(n, 'false alarm') }}"
  tn: rightly passed
column:
  tp: Caught
  fn: Missed
  fp: False alarms
  tn: Rightly passed
single:
  tp: Caught
  fn: Missed
  fp: False alarm
  tn: Rightly passed
letters:
  tp: TP
  fn: FN
  fp: FP
  tn: TN
formal:
  tp: true positive:<br>caught
  fn: false negative:<br>missed
  fp: false positive:<br>false alarm
  tn: true negative:<br>rightly passed
counted: "{{ count }} {{ t('outcomes.plain.' ~ cell, n=n) }}"
