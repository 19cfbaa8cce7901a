in_use: At {{ e.advice.prevalence | share }} positives
rest: The appendix has {{ g.small(n) }} more {{ g.plural(n, 'measure') }}.
