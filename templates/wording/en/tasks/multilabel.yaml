# How a multilabel report words the messages that it shares with other tasks.
renamed:
  class: label
  classes: labels
words:
  positives: "{{ g.plural(n, 'tag') }}"
  flags: tags given
  flag: tag
  catch: find
  catches: finds
  sought: tags
outcomes:
  plain:
    tp: found
  column:
    tp: Found
measures:
  roc_auc:
    undefined: &both ROC AUC and average precision need a label that some {{ g.items() }} have and others lack.
  average_precision:
    undefined: *both
  recall:
    name: "{% if g.averaged_here() %}Mean recall{% else %}Recall{% endif %}"
  precision:
    name: "{% if g.averaged_here() %}Mean precision{% else %}Precision{% endif %}"
    undefined: Precision is undefined when no tag is given.
  fpr:
    name: "{{ 'Mean false' if g.averaged_here() else 'False' }} positive rate"
  specificity:
    name: "{{ 'Mean specificity' if g.averaged_here() else 'Specificity' }}"
  f1:
    name: "{{ 'Mean ' if g.averaged_here() }}F1 score"
summary:
  headline:
    counts: >-
      {{ g.name(model.name) }} finds {{ c.tp | amount }} of {{ g.counted(c.positives, 'true tag') }}, and adds
      {{ g.counted(c.fp, 'wrong one') if c.fp else 'no wrong ones' }}
    but_misses: "{{ decision }}; {{ 'there ' if there }}{{ g.name(named) if named else 'it' }} falls short {{ g.places([place], more) }}"
    flags_nothing:
      one: "{{ g.name(model.name) }} gives no tag at all{{ g.at_threshold(model) }}"
    flags_everything:
      one: "{{ g.name(model.name) }} gives every {{ g.items(1) }} every label{{ g.at_threshold(model) }}"
  grounds:
    too_little: >-
      The figures below describe these {{ g.items() }} only; a verdict needs a label that at least ten have and ten lack.
    counts: >-
      {% if by_default %}At the default threshold, {% elif as_set %}As they are set now, {% else %}In this test,
      {% endif %}{% if catches %}{{ g.name(model.name) }} finds {{ catches | amount }} {{ 'more' if more_catches else 'fewer' }}
      of the true tags than {{ g.name(rival.name) }}, and adds{% else %}both find {{ g.counted(c.tp, 'true tag') }}, and
      {{ g.name(model.name) }} adds{% endif %} {% if alarms %}{{ alarms | amount }} {{ 'more' if more_alarms else 'fewer' }}
      {{ g.plural(alarms, 'wrong one') }}{% else %}as many wrong ones{% endif %}.
    split: But the one that is ahead with all labels together is clearly behind on the average label.
  advice:
    multilabel: "Read the PR curves first: a ROC curve flatters any label that few {{ g.items() }} have."
  tile:
    of_negatives: in {{ g.n_items(e.total) }}
  reading:
    pr: >-
      Each point on a curve is one possible threshold. Further right, more of the true tags are found; higher up, more of
      the tags given are right.
  outcome:
    flags_nothing: "{% if model.has_scores %}At {{ g.threshold(model) }}, {% endif %}{{ g.name(model.name) }} gives no tag at all."
  exceptions:
    catches: "{{ t('summary.exceptions.measure') }}"
    rival: For {{ g.name(model.name) }}, the figure there is {{ found.judged | estimate }}.
    measure: >-
      {{ place | upper_first }}, the {{ (g.measure if found.column else g.plain_measure)(found.measure) }} of
      {{ g.name(model.name) }} is {{ found.judged | estimate(found.goal) }}
      ({{ t('document.range', ends=found.judged | limits(found.goal)) }}), against {% if has_goal %}a target of
      {{ found.goal | exact }}{{ '' if found.column or found.is_binding else ' for the mean' }}{% else %}{{ found.overall | measure }}
      {{ 'overall' if found.column else 'for all labels together' if model.counts else 'on the average label' }}{% endif %}{{ '' if found.is_clear else ', though with several parts checked that could be chance' }}.
slices:
  heading:
    one: "{{ place | upper_first }}, {{ g.name(model.name) }} falls short on {{ g.measure(found.measure) }}"
choice:
  basis:
    f1: Each label’s threshold is set for its best F1 score, so the mean of those scores decides.
    pooled_f1: Each is set for its best F1 score with all labels together, so that score decides.
threshold:
  policy:
    fpr: the loosest with a false positive rate of at most {{ goal | share }}
  demand:
    fpr: keep the false positive rate to {{ goal | share }} and still give a tag
