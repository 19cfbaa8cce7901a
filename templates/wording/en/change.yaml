topic: What changed
first: This is the first run in its history, so there is nothing to compare with yet.
heading:
  identical: Nothing has changed since {{ g.period(since) }}, not even the input
  alarm: "{{ g.subject(models) }} {{ g.verb(models, 'has', 'have') }} got worse since {{ g.period(since) }}"
  trade: "{{ g.subject(models) }} has got worse in one way and better in another since {{ g.period(since) }}"
  dip: "{{ g.subject(models) }} may have slipped since {{ g.period(since) }}, though not enough for an alarm"
  better: "{{ g.subject(models) }} {{ g.verb(models, 'has', 'have') }} improved since {{ g.period(since) }}"
  quiet: No clear change in {{ g.measure(e.conclusion.metric) if e.conclusion.metric else 'the results' }}{{ ' or the targets' if covers_targets and e.conclusion.metric }} since {{ g.period(since) }}
  not_comparable: This run cannot be compared with {{ g.period(since) }}
move: >-
  {{ t('measures.' ~ move.name ~ '.name') }}{% if e.several %} for {{ g.name(move.model) }}{% endif %}
  {{ 'rose' if rose else 'fell' }} from {{ move.earlier | estimate }} to
  {{ move.latest | estimate }}{% if move.change.prevalence %}, both re-weighted to {{ move.change.prevalence | share }} positives{% endif %}.
counted:
  positives: Of the same {{ g.positives() }}, it now misses {{ change.lost | amount }} that it caught, and catches {{ change.gained | amount }} that it missed.
  negatives: Of the same {{ g.negatives() }}, it now flags {{ change.lost | amount }} that it passed, and passes {{ change.gained | amount }} that it flagged.
  items: Of the same {{ g.items() }}, {{ change.lost | amount }} went from right to wrong, and {{ change.gained | amount }} from wrong to right.
mix: >-
  The share of positives {{ 'rose' if rose else 'fell' }} from
  {{ e.history.prevalence_before | share }} to {{ e.prevalence | share }}. That is a change in the data, so its
  effect is left out of the comparison.
intro: >-
  Figures move a little from one sample to the next. A measure is called better or worse only when the
  whole 95% range of its change is clear of zero.
common: >-
  Measures that depend on the share of positives, such as precision, are taken at
  {{ mixes | map('share') | list | listed('or') }} in both periods.
same_data: >-
  The test data is the same as last time. The test here treats it as new, which is too cautious; to
  compare two versions of a model, evaluate them side by side.
paired: >-
  The {{ g.items() }} and their labels are the same as last time, so the measures marked “paired” are compared
  on each one’s result then and now.{% if partly %} The others treat the data as new, which is too cautious; to test
  those, evaluate the two versions side by side.{% endif %}
is_paired: paired
gone: "{{ g.names(models) }} {{ g.verb(models, 'is', 'are') }} no longer evaluated."
reason:
  task: The task has changed.
  positive: The positive class has changed.
  protocol: The protocol has changed.
  iou: The overlap demanded has changed.
  difficult: The handling of difficult objects has changed.
  aggregate: The way in which rows are combined into one verdict has changed.
  definition: The setting that defines a measure has changed, so that measure does not compare.
  new_model: A new model has nothing to be compared with.
  direction: The direction of the scores has changed.
  classes: The classes in the test set have changed, so means over them do not compare.
  threshold: The threshold or its rule has changed, so measures at the threshold do not compare.
  mix: The two runs hold no common share of positives, so measures that depend on it do not compare.
  undefined: A measure that was undefined last time does not compare.
column:
  before: "{{ g.period(since) }}"
  now: Now
  change: Change
  verdict: Verdict
at_mix: at {{ share | share }} positives
status:
  better: Better
  worse: Worse
  unclear: Unclear
  not_comparable: Not comparable
axis: "{{ t('measures.' ~ name ~ '.name') }}{% if unit and unit.name %} ({{ unit.name }}){% endif %}"
alt: "{{ t('measures.' ~ trend.metric ~ '.name') }} in each of {{ trend.periods | length }} periods."
caption: >-
  {{ t('measures.' ~ trend.metric ~ '.name') }} in each period, with its 95% range{% if trend.prevalence %}, always at
  {{ trend.prevalence | share }} positives so that the periods compare{% endif %}. {{ 'Higher' if higher else 'Lower' }} is better.
footnote: >-
  Changes are worked out before rounding. Unclear means that the change could be chance. Among many measures one can move by luck, so an alarm
  rests only on {{ g.measure(e.conclusion.metric) if e.conclusion.metric else 'the leading measure' }}{{ ' and the targets' if e.focus.targets }}{% if also %}, and
  on the paired {% for name in also %}{{ g.measure(name) }}{{ ' and ' if not loop.last }}{% endfor %}{% endif %}.
  Even so, up to one unchanged period in 40 raises one.
slide: >-
  At {{ last | estimate }}, the {{ g.measure(trend.metric) }} of {{ g.name(name) }} is below the {{ first | estimate }} of
  {{ g.period(trend.periods[0]) }}, the first period in the chart, by more than chance.
