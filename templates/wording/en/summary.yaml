headline:
  no_positive: "No verdict is possible: the test set has no {{ g.positives() }}"
  no_negative: "No verdict is possible: the test set has only {{ g.positives() }}"
  no_negative_class: "No verdict is possible: the test set has only one class"
  no_object: "No verdict is possible: the test images hold no {{ g.positives() }} to find"
  too_little:
    one: There is too little data to judge {{ g.name(model.name) }}
    several: There is too little data to choose a model
  no_better_than_guessing:
    one: This data does not show that {{ g.name(model.name) }} does better than guessing
    several: This data does not show that {{ 'either' if e.pair else 'any' }} model does better than guessing
  inverted:
    one: "{{ g.name(model.name) }} does worse than guessing"
    several: "{{ g.subject(e.models) }} do worse than guessing"
  finds_nothing:
    one: "{{ g.name(model.name) }} finds none of the {{ g.n_positives(e.positives) }}"
    several: No model finds any of the {{ g.n_positives(e.positives) }}
  targets_missed:
    one: >-
      {{ g.name(model.name) }} {{ 'falls short' if e.previous else 'is not ready' }}{{ g.at_threshold(model) }}: it
      misses {{ g.targets_for(missed) }}
    several: >-
      {{ 'No usable' if some_set_aside else 'Neither' if e.pair else 'No' }} model
      meets {{ g.all_targets() }}
  policy_unsatisfied:
    one: No threshold lets {{ g.name(model.name) }} {{ demand }}
    several: No model has a threshold that does what was asked
  cannot_tell:
    two: This data cannot tell whether {{ g.names(e.conclusion.contenders, 'or') }} is better
    more: This data cannot tell which of {{ g.small(e.contenders | length) }} models is best
  provisional:
    one: This data cannot yet confirm that {{ g.name(model.name) }} meets {{ g.targets_for(open) }}
    several: >-
      {{ g.name(model.name) }} is the best choice so far, but this data cannot confirm that it meets
      {{ g.targets_for(open) }}
  recommended:
    targets: "Use {{ g.name(model.name) }}{{ g.at_threshold(model) }}: it meets {{ g.all_targets() }}"
    leading_metric: >-
      {{ g.name(model.name) }} is the {{ 'better of the two' if e.pair else 'best of ' ~ g.the_models() }}{{ ' models' if e.pair }}
    policy: Only {{ g.name(model.name) }} can {{ demand }}
    others_no_better_than_guessing: >-
      Only {{ g.name(model.name) }} is shown to do better than guessing
  accuracy: >-
    {{ g.name(model.name) }} picks the right class for {{ model.metrics.accuracy.value | percent }} of the
    {{ g.items() }}
  area: >-
    The {{ g.measure(area) }} of {{ g.name(model.name) }} is
    {{ model.use.metrics[area] | estimate }}{% if chance %}, where guessing gives
    {{ chance | measure }} and a perfect model 1{% endif %}
  counts: >-
    {{ g.name(model.name) }} {{ g.catches() }} {{ c.tp | amount }} of {{ g.n_positives(c.positives) }}, with
    {{ g.alarms(c.fp) }}
  expected: >-
    In {{ g.n_items(e.production.volume) }}, expect {{ g.name(model.name) }} to {{ g.catch() }}
    {{ g.expected_catches(model) }} of {{ c.positives | about }} {{ g.positives() }}, with {{ g.expected_alarms(model) }}

