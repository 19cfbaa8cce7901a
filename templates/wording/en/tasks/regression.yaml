# A regression's own messages, and the shared ones that it words differently.
tolerance: >-
  {{ e.focus.tolerance.size | exact(e.focus.metrics.within_tolerance.unit if e.focus.tolerance.is_relative else e.unit) }}
measures:
  within_tolerance:
    name: Share within {{ t('tolerance') if e.focus.tolerance else 'tolerance' }}
    inline: within {{ t('tolerance') }}
mistakes:
  check_labels: "Check their true values too: what looks like the model’s error can be the data’s."
charts:
  guessing: Guessing the median

summary:
  headline:
    error: "{{ g.name(model.name) }} is off by {{ model.metrics.mae | estimate }} on average"
    exact: "{{ g.name(model.name) }} makes no error on this test set"
    little_skill: >-
      {{ g.name(model.name) }} is off by {{ model.metrics.mae | estimate }} on average, which is only a little better
      than always guessing the median
    behind_the_median: >-
      {{ g.name(model.name) }} is off by {{ model.metrics.mae | estimate }} on average, which is worse than always
      guessing the median
    worse_than_guessing:
      one: "{{ g.name(model.name) }} does worse than always guessing the median"
      several: "{{ 'Both models do' if e.pair else 'Every model does' }} worse than always guessing the median"
    only_on_rmse: >-
      {{ g.name(model.name) }} is off by {{ model.metrics.mae | estimate }} on average, which is not clearly better
      than always guessing the median
    constant_truth: "No verdict is possible: every {{ g.items(1) }} has the same true value"
    no_better_than_guessing:
      one: This data does not show that {{ g.name(model.name) }} does better than always guessing the median
      several: >-
        This data does not show that {{ 'either' if e.pair else 'any' }} model does better than always guessing
        the median
    none_usable: "{{ 'Neither' if e.pair else 'No' }} model can be used"
    recommended:
      others_unusable: Only {{ g.name(model.name) }} can be used
    split: The choice between {{ g.few_models(e.conclusion.contenders) }} depends on how much large errors matter
    but_weak: "{{ decision }}, but its errors are much larger {{ g.places([place], more) }}"
    but_worse: >-
      {{ decision }}; {{ 'the errors of ' ~ g.name(named) if named else 'its errors' }} are much larger
      {{ g.places([place], more) }}
  tested:
    values: The test set has {{ g.n_items(e.dataset.rows) }}.
  grounds:
    error: >-
      {{ g.name(model.name) }} is off by {{ model.metrics.mae | estimate }} on average, against
      {{ rival.metrics.mae | estimate }} for {{ g.name(rival.name) }}.{% if model.metrics.mae.value %}
      {{ t('summary.outcome.half') }}{% endif %}
    clear: >-
      The gap between the models is too large to be chance, and is likely to be at least
      {{ gaps.mae.size | limit('low') }}.
    could_be_chance: >-
      The gap between the models could be chance, and is unlikely to be over
      {{ gaps.mae.size | limit('high') }}.
    too_little: >-
      The figures below describe these {{ g.items() }} only; a verdict needs at least ten independent ones.
    identical: "{{ g.names(models) }} are equally far off on these {{ g.items() }}."
    equivalent: >-
      Any true gap between {{ g.names(models) }} is under 2% of their error, which this report treats as too small
      to matter.
    split: >-
      But RMSE, in which large errors count for more, clearly tells another story:
      {{ e.named[models[0]].metrics.rmse | estimate }} for {{ g.name(models[0]) }}, and
      {{ e.named[models[1]].metrics.rmse | estimate }} for {{ g.name(models[1]) }}.
  outcome:
    exact: Every estimate of {{ g.name(model.name) }} is exactly right.
    error: "{{ g.name(model.name) }} is off by {{ model.metrics.mae | estimate }} on average."
    overall: Overall, {{ t('summary.outcome.error') }}
    half: >-
      {% if model.metrics.median_error.value %}Half its estimates are within
      {{ model.metrics.median_error | estimate }}.{% else %}At least half its estimates are exactly right.{% endif %}
    nine_in_ten: >-
      Nine in ten{% if e.several %} estimates of {{ g.name(model.name) }}{% endif %} are
      {{ 'within ' ~ limit | estimate if limit.value else 'exactly right' }}.
    guessing: Always guessing the median, {{ median }}, would be off by {{ mae | estimate }} on average.
  tile:
    range: "{{ '95% range ' ~ range if range }}"
  exceptions:
    measure: >-
      {{ place | upper_first }}, the {{ g.measure(found.measure) }} is {{ found.judged | estimate(found.goal) }}
      ({{ t('document.range', ends=found.judged | limits(found.goal)) }}){% if e.several %} for {{ g.name(model.name) }}{% endif %}, against
      {% if has_goal %}a target of {{ found.goal | exact(found.judged.unit) }}{% else %}{{ model.metrics[found.measure] | estimate }}
      overall{% endif %}{{ '' if found.is_clear else ', though with several parts checked that could be chance' }}.
