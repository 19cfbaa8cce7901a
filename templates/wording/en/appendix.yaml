title: Appendix

tables:
  heading: The measures in full
  tested: As measured on the test set, with 95% ranges.
  means: >-
    As measured on the test set, with 95% ranges. Each is the
    mean over the classes, so a rare class counts as much as a common one.
  pairs: Every pair of models
  classes: Every class
  cross_fitted:
    heading: Cross-fitted estimates
    text: >-
      Here each {{ g.items(1) }} of the test set is judged by a threshold that was picked without it. The
      report’s ranges cover these figures too.
    column: Cross-fitted {{ g.measure(name) }}
    cost: Cross-fitted cost

inputs:
  heading: Data and models
  dataset: Test set {{ g.name(d.name) }}
  synthetic: The data is synthetic.
  rows:
    binary: >-
      {{ t('appendix.inputs.evaluated') }}:
      {{ g.n_positives(d.positive_rows) }} and {{ g.n_negatives(d.negative_rows) }}{% if weightless %},
      besides {{ weightless | amount }} with a weight of 0{% endif %}.
    multilabel: >-
      {{ t('appendix.inputs.evaluated') }}, on {{ g.small(d.classes | length) }} {{ g.plural(d.classes | length, 'label') }}.
    multiclass: "{{ t('appendix.inputs.evaluated') }}, in {{ g.small(d.classes | length) }} classes."
    detection: >-
      {{ t('appendix.inputs.evaluated') }}, with {{ g.n_positives(e.positives) }} to find.
      {% if d.split %}The split is {{ g.quoted(d.split) }}.{% endif %}
  evaluated: >-
    {% if all_used %}Every {{ g.items(1) }} was evaluated{% else %}Of {{ g.n_items(d.read) }},
    {{ d.rows | amount }} {{ g.plural(d.rows, 'was', 'were') }} evaluated{% endif %}
  dates: Its rows date from {{ d.dates[0] | date }}{% if not one_day %} to {{ d.dates[1] | date }}{% endif %}.
  unsampled: The trial left out {{ d.unsampled | amount }}.
  selected: "{{ g.n_items(d.filtered) }} held no object of the chosen {{ g.plural(d.classes | length, 'class', 'classes') }}."
  set_aside: >-
    Another {{ g.counted(d.set_aside, 'object') }}, labelled as {{ 'difficult' if e.difficult else 'a crowd' }},
    {{ g.plural(d.set_aside, 'was', 'were') }} set aside.
  filtered: >-
    Keeping only those where {% for column, values in d.where.items() %}{{ g.quoted(column) }} is
    {{ g.quotes(values, 'or') }}{{ ' and ' if not loop.last }}{% endfor %} set aside {{ d.filtered | amount }}.
  left_out: >-
    {{ count | amount }} had another label ({{ g.quotes(d.left_out | list, 'or') }}).
  dropped: "{{ d.dropped | amount }} had a missing value."
  positives: The positives are those labelled {{ g.quoted(d.positive) }}.
  negatives: The negatives are those labelled {{ g.quotes(d.negative, 'or') }}.
  kind:
    scores: >-
      Saved scores from {{ 'the column ' ~ g.quoted(x.column) if x.column else 'one column for each ' ~ g.class_word(1) }}{% if file %} of {{ g.quoted(x.file) }},
      matched by id{% endif %}.
    labels: >-
      Saved answers from the column {{ g.quoted(x.column) }}{% if file %} of {{ g.quoted(x.file) }}, matched by
      id{% endif %}.
    mlp: >-
      A neural network with {% if x.hidden %}{{ g.small(x.hidden | length) }} hidden
      {{ g.plural(x.hidden | length, 'layer') }} of {{ x.hidden | map('amount') | list | listed }}
      units{% else %}no hidden layer{% endif %}, reading {{ x.side }} × {{ x.side }} standardised colour
      pixels. It was trained on the {{ x.training_images | amount }} images of the training split for
      {{ g.counted(x.epochs, 'pass', 'passes') }} (Adam, learning rate {{ x.learning_rate | exact }},
      batches of {{ x.batch_size }}, seed {{ x.seed }}; {{ x.trained_with }}).
    python: The function {{ g.quoted(x.function) }} in {{ g.quoted(x.file) }}.
    detections: Saved boxes from {{ g.quoted(x.file) }}.
    torchvision: >-
      The detector {{ g.quoted(x.name) }} with {{ 'weights from ' ~ g.quoted(x.file) if x.file else 'the published weights ' ~ g.quoted(x.weights) }}
      ({{ x.run_with }}). It reports at most {{ x.max_boxes | amount }} boxes an image, with scores above
      {{ x.min_score | exact }}.
    huggingface: >-
      The detector {{ g.quoted(x.name) }}{% if x.revision %} at revision {{ x.revision[:10] }}{% endif %}
      ({{ x.run_with }}). It reports boxes with scores above {{ x.min_score | exact }}.
  resized: >-
    It resizes each image to a shorter side of {{ shorter | amount }} pixels, or less to keep the longer
    side within {{ longer | amount }}.
  padded: >-
    It pads each image to {{ width | amount }} × {{ height | amount }} pixels, and runs
    {{ 'with' if masked else 'without' }} a mask of the padding.
  from:
    confidence: >-
      The column {{ g.quoted(column) }} holds its confidence in each.{% if scores %} The score is that confidence for
      a positive answer, and 1 less it for a negative one.{% endif %}
    logits: They were saved as logits, and turned into probabilities.
    lead: The score is the positive class’s less its strongest rival’s.
    share: The score is the positive class’s share of the two.
  scale:
    probability_higher: The scores are given as chances of being positive.
    probability_lower: The scores are given as chances of being negative.
    score_higher: Higher scores mean positive.
    score_lower: Lower scores mean positive.

