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
      {{ g.name(model.name) }} is clearly better than
      {{ g.names(rivals) if e.pair else 'every other model' }}
    policy: Only {{ g.name(model.name) }} can {{ demand }}
    others_no_better_than_guessing: >-
      Only {{ g.name(model.name) }} is shown to do better than guessing
    at_threshold: >-
      Use {{ g.name(model.name) }}{{ g.at_threshold(model) }}: it is clearly better than
      {{ g.names(rivals) if e.pair else 'every other model' }}
    moved: >-
      {{ g.name(model.name) }} is the better choice, but it needs a threshold of {{ needed | exact }}{% if model.counts %}, not
      {{ model.threshold.printed | exact }}{% endif %}
    others_unusable: Only {{ g.name(model.name) }} can be used as it is set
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
  use: Use {{ g.name(model.name) }}{{ g.at_threshold(model) }}
  but_not_yet: "{{ decision }}, but not yet {{ g.places([place], more) }}"
  all_weak: "{{ decision }}, where {{ 'both models are' if e.pair else 'every model is' }} weak"
  but_weak: "{{ decision }}, but it does much worse {{ g.places([place], more) }}"
  but_misses: "{{ decision }}; {{ 'there ' if there }}{{ g.name(named) if named else 'it' }} misses a target {{ g.places([place], more) }}"
  but_worse: "{{ decision }}; {{ 'there ' if there }}{{ g.name(named) if named else 'it' }} does far worse {{ g.places([place], more) }} than it does overall"
  missed_in: "{{ decision }} {{ g.places([place], more) }}"
  partial: >-
    {{ g.name(model.name) }} looks {{ 'the best choice' if e.several else 'adequate' }}, but too many
    {{ g.items() }} were left out to recommend it
  mendable:
    one: >-
      {{ g.name(model.name) }} misses {{ g.targets_for(missed) }}{{ g.at_threshold(model) }}: try
      {{ needed | exact }} instead
    several: >-
      {{ 'Neither' if e.pair else 'No' }} model meets {{ g.all_targets() }} at its threshold: try
      {{ g.name(model.name) }} at {{ needed | exact }}
  flags_nothing:
    one: "{{ g.name(model.name) }} {{ t('words.flag') }}s nothing{{ g.at_threshold(model) }}"
  flags_everything:
    one: "{{ g.name(model.name) }} flags everything{{ g.at_threshold(model) }}"
  not_cheaper:
    one: "{{ g.name(model.name) }} is not shown to cost less than having no model"
    several: "{{ 'Neither' if e.pair else 'No' }} model is shown to cost less than having no model"
  none_usable: "{{ 'Neither' if e.pair else 'No' }} model can be used as it is set"
  too_few_negatives: >-
    No verdict is possible: the test set has too few {{ g.negatives() }} to show what was asked
  box_limit: "No verdict is possible: the protocol’s limit on boxes hides objects in crowded images"
  needs_threshold: >-
    {{ g.name(model.name) }} is the better model, but not at its present threshold: try {{ needed | exact }}
  none_confirmed: >-
    This data does not confirm that {{ 'either' if e.pair else 'any' }} model meets {{ g.all_targets() }}
  equivalent: "{{ g.few_models(e.conclusion.contenders) | upper_first }} are practically the same"
  same_ranking: >-
    {{ g.few_models(e.conclusion.contenders) | upper_first }} rank the {{ g.items() }} alike, and differ only
    in their thresholds
  trade: >-
    The choice between {{ g.few_models(e.conclusion.contenders) }} is a trade between misses and false alarms
  switch:
    yes: Switch from {{ g.name(baseline) }} to {{ g.name(model.name) }}{{ g.at_threshold(model) }}
    moved: >-
      Switch from {{ g.name(baseline) }} to {{ g.name(model.name) }}{{ ', but' if model.counts }} at a threshold of
      {{ needed | exact }}{% if model.counts %}, not {{ model.threshold.printed | exact }}{% endif %}
    no_worse: >-
      {{ g.name(model.name) }} is no worse than {{ g.name(baseline) }}{{ ' overall' if overall }}: {{ g.quantity(name, 'the ') }} is at most
      {{ g.points(points) if points else margin | exact(unit) }} {{ 'lower' if lower else 'higher' }}
    unconfirmed: "{{ decision }}, though this data cannot confirm that it meets {{ g.targets_for(open) }}"
    unconfirmed_margin: >-
      {{ decision }}, though this data cannot confirm that it is no worse on {{ g.measures(open) }}
    to_one_of: >-
      Switch from {{ g.name(baseline) }}, though this data cannot tell whether to
      {{ g.names(challengers, 'or') }}
    no: >-
      Keep {{ g.name(baseline) }}: there is no case for switching to
      {{ g.names(challengers) if e.pair else 'any other model' }}
    unsure: >-
      This data cannot yet tell whether to switch from {{ g.name(baseline) }} to
      {{ g.few_models(challengers, 'or') }}
    unsure_no_worse: >-
      This data cannot yet tell whether {{ g.few_models(challengers, 'or') }} is no worse than
      {{ g.name(baseline) }}
  cannot_output: >-
    No verdict is possible: {{ 'not every model can' if e.several else g.name(model.name) ~ ' cannot' }}
    report every class in the test set
  cannot_be_tuned: >-
    No verdict is possible: a model has too few distinct scores to be set to the goal that was asked
  split: >-
    The choice between {{ g.few_models(e.conclusion.contenders) }} depends on how much the rarer classes
    matter
  but_behind: "{{ decision }}{{ '; there' if there else ', but' }} {{ g.name(named) if named else 'it' }} does worse than {{ g.name(baseline) }} {{ g.places([place], more) }}"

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
    has {{ g.n_items(e.dataset.rows) }}{% if e.dataset.weight %}, weighted to stand for the
    {{ total | amount }} that the counts refer to{% endif %}.
  detection: >-
    The task is to find {{ 'objects of ' ~ g.small(e.dataset.classes | length) ~ ' classes' if e.averaged else g.positives() }}
    and draw a box round each.
    The test set has {{ e.positives | amount if e.positives else 'none' }} of them in {{ g.n_items(e.images) }}.

