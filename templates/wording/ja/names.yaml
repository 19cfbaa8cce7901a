# Where a spec types another name for a measure, it replaces the usual word in every built-in message.
usual:
  recall: 再現率
  precision: 適合率
  npv: 陰性的中率
typed:
  sensitivity: 感度
  tpr: 真陽性率
  ppv: 陽性的中率
  npv: 陰性的中率
# After this, a usual word is part of another measure's name.
average: 平均
