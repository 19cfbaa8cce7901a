amount: "{{ value | money(currency, unit) }}"
about: about {{ amount }}
at_least: at least {{ amount }}
period:
  hour: an hour
  shift: a shift
  day: a day
  week: a week
  month: a month
  quarter: a quarter
  year: a year
  volume: per {{ g.n_items(e.production.volume) }}
  tested: on the test set
inline:
  nothing: flagging nothing
  everything: flagging every {{ g.items(1) }}
row:
  nothing: Flagging nothing
  everything: Flagging everything
# The model's threshold, in a headline.
at: >-
  {% if model.has_scores %} at a threshold of {{ at | exact }}{% endif %}{% if moved %}, not
  {{ model.threshold.printed | exact }},{% endif %}
set: "{{ g.name(model.name) }}{{ ' ' if model.has_scores }}{{ t('costs.at') }}"

headline:
  switch: Switch from {{ g.name(baseline) }} to {{ t('costs.set') }} to save {{ saving }} {{ period }}
  use: Use {{ t('costs.set') }} to save {{ saving }} {{ period }} against {{ rival }}
  switch_to_one_of: >-
    Switch from {{ g.name(baseline) }}: {{ g.name(model.name) }} saves {{ saving }} {{ period }}, and
    {{ g.few_models(others) }} may do as well
  one_of: >-
    {{ t('costs.set') }} saves {{ saving }} {{ period }} against {{ rival }}, and
    {{ g.few_models(others) }} may do as well
  and_saves: >-
    {{ decision }}; {{ g.name(model.name) if e.several else 'it' }} saves {{ saving }}
    {{ period }}{% if not baseline %} against {{ rival }}{% endif %}
  though_dearer: "{{ decision }}; it costs {{ saving }} {{ period }} more than {{ rival }}"
  keep: >-
    Keep {{ g.name(baseline) }}: switching to {{ g.name(model.name) }} would cost {{ saving }} more
    {{ period }}
  keep_for_now: >-
    Keep {{ g.name(baseline) }} for now: {{ g.name(model.name) }} would save {{ saving }} {{ period }}, but
    it falls short of what was asked
  forgone: >-
    {{ decision }}, though {{ g.name(model.name) if named else 'it' }} would save {{ saving }}
    {{ period }}{% if not baseline %} against {{ rival }}{% endif %}
  keep_and_move: >-
    Keep {{ g.name(baseline) }}, and move its threshold to {{ at | exact }} to save {{ saving }} {{ period }}
  keep_unless_moved: >-
    Do not switch to {{ g.name(model.name) }} as it is set: try a threshold of {{ at | exact }}, where it
    would save {{ saving }} {{ period }}
  try: >-
    {{ g.name(model.name) }} is not shown to pay{{ g.at_threshold(model) }}: try {{ at | exact }}, where it
    would save {{ saving }} {{ period }}
  where_it_saves: "{{ decision }}, where it would save {{ saving }} {{ period }}"
  unless: >-
    {{ g.name(model.name) }} saves {{ saving }} {{ period }} against {{ rival }}, but this data cannot tell
    whether {{ way }} would cost less still
  beats_all: >-
    {{ way | upper_first }} costs less than {{ 'any model' if e.several else g.name(model.name) }}, and saves
    {{ saving }} {{ period }} against {{ rival }}
  unbeaten: >-
    {{ way | upper_first }} saves {{ saving }} {{ period }} against {{ rival }}, and
    {{ 'no model is' if e.several else g.name(model.name) ~ ' is not' }} shown to do better

finding:
  saves: >-
    {{ subject }} {{ 'would save' if there else 'saves' }} {{ low }} to {{ high }} {{ period }} against
    {{ rival }} (95% range).
  at_least: >-
    {{ subject }} {{ 'would save' if there else 'saves' }} at least {{ low }} {{ period }} against {{ rival }}
    (the lower end of the 95% range); the estimate is {{ estimate }}, but a few large amounts make it unsure.
  costs_more: >-
    {{ subject }} {{ 'would cost' if there else 'costs' }} {{ low }} to {{ high }} {{ period }} more than
    {{ rival }} (95% range).
  unclear: >-
    {{ subject }} could cost up to {{ low }} {{ period }} more than {{ rival }}, or save up to {{ high }}
    (95% range).
  here: "{{ g.name(model.name) }}"
  there: At a threshold of {{ at | exact }}, {{ g.name(model.name) }}
  without_a_model: >-
    With no model at all, {{ way }} would save {{ saving }}{{ '' if allowed else ', but that is not what was asked' }}.
  flattered: >-
    On {{ g.items() }} that had no part in picking the threshold, the saving is about {{ amount }}.
  overtaken: On cost alone, {{ g.name(name) }} would save more.
  baseline_moved: >-
    Keeping {{ g.name(model.name) }} and moving its threshold to {{ at | exact }} would save {{ saving }}.
  baseline_tuned: >-
    {{ g.name(model.name) }} is also set to its cheapest threshold, {{ model.threshold.printed | exact }},
    which may not be the one in use today.
  robust: It still saves if any one cost, or the share of positives, is half or twice what is assumed.
  fragile: "{{ 'Left at its threshold, it' if has_scores else 'It' }} is no longer shown to pay if {{ cases | listed('or') }}."
  needless: >-
    If {{ cases | listed('or') }}, it still saves against {{ rival }}, but{{ ' at this threshold' if has_scores }}
    it may cost more than having no model.
  would_save: It would pay if {{ cases | listed('or') }}.

