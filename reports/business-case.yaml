# Should a model replace the rule in use, and what would it save? Needs no torch and no network.
title: Customer retention, business case

sections: [summary, contents, costs, fairness, gains, threshold, appendix]

datasets:
  customers:
    type: table
    path: ../samples/customers.csv
    label: outcome
    positive: left
    id: customer
    names: {items: customers, positive: leaving, negative: staying}
    synthetic: true  # Remove this line for your own data.

models:
  rule: {type: labels, column: rule, description: Monthly plans in their first two years}
  candidate: {type: scores, column: risk}

evaluations:
  retention:
    baseline: rule
    costs:
      currency: USD
      miss: {column: monthly_fee, times: 4}  # an offer keeps one leaver in three for another year
      flag: 40                               # the offer, whether or not it was needed
    threshold: lowest_cost
    production: {volume: 20000, per: month}
    fairness: {by: age, reference: under 60, measures: [flag_rate, recall], min_ratio: 0.8}
    gains: true
