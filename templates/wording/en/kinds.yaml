# Several labels that are all positive, such as kinds of defect.
topic: Kind by kind
column: Kind
each: kind
place: for {{ g.quoted(name) }}
tested: >-
  The {{ g.positives() }} are {% if kinds[1:] %}of {{ g.small(kinds | length) }} kinds: {% else %}all of one kind, {% endif %}{{ g.quotes(kinds) }}.
heading:
  recall: >-
    The share that {{ g.name(model.name) }} catches runs from {{ low.value | percent }} for {{ g.quoted(worst) }} to
    {{ high.value | percent }} for {{ g.quoted(best) }}
  roc_auc: >-
    The ROC AUC of {{ g.name(model.name) }} runs from {{ low | estimate }} for {{ g.quoted(worst) }} to
    {{ high | estimate }} for {{ g.quoted(best) }}
  even: "{{ g.name(model.name) }} does about equally well on every kind"
intro: >-
  A figure for all the {{ g.positives() }} together can hide a kind that is often missed. The table starts with
  the weakest kind{% if e.several %} for {{ g.name(model.name) }}{% endif %}.
none: Given how many kinds were compared, none is clearly behind the rest. A wide range can still hide a real weakness.
catches: >-
  {{ g.name(model.name) }} catches {{ t('summary.exceptions.only', share=found.judged.value) }} of the
  {{ g.quoted(name) }} {{ g.items() }} ({{ g.from_to(found.judged.low | percent, found.judged.high | percent) }}),
  against {% if has_goal %}a target of {{ found.goal | share }}{% else %}{{ found.overall | percent }} of all kinds
  together{% endif %}{{ '' if found.is_clear else ', though with several kinds checked that could be chance' }}.
mostly_missed: "{{ g.name(name) }} also misses most of the {{ g.quotes(kinds) }} {{ g.items() }}."
area: Each ROC AUC sets one kind against all the {{ g.negatives() }}.
units: Each {{ g.items(1) }} counts under every kind that it holds.
mix: The overall figures hold for this mix of kinds, and would move with another.