tested:
  both: >-
    The task is to find {{ g.positives() }}{% if not e.nameless %}, called positives here{% endif %}.
    The test set has {{ e.positives | amount }} of them among {{ g.n_items(e.dataset.rows) }}
    ({{ e.prevalence | share(rare) }}).
  weighted: >-
    The task is to find {{ g.positives() }}{% if not e.nameless %}, called positives here{% endif %}.
    The test set’s {{ g.n_items(e.dataset.rows) }} are weighted to stand for
    {{ total | amount }}, with {{ e.positives | amount }} positives
    ({{ e.prevalence | share(rare) }}).
  one_class: >-
    The task is to find {{ g.positives() }}, but the test set has
    {% if e.positives %}{{ g.n_positives(e.dataset.positive_rows) }} and nothing to tell them from{% else %}
    none among its {{ g.n_items(e.dataset.negative_rows) }}{% endif %}.
  multiclass: >-
    The task is to sort {{ g.items() }} into {{ g.small(e.dataset.classes | length) }} classes. The test set
    has {{ g.n_items(e.dataset.rows) }}.
  detection: >-
    The task is to find {{ 'objects of ' ~ g.small(e.dataset.classes | length) ~ ' classes' if e.averaged else g.positives() }}
    and draw a box round each.
    The test set has {{ e.positives | amount if e.positives else 'none' }} of them in {{ g.n_items(e.images) }}.

grounds:
  ahead: >-
    {{ g.name(model.name) }} scores {{ model.use.metrics[area] | estimate }} on {{ g.measure(area) }}, against
    {{ rival.use.metrics[area] | estimate }} for {{ g.name(rival.name) }}, and that lead is more than chance.
  ahead_on_shared: >-
    On the classes that both can report, {{ g.name(model.name) }} leads {{ g.name(rival.name) }} by more than
    chance.
  at_equal_flags: >-
    With both allowed {{ g.counted(pair.alerts, 'flag') }}, {{ g.name(model.name) }} catches more than
    {{ g.name(other) }}, and that lead is more than chance.
  ranks_better: >-
    {{ g.name(other) }} has the higher {{ g.measure(area) }}, though, so another threshold for it is worth trying.
  tested: >-
    Compared on the same {{ g.items() }}, each rival trails another model by more than chance, and
    {{ g.name(model.name) }} does not.
  tie: >-
    Taking all thresholds together, the {{ 'gap' if two else 'gaps' }} in {{ g.measure(area) }} between
    {{ g.names(e.conclusion.contenders) }} could be chance, and {{ 'is' if two else 'are' }} unlikely to
    be over {{ widest | measure }}. Choose on other grounds, such as cost, or test on more data if a gap that
    size would matter.
  identical: "{{ g.names(e.conclusion.contenders) }} do exactly alike on these {{ g.items() }}."
  untested: No fair test separates {{ g.names(e.conclusion.contenders) }} on this data.
  ruled_out: >-
    {{ g.the_others(others) }}
    {{ g.verb(others, 'is', 'are') }} ruled out, as {{ 'weaker on the targets or ' if e.focus.targets }}clearly behind{{ ' or not shown to beat guessing' if guessing }}.
  other_misses: "{{ g.name(other.name) }} misses {{ g.targets_for(missed) }}."
  only_recommended: No other model is shown to meet {{ g.all_targets() }}.
  only_provisional: "{{ 'The other model falls' if e.pair else 'Every other model falls' }} short."
  policy: No threshold does what was asked for the other {{ 'model' if e.pair else 'models' }}.
  others_no_better_than_guessing: The {{ 'other is' if e.pair else 'others are' }} ruled out for that reason.
  too_little: The figures below describe these {{ g.items() }} only; a verdict needs at least ten of each class.

