topic: Included and left out
heading:
  all: Every {{ g.items(1) }} was included
  several: "{{ g.n_items(n) }} were included, from {{ g.small(sets) }} test sets"
  some: "{{ used | amount }} of the {{ g.n_items(read) }} {{ g.plural(used, 'was', 'were') }} included"
units:
  all: "{{ g.n_items(n) }} {{ g.plural(n, 'was', 'were') }} included, with all {{ read | amount }} {{ g.rows(read) }}"
  some: >-
    {{ g.n_items(n) }} {{ g.plural(n, 'was', 'were') }} included, with {{ used | amount }} of the
    {{ read | amount }} {{ g.rows(read) }}
sizes:
  alike: Each {{ g.items(1) }} has {{ most | amount }} {{ g.rows(most) }}.
  between: Each {{ g.items(1) }} has between {{ fewest | amount }} and {{ most | amount }} {{ g.rows() }}.
mixed: >-
  {{ g.n_items(n) }} {{ g.plural(n, 'has', 'have') }} {{ g.rows() }} of both classes, and
  {{ g.plural(n, 'counts', 'count') }} as {{ g.positive() }}.
summed: The amounts in {{ g.quotes(columns) }} are added up over the {{ g.rows() }} that incur the cost.
partly_pending: Each {{ g.items(1) }} is judged without any {{ g.rows() }} that are still pending.
where: >-
  {{ g.name(name) }} keeps the rows where {% for column, values in where.items() %}{{ g.quoted(column) }} is
  {{ g.quotes(values, 'or') }}{{ ' and ' if not loop.last }}{% endfor %}.
unweighted: The counts in this table are not weighted.
dataset: Dataset
tuning: (tuning)
row:
  read: "{{ g.items_heading() }} in the data"
  used: "{{ g.items_heading() }} included"
  units: "{{ g.items_heading() }} judged"
  positive: of which {{ g.positive() }}
  negative: of which {{ g.negative() }}
  weightless: of which with a weight of 0
reason:
  filtered: "Left out: outside the selection"
  selected: "Left out: no object of the chosen classes"
  pending: "Pending: too recent for a final label"
  dropped: "Left out: a missing value"
  left_out: "Left out: labelled {{ g.quotes(labels, 'or') }}"
  unsampled: "Left out: not drawn for this trial"
rule:
  mean: from the mean score of its {{ g.rows() }}
  any: and is flagged if any of its {{ g.rows() }} is
  all: and is flagged only if all its {{ g.rows() }} are
majority: A yes-or-no model flags it when it flags at least half of them.
by_majority: and is flagged if at least half of its {{ g.rows() }} are
used: >-
  {% if all_used %}All {{ g.n_items(d.read) }} were used{% else %}Of {{ g.n_items(d.read) }},
  {{ d.used | amount }} {{ g.plural(d.used, 'was', 'were') }} used{% endif %}.
made_up: >-
  The column {{ g.quoted(d.aggregate.by) }} sorts them into {{ g.n_items(d.rows) }}, of which
  {{ d.positive_rows | amount }} {{ g.plural(d.positive_rows, 'is', 'are') }} {{ g.positive() }}.
