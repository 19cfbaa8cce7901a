heading: Keep in mind
trial: This is a trial on a random {{ count | amount }} of the {{ g.n_items(of) }}. It is not for making decisions.
synthetic_model: >-
  {{ g.subject(models) }} {{ g.verb(models, 'has', 'have') }} random weights or made-up predictions. The figures
  describe no real model.
synthetic: The data is synthetic. These figures show how the report works and describe no real model.
one_class: >-
  With one class{{ ' there are no curves, and' if e.has_scores else ',' }} nothing shows
  {{ 'how many positives a model would catch' if of_positives else 'how many false alarms a model would raise' }}.
  A verdict needs a test set with both classes.
few_items: >-
  The test set has {% if e.dataset.group %}{{ g.positives() if of_positives else g.negatives() }} in only
  {{ g.counted(count, 'group') }}{% else %}only {{ g.n_positives(count) if of_positives else g.n_negatives(count) }}{% endif %}, so
  the figures could be very different on another sample.
absent_kinds: >-
  No {{ g.items(1) }} labelled {{ g.quotes(classes, 'or') }} was evaluated, so the results say nothing about
  {{ g.verb(classes, 'that kind', 'those kinds') }}.
rare_kinds: >-
  {{ g.quotes(classes) }} {{ g.verb(classes, 'is', 'are each') }} seen in fewer than ten
  {{ 'groups' if e.dataset.group else g.items() }}, so the overall figures say little about
  {{ g.verb(classes, 'that kind', 'those kinds') }}.
constant_scores: >-
  {{ g.subject(models) }} {{ g.verb(models, 'gives', 'give') }} every {{ g.items(1) }} the same score, so no
  threshold can separate the classes.
inverted: >-
  {{ g.subject(models) }} {{ g.verb(models, 'has', 'have') }} a ROC AUC below the 0.50 of guessing. The scores
  may run the wrong way round; they are reported as given.
below_chance: >-
  {{ g.subject(models) }} {{ g.verb(models, 'has', 'have') }} a ROC AUC below the 0.50 of guessing, though some
  positives come out at the very top.
near_chance: >-
  {{ g.subject(models) }} {{ g.verb(models, 'has', 'have') }} a ROC AUC that this data cannot show to be above the 0.50
  of guessing.
perfect: >-
  {{ g.subject(models) }} {{ g.verb(models, 'ranks', 'rank') }} {{ 'every' if exactly else 'nearly every' }}
  positive ahead of every negative. Before relying on that, check that the test {{ g.items() }} and their
  labels played no part in training.
two_scores: >-
  {{ g.subject(models) }} {{ g.verb(models, 'gives', 'give') }} only two different scores, like a yes or no.
  That makes one point rather than a curve, and the areas can understate such a model.
mostly_tied: >-
  {{ g.subject(models) }} {{ g.verb(models, 'gives', 'give') }} most {{ g.items() }} the very same score, so no threshold can tell
  those apart. If the scores were rounded before they were saved, the curves and areas may be too low.
no_threshold: >-
  No threshold is set{% if only_some %} for {{ g.names(models) }}{% endif %}, so
  catches and false alarms cannot be counted. The scores are not probabilities, so no default applies.
flags_nothing: >-
  {{ g.subject(models) }} {{ g.verb(models, t('words.flag') ~ 's', t('words.flag')) }} nothing{{ ' at the threshold' if e.has_scores }}, so precision is
  undefined.
flags_everything: >-
  {{ g.subject(models) }} {{ g.verb(models, 'flags', 'flag') }} every {{ g.items(1) }}{{ ' at the threshold' if e.has_scores }}.
weighted: Counts are rounded sums of the sampling weights in the column {{ g.quoted(column) }}.
dropped: >-
  {{ g.n_items(count) }} with a missing value {{ g.plural(count, 'was', 'were') }} left
  out{{ ', for every model alike' if e.several }}.
left_out: >-
  {{ g.n_items(count) }} labelled {{ g.quotes(e.dataset.left_out | list, 'or') }}
  {{ g.plural(count, 'was', 'were') }} left out, so the results say nothing about such {{ g.items() }}.
