topic: On other datasets
all_of: "at {{ g.datasets(sites) }}"
any_of: "at {{ g.datasets(sites, 'or') }}"
own: "{{ g.plain(e.dataset.name) }}"
measure: "{{ g.measure(name) }}{% if label %} for {{ g.quoted(label) }}{% endif %}"
headline:
  own_first: "At {{ t('sites.own') }}: {{ decision }}{% for clause in clauses %}. {{ clause }}{% endfor %}"
  sites_first: "{% for clause in clauses %}{{ clause }}. {% endfor %}At {{ t('sites.own') }}: {{ decision }}"
  unfit: >-
    Do not use {{ g.names(models, 'or') if named else 'it' }}
    {{ t('sites.any_of') }}{% if fall %}, where {{ fall }}{% endif %}
  behind: >-
    {{ t('sites.all_of') | upper_first }}, {{ g.few_models(models) }} {{ g.verb(models, 'does', 'do') }} worse than
    {{ g.name(e.conclusion.baseline) }}
  much_worse: >-
    {{ g.few_models(models) | upper_first if named else 'It' }} {{ g.verb(models, 'does', 'do') }} clearly worse
    {{ t('sites.all_of') }}{% if fall %}, where {{ fall }}{% endif %}
  unconfirmed: >-
    {{ g.few_models(models) | upper_first if named else 'It' }} {{ g.verb(models, 'is', 'are') }} not yet confirmed
    {{ t('sites.any_of') }}
  untested: Nothing could be tested yet {{ t('sites.any_of') }}
  fall: >-
    {{ t('sites.measure') }} {{ 'rises' if rises else 'falls' }} from {{ fall.own | estimate }} to
    {{ fall.here | estimate }}
finding:
  subject: >-
    {% if e.several %}With {{ g.name(model.name) }}, {{ t('sites.measure') }}{% else %}{{ t('sites.measure') | upper_first }}{% endif %}
  fall: >-
    {{ t('sites.finding.subject') }} {{ 'rises' if rises else 'falls' }} from {{ fall.own | estimate }} to
    {{ fall.here | estimate(goal) }} at {{ g.plain(site) }} (95% range
    {{ t('document.range', ends=fall.here | limits(goal)) }}){% if misses %}, against a target of {{ goal | exact(fall.here.unit) }}{% endif %}.
  missed: >-
    {{ t('sites.finding.subject') }} is {{ target.judged | estimate(target.goal) }} at {{ g.plain(site) }} (95% range
    {{ t('document.range', ends=target.judged | limits(target.goal)) }}), against a target of
    {{ target.goal | exact(target.judged.unit) }}{{ ', though among so many tests that could be chance' if is_luck }}.
  undefined: "{{ t('sites.finding.subject') }} is undefined at {{ g.plain(site) }}, which misses the target."
  in_part: >-
    At {{ g.plain(site) }}, {{ g.name(model.name) }} misses the target for {{ g.measure(name) }} in part of the data.
  margin: >-
    At {{ g.plain(site) }}, the {{ g.quantity(name) }} of {{ g.name(model.name) }} differs from that of
    {{ g.name(e.conclusion.baseline) }} by {{ g.gap(margin.difference) }}, which is worse than the
    {{ margin.margin | exact(margin.difference.unit) }} allowed.
  beaten: >-
    At {{ g.plain(site) }}, {{ g.few_models(rivals) }} {{ g.verb(rivals, 'is', 'are') }} clearly better than
    {{ g.name(model.name) }}.
  dearer: At {{ g.plain(site) }}, {{ g.name(model.name) }} costs more than {{ way }}.
  may_not_pay: "{{ t('sites.all_of') | upper_first }}, the data cannot show that using a model pays."
  pays: "{{ t('sites.all_of') | upper_first }}, using a model pays."
  more: There are further shortfalls at {{ g.datasets(sites, most=100) }}.
  more_leads: "{{ t('sites.all_of') | upper_first }}, the results hold up, but one model is clearly better than another."
  others_hold: >-
    {{ t('sites.all_of') | upper_first }}, {{ g.few_models(models) }}
    {% if e.focus.targets %}{{ g.verb(models, 'meets', 'meet') }} {{ g.all_targets() }}{% else %}{{ g.verb(models, 'shows', 'show') }} no
    large fall{% endif %}.
  no_other: No other usable model is shown to hold up {{ t('sites.any_of') }}.
  too_small: There is too little data for a full judgement {{ t('sites.all_of') }}.
  open: >-
    {{ t('sites.all_of') | upper_first }}, the data cannot confirm what was asked of {{ g.measures(open) }}.
  too_wide: >-
    {{ t('sites.all_of') | upper_first }}, the data cannot rule out much worse {{ g.measures(open) }}.
  unconfirmed: The data {{ t('sites.all_of') }} cannot be relied on to confirm the results.
  met: "{{ t('sites.all_of') | upper_first }}, the results meet {{ g.all_targets() }}."
  holds: The results hold up {{ t('sites.all_of') }}.
  if_moved: >-
    At a threshold of {{ value | exact }}, {{ g.name(model.name) }} would be unfit for use {{ t('sites.all_of') }}.
  own: What follows is for {{ t('sites.own') }}.
