topic: Fairness
limit: "{{ lowest | exact }} to {{ highest | exact }}"
group:
  cell: "{{ g.plain(column) }} {{ g.quoted(value) }}"
  blank: a blank {{ g.plain(column) }}
  cells: "{{ cells | join(' with ') }}"
  values: "{{ values | join(' & ') }}"
over: "{{ group }} against “{{ values | join(' & ') }}”"
headline:
  one: >-
    {{ g.name(model.name) }} {{ 'falls short' if e.previous else 'is not ready' }}{{ g.at_threshold(model) }}: it
    misses the fairness limit for {{ group }}
  several: "{{ 'Neither' if e.pair else 'No' }} model meets the fairness limit"
  none_confirmed: >-
    This data does not confirm that {{ 'either' if e.pair else 'any' }} model meets the fairness limit
  because: >-
    {{ decision }}, as {{ g.few_models(models) }}
    {{ g.verb(models, 'misses', 'miss') }} the fairness limit
  do_not_switch: "Do not switch to {{ g.name(model.name) }} yet: it misses the fairness limit for {{ group }}"
  so_does: "{{ decision }}, and {{ g.name(model) }} misses the limit too"
  but_misses: >-
    {{ decision }}; {% if there %}at {{ at | exact }} {% endif %}{{ g.few_models(models) if named else 'it' }}
    {{ g.verb(models, 'misses', 'miss') }} the fairness limit{% if group %} for {{ group }}{% endif %}
  but_unclear: >-
    {{ decision }}; {% if there %}at {{ at | exact }} {% endif %}{{ g.few_models(models) if named else 'it' }}
    {{ g.verb(models, 'is', 'are') }} not yet shown to meet the fairness limit
figure:
  ratio: >-
    its {{ g.measure(found.measure) }} is {{ found.rate.value | percent }} for {{ group }} and
    {{ found.reference_rate.value | percent }} for {{ reference }}, a ratio of {{ found.ratio | estimate(goal) }}
    ({{ t('document.range', ends=found.ratio | limits(goal)) }})
  rates: >-
    its {{ g.measure(found.measure) }} is {{ found.rate.value | percent }} for {{ group }} and
    {{ found.reference_rate.value | percent }} for {{ reference }}
  undefined: its {{ g.measure(found.measure) }} cannot be compared between {{ group }} and {{ reference }}
finding:
  missed: >-
    {% if is_moved %}At {{ at | exact }}, {% endif %}{{ g.name(model.name) }}
    {{ 'would miss' if is_moved else 'misses' }} the fairness limit, which allows ratios of {{ limit }}: {{ figure }}.
  unclear: >-
    This data cannot tell whether {{ g.name(model.name) }}
    {% if is_moved %}at {{ at | exact }} would meet{% else %}meets{% endif %} the fairness limit, which allows
    ratios of {{ limit }}: {{ figure }}{% if why %}; {{ why }}{% endif %}.
  met: >-
    {% if is_moved %}At {{ at | exact }}, {% endif %}{{ g.name(model.name) }}
    {{ 'would meet' if is_moved else 'meets' }} the fairness limit, which allows ratios of {{ limit }}. Where it comes
    closest to the limit, {{ figure }}.
  met_elsewhere: It meets the limit wherever there are enough {{ g.items() }} to judge.
  more:
    missed: It also misses the limit for {{ g.small(n) }} other {{ g.plural(n, 'group') }}.
    unclear: It is also unclear for {{ g.small(n) }} other {{ g.plural(n, 'group') }}.
  other: >-
    {{ g.name(model.name) }} {{ 'also ' if also }}misses the limit, on {{ g.measure(found.measure) }} for
    {{ group }}{% if ratio %}, with a ratio of {{ ratio }}{% endif %}.
  others:
    missed: "{{ g.few_models(models) | upper_first }} {{ g.verb(models, 'misses', 'miss') }} the limit too."
    unclear: This data cannot tell whether {{ g.few_models(models) }} {{ g.verb(models, 'meets', 'meet') }} the limit.
    met: "{{ g.few_models(models) | upper_first }} {{ g.verb(models, 'meets', 'meet') }} the limit."
  there:
    met: At that threshold {{ g.name(model.name) }} would meet the fairness limit.
    missed: At that threshold {{ g.name(model.name) }} would miss the fairness limit.
    unclear: At that threshold {{ g.name(model.name) }} is not shown to meet the fairness limit.
  next_step: >-
    The next step is to find out why the groups fare differently, then change {{ g.name(model.name) }} and test it again.
  only_here: It was not judged on the other datasets.
  scope: >-
    Fairness is judged on {{ g.measures(measures) }}, as the author chose; this is not a legal finding.
doubt:
  too_few: there are too few {{ g.items() }} to judge
  many_groups: among many comparisons, one can lie this far out by luck
  many_models: among several models, one can pass this narrowly by luck
  many_dropped: too many {{ g.items() }} were left out to confirm it
column:
  demand: >-
    Fairness{% if e.several %} of {{ g.name(model.name) }}{% endif %}{% if has_threshold %} at
    {{ at | exact }}{% endif %} (limit {{ limit }})
  measure: Measure
  own: Group
  reference: Reference
  gap: Gap
  ratio: Ratio
heading:
  missed: "{{ g.name(model.name) }} misses the fairness limit for {{ group }}"
  unclear: This data cannot tell whether {{ g.name(model.name) }} meets the fairness limit for {{ group }}
  met: "{{ g.name(model.name) }} meets the fairness limit for every group"
intro: >-
  The author chose to compare the groups on {{ g.measures(measures) }}. Each group’s rate is divided by
  that of a reference group, and the limit allows ratios of {{ limit }}.
unlike: >-
  The groups differ in their true share of {{ g.positives() }}{{ ' in use' if e.reweighted }}: {{ own | share }} for
  {{ group }} and {{ theirs | share }} for {{ reference }}.
conflict: >-
  So even a perfect model would flag them at different rates, and an imperfect one cannot give them equal error
  rates and equal precision at once.
moved: "{{ g.name(model.name) }} is shown at the threshold of {{ at | exact }} that page one offers."
chart:
  alt: A ratio and its 95% range, against the limit
  reading: >-
    Each dot is a group’s rate divided by the reference group’s, and its bar is the 95% range. The limit is met
    when the whole bar is inside the grey band, and missed when all of it is outside.
rates: The rates behind the ratios
against: Against the reference group, {{ reference }} ({{ t('fairness.rows') }}{% if found.rows %}, {{ t('fairness.positive') }}{% endif %})
rows: "{{ g.n_items(found.rows) }}"
positive: "{{ found.prevalence | share }} positive"
footnote:
  too_few: "* A rate that rests on fewer than ten independent {{ g.items() }} is not judged."
  many_groups: "* Among many comparisons one can lie outside by luck, so a miss must survive Holm’s adjustment."
  many_models: "* A range that only just passes is left unclear, as among several models one can do that by luck."
  many_dropped: "* Nothing is confirmed, as too many {{ g.items() }} were left out."
  undefined: A dash marks a rate with nothing to count, or a ratio of two rates that are both 0.
  in_use: Rates are those at the {{ e.advice.prevalence | share }} positives expected in use.
  left_out: The other models’ figures are in the file of results.
  legal: >-
    This is a statistical check against the labels of this test set. It cannot see a bias in those labels, does
    not say why groups differ, and is not a legal finding.