labels:
  key:
    ranges: >-
      RMSE gives large errors more weight. Bias is the average of estimate less true value, so above 0 the
      estimates run high. Brackets give the 95% range.{{ ' A target is met only when its whole range passes.' if e.focus.targets }}
  line: >-
    {{ t('measures.' ~ name ~ '.name') }} of {{ model.name }}: {{ metric | estimate }}{% if metric.ends %}
    ({{ t('document.range', ends=metric | limits) }}){% endif %}.

notes:
  constant_truth: >-
    Every true value is {{ value | exact(e.unit) }}, so nothing shows whether a model can tell a large value from a
    small one, and R² is undefined.
  constant_estimates: >-
    {{ g.subject(models) }} {{ g.verb(models, 'gives', 'give') }} every {{ g.items(1) }} the same estimate.
  perfect: >-
    {{ g.subject(models) }} {{ g.verb(models, 'makes', 'make') }} next to no error. Before relying on that, check
    that the true values were not among the inputs, and that the test {{ g.items() }} played no part in training.
  often_exact: >-
    {{ g.name(model) }} is exactly right for {{ share | percent }} of the {{ g.items() }}, and off by
    {{ without | measure(unit=e.unit) }} on average for the rest. Check that those {{ g.items() }} played no part in
    its training.
  placeholder: >-
    For {{ g.n_items(count) }}, the {{ 'true value' if is_truth else 'estimate' }} is exactly {{ value | exact(e.unit) }}.
    There {{ g.name(model) }} is off by {{ there | measure(unit=e.unit) }} on average, against
    {{ without | measure(unit=e.unit) }} elsewhere. Check whether that number stands for a missing value or a cap.
  outliers: >-
    Just {{ g.small(count) }} {{ g.items(count) }} {{ g.plural(count, 'accounts', 'account') }} for {{ share | percent }} of all
    the error of {{ g.name(model) }}, which would otherwise be off by {{ without | measure(unit=e.unit) }} on average.
    Check the true {{ g.plural(count, 'value and estimate', 'values and estimates') }} there. If those are real, this
    test set cannot measure how often such errors occur.
  heavy_tails: >-
    The worst {{ worst | percent }} of the estimates of {{ g.name(model) }} make up {{ share | percent }} of its
    squared error. So its RMSE and R² are less certain than their ranges suggest.
  only_on_rmse: >-
    {{ g.name(model) }} is clearly better than a single guess only on RMSE, and not on mean absolute error. That
    can suit totals or rankings, but it is not shown to come closer for a single {{ g.items(1) }}.
  closer_rival: >-
    {{ g.name(rival) }} was set aside, but it comes clearly closer than {{ g.name(model) }}: it is off by
    {{ e.named[rival].metrics.mae | estimate }} on average, against {{ e.named[model].metrics.mae | estimate }}.
  rmse_differs: >-
    Where large errors matter most, {{ g.name(lower) }} {{ 'is' if clear else 'may be' }} the better model: its RMSE is
    {{ e.named[lower].metrics.rmse | estimate }}, against {{ e.named[higher].metrics.rmse | estimate }} for
    {{ g.name(higher) }}{{ '' if clear else ', though that gap could be chance' }}.
  biased: >-
    The estimates of {{ g.name(model) }} run {{ 'high' if is_high else 'low' }} by
    {{ e.named[model].metrics.bias.size | estimate }} on average. That error does not cancel in a total.
  biased_slice: >-
    {% set bias = e.named[model].slices[column][slice].metrics.bias %}{{ place | upper_first }}, the estimates of
    {{ g.name(model) }} run {{ 'high' if is_high else 'low' }} by {{ bias.size | estimate }} on average, which the
    overall bias hides.{% if others %} They also lean one way in {{ g.small(others) }} other
    {{ g.plural(others, 'part', 'parts') }} of the data.{% endif %}
  smaller_values: >-
    {% set mae = e.named[model].slices[column][slice].metrics.mae %}{{ place | upper_first }}, {{ g.name(model) }} is
    off by {{ mae | estimate }} on average, which is large beside true values that average only
    {{ mean | measure(unit=e.unit) }}.
  larger_values: >-
    {{ place | upper_first }}, the true values average {{ mean | measure(unit=e.unit) }}, against
    {{ overall | measure(unit=e.unit) }} overall. As a share of them, the error of {{ g.name(model) }} is about as
    small there as overall, or smaller.
  little_skill: >-
    {{ g.name(model) }} makes only {{ cut | percent }} less error than always guessing the median. That is more than
    chance, but may be too little to be of use.
  easy_targets: Always guessing the median would meet {{ g.all_targets() }} too, so meeting {{ g.plural(e.focus.targets | length, 'it', 'them') }} says little.
  no_skill_there: >-
    {{ g.subject(models) }} {{ g.verb(models, 'is', 'are') }} not shown to do better than always guessing the median
    there, which would be off by {{ guessing | measure(unit=e.unit) }} on average.
  negative_estimates: >-
    {{ share | percent }} of the estimates of {{ g.name(model) }} are below 0, although no true value is.
  few_items: >-
    {% if is_uneven %}With such uneven {{ 'groups' if e.dataset.groups else 'weights' }}, the test set is worth only
    about {{ worth | amount }} independent {{ g.items(worth) }}{% else %}The test set has only
    {{ g.counted(count, 'group') if e.dataset.groups else g.n_items(count) }}{% endif %}, so the figures could be very
    different on another sample, and their ranges may be too narrow.
  mape_undefined: >-
    MAPE is undefined, because {{ g.n_items(count) }} {{ g.plural(count, 'has', 'have') }} a true value of 0.
  mape_near_zero: >-
    The MAPE of {{ g.name(model) }} is driven by the true values nearest to 0, where a small error is a huge
    percentage. It says little about the other {{ g.items() }}.
  weighted: The figures use the sampling weights in the column {{ g.quoted(column) }}.
  many_unscored: >-
    In one band of true values, {{ share | percent }} of the {{ g.items() }} were left out, because a model gave
    them no estimate. If it fails on the hard ones, every figure here flatters it.
  repeated_rows: >-
    {{ share | percent }} of the {{ g.items() }} repeat another’s true value and estimates, and seem to be copies.
    The ranges count each set of copies once. If a column says which belong together, name it as the “group”.
