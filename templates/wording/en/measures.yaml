heading: Measure{{ ', on the test set' if e.production }}
no_threshold: Measures that count flagged {{ g.items() }} need a threshold.
defined: "{{ t('measures.' ~ name ~ '.name') }}: {{ t('measures.' ~ name ~ '.meaning') | replace('Share', 'share', 1) | replace('What', 'what', 1) }}."

roc_auc:
  name: "{{ 'Mean ' if g.averaged() }}ROC AUC"
  inline: "{{ 'mean ' if g.averaged() }}ROC AUC"
  glossary: >-
    The area under the ROC (receiver operating characteristic) curve. It is the chance that a
    random positive is ranked ahead of a random negative, with ties counted as half.
  undefined: ROC AUC and average precision need both classes.
average_precision:
  name: "{{ 'Mean average precision' if g.averaged() else 'Average precision' }}"
  inline: "{{ 'mean ' if g.averaged() }}average precision"
  glossary: >-
    The area under the PR curve: the precision at the point where each positive is caught, averaged
    over all positives. With several classes, the mean over them is given.
  smoothed: For a detector, the curve is smoothed first.
  undefined: ROC AUC and average precision need both classes.
recall:
  name: Recall
  axis: Recall (share of positives caught)
  meaning: Share of the {{ g.positives() }} that are caught
  glossary: >-
    The share of positives that are flagged. Also called
    {{ {'sensitivity': 'recall or true positive rate', 'tpr': 'recall or sensitivity'}.get(typed.of('recall'), 'sensitivity or true positive rate') }}.
  undefined: Recall is undefined without positives.
precision:
  name: Precision
  axis: Precision (share of flags that are right)
  meaning: Share of the flags that are right{{ ' (positive predictive value)' if typed.aliases.get('precision') }}
  glossary: >-
    {% if typed.aliases.get('precision') %}Positive predictive value: the share of flagged items that are
    positive. Also called {{ 'precision' }}.{% else %}The share of flagged items that are positive. Also
    called positive predictive value.{% endif %}
  undefined: Precision is undefined when nothing is flagged.
fpr:
  name: False positive rate
  axis: "{{ '1 − specificity' if typed.specificity else 'False positive rate' }} (share of negatives flagged)"
  meaning: Share of the {{ g.negatives() }} that are flagged
  glossary: The share of negatives that are flagged, often written FPR.
  undefined: The false positive rate is undefined without negatives.
specificity:
  name: Specificity
  meaning: Share of the {{ g.negatives() }} that are passed
  glossary: "The share of negatives that are passed: 1 minus the false positive rate."
  undefined: Specificity is undefined without negatives.
npv:
  name: Negative predictive value
  meaning: Share of the passes that are right{{ ' (negative predictive value)' if typed.aliases.get('npv') }}
  glossary: "{{ 'Negative predictive value: the' if typed.aliases.get('npv') else 'The' }} share of passed items that are negative."
  undefined: Negative predictive value is undefined when nothing is passed.
accuracy:
  name: Accuracy
  inline: accuracy
  meaning: Share of all decisions that are right
  glossary: The share of all items that are decided rightly.
  undefined: Accuracy is undefined without items.
balanced_accuracy:
  name: Balanced accuracy
  inline: balanced accuracy
  meaning: Accuracy with both classes given equal weight
  glossary: The mean of recall and specificity. Guessing gives 0.5 whatever the mix of classes.
  undefined: Balanced accuracy needs both classes.
f1:
  name: F1 score
  inline: "{{ 'mean ' if g.averaged() }}F1 score"
  meaning: High only when recall and precision both are
  glossary: The harmonic mean of precision and recall. It ignores true negatives.
  undefined: The F1 score is undefined when there are no positives and nothing is flagged.
mcc:
  name: Matthews correlation
  meaning: Agreement with the truth, from −1 to 1
  glossary: The correlation between decisions and truth, from −1 to 1. Guessing gives 0.
  undefined: Matthews correlation needs both classes, and both flags and passes.
kappa:
  name: Kappa
  inline: Cohen’s kappa
  meaning: Agreement with the truth, where guessing gives 0
  glossary: >-
    Cohen’s kappa: how much of the gap between guessing and full agreement with the truth a model closes.
    Guessing gives 0, and 1 is perfect.
  undefined: Kappa needs more than one class.
brier:
  name: Brier score
  glossary: >-
    The mean squared gap between the stated probability and what happened (1 or 0). Lower is
    better.
  undefined: The Brier score applies only to scores that are probabilities.
flag_rate:
  name: Flag rate
  meaning: Share of all {{ g.items() }} that are flagged
  glossary: The share of all items that are flagged, rightly or not. It measures the work that a model makes.
  undefined: The flag rate is undefined without items.