grounds:
  ahead: >-
    Over all thresholds {{ g.name(model.name) }} is clearly ahead: its {{ g.measure(area) }} is
    {{ model.use.metrics[area] | estimate_beside(rival.use.metrics[area]) }}, against
    {{ rival.use.metrics[area] | estimate_beside(model.use.metrics[area]) }} for
    {{ g.name(rival.name) }}.
  ahead_on_shared: >-
    On the classes that both can report, {{ g.name(model.name) }} is clearly ahead of
    {{ g.name(rival.name) }}.
  ranks_better: Over all thresholds, though, {{ g.name(other) }} has the higher {{ g.measure(area) }}.
  ranks_better_elsewhere: >-
    Over all thresholds {{ g.name(other) }} has the higher {{ g.measure(area) }}, but that does not show that
    it makes fewer mistakes in use.
  tie: >-
    Over all thresholds, the gap in {{ g.measure(area) }} between {{ g.names(models) }} could be chance, and
    is unlikely to be over {{ widest | measure }}.{% if is_open %} Choose on other grounds, such as cost, or test on more
    data if a gap that size would matter.{% endif %}
  identical: "{{ g.names(models) }} do exactly alike on these {{ g.items() }}."
  untested: No fair test separates {{ g.names(models) }} on this data.
  other_misses: "{{ g.name(other.name) }} misses {{ g.targets_for(missed) }}."
  too_little: The figures below describe these {{ g.items() }} only; a verdict needs at least ten of each class.
  counts: >-
    {% if e.production %}Per {{ g.n_items(e.production.volume) }} in use, {% elif by_default %}At the default
    threshold, {% elif as_set %}As they are set now, {% else %}In this test,
    {% endif %}{% if catches %}{{ g.name(model.name) }} {{ g.catches() }}
    {{ g.count(catches) }} {{ 'more' if more_catches else 'fewer' }} than {{ g.name(rival.name) }},
    {{ 'with' if alarms else 'with as many false alarms' }}{% else %}both {{ g.catch() }}
    {{ g.count(c.tp) }}, {% if alarms %}and {{ g.name(model.name) }} raises{% else %}with {{ g.count(c.fp) }}
    {{ g.plural(c.fp, 'false alarm') }} each{% endif %}{% endif %}{% if alarms %} {{ g.count(alarms) }}
    {{ 'more' if more_alarms else 'fewer' }} {{ g.plural(alarms, 'false alarm') }}{% if not catches %} than
    {{ g.name(rival.name) }}{% endif %}{% endif %}.
  cost: >-
    The mistakes of {{ g.name(model.name) }} cost {{ total }}, against {{ theirs }} for
    {{ g.name(rival.name) }}.
  not_cheaper: >-
    {{ 'In use, the' if e.production else 'The' }} mistakes of {{ g.name(model.name) }} cost {{ total }}, and
    flagging {{ 'nothing' if nothing else 'everything' }} would cost {{ without }}.
  accuracy: >-
    {{ g.name(model.name) }} picks the right class for
    {{ model.metrics.accuracy.value | percent_beside(rival.metrics.accuracy.value) }} of the {{ g.items() }},
    against {{ rival.metrics.accuracy.value | percent_beside(model.metrics.accuracy.value) }} for
    {{ g.name(rival.name) }}.
  clear: >-
    {{ 'With both set to the same goal on this test set, the' if was_reset else 'The' }}
    {{ g.gaps(quantities) }} {{ g.verb(quantities, 'is', 'are') }} too large to be chance.
  could_lose:
    catches: On new data it could still {{ g.catch() }} up to {{ n | about }} fewer.
    false_alarms: >-
      On new data it could still raise up to {{ n | about }} more {{ g.plural(n, 'false alarm') }}.
  could_be_chance: >-
    The {{ g.gaps(quantities) }} could be chance.{% if is_open %} Choose on other grounds, or test on more data.{% endif %}
  among_many: Among this many models, a gap of that size can arise by luck.
  curves_decided: That gap alone could be chance, but the curves near these thresholds bear it out.
  moved: >-
    {% if has_threshold %}At a threshold of {{ move.threshold | exact }}{% else %}Set to {{ g.catch() }} as
    many as {{ g.name(rival) }}{% endif %}, {{ g.name(model.name) }} would {{ g.catch() }}
    {{ g.count(move.catches) }} with {{ g.count(move.false_alarms) }}
    {{ g.plural(move.false_alarms, 'false alarm') }}, where {{ g.name(rival) }} {{ g.catches() }}
    {{ g.count(theirs.tp) }} with {{ g.count(theirs.fp) }}.
  trade: >-
    {% if break_even %}{{ g.name(catcher) }} is the better choice if a miss costs more than
    {{ break_even | about }} {{ g.plural(break_even, 'false alarm') }}.{% else %}Neither is clearly better on
    both kinds of mistake.{% endif %}
  equivalent: >-
    Any true gap between {{ g.names(models) }} is under 2% of their mistakes, which this report treats as too
    small to matter.
  same_ranking: >-
    {{ g.names(models) }} put the {{ g.items() }} in the same order, so either can be set to do what the
    other does.
  confirmed: "{{ g.subject(models) }} {{ g.verb(models, 'meets', 'meet') }} {{ g.all_targets() }}."
  margin:
    met: >-
      The {{ g.quantity(name) }} of {{ g.name(model.name) }} differs from that of {{ g.name(baseline) }} by
      {{ g.gap(margin.difference) }}, so it is not worse by more than the {{ margin.margin | exact(margin.difference.unit) }}
      allowed.
    unclear: >-
      The {{ g.quantity(name) }} of {{ g.name(model.name) }} differs from that of {{ g.name(baseline) }} by
      {{ g.gap(margin.difference) }}, so it is not yet shown to be within the {{ margin.margin | exact(margin.difference.unit) }}
      allowed.
    missed: >-
      The {{ g.quantity(name) }} of {{ g.name(model.name) }} differs from that of {{ g.name(baseline) }} by
      {{ g.gap(margin.difference) }}, which is worse than the {{ margin.margin | exact(margin.difference.unit) }} allowed.
  out:
    behind: "{{ g.few_models(models) | upper_first }} {{ g.verb(models, 'is', 'are') }} clearly behind."
    targets_missed: >-
      {{ g.few_models(models) | upper_first }} {{ g.verb(models, 'misses', 'miss') }}
      {{ g.targets_for(missed) }}.
    no_better_than_guessing: >-
      {{ g.few_models(models) | upper_first }} {{ g.verb(models, 'is', 'are') }} not shown to do better than
      guessing.
    policy_unsatisfied: For {{ g.few_models(models) }}, no threshold does what was asked.
    not_cheaper: >-
      {{ g.few_models(models) | upper_first }} {{ g.verb(models, 'is', 'are') }} not shown to cost less than
      having no model.
    flags_nothing: >-
      {{ g.few_models(models) | upper_first }} would {{ t('words.flag') }} nothing at the threshold that is
      set.
    flags_everything: >-
      {{ g.few_models(models) | upper_first }} would flag everything at the threshold that is set.
    worse_than_allowed: >-
      {{ g.few_models(models) | upper_first }} {{ g.verb(models, 'falls', 'fall') }} further behind the
      baseline than is allowed.
  no_leader: >-
    None of {{ g.few_models(e.conclusion.contenders) }} is clearly better than all the others. Choose on
    other grounds, or test on more data.
  met_there_too: "{{ g.name(model.name) }} meets {{ g.all_targets() }} at either threshold."
  coarse:
    catches: >-
      So many {{ g.items() }} share a score that {{ g.name(coarse.model) }} cannot use its whole allowance. It
      {{ g.catches() }} {{ coarse.count | about }}, and would {{ g.catch() }} about {{ coarse.if_split | about }} if
      ties were broken at random.
    false_alarms: >-
      So many {{ g.items() }} share a score that {{ g.name(coarse.model) }} has to overshoot the goal. Its false
      alarms come to {{ coarse.count | about }}, and would be about {{ coarse.if_split | about }} if ties were
      broken at random.
  cannot_be_tuned: For a fair comparison, that model must keep a threshold of its own.
  split: But the one that gets more right has clearly lower recall when every class counts alike.

