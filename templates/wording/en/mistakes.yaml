kind: Mistakes
errors: Errors
pairs: Each row is one label of one {{ g.items(1) }}.
heading: "{{ kind }}: {{ g.name(model.name) }}{{ g.at_threshold(model) }}"
hardest_labels:
  fn: The least likely true labels
  fp: The likeliest wrong labels
extent:
  none: The test set {{ g.quoted(e.dataset.name) }} has none.
  all: The test set {{ g.quoted(e.dataset.name) }} has {{ total | amount }}, and this list is complete.
  some: The test set {{ g.quoted(e.dataset.name) }} has {{ total | amount }}, and this list gives {{ shown | amount }}.
order:
  score: Those that the model is surest of come first.
  error: The largest come first. An error is the estimate less the true value.
  cost: The costliest come first.
  none: The model gives no scores to rank them by, so they are in random order.
  objects: >-
    The largest objects that no box finds at any score come first. The others follow from the lowest score
    up, with the score of the box that a looser threshold would keep.
counted: Identical ones share a row, and the column “Count” says how many it stands for.
unweighted: The report’s counts may be weighted or scaled to the volume in use, and these are not.
check_labels: "Check their labels too: what looks like the model’s mistake can be the label’s."
boxes:
  pixels: The sides of a box are in pixels from the top left corner.
  shares: The sides of a box are shares of the image’s width and height.
  every: With no threshold set, every box of the model counts.
column:
  rank: Rank
  row: Row under the header
  file: File
  count: Count
  image: Image
  score: Score
  cost: "Cost{{ ' (' ~ currency ~ ')' if currency }}"
  labelled: Labelled
  picked: Picked
  class: Class
  label: Label
  truth: "True value{{ ' (' ~ unit ~ ')' if unit }}"
  estimate: "Estimate{{ ' (' ~ unit ~ ')' if unit }}"
  error: "Error{{ ' (' ~ unit ~ ')' if unit }}"
  cause: Cause
  left: Left
  top: Top
  right: Right
  bottom: Bottom
