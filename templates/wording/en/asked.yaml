in_use: At {{ e.advice.prevalence | share }} positives
rest: The appendix has {{ g.small(n) }} more {{ g.plural(n, 'measure') }}.
own: At {{ g.plain(e.dataset.name) }}
mix: >-
  {{ g.measures(measures) | upper_first }} {{ g.verb(measures, 'holds', 'hold') }} only where
  {{ e.advice.prevalence | share }} of the {{ g.items() }} are {{ g.positive() }}, as
  {{ 'is expected in use' if e.reweighted else 'in this test set' }}.
figure: "{{ g.measure(name) }} {{ figure }}"
line: >-
  For {{ model.name }}{% if has_mix %}, at {{ e.advice.prevalence | share }} positives{% endif %}:
  {{ figures | join(', ') }}.
