topic: The threshold
column: Threshold
short:
  higher: ≥ {{ value | exact }}
  lower: ≤ {{ value | exact }}
  none: none
  by_class: per class
by_class:
  unable: "{{ plain }} for {{ g.some_classes(classes, more) }}"
  every: "{{ plain }} in every class"
  picked: The rule is applied to each class on its own.

heading:
  one:
    both: >-
      {{ g.name(model.name) }} makes {{ g.counted(c.mistakes, 'mistake') }}:
      {{ g.counted(c.fn, 'miss', 'misses') }} and {{ g.alarms(c.fp) }}
    misses: >-
      {{ g.name(model.name) }} misses {{ c.fn | amount }} of the {{ g.n_positives(e.positives) }}
    alarms: >-
      {{ g.name(model.name) }} wrongly flags {{ c.fp | amount }} of the {{ g.n_negatives(e.negatives) }}
    none: On this test set, {{ g.name(model.name) }} makes no mistakes{{ ' at its threshold' if model.has_scores }}
  several:
    misses: On this test set, each model has more misses than false alarms
    alarms: On this test set, each model has more false alarms than misses
    range: >-
      Each model{{ ' with a threshold' if partly }} makes {{ g.counted_between(fewest, most, 'mistake') }} in {{ g.n_items(total) }}
    none: On this test set, no model makes a mistake{{ ' at its threshold' if not e.has_labels }}
  unsatisfied: No threshold does what was asked, so the scores are not yet decisions
  unset: No threshold is set, so the scores are not yet decisions

intro: >-
  A model gives each {{ g.items(1) }} a score, and the threshold turns that score into a decision: flag
  the {{ g.items(1) }} or pass it. Two things can go wrong. <b>Misses</b> are {{ g.positives() }} that
  pass, and <b>false alarms</b> are {{ g.negatives() }} that get flagged. Moving the threshold to cut
  one kind of mistake tends to raise the other, so the right setting depends on what each costs.
intro_unset: >-
  A model gives each {{ g.items(1) }} a score. To act on it, someone must choose a threshold that
  divides the {{ g.items() }} to flag from those to pass. Where the scores of the two classes overlap,
  any threshold will miss some {{ g.positives() }} or flag some {{ g.negatives() }}.
reversed:
  alarms: >-
    In use, where positives are rarer, the balance turns round: expect more false alarms than misses from
    {{ g.name(model.name) }}.
  misses: >-
    In use, where positives are commoner, the balance turns round: expect more misses than false alarms from
    {{ g.name(model.name) }}.

rule:
  higher: "{{ g.name(model.name) }} flags scores of {{ model.threshold.printed | exact }} or more."
  lower: "{{ g.name(model.name) }} flags scores of {{ model.threshold.printed | exact }} or less."
default: This is the default for probabilities, not a tuned value.
unset:
  higher: "{{ g.name(model.name) }} <span class=\"quiet\">(high scores mean positive)</span>"
  lower: "{{ g.name(model.name) }} <span class=\"quiet\">(low scores mean positive)</span>"

caption:
  first: >-
    The table counts the {{ g.items() }} by what they are and by what the model decides. The bars show
    the share of each class at each score, and the upright line is the threshold.
  unset: >-
    The bars show the share of each class at each score.{% if e.advice.lead %} The less the two rows
    overlap, the better a threshold can separate them.{% endif %}
  overflow: The most extreme scores are counted in the end bars.

accuracy:
  rare_positives: >-
    Accuracy is a poor guide here: flagging nothing at all would score {{ score | measure }}.
  rare_negatives: >-
    Accuracy is a poor guide here: flagging everything would score {{ score | measure }}.

picked: >-
  For {{ ('each model' if every else g.names(models)) }}, the threshold is
  {{ rule }}{% if in_use %}, at the {{ e.advice.prevalence | share }} positives expected in use{% endif %}.
named: "{{ plain }} ({{ g.measure(name) }} of {{ goal | share }} or more)"
policy:
  recall: the strictest that {{ g.catches() }} at least {{ goal | share }} of the {{ g.positives() }}
  precision: the loosest at which at least {{ goal | share }} of the {{ g.flags() }} are right
  fpr: the loosest that flags at most {{ goal | share }} of the {{ g.negatives() }}
  top: the loosest that flags at most {{ goal | amount }} {{ 'per ' ~ g.n_items(e.production.volume) if e.production else 'of the ' ~ g.items() }}
  flag_rate: the loosest that flags at most {{ goal | share }} of all {{ g.items() }}
  false_alarms_per_image: the loosest that keeps false alarms to {{ goal | exact }} per image, on average
  cost: >-
    the one with the lowest total cost, where a miss costs {{ goal.miss | exact }} and a false alarm
    {{ goal.false_alarm | exact }}
  lowest_cost: the one with the lowest total cost at the prices given
  best_f1: the one with the best F1 score, which weighs recall and precision alike
  targets: the one that clears the targets most safely
demand:
  recall: "{{ g.catch() }} {{ goal | share }} of the {{ g.positives() }}"
  precision: be right on {{ goal | share }} of its {{ g.flags() }}
  fpr: keep false alarms to {{ goal | share }} of the {{ g.negatives() }} and still flag something
  top: flag as few as {{ goal | amount }} {{ 'per ' ~ g.n_items(e.production.volume) if e.production else 'of the ' ~ g.items() }} and still flag something
  flag_rate: flag as few as {{ goal | share }} of the {{ g.items() }} and still flag something
  false_alarms_per_image: keep false alarms to {{ goal | exact }} per image and still report something
  other: follow the rule that was set
  targets: reach {{ g.all_targets() }}
tuned: It was picked on the separate dataset {{ g.quoted(on) }}, so this test of it is fair.
in_sample: >-
  It was picked on these same {{ g.items() }}, which can flatter the counts a little. The ranges allow for
  that.
others:
  heading: A stricter or looser threshold trades one mistake for the other
  intro: >-
    {% if stricter %}The stricter one at least halves the false alarms.{% endif %}
    {% if looser %}{{ t('threshold.others.halves_misses') }}{% else %}Loosening
    the one that is set {{ g.catches() }} no more.{% endif %}
  halves_misses: The looser one at least halves the misses.
  in_use: Unlike the table above, this one counts per {{ g.n_items(e.production.volume) }} in use.
  stricter: Stricter
  chosen: As set
  looser: Looser
