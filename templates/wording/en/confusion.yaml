topic: The confusion matrix
heading:
  pair: >-
    In this test, the commonest mistake of {{ g.name(model.name) }} is to take {{ g.quoted(pair.truth) }} for
    {{ g.quoted(pair.predicted) }}
  tied: No single mistake of {{ g.name(model.name) }} is the commonest
  none: In this test, {{ g.name(model.name) }} makes no mistakes
intro: >-
  The model scores every class for each {{ g.items(1) }} and picks the one with the top score. The matrix
  counts its picks against the truth, so mistakes lie off the diagonal.
commonest: The commonest mistakes
truth: True class
picked: Picked
taken_for: Taken for
share: Share of the class
alt: The confusion matrix as a map, with right picks on the diagonal.
caption:
  table: Blue cells are right picks. The darker an orange cell, the commoner that mistake.
  map: >-
    Each row is a true class{{ ', numbered as in the appendix' if e.has_appendix }}. On the diagonal, darker blue means a larger
    share picked rightly. Off it, darker orange means a larger share taken for another class.
