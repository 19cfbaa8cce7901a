tested: >-
  The task is to give each {{ g.items(1) }} any of {{ g.small(e.dataset.classes | length) }} labels. The test set has
  {{ g.n_items(e.dataset.rows) }}{% if e.dataset.weight %}, weighted to stand for {{ total | amount }},{% endif %}
  with {{ g.counted(tags, 'tag') }} in all.
no_verdict: "No verdict is possible: no label sets some of the {{ g.items() }} apart from the rest"
outcome: >-
  {% if model.has_scores %}At {{ g.threshold(model) }}, {% endif %}{{ g.name(model.name) }} finds
  {{ c.tp | amount if c.tp else 'none' }} of the {{ c.positives | amount }} true {{ g.plural(c.positives, 'tag') }} and adds
  {{ g.counted(c.fp, 'wrong one') if c.fp else 'no wrong ones' }}.
exact: >-
  It gets every label right on {{ exact.value | percent_beside(guess) }} of the {{ g.items() }}, where giving them all the same
  tags would reach {{ guess | percent_beside(exact.value) }}.
key: >-
  The counts are of tags, and a wrong tag is a false alarm. The F1 score is high only when both mistakes are few. A mean
  counts every label alike.{% if e.several %} Guessing gets its F1 score by giving every label.{% endif %}
targets: Apart from exact match and the pooled F1 score, each measure is the mean over the labels.
calibration: >-
  Scores are well calibrated if, of the labels that score about 0.3 on some {{ g.items(1) }}, about 30% are true of it. All
  labels are counted together here, so a single one may still be off.

weakest:
  title:
    all: Every label, from the weakest to the strongest for {{ g.name(model.name) }}
    weakest: The {{ g.small(n) }} weakest of {{ of | amount }} labels for {{ g.name(model.name) }}
    common: >-
      The {{ g.small(n) }} weakest for {{ g.name(model.name) }}, of the {{ of | amount }} labels that are common enough to
      judge
  f1: >-
    The F1 score runs from 0, when a label is never found, to 1, when it is always found and never given wrongly. Bars
    give the 95% range.
  average_precision: >-
    Average precision is 1 when the {{ g.items() }} that have a label all score above those that do not. Bars give the 95%
    range.

shortlist:
  heading: >-
    On the {{ g.small(n) }} labels that are common enough to judge, the {{ g.plain_measure(area) }} of {{ g.name(model.name) }}
    runs from {{ worst.value | measure }} to {{ best.value | measure }}
  all: >-
    These are the labels that at least ten {{ 'groups' if e.dataset.group else g.items() }} have, from the weakest for
    {{ g.name(model.name) }}. The appendix lists them all.
  some: >-
    Of the labels that at least ten {{ 'groups' if e.dataset.group else g.items() }} have, these are the {{ g.small(common) }} commonest
    and the {{ g.small(weak) }} others that are weakest for {{ g.name(model.name) }}. Among so many, some are low by chance. The
    appendix lists them all.

together:
  topic: The tags that are given
  heading:
    exact: >-
      {{ g.name(model.name) }} gets every label right on {{ model.metrics.exact_match.value | percent }} of the
      {{ g.items() }}
    apart: >-
      The F1 score of {{ g.name(model.name) }} is {{ pooled | estimate }} with all labels together, but
      {{ mean | estimate }} on the average label
  intro: >-
    {% if e.has_scores %}A model gives a label when its score reaches the threshold. {% endif %}A <b>miss</b> is a true tag
    that is left off, and a <b>false alarm</b> is a tag that is given wrongly. There are three ways to sum these up.
    Counting all labels together shows the mistakes that a user will meet, but a rare label can fail there unseen. The mean
    over the labels counts a rare one as much as a common one. Exact match, the strictest, counts
    only the {{ g.items() }} with no mistake at all.
  default: The threshold of 0.5 is the default for probabilities, not a tuned value.
  counted_together: The rule counts all labels together, so the mean over the labels can fall on either side of it.
  pooled: All labels together (pooled, or micro)
  mean: Mean over the labels (macro)
  items: Whole {{ g.items() }}
  footnote: >-
    Recall is the share of the true tags that are found, and precision the share of the tags given that are right. The F1
    score is high only when both are. Brackets give the 95% range.

curves:
  topic: Over all thresholds
  heading: >-
    The {{ t('classes.inline.' ~ area) }} of {{ g.name(model.name) }} is {{ pooled | estimate }} with all labels together,
    and {{ mean | estimate }} on the average label
  about: >-
    This curve counts all labels together, with one threshold for them all. Common labels weigh most in it, and even a
    model that knows only which labels are common would look skilled. The mean over the labels gives no credit for that.

slices:
  small: A part is too small to judge when fewer than ten of its {{ 'groups' if e.dataset.group else g.items() }} have a tag.
  footnote: >-
    The counts are of tags. A mean is over the labels that a part holds, so parts are tested against the whole on the
    pooled F1 score only.

methods:
  ranges: >-
    <b>Ranges with several labels.</b> Each is a 95% confidence interval, for the luck of the test sample only. The labels of
    one item go together, so the {{ 'group of items' if has_groups else 'item' }} is the unit throughout: its influence on each label’s figure is added
    up before it is squared, and pooled shares use Wilson’s interval at the effective sample size. A single label has the
    ranges of a two-class task. The range of a mean is widened for rare labels, whose average precision runs high.
  means: >-
    <b>Means over labels.</b> Each label counts equally. A label that no item has is left out of every mean, though giving
    it counts as a false alarm. A label that a model never gives has a recall and an F1 score of 0, and is left out of
    mean precision. A single label is called weak only if that survives Holm’s adjustment over all the labels.
  slices: >-
    <b>Parts of the data, with several labels.</b> Each part’s pooled F1 score is tested against that of the whole, with
    Holm’s adjustment over all parts.
  conclusion: >-
    <b>The conclusion with several labels.</b> A model that misses a target, or is not shown to beat guessing on the average
    label, is set aside. The rest are tested in pairs on the same items, two-sided: on the mean area where no threshold was
    set, and otherwise on what their threshold rule leaves free or on both kinds of mistake. A model that wins on all labels
    together but clearly loses on the average label is no winner. Any gap on a label with fewer than ten items is treated
    as luck. A gap within 2% of the mistakes counts as none, by convention.