outcome:
  flags: >-
    At {{ g.threshold(model) }}, {{ g.name(model.name) }} flags
    {{ g.n_items(c.flags) }}{% if e.negatives %}, {{ c.tp | amount }} of them rightly
    ({{ precision.value | percent }}); it{% else %} and{% endif %} misses
    {{ c.fn | amount if c.fn else 'none' }}.
  boxes: >-
    At {{ g.threshold(model) }}, {{ g.name(model.name) }} finds
    {{ c.tp | amount }} and misses {{ c.fn | amount if c.fn else 'none' }}; {{ c.fp | amount if c.fp else 'none' }} of its boxes
    {{ g.plural(c.fp, 'is a false alarm', 'are false alarms') }}.
  in_use: >-
    This report assumes {{ c.positives | about }} {{ t('words.sought') }} per
    {{ g.n_items(e.production.volume) }} in use{{ ', counting only those that hold one' if selected }}. At
    {{ g.threshold(model) }}, expect {{ g.name(model.name) }} to {{ g.catch() }}
    {{ g.expected_catches(model) }}, miss {{ g.expected_misses(model) }} and raise {{ g.expected_alarms(model) }}.
  no_positives: >-
    At {{ g.threshold(model) }}, {{ g.name(model.name) }} raises
    {{ g.alarms(c.fp) }}{% if e.negatives %} ({{ model.metrics.fpr.value | percent }} of the {{ g.items() }}){% endif %}.
  flags_nothing: >-
    At {{ g.threshold(model) }}, {{ g.name(model.name) }}
    {{ t('words.flag') }}s nothing.
  picks: >-
    {{ g.name(model.name) }} gets {{ model.pooled.counts.tp | amount }} right and
    {{ model.pooled.counts.fn | amount if model.pooled.counts.fn else 'none' }} wrong.
    {% if pair %}Its commonest
    mistake ({{ g.n_items(pair.count) }}) is to take {{ g.quoted(pair.truth) }} for {{ g.quoted(pair.predicted) }}.{% endif %}