methods:
  heading: Methods and limits
  heading_guide: Methods
  curves: >-
    <b>Curves and areas.</b> Scores are ranked as given, and tied scores share one threshold. A score
    equal to the threshold is flagged. ROC AUC is the trapezoid area; average precision is the step
    sum, without interpolation. Long curves are thinned for drawing only.
  balance: >-
    <b>Other mixes.</b> No item is discarded: each class is re-weighted. At a share of positives p,
    precision is <span class="unbroken">p × recall ÷ (p × recall + (1 − p) × FPR)</span>, where FPR is the false positive rate. This holds only if the
    scores within each class stay the same.
  choice: >-
    <b>The choice of curve.</b> Experts disagree. Davis and Goadrich (2006) and Saito and Rehmsmeier
    (2015) favour the PR curve when classes are imbalanced. McDermott et al. (2024) and Richardson et
    al. (2024) show that imbalance alone does not make the ROC curve wrong. The rule used here picks
    the curve that best shows the burden of false alarms.
  ranges: >-
    <b>Ranges.</b> Each is a 95% confidence interval, for the luck of the test sample only. Shares use
    Wilson’s interval. ROC AUC uses DeLong’s variance and average precision its influence values, both on
    the logit scale and widened for 100 or fewer in a class. Precision at another mix uses the log ratio
    of recall to FPR. Average precision at a much rarer mix hangs on a few negatives, and its range is
    rougher than the others.
  box_ranges: >-
    <b>Ranges for detectors.</b> Each is a 95% confidence interval, for the luck of the test sample only.
    Average precision uses 200 resamples of whole images. Recall and precision use Wilson’s interval,
    widened for objects in one image being alike.
  false_alarms_per_image: >-
    <b>False alarms per image.</b> Every image counts, with or without an object. The range is Fay and Feuer’s
    gamma interval, widened for false alarms that come several to an image. It cannot allow for a rare kind of
    cluttered image that the test set lacks. On the FROC curve, ranges also allow for where the threshold lies.
  protocol:
    voc07: >-
      <b>Pascal VOC 2007.</b> From the highest score down, each box takes the object that it overlaps
      most, with no second choice. Average precision is the mean, at 11 levels of recall, of the best
      precision at that recall or beyond. The curves are drawn without that smoothing.
    voc12: >-
      <b>Pascal VOC 2012.</b> From the highest score down, each box takes the object that it overlaps
      most, with no second choice. Average precision is the area under the best precision at each recall
      or beyond. The curves are drawn without that smoothing.
    coco: >-
      <b>COCO.</b> From the highest score down, each box takes the best object that is still free, up to
      100 boxes an image and class. Average precision is the mean, at 101 levels of recall and ten
      overlaps, of the best precision at that recall or beyond. The curves are drawn without that
      smoothing. Small objects cover up to 32 × 32 pixels, and large ones 96 × 96 or more.
  means: >-
    <b>Means over classes.</b> Each class counts equally. A class is left out of a mean when it has no
    positives or the measure is undefined for it.
  design: >-
    {% if has_weights %}Weights are sampling weights, so their scale changes no range.{% endif %}
    {% if has_groups %}Variances are summed within each group first, and widened for groups of uneven size.{% endif %}
  sampling: >-
    {{ t('appendix.methods.labels.sampling') }}{% if has_weights %} With two classes and weights that follow the
    score, ranges leave room for heavily weighted misses that the sample lacks.{% endif %}
  comparisons: >-
    <b>Comparisons.</b> Each pair is tested on the same items, two-sided. Counts use Bonett and Price’s
    paired interval, widened for where a rule puts the threshold. ROC AUC uses DeLong’s test, and average
    precision paired influence values. Holm’s method adjusts for the number of pairs.
  box_groups: >-
    <b>Groups of images.</b> In every range and test, the images of one group are resampled together and count
    as one.
  box_comparisons: >-
    <b>Comparing detectors.</b> Each pair is tested on the same resamples of images, two-sided, by the
    normal approximation. Holm’s method adjusts p for the number of pairs.
  money: >-
    <b>Money.</b> Each item is charged its own costs, and a saving is the mean difference between two sets of
    decisions on the same items, scaled to the volume and the mix in use. Its range covers both the normal
    limits and Hall’s for skewed amounts, and leaves room for larger amounts than the test set holds. It does not
    include the cost of building or running a model, or any doubt about the costs themselves. A saving that is shown
    counts at any size.
  cross_fitting: >-
    <b>Thresholds picked by a rule.</b> The figures are those of the threshold to use, on all the data. For
    the ranges, the data is also dealt into ten parts{% if has_groups or has_boxes %}, keeping each
    {{ 'group' if has_groups else 'image' }} whole{% endif %}, and each part is judged by the threshold that the rule picks on the other nine. Each range covers both results.
  targets: >-
    <b>The conclusion.</b> A model that misses a target, or is not shown to beat guessing, is set aside.{% if has_rivals %} The
    rest are compared in pairs where they would be deployed: on cost, on what their threshold rule leaves
    free, or on both kinds of mistake. The area under the leading curve decides only when there is no
    threshold, or when the thresholds cannot tell and the curves near them bear it out. The winner must
    clearly beat every other model. A gap within 2% of the mistakes counts as none, by convention.{% endif %} No model
    is recommended on fewer than ten independent items of a class.
  fairness: >-
    <b>Fairness.</b> The range of a gap (Newcombe) or a ratio (Donner and Zou) is built from the two groups’
    own ranges. A miss must survive Holm’s adjustment over all groups and measures.
    A model that misses the limit is set aside, like one that misses a target.
  slices: >-
    <b>Parts of the data.</b> Each part’s rates are tested against the rest of the data, and its area against
    the whole, with Holm’s adjustment over all parts and measures.
  change: >-
    <b>Change.</b> The two periods are taken as independent samples, and their ranges are combined. When a
    rule picks the threshold afresh, the range also allows for the model sliding along its own curve. An
    alarm needs Holm’s adjustment over the leading measure and the targets.
  sites: >-
    <b>Other datasets.</b> Each is judged alone, at the same thresholds, and none is pooled. Its figures are set
    against those of the first dataset as independent samples, with Holm’s adjustment over all datasets and
    measures. A model is not fit for use where it misses a target, after the same adjustment. By convention, it
    is also unfit where a measure with no met target gets clearly worse by a tenth or more, with half as many
    mistakes again.
  paired_change: >-
    <b>Change on the same items.</b> Paired shares use McNemar’s mid-p test and the Bonett–Price range, or
    paired influence values with weights or groups. Other paired measures combine the ranges of recall and
    FPR, and the rest take the periods as independent. When a rule picks the threshold afresh, the range
    also allows for the model sliding along its own curve. An alarm needs Holm’s adjustment over all the
    measures that can raise one.
  labels:
    beside_scores: >-
      <b>Models that give only labels.</b> Such a model is one point, and is compared on its catches and false
      alarms (or on their cost, if costs are given) or, among several classes, on accuracy. No area stands in for it.
    ranges: >-
      <b>Ranges.</b> Each is a 95% confidence interval, for the luck of the test sample only. Shares use
      Wilson’s interval. With two classes, the other measures combine the intervals of the shares that they
      are made of. With more, means and Cohen’s kappa use each item’s influence on them.
    sampling: >-
      <b>The sample’s design.</b> {{ t('appendix.methods.design') }} Shares use the effective sample size.
    conclusion: >-
      <b>The conclusion.</b> A model that misses a target, or is not shown to beat guessing, is set aside.{% if has_rivals %} The
      rest are tested in pairs on the same items, two-sided: on cost or on both kinds of mistake or, among several
      classes, on accuracy. The winner must clearly beat every other model. A gap within 2% of the mistakes counts
      as none, by convention.{% endif %} No model is recommended on fewer than ten independent items of a class.
    change: >-
      <b>Change.</b> On the same items, shares use McNemar’s mid-p test and the Bonett–Price range. Otherwise the
      periods are taken as independent samples. An alarm needs Holm’s adjustment over all the measures that can
      raise one.
    balance: >-
      <b>The mix in use.</b> Each class is re-weighted to its share in use. This holds only if a model treats
      each class there as it did in the test.
    scope: >-
      <b>What is taken on trust.</b> The true labels are taken as correct. The results carry over to real use
      only if the test data resembles it, and played no part in making a model.
  scope: >-
    <b>What is taken on trust.</b> The labels are taken as correct. The results carry over to real use
    only if the test data resembles it, and played no part in training a model or, unless this report
    says so, in choosing its threshold.