aggregated: >-
  Each {{ g.items(1) }} gets one verdict {{ rule }}.{% if majority %} {{ majority }}{% endif %}
  {% if mixed %}One {{ g.positive() }} {{ g.rows(1) }} makes the {{ g.items(1) }} count as {{ g.positive() }}.{% endif %}
size_tells: >-
  The two classes differ in how many {{ g.rows() }} each {{ g.items(1) }} has, and that alone lifts the figures.
  With its {{ 'scores' if e.named[model].has_scores else 'answers' }} shuffled, {{ g.name(model) }} would still reach a
  {{ g.measure('roc_auc' if e.named[model].has_scores else 'balanced_accuracy') }} of {{ area | measure }}, not 0.50.
pending: >-
  {{ g.n_items(count) }} {{ g.plural(count, 'is', 'are') }} pending and left out, being less than
  {{ t('pending.age', m=e.dataset.maturity) }} old on {{ e.dataset.maturity.as_of | date }}.{% if elsewhere %} The same goes for
  {{ elsewhere | amount }} in the other data.{% endif %} The results cover
  the time up to {{ e.dataset.dates[1] | date }} and say nothing about later changes.
mature: >-
  The labels are taken as they stood on {{ e.dataset.maturity.as_of | date }}, when every {{ g.items(1) }} was at least
  {{ t('pending.age', m=e.dataset.maturity) }} old. None is pending.
pending_elsewhere: >-
  Nothing was tested on {{ g.quoted(dataset) }}, because its {{ g.n_items(count) }}
  {{ g.plural(count, 'has', 'have') }} no final label yet. The conclusion does not cover it.
unsettled_labels: >-
  Only {{ e.dataset.maturity.unsettled.share | percent }} of the {{ g.items() }} since
  {{ e.dataset.maturity.unsettled.since | date }} are {{ g.positive() }}, against
  {{ e.dataset.maturity.unsettled.before | percent }} before. If their labels are still arriving, some of the
  false alarms are real catches, and every figure here may be off.
grouped: >-
  The {{ g.items() }} come in {{ g.counted(count, 'group') }} by {{ g.quoted(column) }}. The ranges allow for
  {{ g.items() }} of one group being alike.
unsatisfied: >-
  {% for name in models %}No threshold lets {{ g.name(name) }} {{ demands[loop.index0] }}. {% endfor %}No other was put in its
  place, so there are no counts for {{ g.verb(models, 'it', 'them') }}.
dwarfing_amount: >-
  One {{ g.items(1) }} has {{ amount }} at stake, which dwarfs the rest. Check that amount. If it is right, a few
  such {{ g.items() }} decide the saving and the cheapest threshold, so rely on the lower end of a
  saving’s range.
cross_fitted: >-
  The {{ 'thresholds were' if e.focus.threshold.by_class else g.verb(models, 'threshold was', 'thresholds were') }} picked on this same test set, which can
  flatter the counts. The ranges and the verdict allow for that.
areas_disagree: >-
  The two curves disagree: {{ g.name(pairs[0][0]) }} has the higher ROC AUC, and {{ g.name(pairs[0][1]) }} the higher
  average precision.{% if other_pairs %} The same goes for {{ g.counted(other_pairs, 'other pair') }}.{% endif %}
curves_cross: >-
  The curves of {{ g.names(pairs[0]) }}{% if other_pairs %}, and of {{ g.counted(other_pairs, 'other pair') }},{% endif %}
  cross, so which is better depends on the threshold.
unscored_group: >-
  Where {{ g.plain(column) }} is {{ g.quoted(value) if value else 'blank' }}, {{ share | percent }} of the {{ g.items() }}
  were left out because a model gave them no score. So fairness cannot be confirmed for that group.
small_groups: >-
  Fairness cannot be fully judged for {{ g.small(count) }} {{ g.plural(count, 'group') }} by {{ g.quotes(columns) }},
  because a rate there or in the reference group rests on fewer than ten {{ g.items() }}.
blank_groups: >-
  {{ g.n_items(count) }} {{ g.plural(count, 'has', 'have') }} no value for {{ g.quoted(column) }}, and
  {{ g.plural(count, 'is', 'are') }} judged as a separate group. If blanks are commoner in one of the other groups,
  its figures may be off.
