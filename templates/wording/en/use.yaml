topic: What to expect in use
heading:
  nothing: In use, expect {{ g.name(model.name) }} to {{ g.catch() }} almost nothing{{ ' at this threshold' if model.has_scores }}
  mostly_right: In use, most {{ g.flags() }} from {{ g.name(model.name) }} will be right
  mostly_false: In use, most {{ g.flags() }} from {{ g.name(model.name) }} will be false alarms
  share: >-
    In use, expect about {{ precision.value | percent }} of the {{ g.flags() }} from {{ g.name(model.name) }} to be
    right{% if wide %}, though it could be as few as {{ precision.low | percent }}{% endif %}
counts:
  binary: >-
    Of every {{ g.n_items(p.volume) }}, about {{ p.positives | about }} will be {{ g.positive() }}.
    {% if flawless %}Expect {{ g.name(model.name) }} to catch {{ g.expected_catches(model) }} of them, with
    {{ g.expected_alarms(model) }}.{% elif c.flags %}{{ g.name(model.name) }} will flag about {{ c.flags | about }} 
    ({{ c.tp | about }} of them rightly) and miss {{ c.fn | about }}.{% else %}{{ g.name(model.name) }} flagged
    nothing in the test.{% endif %}
  detection: >-
    Every {{ g.n_items(p.volume) }} like the test set’s will hold about {{ p.positives | about }}
    {{ g.positives() }}. {{ g.name(model.name) }} should find {{ g.expected_catches(model) }} of them, miss
    {{ g.expected_misses(model) }} and raise {{ g.expected_alarms(model) }}.
mix:
  rarer: >-
    Positives were commoner in the test set ({{ e.prevalence | share }} against {{ p.prevalence | share }}).
    So the share of flags that were right there, {{ tested | percent }}, overstates the
    {{ precision.value | percent }} to expect.
  commoner: >-
    Positives were rarer in the test set ({{ e.prevalence | share }} against {{ p.prevalence | share }}).
    So the share of flags that were right there, {{ tested | percent }}, understates the
    {{ precision.value | percent }} to expect.
caption: >-
  What {{ g.name(model.name) }} should do with {{ g.n_items(p.volume) }}. Each dot stands for
  {{ g.one_or_more(n) }}.{% if e.negatives %} The rest are rightly passed.{% endif %}
footnote: >-
  Precision is the share of {{ g.flags() }} that are right. Brackets give the 95% range of the long-run
  average; a single batch can fall outside it.
