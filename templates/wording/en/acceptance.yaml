pooled: The classes are counted together here, each at its own threshold.
key: >-
  A box counts when its score reaches the threshold of its class, which the class table gives; a wrong box is a
  false alarm.
off_the_curve: With a threshold for each class, it need not lie on the curve.
alarms: >-
  {{ place | upper_first }}, {{ g.name(model.name) }} raises {{ found.judged | estimate(found.goal) }} false alarms per image
  ({{ t('document.range', ends=found.judged | limits(found.goal)) }}), against {% if has_goal %}a target of
  {{ found.goal | exact }}{% else %}{{ found.overall | measure }}
  overall{% endif %}{{ '' if found.is_clear else ', though with several parts checked that could be chance' }}.
failing: >-
  {{ g.name(model.name) }} misses the target of {{ worst.goal | exact }} for {{ g.plain_measure(name) }} in {{ n | amount }} of
  {{ of | amount }} {{ g.class_word(of) }}: {{ g.some_classes(classes, more) }}.
  {% if classes[1:] %}The weakest, {{ g.quoted(classes[0]) }},{% else %}There it{% endif %} has
  {{ worst.judged | estimate(worst.goal) }} ({{ t('document.range', ends=worst.judged | limits(worst.goal)) }}).{% if unclear %}
  In {{ unclear | amount }} more, the target is unconfirmed.{% endif %}
classes:
  topic: Finds in each class
  heading:
    missed: "{{ g.name(model.name) }} misses a target in {{ n | amount }} of {{ of | amount }} {{ g.class_word(of) }}"
    range: >-
      For {{ g.name(model.name) }}, {{ g.plain_measure(name) }} runs from {{ worst.value | measure }} on
      {{ g.quoted(worst.name) }} to {{ best.value | measure }} on {{ g.quoted(best.name) }}
    plain: For {{ g.name(model.name) }}, {{ g.plain_measure(name) }} does not set the classes apart
  intro: >-
    Recall is the share of a class’s objects that are found, and precision the share of its boxes that are
    right.
  reach: The highest recall is the share of a class’s objects that are found when every box is counted.
  thresholds: A box counts when its score reaches the threshold of its class.
  order: The classes are listed from the weakest {{ g.plain_measure(name) }}{% if e.several %} for {{ g.name(model.name) }}{% endif %}.
  some: Only {{ n | amount }} are shown, and they include every class that misses a target.
  missed: not met
  unclear: unconfirmed
size:
  column: Size
  label:
    small: Small
    medium: Medium
    large: Large
  place:
    small: on small objects
    medium: on medium-sized objects
    large: on large objects
  every: size of object
  meaning: >-
    A small object covers under 32 × 32 pixels and a large one 96 × 96 or more. A false alarm goes by the size of
    its own box.
slices:
  small: A part is too small to judge when fewer than ten of its {{ 'groups' if e.dataset.group else g.items() }} hold an object.
  pooled: Recall and precision count all classes together.
  mix: Average precision is the mean over the classes that a part holds.