suspect:
  sign:
    logarithms: Its estimates seem to be logarithms. Turned back, they lie far closer to the true values.
    truth_in_logarithms: The true values seem to be logarithms, and its estimates do not.
    other_units: >-
      Its estimates rise and fall with the true values, but on another scale, as if they were in other units.

choice:
  intro: >-
    Another test set would give somewhat different figures, so a small lead can be luck. The models are compared on
    the same {{ g.items() }}, and a lead counts only when its whole 95% range is clear of zero. Mean absolute error
    decides, unless RMSE clearly disagrees. A difference below zero means smaller errors.
  column:
    lead: Difference
  footnote: >-
    p is the chance of a gap at least this large between models that are in truth equal. Differences are worked out
    before rounding.
change:
  in_proportion: >-
    As a share of the true values, the error{% if e.several %} of {{ g.name(move.model) }}{% endif %} was
    {{ move.earlier | estimate }} and is now {{ move.latest | estimate }}, so a shift in those values may be the cause.
  reason:
    unit: The unit of the true values has changed.
  slide: >-
    At {{ last | estimate }}, the {{ g.measure(trend.metric) }} of {{ g.name(name) }} is above the
    {{ first | estimate }} of {{ g.period(trend.periods[0]) }}, the first period in the chart, by more than chance.
