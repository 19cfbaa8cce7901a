flagged: 陽性と判定
passed: 陰性と判定
positive: 陽性
negative: 陰性
positive_row: 陽性{% if not e.nameless %}<small>{{ g.positive() }}</small>{% endif %}
negative_row: 陰性{% if not e.negative_is_nameless %}<small>{{ g.negative() }}</small>{% endif %}

plain:
  tp: 検出
  fn: 見逃し
  fp: 誤検知
  tn: 正しい陰性判定

column:
  tp: 検出
  fn: 見逃し
  fp: 誤検知
  tn: 正しい陰性判定

single:
  tp: 検出
  fn: 見逃し
  fp: 誤検知
  tn: 正しい陰性判定

letters:
  tp: TP
  fn: FN
  fp: FP
  tn: TN

formal:
  tp: 真陽性<br>（検出）
  fn: 偽陰性<br>（見逃し）
  fp: 偽陽性<br>（誤検知）
  tn: 真陰性<br>（正しい陰性判定）
counted: "{{ t('outcomes.plain.' ~ cell, n=n) }} {{ count }}{{ g.sought() }}"
