topic: 画像の例

heading:
  counted: "{{ g.name(model.name) }}は{{ g.n_items(total) }}のうち{{ g.k(right) }}を正しく判定します"
  plain: "{{ g.name(model.name) }}のスコアの全域から選んだ例です"
positives: 陽性{% if not e.nameless %}：{{ g.positive() }}{% endif %}
negatives: 陰性{% if e.negative_has_one_name %}：{{ g.negative() }}{% endif %}
alt: "{{ g.positives() if positive else g.negatives() }}の例"
score: スコア {{ score | score(model.threshold.printed, model.probability) }}
labelled: 正解：{{ g.quoted(name) }}

picked:
  tp: 正解
  fn: "{{ g.quoted(name) }}と誤認"

caption:
  classes: 誤りの多いクラスから順に示します。スコアは正解のクラスに対する値です。
  several: 各クラスとも、最もよく判定できた画像から最も苦手な画像まで、順位で等間隔に選んでいます。最後の画像は最悪の例であり、誤りの頻度を表すものではありません。
  one: 各クラスでスコアが中央の画像を示しています。
