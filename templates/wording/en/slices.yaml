topic: Where it fails
heading:
  one: "{{ g.name(model.name) }} does worse where {{ g.slice(weak[0]) }}"
  several: "{{ g.name(model.name) }} does worse on {{ g.small(weak | length) }} parts of the data"
  none: No part of the data is clearly worse for {{ g.name(model.name) }}
  small: Every part of the data is too small to judge
intro: The test set is split here by {{ g.quotes(columns) }}.
finding: >-
  Where {{ g.slice(slice) }}, {{ g.measure(name) }} is {{ slice.metrics[name] | estimate }}, against
  {{ model.metrics[name] | estimate }} overall.
none: The gaps could be chance. A wide range can still hide a real weakness.
rows: "{{ g.items_heading() }}"
blank: (blank)
too_small: too small to judge
worse: worse
small:
  binary: A part is too small to judge when it has fewer than ten of either class.
  multiclass: A part is too small to judge when it has fewer than ten {{ g.items() }}.
comparable: Precision is left out because it moves with each part’s share of positives.