undecided_images: >-
  {{ g.counted(count, 'image') }} whose only objects to find are labelled as {{ t('image_level.undecided') }}
  {{ g.plural(count, 'was', 'were') }} left out, so the results say nothing about such images.
no_box: >-
  Of the {{ g.counted(of, 'positive image') }},
  {% for name in models %}{{ g.name(name) }} {{ 'draws no box at all ' if loop.first }}in {{ counts[loop.index0] | amount }}{{ ', and ' if not loop.last }}{% endfor %}.
  No threshold on the boxes catches such an image.
flags_without_a_box: >-
  A threshold of {{ floor | exact }} for {{ g.name(model) }} flags even the images that have no box. No setting of the detector does that: it means checking every image.
blind_to_classes: >-
  {{ g.name(model) }} cannot report {{ g.quotes(classes, 'or') }}. Images that show
  {{ g.verb(classes, 'that class', 'those classes') }} still count as positives.
no_objects: Without objects there is no recall and no curve. Only false alarms can be counted.
few_objects: >-
  Only {{ g.n_items(count) }} {{ g.plural(count, 'holds', 'hold') }} an object to find, so the figures could be very
  different on another sample.
no_detections: "{{ g.subject(models) }} reported no boxes at all."
different_cuts: >-
  {{ g.name(models[0]) }} has no box that scores under {{ cuts[0] | measure }}, while {{ g.name(models[1]) }} goes
  {{ g.down_to(cuts[1]) }}. If its output was cut there, its
  average precision is understated.
cannot_output: >-
  {{ g.name(model) }} cannot report {{ g.quotes(classes, 'or') }}. Its figures and its comparisons leave
  {{ g.verb(classes, 'that class', 'those classes') }} out.
foreign_classes: >-
  {{ g.counted(count, 'box', 'boxes') }} from {{ g.name(model) }} {{ g.plural(count, 'was', 'were') }} left out, because the
  test set has no class {{ g.quotes(classes, 'or') }}.
empty_classes: >-
  The test set has no {{ t('words.members', n=1) }} of {{ g.quotes(classes, 'or') }}, so the means leave
  {{ g.verb(classes, 'that class', 'those classes') }} out.
small_classes: >-
  {{ g.few_classes(classes) }}
  {{ g.verb(classes, 'has', 'each have') }} fewer than {{ g.small(least) }} {{ t('words.members', n=2) }}, too few to
  judge alone.
borrowed_threshold: >-
  There is too little data to pick a threshold for {{ g.few_classes(classes) }}, so
  {{ g.verb(classes, 'it takes', 'they take') }} the one picked for all classes together.
annotations: "{{ t('annotations.' ~ kind) }}"
selected_images: >-
  {{ g.n_items(count) }} without {{ 'any of the classes' if e.averaged else 'any ' ~ g.positives(1) }}
  {{ g.plural(count, 'was', 'were') }} left out. False alarms on such images go unseen, which can flatter precision.
difficult_counted: >-
  Objects labelled as difficult are counted, where the official protocol sets them aside. The figures do
  not compare with published ones.
other_overlap: The overlap demanded is {{ iou | share }}, where the official protocol uses 50%.
background_alarms: >-
  Many of the false alarms fit no labelled object. Some may be real objects that the labels leave out.
same_input: >-
  The input is identical to that of {{ g.period(period) }}. If new data was expected, it has not arrived.
many_dropped: >-
  {{ g.n_items(count) }}, or {{ share | percent }} of the data, {{ g.plural(count, 'was', 'were') }} left out
  for a missing value. If those differ from the rest, as labels that are still pending often do, every figure
  here may be far off.
tuning_overlap: >-
  {{ g.n_items(count) }} of the test set, or others of the same group, {{ g.plural(count, 'is', 'are') }}
  also in {{ g.quoted(on) }}, on which the threshold was tuned. So this is no independent test of it, and the
  ranges are widened to allow for that.
seen_before: >-
  {{ g.n_items(count) }} {{ g.plural(count, 'shares', 'share') }} an id, a group or {{ g.plural(count, 'its', 'their') }} content with
  the data on which the model was first judged or tuned. If they are the same, this is no independent test.
