heading: Keep in mind
synthetic: The data is synthetic. These figures show how the report works and describe no real model.
one_class: >-
  With one class there are no curves, and nothing shows
  {{ 'how many positives a model would catch' if absent == 'positive' else 'how many false alarms a model would raise' }}.
  A verdict needs a test set with both classes.
few_items: >-
  The test set has only {{ g.n_positives(count) if side == 'positive' else g.n_negatives(count) }}, so
  the figures could be very different on another sample.
constant_scores: >-
  {{ g.subject(models) }} {{ g.verb(models, 'gives', 'give') }} every {{ g.items(1) }} the same score, so no
  threshold can separate the classes.
inverted: >-
  {{ g.subject(models) }} {{ g.verb(models, 'has', 'have') }} a ROC AUC below the 0.50 of guessing. The scores
  may run the wrong way round; they are reported as given.
near_chance: >-
  {{ g.subject(models) }} {{ g.verb(models, 'has', 'have') }} a ROC AUC close to the 0.50 of guessing.
perfect: >-
  {{ g.subject(models) }} {{ g.verb(models, 'ranks', 'rank') }} every positive ahead of every negative. Before
  relying on that, check that the test {{ g.items() }} and their labels played no part in training.
two_scores: >-
  {{ g.subject(models) }} {{ g.verb(models, 'gives', 'give') }} only two different scores, like a yes or no.
  That makes one point rather than a curve, and the areas can understate such a model.
no_threshold: >-
  No threshold is set{% if models | length < e.models | length %} for {{ g.names(models) }}{% endif %}, so
  catches and false alarms cannot be counted. The scores are not probabilities, so no default applies.
flags_nothing: >-
  {{ g.subject(models) }} {{ g.verb(models, 'flags', 'flag') }} nothing at the threshold, so precision is
  undefined.
flags_everything: >-
  {{ g.subject(models) }} {{ g.verb(models, 'flags', 'flag') }} every {{ g.items(1) }} at the threshold.
weighted: Counts are rounded sums of the sampling weights in the column {{ g.quoted(column) }}.
dropped: >-
  {{ g.n_items(count) }} with a missing value {{ g.plural(count, 'was', 'were') }} left
  out{{ ', for every model alike' if e.models | length > 1 }}.
left_out: >-
  {{ g.n_items(count) }} labelled {{ g.quotes(e.dataset.left_out | list, 'or') }}
  {{ g.plural(count, 'was', 'were') }} left out, so the results say nothing about such {{ g.items() }}.