area_line: >-
  {{ t('measures.' ~ e.area ~ '.name') }} of {{ model.name }}: {{ metric | estimate }}
  ({{ t('document.range', ends=metric | limits) }}).
moved_row: "{{ g.name(model.name) }}, threshold moved"
per_volume: In use, per {{ g.n_items(e.production.volume) }}{% if e.production.prevalence %} with {{ e.production.prevalence | share }} positives{% endif %}
key:
  binary: A model flags the {{ g.items() }} whose scores reach the threshold; a wrong flag is a false alarm.
  detection: A box counts when its score reaches the threshold; a wrong box is a false alarm.
  none: ""
  ranges: >-
    {{ t('measures.' ~ e.area ~ '.name') }} sums up all thresholds, and 1 is perfect. Brackets give the
    95% range{{ ' (confidence interval)' if typed.specificity }}.{{ ' A target is met only when its whole range passes.' if e.focus.targets }}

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
  costs: cost of mistakes
  cost: at the prices given;<br>95% range {{ range.low | about }}–{{ range.high | about }}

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
    sizes. The {{ 'precision–recall' }} (PR) curve shows how many of its flags are right, which depends on
    how rare the positives are. This guide builds both curves from four counts, and shows what each
    can hide.
  cases: The worked cases are teaching examples. No model was run for this document.
  terminal: The spec names no datasets or models, so the document is the guide alone.
