title: Appendix

tables:
  heading: The measures in full

inputs:
  heading: Data and models
  dataset: Test set {{ g.name(d.name) }}
  synthetic: The data is synthetic.
  rows: >-
    {% if d.read == d.rows %}Every {{ g.items(1) }} was evaluated:{% else %}Of {{ g.n_items(d.read) }},
    {{ d.rows | amount }} {{ g.plural(d.rows, 'was', 'were') }} evaluated:{% endif %}
    {{ g.n_positives(d.positive_rows) }} and {{ g.n_negatives(d.negative_rows) }}{% if d.rows > d.positive_rows + d.negative_rows %},
    besides {{ (d.rows - d.positive_rows - d.negative_rows) | amount }} with a weight of 0{% endif %}.
  filtered: >-
    Keeping only those where {% for column, values in d.where.items() %}{{ g.quoted(column) }} is
    {{ g.quotes(values, 'or') }}{{ ' and ' if not loop.last }}{% endfor %} set aside {{ d.filtered | amount }}.
  left_out: >-
    {{ d.left_out.values() | sum | amount }} had another label ({{ g.quotes(d.left_out | list, 'or') }}).
  dropped: "{{ d.dropped | amount }} had a missing value."
  negatives: The negatives are those labelled {{ g.quotes(d.negative, 'or') }}.
  kind:
    scores: >-
      Saved scores from the column {{ g.quoted(x.column) }}{% if 'file' in x %} of {{ g.quoted(x.file) }},
      matched by id{% endif %}.
    mlp: >-
      A neural network with {% if x.hidden %}{{ g.small(x.hidden | length) }} hidden
      {{ g.plural(x.hidden | length, 'layer') }} of {{ x.hidden | map('amount') | list | listed }}
      units{% else %}no hidden layer{% endif %}, reading {{ x.side }} × {{ x.side }} standardised colour
      pixels. It was trained on the {{ x.training_images | amount }} images of the training split for
      {{ g.counted(x.epochs, 'pass', 'passes') }} (Adam, learning rate {{ x.learning_rate | exact }},
      batches of {{ x.batch_size }}, seed {{ x.seed }}; {{ x.trained_with }}).
  scale:
    probability_higher: Each score is read as the probability of being positive.
    probability_lower: Each score is read as the probability of being negative.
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
  sampling: >-
    <b>No margins of error.</b> The figures describe this test data. Another sample would give
    somewhat different ones, and the smaller the rarer class, the larger the difference.
  scope: >-
    <b>What is taken on trust.</b> The labels are taken as correct. The results carry over to real use
    only if the test data resembles it, and played no part in training a model or choosing its
    threshold.

glossary:
  heading: Glossary
  flag:
    term: Flag, pass
    text: The model’s decision that an item is positive (flag) or negative (pass).
  prevalence:
    term: Mix
    text: The share of all items that are positive. Also called prevalence or class balance.
  score:
    term: Score
    text: The number that a model gives an item, saying how strongly it suspects a positive.
  threshold:
    term: Threshold
    text: The score from which items are flagged.

provenance:
  heading: Provenance
  built: >-
    Built on {{ p.time | date }} with evalreport {{ p.versions.evalreport }} (Python
    {{ p.versions.python }}, NumPy {{ p.versions.numpy }}).
  inputs: Each input is identified by the SHA-256 hash of its content.
