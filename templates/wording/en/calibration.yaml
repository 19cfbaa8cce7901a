heading:
  of: "{{ e.name }}: {{ finding }}"
  consistent: No clear gap between the scores and the true chances
  close: The scores are close enough to the true chances
  tilted: The scores may be off on the whole, though no one band clearly is
  off: >-
    The scores of {{ g.few_models(models) }} should not be read as
    true chances
intro:
  binary: >-
    Scores are well calibrated if, of the {{ g.items() }} that score about 0.3, about 30% are positive. This
    matters when a score is quoted as a risk. It has no bearing on the curves.
  multiclass: >-
    Scores are well calibrated if, of the picks made with a score of about 0.8, about 80% are right.
    This matters when a score is quoted as a chance. It has no bearing on accuracy.
example: >-
  Of {{ g.n_items(bin.rows) }} that {{ g.name(model.name) }} puts at {{ bin.score | percent }} on average,
  {{ bin.observed.value | percent }}{{ ' by weight' if e.dataset.weight }} are positive.
line: "{{ g.name(name) }} has a calibration slope of {{ slope }} and an intercept of {{ intercept }}."
no_line:
  separated: >-
    No slope can be fitted for {{ g.name(name) }}, as happens when the scores split the outcomes perfectly.
  certain: >-
    No slope can be fitted for {{ g.name(name) }}, as happens when most scores are exactly 0 or 1, or one
    outcome is all but absent.
about_line: >-
  The ideal slope is 1: below it the scores are too extreme, and above it too timid. The ideal
  intercept is 0: below it they are too high on the whole, and above it too low.
other_mix: This holds for the test set’s share of positives only, and will shift in use.
alt: Stated chance against observed share, for each band of scores.
caption: >-
  Each point is a band of scores, with its 95% range. The dotted line is perfect calibration. Among
  many bands, one can miss it by luck. A gap counts only if it is also over two points or, for a rare
  outcome, over a quarter of its chance.{{ ' The axes are stretched near 0.' if stretched }}
