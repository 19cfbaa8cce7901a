topic: Decision curve
span: "{{ first | share }} to {{ last | share }}"
where: "{{ g.plural(n, 'a risk threshold', 'risk thresholds') }} of {{ parts | listed }}"
heading:
  better: "{{ g.name(model.name) }} does better than flagging all or none at {{ where }}"
  worse: "{{ g.name(model.name) }} does worse than having no model at {{ where }}"
  unclear: This data does not show that {{ g.name(model.name) }} does better than flagging all or none
also:
  worse: At {{ where }}, {{ g.name(model.name) }} does clearly worse than having no model.
  unclear: At {{ where }}, this data cannot tell whether {{ g.name(model.name) }} does better than having no model.
intro: >-
  A <b>risk threshold</b> is the chance of being positive at which acting becomes worthwhile.
  <b>Net benefit</b> counts the catches, takes off the false alarms at the price that this threshold
  implies, and divides by the number of {{ g.items() }}. A model is worth using where its net benefit is
  above those of flagging all and flagging none.
example: >-
  At a threshold of {{ point.threshold | share }}, one catch is taken to be worth {{ flags | amount }} flags. There,
  the net benefit of {{ g.name(model.name) }} is {{ point.net_benefit.value | fixed(decimals) }}{% if worth %},
  as if it caught {{ worth | about }} per {{ g.n_items(per) }} with no false alarm{% endif %}. Flagging all
  gives {{ point.flagging_everything | fixed(decimals) }}, and flagging none gives 0.
in_use: These figures are for the {{ e.advice.prevalence | share }} positives expected in use.
baseline:
  ahead: "{{ g.name(name) }} is clearly ahead of {{ g.name(baseline) }} at {{ where }}."
  behind: "{{ g.name(name) }} is clearly behind {{ g.name(baseline) }} at {{ where }}."
  unclear: This data cannot tell {{ g.name(name) }} from {{ g.name(baseline) }} at any of these thresholds.
miscalibrated: >-
  The scores of {{ g.names(models) }} are taken as chances here, although they clearly differ from the true
  ones. Recalibrating them could raise the net benefit.
unadjusted: >-
  The scores are not adjusted for the share of positives in use, so recalibrating them for it could raise
  the net benefit.
labels: "{{ g.names(models) }} {{ g.verb(models, 'gives', 'give') }} only answers, which are the same at every threshold."
no_chances: "{{ g.few_models(models) | upper_first }} {{ g.verb(models, 'has', 'have') }} no curve, because {{ g.verb(models, 'its', 'their') }} scores are not chances."
not_all: Only {{ g.small(n) }} of the models are shown.
across: Risk threshold
up: Net benefit
everything: Flag all
nothing: Flag none
alt: Net benefit against risk threshold, for each model and for flagging all and none.
caption: Higher is better. The bars are the 95% ranges of {{ g.name(model.name) }}. The axis stops a little below 0.
figure: "{{ value | fixed(decimals) }}"
range: ({{ g.from_to(metric.low | fixed(decimals), metric.high | fixed(decimals)) }})
footnote: >-
  Net benefit is (catches − false alarms × t ÷ (1 − t)) ÷ {{ g.items() }} at a risk threshold t. A model with
  scores flags from t up here, whatever its threshold elsewhere in this report. Brackets give 95% ranges, for
  one threshold at a time. The comparisons in the text are at these thresholds only. They are paired, so they can be clear where ranges overlap.
