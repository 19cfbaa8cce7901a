topic: Example images
heading:
  counted: >-
    {{ g.name(model.name) }} gets {{ right | amount }} of
    {{ g.n_items(total) }} right
  plain: These examples are drawn from across the scores of {{ g.name(model.name) }}
positives: "Positives{% if not e.nameless %}: {{ g.positive() }}{% endif %}"
negatives: "Negatives{% if e.negative_has_one_name %}: {{ g.negative() }}{% endif %}"
alt: One of the {{ g.positives() if positive else g.negatives() }}
score: Score {{ score | score(model.threshold.printed, model.probability) }}
labelled: Labelled {{ g.quoted(name) }}
picked:
  tp: Right
  fn: Taken for {{ g.quoted(name) }}
caption:
  classes: The classes with the most mistakes come first, and each score is for the true class.
  several: >-
    Each class runs from its best-scored image to its worst, in even steps of rank. The last image
    is therefore the worst case, and does not show how common mistakes are.
  one: Each image has the middle score of its class.