fewer_classes: >-
  There is nothing labelled {{ g.quotes(classes, 'or') }}, so {{ g.verb(classes, 'that class is', 'those classes are') }}
  untested, and means over the classes are not compared.
rarer_here: >-
  Positives are {{ here | share }} of the {{ g.items() }}, against {{ own | share }} on the first dataset. So only
  {{ precision | percent }} of the flags of {{ g.name(model) }} are right, against {{ before | percent }}.
not_elsewhere: With no threshold to hold still, the other datasets were not judged.
other_scale: >-
  The scores of {{ g.names(models) }} lie between 0 and 1 on one dataset and not on the other. If they were
  saved on another scale, the figures here mislead.
repeated_rows: >-
  {{ share | percent }} of the {{ g.items() }} repeat another’s label and scores, and seem to be copies. The
  ranges count each set of copies once. If a column says which belong together, name it as the “group”.
few_negatives: >-
  The test set’s {{ g.n_negatives(count) }} are too few to show so low a rate of false alarms. That would
  take about {{ needed | about }}, even if none were flagged.
easy_targets: >-
  Flagging {{ 'everything' if everything else 'nothing' }} would meet {{ g.all_targets() }} too, so weigh the
  {{ 'false alarms' if everything else 'misses' }} as well.
box_limit: >-
  {{ g.counted(count, 'box', 'boxes') }} from {{ g.name(model) }} {{ g.plural(count, 'was', 'were') }}
  dropped, because the COCO protocol counts only 100 for each image and class. Objects that those would have
  found count as missed. With “protocol: voc12” every box counts.
many_unscored: >-
  {{ share | percent }} of the {{ g.items() }} of one class were left out, because a model gave them no
  score. If it fails on the hard ones, every figure here flatters it.
outside_policy: >-
  {{ g.name(model) }} gives only answers, so it cannot be set to the goal that was asked, and it misses that
  goal: its {{ g.plain_measure(policy) }} is
  {{ value | percent }}, against a goal of {{ goal | share }}.
over_capacity: >-
  {{ g.name(model) }} flags {{ g.count(flags) }}, and the limit is {{ t('capacity.per', room=e.named[model].capacity) }}.
  Its counts include every flag unless they say otherwise{{ ', but its cost is for the limit only' if is_priced_cut }}.
offer_over_capacity: >-
  At a threshold of {{ threshold | exact }}, {{ g.name(model) }} would flag {{ g.count(flags) }}, and the limit is
  {{ t('capacity.per', room=e.named[model].capacity) }}.
unused_capacity: >-
  {{ g.name(model) }} uses only {{ flags | about }} of the {{ limit | amount }} flags allowed,
  {% if e.named[model].threshold.tuned_on %}at the threshold that was tuned on other data{% else %}because the next threshold
  down would break the limit{% endif %}. Filling the rest could catch more.
net_harm: >-
  At {{ g.verb(thresholds, 'a risk threshold', 'risk thresholds') }} of {{ g.risks(thresholds) }},
  {% if e.named[model].has_scores %}taking the scores of {{ g.name(model) }} as chances{% else %}following
  {{ g.name(model) }}{% endif %} has clearly less net benefit than having no model.
  {{ 'They were not adjusted for the share of positives in use.' if e.reweighted and e.named[model].has_scores }}
no_net_benefit: >-
  At the risk thresholds that were tested, {{ g.name(model) }} is not shown to have more net benefit than
  having no model.
policy_missed: >-
  {{ g.subject(models) }} clearly {{ g.verb(models, 'misses', 'miss') }} the goal that the threshold was
  tuned for. The tuning data may be too small, or unlike the test set.
like_the_commonest: >-
  {{ g.subject(models) }} {{ g.verb(models, 'is', 'are') }} not shown to get more right than always naming
  the commonest class would.
labels_inverted: >-
  {{ g.subject(models) }} {{ g.verb(models, 'does', 'do') }} worse than guessing. The answers may have been
  matched to the wrong classes; they are reported as given.
labels_near_chance: This data cannot show that the answers of {{ g.names(models) }} are better than guesses.
labels_perfect: >-
  {{ g.subject(models) }} {{ g.verb(models, 'makes', 'make') }} few mistakes or none. Before relying on that,
  check that the true labels were made independently, and could not be seen when answering.