classes:
  why: >-
    Each label is judged on its own, as a yes or no. Most {{ g.items() }} usually lack it, which lifts ROC AUC even for a weak
    label. The PR curve shows the differences better.
labels:
  key:
    ranges: >-
      Exact match is the share of {{ g.items() }} with no mistake. Brackets give the 95% range.{{ ' A target is met only when
      its whole range passes.' if e.focus.targets }}
  classes: >-
    Recall is the share of the {{ g.items() }} with a label that a model gives it to.{% if not e.several %} Precision is the
    share of the times it is given that are right, and the F1 score is high only when both are.{% endif %}
acceptance:
  classes:
    topic: Each label as it is given
    intro: >-
      Recall is the share of the {{ g.items() }} with a label that are given it, and precision the share of those given it
      that truly have it.
    thresholds: A label is given when its score reaches its own threshold.
sites:
  measure: "{{ g.plain_measure(name) ~ ' for ' ~ g.quoted(label) if label else g.measure(name) }}"
change:
  heading:
    quiet: >-
      No clear change in {{ g.measures(e.history.also_watched or [e.conclusion.metric]) }}{{ ' or the targets' if covers_targets }}
      since {{ g.period(since) }}
  footnote: >-
    Changes are worked out before rounding. Unclear means that the change could be chance. Among many measures one can move by
    luck, so an alarm rests only on {{ g.measures(also or [e.conclusion.metric]) }}{{ ' and the targets' if e.focus.targets }}. Even
    so, up to one unchanged period in 40 raises one.
calibration:
  example: >-
    Of {{ g.counted(bin.rows, 'score') }} of {{ g.name(model.name) }} that average {{ bin.score | percent }},
    {{ bin.observed.value | percent }}{{ ' by weight' if e.dataset.weight }} are for a true tag.
appendix:
  tables:
    means: >-
      As measured on the test set, with 95% ranges. Apart from exact match and the pooled F1 score, each is the mean over the
      labels, so a rare label counts as much as a common one.
    cross_fitted:
      column: Cross-fitted {{ g.plain_measure(name) }}, all labels together
  inputs:
    from:
      logits: They were saved as logits, and each was turned into a probability on its own.
    kind:
      labels: >-
        Saved answers from {{ 'the column ' ~ g.quoted(x.column) if x.column else 'one column for each label' }}{% if file %} of
        {{ g.quoted(x.file) }}, matched by id{% endif %}.
notes:
  one_class: A verdict needs a label that some {{ g.items() }} have and others lack.
  perfect: >-
    {{ g.subject(models) }} {{ g.verb(models, 'ranks', 'rank') }} the {{ g.items() }} {{ 'perfectly' if exactly else 'almost perfectly' }}
    on every label. Before relying on that, check that the test {{ g.items() }} and their tags played no part in training.
  near_chance: >-
    {{ g.subject(models) }} {{ g.verb(models, 'has', 'have') }} a mean ROC AUC that this data cannot show to be above the 0.50
    of guessing.
  inverted: >-
    {{ g.subject(models) }} {{ g.verb(models, 'has', 'have') }} a mean ROC AUC below the 0.50 of guessing. The scores may run the
    wrong way round; they are reported as given.
  easy_targets: >-
    Giving {{ 'every ' ~ g.items(1) ~ ' every label' if everything else 'no tag at all' }} would meet {{ g.all_targets() }} too, so
    weigh the {{ 'false alarms' if everything else 'misses' }} as well.
  flags_nothing: "{{ g.subject(models) }} {{ g.verb(models, 'gives', 'give') }} no tag at all{{ ' at the threshold' if e.has_scores }}."
  flags_everything: "{{ g.subject(models) }} {{ g.verb(models, 'gives', 'give') }} every {{ g.items(1) }} every label."
  no_column: >-
    {{ g.name(model) }} has no score for {{ g.quotes(classes, 'or') }}, so {{ g.plural(count, 'that tag counts', 'those ' ~ count | amount ~ ' tags count') }}
    as missed.
  empty_classes: >-
    No {{ g.items(1) }} in the test set has {{ g.quotes(classes, 'or') }}, so {{ g.verb(classes, 'that label is', 'those labels are') }}
    untested and left out of the means. Giving {{ g.verb(classes, 'it', 'one') }} still counts as a false alarm.
  many_unscored: >-
    {{ share | percent }} of the {{ g.items() }} with one of the labels, or with none, were left out because a model gave them no
    score. If it fails on the hard ones, every figure here flatters it.
