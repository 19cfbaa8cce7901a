topic: What to expect in use
heading:
  nothing: In use, expect {{ g.name(model.name) }} to {{ g.catch() }} almost nothing at this threshold
  mostly_right: In use, most {{ g.flags() }} from {{ g.name(model.name) }} will be right
  mostly_false: In use, most {{ g.flags() }} from {{ g.name(model.name) }} will be false alarms
  share: >-
    In use, expect about {{ precision.value | percent }} of the {{ g.flags() }} from {{ g.name(model.name) }} to be
    right{% if precision.high - precision.low > 0.3 %}, though it could be as few as {{ precision.low | percent }}{% endif %}
counts:
  binary: >-
    Of every {{ g.n_items(p.volume) }}, about {{ p.positives | about }} will be {{ g.positive() }}.
    {% if c.tp and not (c.fp and c.fn) %}Expect {{ g.name(model.name) }} to catch {{ g.expected_catches(model) }} of them, with
    {{ g.expected_alarms(model) }}.{% elif c.tp + c.fp %}{{ g.name(model.name) }} will flag about {{ (c.tp + c.fp) | about }} 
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
  {{ 'one' if n == 1 else n | amount }}.{% if e.task == 'binary' %} The rest are rightly passed.{% endif %}
footnote: >-
  Precision is the share of {{ g.flags() }} that are right. Brackets give the 95% range of the long-run
  average; a single batch can fall outside it.
