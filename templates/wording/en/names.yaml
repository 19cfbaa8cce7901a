# Where a spec types another name for a measure, it replaces the usual word in every built-in message.
usual:
  recall: recall
  precision: precision
  npv: negative predictive value
typed:
  sensitivity: sensitivity
  tpr: true positive rate
  ppv: PPV
  npv: NPV
# After this, a usual word is part of another measure's name.
average: "average "
