headline:
  no_positive: "No verdict is possible: the test set has no {{ g.positives() }}"
  no_negative: "No verdict is possible: the test set has only {{ g.positives() }}"
  guessing:
    one: On this test set, {{ g.name(model.name) }} does about as well as guessing
    several: On this test set, {{ g.the_models() }} do about as well as guessing
  area:
    one: >-
      The {{ t('measures.' ~ area ~ '.inline') }} of {{ g.name(model.name) }} is
      {{ g.measures(values) }}, where guessing gives {{ chance | measure }} and a perfect model 1
    several: >-
      Each model’s {{ t('measures.' ~ area ~ '.inline') }} is {{ g.measures(values) }}, where guessing
      gives {{ chance | measure }} and a perfect model 1
  counts:
    one: >-
      {{ g.name(model.name) }} catches {{ tp[0] | amount }} of {{ g.n_positives(e.positives) }},
      with {{ g.alarms(fp[0]) }}
    two: >-
      Of {{ g.n_positives(e.positives) }}, {{ g.name(e.models[0].name) }} catches
      {{ tp[0] | amount }} with {{ g.alarms(fp[0]) }}, and {{ g.name(e.models[1].name) }} catches
      {{ tp[1] | amount }} with {{ fp[1] | amount if fp[1] else 'none' }}
    several: >-
      Each of {{ g.the_models() }} catches {{ g.amounts(tp) }} of the
      {{ g.n_positives(e.positives) }}, and raises
      {{ g.alarms(fp[0]) if fp | min == fp | max else g.amounts(fp) ~ ' false alarms' }}

tested:
  both: >-
    The test set has {{ g.n_items(e.dataset.rows) }}. The task is to find the
    {{ g.n_positives(e.positives) }} among them ({{ e.prevalence | share(rare) }}){% if not g.nameless() %},
    which this report calls positives{% endif %}.
  weighted: >-
    The test set has {{ g.n_items(e.dataset.rows) }}, weighted to stand for
    {{ (e.positives + e.negatives) | amount }}. The task is to find the
    {{ g.n_positives(e.positives) }} among those ({{ e.prevalence | share(rare) }}){% if not g.nameless() %},
    which this report calls positives{% endif %}.
  one_class: >-
    The task is to find {{ g.positives() }}, but the test set has
    {% if e.positives %}{{ g.n_positives(e.dataset.positive_rows) }} and nothing to tell them from{% else %}
    none among its {{ g.n_items(e.dataset.negative_rows) }}{% endif %}.
outcome:
  flags: >-
    At a threshold of {{ model.threshold.value | exact }}, {{ g.name(model.name) }} flags
    {{ g.n_items(c.tp + c.fp) }}{% if e.negatives %} and is right about {{ c.tp | amount }}
    ({{ model.metrics.precision.value | percent }}); it{% else %} and{% endif %} misses
    {{ c.fn | amount if c.fn else 'none' }}.
  no_positives: >-
    At a threshold of {{ model.threshold.value | exact }}, {{ g.name(model.name) }} raises
    {{ g.alarms(c.fp) }} ({{ model.metrics.fpr.value | percent }} of the {{ g.items() }}).
  flags_nothing: >-
    At a threshold of {{ model.threshold.value | exact }}, {{ g.name(model.name) }} flags nothing.
flagging: >-
  A model flags an {{ g.items(1) }} when its score reaches the threshold, and a wrong flag is a false
  alarm.
no_winner: >-
  This report does not test whether the differences between the models are more than chance, so it
  names no winner.
see_notes: >-
  {{ g.small(n) | capitalize }} {{ g.plural(n, 'caution applies', 'cautions apply') }}; see the start of
  this evaluation’s chapter.

advice:
  rare_positives: >-
    Read the PR curve first: {{ g.positives() }} are rare ({{ e.prevalence | share(rare) }}), and it
    shows how many of the flags are right.
  balanced: >-
    Read the ROC curve first: with {{ e.prevalence | share(rare) }} positives neither class is rare,
    and it shows the mistakes on both.
  rare_negatives: >-
    Read the ROC curve first: with {{ e.prevalence | share(rare) }} positives, even guessing has high
    precision.
  chosen: The author chose to lead with the {{ t('charts.short.' ~ e.advice.lead) }} curve.

tile:
  of_positives: of {{ g.n_positives(e.positives) }}
  of_negatives: among {{ g.n_negatives(e.negatives) }}
  scale: guessing gives {{ chance | measure }}, a perfect model 1

reading:
  pr: >-
    Each point on a curve is one possible threshold. Further right, more of the positives are caught;
    higher up, more of the flags are right. Average precision is the area under the curve.
  roc: >-
    Each point on a curve is one possible threshold. Higher up, more of the positives are caught;
    further right, more of the negatives are flagged by mistake. ROC AUC is the area under the curve.
  short_pr: PR curve. Each point is one threshold, and the top right corner is best.
  short_roc: ROC curve. Each point is one threshold, and the top left corner is best.

guide:
  headline: Read the PR curve when positives are rare, and the ROC curve otherwise
  account: >-
    A classifier flags the items that it takes for positives, such as defective parts. No single
    number says how well it does so. The ROC curve shows how it treats each class, whatever their
    sizes. The precision–recall (PR) curve shows how many of its flags are right, which depends on
    how rare the positives are. This guide builds both curves from four counts, and shows what each
    can hide.
  cases: The worked cases are teaching examples. No model was run for this document.
  terminal: The spec names no datasets or models, so the document is the guide alone.
