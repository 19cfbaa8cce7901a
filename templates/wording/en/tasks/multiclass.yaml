# How a multiclass report words the messages that it shares with other tasks.
appendix:
  tables:
    means: >-
      As measured on the test set, with 95% ranges. Apart from accuracy{{ ' and kappa' if e.shows_kappa }}, each is the mean over the classes,
      so a rare class counts as much as a common one.
calibration:
  example: >-
    Of {{ g.n_items(bin.rows) }} that {{ g.name(model.name) }} puts at {{ bin.score | percent }} on average,
    {{ bin.observed.value | percent }}{{ ' by weight' if e.dataset.weight }} are picked rightly.
notes:
  perfect: >-
    {{ g.subject(models) }} {{ g.verb(models, 'separates', 'separate') }} the classes
    {{ 'perfectly' if exactly else 'almost perfectly' }}. Before relying on that, check that the test
    {{ g.items() }} and their labels played no part in training.
