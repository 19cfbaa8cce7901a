topic: Which model, and how sure
heading:
  all: >-
    On {{ g.measure(area) }}, {{ g.name(model.name) }} leads
    {{ g.names(beaten) if only_one else 'every other model' }} by more than chance
  some: >-
    On {{ g.measure(area) }}, {{ g.name(model.name) }} leads
    {{ g.names(beaten) if only_one else g.small(beaten | length) ~ ' models' }}, but its lead over the rest could be chance
  none: On {{ g.measure(area) }}, no model is clearly in the lead
  points: A model that says only yes or no is compared at an equal number of flags
  few: There are too few {{ g.items() }} for a comparison to be trusted
intro: >-
  Another test set would give somewhat different figures, so a small lead can be luck. The models are
  compared on the same {{ g.items() }} and over all thresholds. A lead counts only when its whole 95% range
  is clear of zero.
in_use: Average precision is taken at the {{ e.advice.prevalence | share }} positives expected in use.
shared_classes: Each pair is compared on the classes that both can report.
points: >-
  An area understates a model that says only yes or no, so areas name no winner for it. Instead, the
  other model is allowed the same number of flags, and their recall is compared.
overruled: The targets come first, though, and they favour {{ g.name(e.conclusion.model) }}.
column:
  pair: "{{ t('measures.' ~ name ~ '.name') }}{% if first %} of {{ g.name(first) }}{% endif %}"
  lead: Lead
  p: p
  verdict: Verdict
against: against {{ g.name(row.second) }}
pair: "{{ g.name(row.first) }} against {{ g.name(row.second) }}"
numbered: "{{ first }} against {{ second }}"
at_alerts: at {{ g.counted(n, 'flag') }}
range: ({{ ends[0] }} to {{ ends[1] }})
verdict:
  ahead: Ahead
  behind: Behind
  open: Cannot tell
  unfair: Not judged
bar: The bar is the 95% range and the upright line is zero.
footnote: >-
  p is the chance of a gap at least this large
  between models that are in truth equal. Leads are worked out before rounding.
adjusted: >-
  Each p is adjusted for the number of pairs and must be under 0.05, so a range just clear of zero may
  not be enough.