outcome:
  flags: >-
    At {{ 'the default' if model.threshold.is_default else 'a' }} threshold of {{ model.threshold.printed | exact }}, {{ g.name(model.name) }} flags{{ ' about' if model.cross_fitted }}
    {{ g.n_items(c.flags) }}{% if e.negatives %}, {{ c.tp | amount }} of them rightly
    ({{ precision.value | percent }}); it{% else %} and{% endif %} misses
    {{ c.fn | amount if c.fn else 'none' }}.
  boxes: >-
    At {{ 'the default' if model.threshold.is_default else 'a' }} threshold of {{ model.threshold.printed | exact }}, {{ g.name(model.name) }} finds
    {{ c.tp | amount }} and misses {{ c.fn | amount if c.fn else 'none' }}; {{ c.fp | amount if c.fp else 'none' }} of its boxes
    {{ g.plural(c.fp, 'is a false alarm', 'are false alarms') }}.
  in_use: >-
    This report assumes {{ c.positives | about }} {{ t('words.sought') }} per
    {{ g.n_items(e.production.volume) }} in use{{ ', counting only those that hold one' if selected }}. At {{ 'the default' if model.threshold.is_default else 'a' }} threshold of
    {{ model.threshold.printed | exact }}, expect {{ g.name(model.name) }} to {{ g.catch() }}
    {{ g.expected_catches(model) }}, miss {{ g.expected_misses(model) }} and raise {{ g.expected_alarms(model) }}.
  no_positives: >-
    At {{ 'the default' if model.threshold.is_default else 'a' }} threshold of {{ model.threshold.printed | exact }}, {{ g.name(model.name) }} raises
    {{ g.alarms(c.fp) }}{% if e.negatives %} ({{ model.metrics.fpr.value | percent }} of the {{ g.items() }}){% endif %}.
  flags_nothing: >-
    At {{ 'the default' if model.threshold.is_default else 'a' }} threshold of {{ model.threshold.printed | exact }}, {{ g.name(model.name) }}
    {{ t('words.flag') }}s nothing.
  picks: >-
    {{ g.name(model.name) }} gets {{ model.pooled.counts.tp | amount }} right and
    {{ model.pooled.counts.fn | amount if model.pooled.counts.fn else 'none' }} wrong.
    {% if pair %}Its commonest
    mistake ({{ g.n_items(pair.count) }}) is to take {{ g.quoted(pair.truth) }} for {{ g.quoted(pair.predicted) }}.{% endif %}

area_line: >-
  {{ t('measures.' ~ e.area ~ '.name') }} of {{ model.name }}: {{ metric | estimate }}
  ({{ t('document.range', ends=metric | limits) }}).
per_volume: In use, per {{ g.n_items(e.production.volume) }}{% if e.production.prevalence %} with {{ e.production.prevalence | share }} positives{% endif %}
key:
  binary: A model flags the {{ g.items() }} whose scores reach the threshold; a wrong flag is a false alarm.
  detection: A box counts when its score reaches the threshold; a wrong box is a false alarm.
  none: ""
  ranges: >-
    {{ t('measures.' ~ e.area ~ '.name') }} sums up all thresholds, and 1 is perfect. Brackets give the
    95% range.{{ ' A target is met only when its whole range passes.' if e.focus.targets }}
see_notes: >-
  {{ g.small(n) | capitalize }} {{ g.plural(n, 'caution applies', 'cautions apply') }}; see the start of
  this evaluation’s chapter.

advice:
  rare_positives: >-
    Read the PR curve first: {{ g.positives() }} are rare ({{ g.mix(rare) }}), and it shows how many of
    the flags are right.
  balanced: >-
    Read the ROC curve first: neither class is rare (positives are {{ g.mix(rare) }}), and it shows the
    mistakes on both.
  rare_negatives: >-
    Read the ROC curve first: positives are so common ({{ g.mix(rare) }}) that even guessing has high
    precision.
  multiclass: >-
    Read the PR curves first: against all the other classes together, a class is usually a minority.
  no_true_negatives: >-
    Read the PR curve. Its usual companion, the ROC curve, needs a count of things rightly left alone,
    which a detector does not have.
  chosen: The author chose to lead with the {{ t('charts.short.' ~ e.advice.lead) }} curve.

tile:
  of_positives: of {{ g.n_positives(e.focus.counts.positives) }}
  of_negatives: among {{ g.n_negatives(e.negatives) }}
  in_images: in {{ g.n_items(e.images) }}
  in_use: per {{ g.n_items(e.production.volume) }};<br>95% range {{ range.low | about }}–{{ range.high | about }}
  range: "{{ 'all thresholds; ' if all_thresholds }}best is 1<br>95% range {{ range }}"

reading:
  pr: >-
    Each point on a curve is one possible threshold. Further right, more of the
    positives are caught; higher up, more of the
    {{ g.flags() }} are right.
  roc: >-
    Each point on a curve is one possible threshold. Higher up, more of the positives are caught;
    further right, more of the negatives are flagged by mistake.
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
