topic: 画像の例

heading:
  counted: "{{ g.name(model.name) }}は{{ g.n_items(e.positives + e.negatives) }}のうち{{ g.k(model.counts.tp + model.counts.tn) }}を正しく判定します"
  plain: "{{ g.name(model.name) }}のスコアの全域から選んだ例です"
positives: 陽性{% if not g.nameless() %}：{{ g.positive() }}{% endif %}
negatives: 陰性{% if g.negative() not in ('陰性', 'その他') %}：{{ g.negative() }}{% endif %}
alt: "{{ g.positives() if side == 'positives' else g.negatives() }}の例"
score: スコア {{ score | score(model.threshold.printed, model.probability) }}
labelled: 正解：{{ g.quoted(name) }}

picked:
  tp: 正解
  fn: "{{ g.quoted(name) }}と誤認"

caption:
  classes: 誤りの多いクラスから順に示します。スコアは正解のクラスに対する値です。
  several: 各クラスとも、最もよく判定できた画像から最も苦手な画像まで、順位で等間隔に選んでいます。最後の画像は最悪の例であり、誤りの頻度を表すものではありません。
  one: 各クラスでスコアが中央の画像を示しています。