abstained: >-
  {{ g.name(model) }} gave no answer for {{ g.n_items(count) }} ({{ share | percent }}).
  {% if e.averaged %}Each counts as a mistake.{% elif e.named[model].has_scores %}Each is given a score
  just under 0.5.{% else %}Each counts as passed{% if positives %}, which makes {{ g.counted(positives, 'miss', 'misses') }}{% endif %}.{% endif %}
no_column: >-
  {{ g.name(model) }} has no score for {{ g.quotes(classes, 'or') }}, so it cannot get the
  {{ g.n_items(count) }} of {{ g.verb(classes, 'that class', 'those classes') }} right.
unlisted_columns: >-
  {{ g.name(model) }} seems to know more classes than were evaluated: its scores add up to 1 only with
  {{ g.quotes(columns) }}. Here it could not pick those, which can flatter it.
few_tagged: >-
  Only {{ g.counted(count, 'group') if e.dataset.group else g.n_items(count) }} {{ g.plural(count, 'has', 'have') }} a tag, so the
  figures could be very different on another sample.
never_found: >-
  {{ g.name(model) }} never finds {% if classes[4:] %}{{ classes | length | amount }} of the labels, among them
  {{ g.quotes(classes[:3]) }}{% else %}{{ g.quotes(classes, 'or') }}{% endif %}. {{ g.verb(classes, 'That label makes', 'They make') }} up
  {{ share | percent }} of the true tags.{% if never_given %} Mean precision leaves out
  {{ ('the ' ~ g.small(never_given) ~ ' that it never gives') if classes[1:] else 'a label that is never given' }}.{% endif %}
like_every_label: >-
  The mean F1 score of {{ g.name(model) }}, {{ e.named[model].metrics.f1 | estimate }}, is not shown to beat the
  {{ level | measure }} that comes from giving every {{ g.items(1) }} every label.
guessed_labels: >-
  {{ g.name(model) }} is not shown to do better than guessing on {% if classes[4:] %}{{ classes | length | amount }} of the
  labels, among them {{ g.quotes(classes[:3]) }}{% else %}{{ g.quotes(classes, 'or') }}{% endif %}.
better_by_label: >-
  As the two are set, {{ g.name(rival) }} has a clearly higher mean F1 score than {{ g.name(model) }}:
  {{ e.named[rival].metrics.f1 | estimate }} against {{ e.named[model].metrics.f1 | estimate }}. Weigh that if every label
  matters alike.
better_pooled: >-
  With all labels counted together, {{ g.name(rival) }} has a clearly higher F1 score than {{ g.name(model) }}:
  {{ e.named[rival].metrics.pooled_f1 | estimate }} against {{ e.named[model].metrics.pooled_f1 | estimate }}. Weigh that if every
  tag matters alike.
flattered: >-
  On {{ g.items() }} that played no part in picking its thresholds, the mean F1 score of {{ g.name(model) }} is
  {{ fair | measure }}, not {{ shown | measure }}. Expect about the lower figure in use.
one_label_each: >-
  The scores of {{ g.name(model) }} add up to 1 over the labels, as if each {{ g.items(1) }} had just one. It then cannot be sure
  of two at once, which lowers its figures.
untagged: >-
  {{ g.n_items(count) }} ({{ share | percent }}) {{ g.plural(count, 'has', 'have') }} an empty cell, which is read as having no
  tags. If {{ g.plural(count, 'it was', 'they were') }} never labelled, some of the false alarms are real tags.
rare_labels: >-
  {{ g.few_classes(classes) }} {{ g.verb(classes, 'has', 'each have') }} fewer than {{ g.small(least) }}
  {{ 'groups' if e.dataset.group else g.items() }}, too few to judge alone.{% if without %} Without
  {{ g.verb(classes, 'it', 'them') }}, the {{ g.measure(measure) }} of {{ g.name(model) }} would be {{ without | measure }}.{% endif %}
on_every_item: >-
  Every {{ g.items(1) }} has {{ g.quotes(classes) }}, so nothing shows whether a model would give
  {{ g.verb(classes, 'it', 'them') }} wrongly. That lifts the mean F1 score.
