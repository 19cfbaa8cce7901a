topic: ROC or PR?
in_use: " in use"
read_first: Read first
heading:
  rare_positives: >-
    Read the PR curve first: only {{ e.advice.prevalence | share(rare) }} of the {{ g.items() }}{{ ' in use' if e.reweighted }} are
    {{ g.positive() }}
  balanced: "Read the ROC curve first: neither class is rare"
  rare_negatives: >-
    Read the ROC curve first: {{ e.advice.prevalence | share(rare) }} of the {{ g.items() }}{{ ' in use' if e.reweighted }} are
    {{ g.positive() }}
  no_true_negatives: "Read the PR curve: a detector has no true negatives to count"
  chosen: The {{ t('charts.short.' ~ e.advice.lead) }} curve leads here, by the author’s choice
intro: >-
  Both curves show every possible threshold at once, and both plot recall, the share of positives
  caught. They differ in how they count false alarms. The ROC curve sets them against all the
  negatives. The PR curve sets them against all the flags.
chosen:
  agrees: This report’s usual rule would pick the same curve.
  differs: This report’s usual rule would pick the {{ t('charts.short.' ~ e.advice.rule_lead) }} curve.
at_hand: Take {{ g.n_items(e.production.volume) }} in use.
why:
  rare_positives: >-
    With {{ g.n_negatives(negatives) }} against {{ g.n_positives(positives) }}, flagging just
    {{ e.advice.break_even_fpr | percent }} of the negatives raises as many false alarms as there are
    positives to find. So a model can look good on the ROC curve while many of its flags are wrong,
    and the PR curve is the one that would show it.
  balanced: >-
    With {{ g.n_positives(positives) }} and {{ g.n_negatives(negatives) }}, both classes matter.
    The PR curve gives no credit for negatives that are rightly passed, so it can hide poor handling
    of them: flagging everything already has a precision of {{ e.advice.prevalence | measure }}.
  rare_negatives: >-
    With {{ g.n_positives(positives) }} and only {{ g.n_negatives(negatives) }}, flagging
    everything already has a precision of {{ e.advice.prevalence | measure }}, so the PR curve has little
    room to tell a good model from a poor one. If the {{ g.negatives() }} are the ones that matter,
    evaluate again with them as the positive class.
  no_true_negatives: >-
    A ROC curve needs the number of negatives that were rightly passed. For a detector those would be all
    the wrong boxes that it could have drawn and did not, and their number depends on its settings. They
    far outnumber the objects, so detection behaves like a very imbalanced task. The PR curve needs only
    what was found, what was missed and the false alarms.
example: >-
  {{ 'Per ' ~ g.n_items(e.production.volume) ~ ' in use' if e.production else 'Here' }}, {{ g.name(model.name) }} raises {{ g.some_alarms(c.fp) if e.production else g.alarms(c.fp) }}. The ROC curve shows that as
  {{ fpr | percent }} of the negatives; the PR curve, as
  {{ c.fp | about if e.production else c.fp | amount }} wrong out of
  {{ c.flags | about ~ ' flags' if e.production else g.counted(c.flags, 'flag') }}.
caption: >-
  A better model bends towards the top left on the ROC curve and the top right on the PR curve. ROC
  AUC and average precision are the areas under them, and 1 is perfect.{% if e.reweighted %}
  The PR curve is drawn for the {{ e.advice.prevalence | share }} positives expected in use.{% endif %}