caution: "At {{ g.plain(site) }}: {{ caution }}{% if sites %} A similar caution applies {{ t('sites.all_of') }}.{% endif %}"
evaluated: "{{ g.n_items(n) }} {{ g.plural(n, 'was', 'were') }} evaluated."
heading:
  own: "{{ heading }} (at {{ t('sites.own') }})"
  subject: "{{ g.few_models(models) | upper_first }}"
  unfit: "{{ t('sites.heading.subject') }} {{ g.verb(models, 'is', 'are') }} not fit for use {{ t('sites.any_of') }}"
  behind: >-
    {{ t('sites.heading.subject') }} {{ g.verb(models, 'does', 'do') }} worse than {{ g.name(e.conclusion.baseline) }}
    {{ t('sites.all_of') }}
  much_worse: "{{ t('sites.heading.subject') }} {{ g.verb(models, 'does', 'do') }} clearly worse {{ t('sites.all_of') }}"
  unconfirmed: "{{ t('sites.heading.subject') }} {{ g.verb(models, 'is', 'are') }} not yet confirmed {{ t('sites.any_of') }}"
  worse: "{{ t('sites.heading.subject') }} {{ g.verb(models, 'does', 'do') }} somewhat worse {{ t('sites.all_of') }}"
  holds: "{{ t('sites.heading.subject') }} {{ g.verb(models, 'holds', 'hold') }} up {{ t('sites.all_of') }}"
intro:
  only_here: The other results are for {{ t('sites.own') }} alone.
  whole: >-
    The {{ 'models were' if e.several else 'model was' }} also tested {{ t('sites.all_of') }}. Each dataset has its
    own figures, since pooling them could hide a failure at one.
  frozen: >-
    {{ 'Each threshold is' if e.several else 'The threshold is' }} the one used at {{ t('sites.own') }}, and was not
    adjusted.
  in_use: Targets are judged at the {{ e.advice.prevalence | share }} positives expected in use, on every dataset.
  saving: >-
    A saving is against {{ reference }}, {{ period if e.production else 'on the ' ~ g.items() ~ ' of that dataset' }}.
footnote: >-
  Under each figure is its 95% range. A figure in bold {{ 'misses its target, or ' if e.focus.targets }}is worse than at
  {{ t('sites.own') }} by more than chance{% if untested %}; {{ g.measures(untested) }} {{ g.verb(untested, 'was', 'were') }} not
  tested for that{% endif %}. A wide range can still hide a real difference.
mix: >-
  {{ g.measures(measures) | upper_first }} {{ g.verb(measures, 'moves', 'move') }} with the share of positives, which runs
  from {{ lowest | share }} to {{ highest | share }} here.
unconfirmed: “Not confirmed” means that the data neither shows the model to be fit for use there nor rules it out.
size: "{{ g.n_items(n) }}"
target:
  missed: "{{ g.measure(name) }} {{ value }} missed"
  unclear: "{{ g.measure(name) }} {{ value }} unclear"
column:
  dataset: Dataset
  saving: Saving
  standing: Finding
standing:
  own: Reference
  unfit: Do not use
  behind: Behind the baseline
  much_worse: Clearly worse
  unconfirmed: Not confirmed
  worse: Somewhat worse
  holds: Holds up
  met: Targets met
caption:
  threshold:
    same: "{{ g.few_models(models) | upper_first }} on each dataset."
    shared: "{{ g.few_models(models) | upper_first }} on each dataset, at a threshold of {{ value | exact }}."
    each: "{{ g.few_models(models) | upper_first }} on each dataset, each at one threshold throughout."
  own: The bar is the 95% range, and the upright line is the value at {{ t('sites.own') }}.
  target: The bar is the 95% range, and the upright line is the target.
  both: >-
    The bar is the 95% range. The upright line is the target or, where there is none, the value at
    {{ t('sites.own') }}.
  more: "{{ g.counted(n, 'other dataset') }} with no worse a finding {{ g.plural(n, 'is', 'are') }} not drawn here."