exceptions:
  place:
    slice: on {% if column %}{{ g.plain(column) }} {% endif %}{{ g.quoted(value) if is_phrase else g.plain(value) }}
    people: where {{ g.plain(column) }} is {{ g.quoted(value) }}
    blank: where {{ g.plain(column) }} is blank
    class: for {{ g.quoted(name) }}
  catches: >-
    {{ place | upper_first }}, {{ g.name(model.name) }} {{ g.catches() }} {{ t('summary.exceptions.only', share=found.judged.value) }} of
    the {{ g.positives() }} ({{ g.from_to(found.judged.low | percent, found.judged.high | percent) }}),
    against {% if has_goal %}a target of {{ found.goal | share }}{% else %}{{ found.overall | percent }}
    overall{% endif %}{{ '' if found.is_clear else ', though with several parts checked that could be chance' }}.
  measure: >-
    {{ place | upper_first }}, the {{ g.plain_measure(found.measure) }} of {{ g.name(model.name) }} is
    {{ found.judged | estimate(found.goal) }}
    ({{ t('document.range', ends=found.judged | limits(found.goal)) }}), against {% if has_goal %}a target of
    {{ found.goal | exact(found.judged.unit) }}{% else %}{{ found.overall | measure(unit=found.judged.unit) }}
    {{ 'overall' if found.column or e.dataset.kinds else 'for all classes together' }}{% endif %}{{ '' if found.is_clear else ', though with several parts checked that could be chance' }}.
  rival: >-
    {% if catches %}{{ g.name(model.name) }} {{ g.catches() }} {{ found.judged.value | percent }} there{% else %}For
    {{ g.name(model.name) }}, the figure there is {{ found.judged | estimate }}{% endif %}.
  only: "{% if share %}only {{ share | percent }}{% else %}none{% endif %}"
  if_moved: At {{ value | exact }}, {{ g.name(model.name) }} would fall short in part of the data.
  more: >-
    There {{ g.plural(n, 'is', 'are') }} {{ g.small(n) }} more {{ g.plural(n, 'shortfall') }} of this kind.
  unconfirmed: >-
    The target for {{ g.measure(name) }} is met overall, but not confirmed {{ g.places(places, more) }}.
  behind: >-
    {{ place | upper_first }}, the {{ g.plain_measure(found.measure) }} of {{ g.name(model.name) }} is
    {{ found.judged | estimate }} ({{ t('document.range', ends=found.judged | limits) }}), against
    {{ found.overall | measure(unit=found.judged.unit) }} for {{ g.name(found.baseline) }}.
forward:
  figure: "{{ g.measure(name) }} {{ value }}"
  better_threshold: >-
    At a threshold of {{ better.value | exact }}, {{ g.name(model.name) }} would meet
    {{ g.all_targets() if every else 'the targets that depend on it' }}, with {{ figures | listed }}: it
    would {{ g.catch() }} {{ g.count(better.counts.tp) }} and raise {{ g.count(better.counts.fp) }}
    {{ g.plural(better.counts.fp, 'false alarm') }}.
  goal_given_up: >-
    That gives up the goal of {{ goal | exact }} for {{ g.measure(name) }}, which would be {{ value | estimate(goal) }}.
  no_threshold: No other threshold is shown to meet {{ g.all_targets() }}.