slices:
  heading:
    one: >-
      {{ place | upper_first }}, {{ g.name(model.name) }} {% if found.goal %}misses
      {{ g.targets_for([found.measure]) }}{% else %}makes larger errors{% endif %}
    none: >-
      No part of the data{{ ' that is large enough to judge' if some_small }} stands out for the size of the errors of
      {{ g.name(model.name) }}
  none: >-
    Any excess in mean absolute error is slight, is in step with larger true values, or could be chance. A wide range
    can still hide a real weakness.
  larger: A part whose true values are larger usually has larger errors too.
sites:
  finding:
    unconfirmed: The data {{ t('sites.all_of') }} does not confirm the results.
    others_hold: >-
      {{ t('sites.all_of') | upper_first }}, {{ g.few_models(models) }}
      {% if e.focus.targets %}{{ g.verb(models, 'meets', 'meet') }} {{ g.all_targets() }}{% else %}{{ g.verb(models, 'shows', 'show') }} no
      large rise in error{% endif %}.
  headline:
    much_worse: >-
      {{ 'The errors of ' ~ g.few_models(models) if named else 'Its errors' }} are much larger
      {{ t('sites.all_of') }}{% if fall %}, where {{ fall }}{% endif %}

estimates:
  topic: Estimates against true values
  title: "{{ 'The estimates of ' ~ g.name(model.name) if e.several else 'Estimates' }} against true values"
  heading:
    closer: "{{ g.name(model.name) }} makes {{ cut | percent }} less error than always guessing the median"
    exact: Every estimate of {{ g.name(model.name) }} lies on the line
    plain: "{{ g.name(model.name) }} is not shown to come closer than always guessing the median"
  about: >-
    A perfect model would put every {{ g.items(1) }} on the dotted line. Above the line an estimate is too high, and
    below it too low.
  reading: Each square holds the {{ g.items() }} with those values, and a darker square holds more of them.
  outside: >-
    {{ 'Up to ' if up_to }}{{ share | percent }} of the {{ g.items() }} lie beyond the axes, and count in every
    figure.
  across: True value{% if e.unit.name %} ({{ e.unit.name }}){% endif %}
  up: Estimate{% if e.unit.name %} ({{ e.unit.name }}){% endif %}
  alt: >-
    The estimates of {{ model.name }} against the true values. They are off by {{ model.metrics.mae | estimate }} on
    average.

errors:
  topic: The spread of the errors
  heading:
    none: "{{ g.name(model.name) }} makes no error"
    nine_in_ten: >-
      Nine in ten estimates of {{ g.name(model.name) }} are
      {{ 'within ' ~ limit | estimate if limit.value else 'exactly right' }}
    half: >-
      Half the estimates of {{ g.name(model.name) }} are
      {{ 'within ' ~ limit | estimate if limit.value else 'exactly right' }}
  intro: An error is the estimate less the true value. An average hides how large the worst errors get.
  bias:
    high: The estimates of {{ g.name(model.name) }} run high by {{ size | estimate }} on average.
    low: The estimates of {{ g.name(model.name) }} run low by {{ size | estimate }} on average.
    neither: The estimates of {{ g.name(model.name) }} are not shown to run high or low on average.
  within: >-
    {{ g.name(model.name) }} comes within {{ t('tolerance') }} of the true value for {{ share | estimate }} of the
    {{ g.items() }}.
  caption: >-
    Each bar is the share of the {{ g.items() }} with an error of that size. The bars at the two ends include any
    larger errors.
  across: Error{% if e.unit.name %} ({{ e.unit.name }}){% endif %}
  up: Share
  too_low: Too low
  too_high: Too high
  alt: The spread of the errors of {{ model.name }}, whose bias is {{ model.metrics.bias | estimate }}.
  column: "{{ share | percent }} are within"
  footnote: The table counts errors in either direction. Brackets give the 95% range.

sizes:
  topic: Small and large values
  heading:
    uneven: "{{ g.name(model.name) }} is furthest off on true values {{ where }}"
    even: The error of {{ g.name(model.name) }} is not shown to vary widely with the true value
  intro: >-
    The {{ g.items() }} are sorted here into {{ g.small(n) }} bands by their true value, to show how the error of
    {{ g.name(model.name) }} varies.
  uneven: >-
    For true values {{ where_least }} it is off by {{ least | estimate }} on average, and for those
    {{ where_most }} by {{ most | estimate }}.
  band:
    up_to: up to {{ high }}
    between: between {{ low }} and {{ high }}
    from: of {{ low }} or more
    exactly: of {{ low }}
  row:
    up_to: Up to {{ high }}
    between: "{{ low }} to {{ high }}"
    from: "{{ low }} or more"
    exactly: "{{ low }}"
  column: True value
  bars: Each bar is the 95% range, and the upright line is a bias of zero.
  footnote: >-
    Even a sound model runs high on the smallest true values and low on the largest, since part of what makes a value
    extreme cannot be foreseen. So that pattern alone is no reason to stretch the estimates.