assumed:
  prices: This assumes that {{ prices | listed }}, and that every catch averts the whole cost of a miss.
  miss: a miss costs {{ price }}
  flag: each flag costs {{ price }}
  false_alarm: a false alarm costs {{ price }}{{ ' more' if on_top }}
  column: >-
    {% if times %}{{ times | exact }} times {% endif %}its {{ g.quoted(column) }}{% if mean %} ({{ mean }} a miss
    on average){% endif %}
  as_tested: >-
    Amounts are for {{ g.n_items(e.production.volume) }}{{ ' ' ~ period if per }}, with the test set’s
    {{ e.prevalence | share }} of positives.
  given: >-
    Amounts are for {{ g.n_items(e.production.volume) }}{{ ' ' ~ period if per }}, with
    {{ e.production.prevalence | share }} positives where the test set has {{ e.prevalence | share }}.

topic: Costs
heading: >-
  {{ g.name(model.name) }}{{ g.at_threshold(model) }} costs about {{ total }} {{ period }}, against {{ theirs }} for {{ rival }}
footnote: >-
  Savings are against {{ rival }}. Amounts are rounded so that they add up. Brackets give the 95% range of the
  long-run average, which takes the costs as correct; a single period will vary around it.
column:
  of: Cost {{ period }}
  miss: Misses
  flag: Flags
  false_alarm: False alarms
  total: Total
  saving: Saving
  saving_of: Saving of {{ g.name(model.name) }}
  saving_per: Saving {{ period }}

chart:
  title: Cost at each threshold
  alt: What {{ model.name }} costs at each threshold
  up: Cost {{ period }}
  is_cheapest: On this test set, the cost is lowest at a threshold of {{ best | exact }}.
  cheapest: On this test set, {{ g.name(model.name) }} costs least at a threshold of {{ best | exact }}.
  near_cheapest: No threshold is shown to be cheaper than the one that is set, {{ model.threshold.printed | exact }}.
  reading: >-
    The curve is what {{ g.name(model.name) }} would cost at each threshold, and the mark is where it is set.
    Lower is better.
  baseline: The coloured level line is {{ g.name(name) }}.
  off:
    nothing: Flagging nothing costs too much to be drawn.
    everything: Flagging everything costs too much to be drawn.
  logarithmic: The thresholds are on a logarithmic scale.

if:
  heading: If the assumptions are wrong
  intro: >-
    Each row changes one assumption and leaves every threshold where it is. The verdict is on money alone,
    for {{ g.name(model.name) }}{% if model.has_scores %} at {{ at | exact }}{% endif %} against {{ rival }}.{{ ' The last column says where its threshold would then be best.' if last }}
  column: If
  as_given: All is as assumed
  row: "{{ case | upper_first }}"
  miss: a miss costs {{ 'half' if half else 'twice' }} as much
  flag: a flag costs {{ 'half' if half else 'twice' }} as much
  false_alarm: a false alarm costs {{ 'half' if half else 'twice' }} as much
  prevalence: positives are {{ 'half' if half else 'twice' }} as common
  verdict: Verdict
  no_model: may not beat having no model
  cheapest: Cheapest threshold
outcome:
  saves: Saves
  unclear: Cannot tell
  costs_more: Costs more
  not_cheaper: Saves, but
  overtaken: "{{ g.name(name) }} saves more"

sliders:
  heading: Change the costs and the threshold, and watch the saving
  intro: >-
    Each cost slider multiplies the cost that was assumed. The curve is what {{ g.name(model.name) }} costs,
    and the dotted line is {{ rival }}.
  miss: Cost of a miss
  flag: Cost of a flag
  false_alarm: Cost of a false alarm
  cost: "{{ of | upper_first }}"
  cheapest: Cheapest threshold on the slider
  footnote: >-
    The figures are estimates without their ranges. A threshold that is picked on this test set will do a
    little worse in use.