glossary:
  heading: Glossary
  entry: "{{ term }}."
  flag:
    term: Flag, pass
    text: The model’s decision that an item is positive (flag) or negative (pass).
  label:
    term: Label, tag
    text: A label is something that may be true of an item, and a tag is one label on one item. For a label’s measures, the items that have it are the positives.
  each_class:
    term: Positive, flagged
    text: For the measures of one class, its items are the positives, and an item is flagged when that class is picked.
  prevalence:
    term: Mix
    text: The share of all items that are positive. Also called prevalence or class balance.
  score:
    term: Score
    text: The number that a model gives an item, saying how strongly it suspects a positive.
  range:
    term: 95% range
    text: The values that the test data leaves plausible. Ranges made this way hold the true value about 19 times in 20.
  overlap:
    term: Overlap
    text: The area that two boxes share, divided by the area that they cover together. Also called IoU.
  threshold:
    term: Threshold
    text: The score from which items are flagged.

provenance:
  heading: Provenance
  built: >-
    Built on {{ p.time | date }} with evalreport {{ p.versions.evalreport }} (Python
    {{ p.versions.python }}, NumPy {{ p.versions.numpy }}).
  attached: The PDF carries every figure in an attached file, results.json.
  inputs: Each input is identified by the SHA-256 hash of its content.