guide:
  size:
    topic: Mean absolute error and RMSE
    heading: Which model is better depends on what a large error costs
    text: >-
      Two models estimate the same five values. One is always 20 off. The other is right four times, and 80 off
      once.
    truth: True value
    steady: Steady model
    erratic: Erratic model
    moral: >-
      The mean absolute error (MAE) counts every unit of error alike, and favours the erratic model. RMSE squares
      each error before averaging, and favours the steady one. Go by MAE if twice the error costs twice as much, and
      by RMSE if it costs far more. Bias lets high and low errors cancel, so it matters for totals, and a small bias
      does not mean small errors.
  r2:
    topic: R²
    heading: R² describes the test set as much as the model
    text: >-
      R² sets the squared errors against the spread of the true values. The steady model has an R² of
      {{ usual | measure }}. With the very same errors on true values from 280 to 320, it would have
      {{ close | measure }}. So a high R² does not show that the errors are small enough, and the R² of one test set
      cannot be compared with that of another.
  mape:
    topic: MAPE
    heading: One small true value can swamp a percentage error
    text: >-
      MAPE divides each error by its true value. The steady model has a MAPE of {{ usual | percent }}. If the first
      true value were 2 and not 100, the same errors would give {{ small | percent }}, and at 0 MAPE is undefined. It
      also favours a model that runs low, since an estimate of 0 is only 100% off, while a high one can be off by any
      amount.

appendix:
  inputs:
    rows:
      values: >-
        {{ t('appendix.inputs.evaluated') }}. The true values have a median of {{ median }} and a mean of {{ mean }}.
    kind:
      values: >-
        Saved estimates from the column {{ g.quoted(x.column) }}{% if file %} of {{ g.quoted(x.file) }}, matched by
        id{% endif %}.
  methods:
    of_values:
      ranges: >-
        <b>Ranges of errors.</b> Each is a 95% confidence interval, for the luck of the test sample only. Means cover
        both Student’s limits and Hall’s for skewed values. RMSE takes the roots of the mean squared error’s limits,
        and R² works on the logarithm of <span class="unbroken">1 − R²</span>. Medians and other quantiles use Woodruff’s interval, and shares
        Wilson’s. No range can allow for a rare, large error that the test set lacks; this affects RMSE and R² most.
      sampling: >-
        <b>The design of the sample of errors.</b> {{ t('appendix.methods.design') }}
      guessing: >-
        <b>Guessing.</b> A model must clearly beat always guessing the median on mean absolute error, or always
        guessing the mean on RMSE. Both guesses come from the test set itself, so no single guess could do better
        there, and the comparison errs against the model.
      conclusion: >-
        <b>The conclusion on errors.</b> A model that misses a target, or is not shown to beat guessing, is set
        aside. The rest are tested in pairs on each item’s absolute error, two-sided, with Holm’s adjustment. The
        winner must clearly beat every other model, and not be clearly behind on RMSE. A gap within 2% of the error
        counts as none, by convention. No model is recommended on fewer than ten independent items.
      change: >-
        <b>Change in errors.</b> The two periods are taken as independent samples. An alarm needs Holm’s adjustment
        over the mean absolute error and the targets. Errors also rise when the true values do.
      slices: >-
        <b>Errors in parts of the data.</b> Each part’s mean absolute error is tested against that of the whole, with
        Holm’s adjustment over all parts. “Much larger” means half as large again. A smaller excess is passed over if
        it is under a tenth, or in step with the part’s larger true values.
      sites: >-
        <b>Errors on other datasets.</b> Each is judged alone, and set against the first as an independent sample,
        with Holm’s adjustment. A model is not fit for use where it misses a target, or where its error is much
        larger and it no longer beats guessing. A larger error alone may only reflect larger true values.
      scope: >-
        <b>What is taken on trust.</b> The true values are taken as correct. The results carry over to real use only
        if the test data resembles it, and played no part in making a model.