gini:
  name: Gini coefficient
  glossary: Twice ROC AUC, less 1. Guessing gives 0, and a perfect ranking gives 1.
  undefined: The Gini coefficient and the KS statistic need both classes.
ks:
  name: KS statistic
  glossary: >-
    The Kolmogorov–Smirnov statistic: the most by which the share of positives flagged exceeds the
    share of negatives flagged, at any threshold. Guessing gives 0, and a perfect ranking gives 1.
  undefined: The Gini coefficient and the KS statistic need both classes.
lr_positive:
  name: Positive likelihood ratio
  meaning: What a flag multiplies the odds by; higher is better
  glossary: >-
    The share of positives that are flagged, divided by the share of negatives that are. A flag
    multiplies the odds of being positive by this. Guessing gives 1.
  undefined: >-
    The positive likelihood ratio needs both classes and a flag. With no false alarm it has only a
    lower limit.
lr_negative:
  name: Negative likelihood ratio
  meaning: What a pass multiplies the odds by; lower is better
  glossary: >-
    The share of positives that are passed, divided by the share of negatives that are. A pass
    multiplies the odds of being positive by this. Guessing gives 1.
  undefined: >-
    The negative likelihood ratio needs both classes and a pass. With no negative passed it has
    only a lower limit.
false_alarms_per_image:
  name: False alarms per image
  meaning: Wrong boxes in an image, on average
  glossary: The number of wrong boxes of all classes, divided by the number of images.
  undefined: False alarms per image are undefined without a threshold.

max_recall:
  name: Highest recall
exact_match:
  name: Exact match
  inline: exact match
  meaning: Share of the {{ g.items() }} with every label right
  glossary: The share of items that are given all of their labels and no others. Also called subset accuracy.
  undefined: Exact match needs a threshold.
pooled_f1:
  name: Pooled F1 score
  inline: pooled F1 score
  meaning: The F1 score of all labels together
  glossary: The F1 score from the counts of all labels together, in which common labels weigh most. Also called micro F1.
  undefined: The F1 score is undefined when there are no tags and none is given.

ap50:
  name: Average precision (50% overlap)
  undefined: &no_size A size of object is left out when none is known to be of that size.
ap75:
  name: Average precision (75% overlap)
  undefined: *no_size
ap_small:
  name: Average precision (small objects)
  undefined: *no_size
ap_medium:
  name: Average precision (medium objects)
  undefined: *no_size
ap_large:
  name: Average precision (large objects)
  undefined: *no_size
ar1:
  name: Average recall (1 box an image and class)
  undefined: *no_size
ar10:
  name: Average recall (10 boxes an image and class)
  undefined: *no_size
ar100:
  name: Average recall (100 boxes an image and class)
  undefined: *no_size
ar_small:
  name: Average recall (small objects)
  undefined: *no_size
ar_medium:
  name: Average recall (medium objects)
  undefined: *no_size
ar_large:
  name: Average recall (large objects)
  undefined: *no_size

latency_ms:
  name: Latency in ms (95th percentile)
  inline: latency

mae:
  name: Mean absolute error
  inline: mean absolute error
  meaning: How far off an estimate is, on average
  glossary: >-
    MAE: the average distance between estimate and true value, in either direction. Lower is better.
rmse:
  name: RMSE
  inline: RMSE
  meaning: An average error in which large errors count for more
  glossary: >-
    Root mean squared error: the square root of the average squared error. It is never below the mean absolute
    error, and large errors raise it most.
bias:
  name: Bias
  inline: bias
  meaning: The average of estimate less true value
  glossary: >-
    The average of estimate less true value. Above 0 the estimates run high, and below 0 they run low. Errors in
    opposite directions cancel.
size_of_bias:
  name: Size of the bias
median_error:
  name: Median error
  meaning: The error that half of the estimates stay within
  glossary: The distance from the true value that half of the estimates stay within.
r2:
  name: R²
  meaning: Share of the variance explained, where 1 is perfect
  glossary: >-
    The share of the variance in the true values that a model accounts for. Always guessing their mean gives 0,
    a worse model is below 0, and 1 is perfect.
  undefined: R² is undefined when all the true values are the same.
mape:
  name: MAPE
  meaning: The average error, as a share of each true value
  glossary: "Mean absolute percentage error: each error as a share of its true value, averaged."
  undefined: MAPE is undefined when a true value is 0.
within_tolerance:
  name: Share within tolerance
  inline: within tolerance
  meaning: Share of the estimates that are no further off than that
  glossary: The share of estimates that are no further from the true value than the tolerance.
  undefined: No tolerance was set, so there is no share within it.
