heading: >-
  What {{ g.name(model.name) }} {% set words = [] %}{% for kind in kinds %}{% do words.append({'tp': 'finds', 'fp': 'gets wrong', 'fn': 'misses'}[kind]) %}{% endfor %}{{ words | listed }}
intro: >-
  Each pair shows the labels on the left and the model’s boxes on the right, for one class. The thick
  outline is the case in question. Solid blue is a match, and dashed orange is a miss or a false
  alarm.{% if e.dataset.set_aside %} White counts neither way.{% endif %} The examples are chosen by rule, and
  do not show how common each outcome is.
title:
  tp: Typical successes
  fp: The most confident false alarms
  fn: Typical misses
rule:
  tp: (of about the median score)
  fp: (some may be objects that the labels leave out)
  fn: (of about the median size)
detail: (close-up)
side:
  truth: Labelled
  predicted: Model
alt:
  truth: A photo with each labelled {{ name }} outlined.
  predicted: The same photo with the model’s boxes for {{ name }}.
label:
  tp: "Found: {{ g.name(scene.name) }} (score {{ scene.score | score(model.threshold.value, probability) }})"
  fp: >-
    False alarm: {{ t('scenes.cause.' ~ scene.cause) }} (score
    {{ scene.score | score(model.threshold.value, probability) }})
  fn: "Missed: {{ g.name(scene.name) }}"
cause:
  background: no {{ g.name(scene.name) }} is labelled here
  duplicate: this {{ g.name(scene.name) }} was already found
  badly_placed: the box fits this {{ g.name(scene.name) }} too loosely
  wrong_class: this is not labelled as {{ g.name(scene.name) }}
