topic: 対象と除外
heading:
  all: "{{ g.n_items(read) }}のすべてを対象としました"
  some: "{{ g.n_items(read) }}のうち{{ g.k(used) }}を対象としました"
  several: "{{ sets | amount }}組のテストデータから、{{ g.n_items(n) }}を対象としました"
units:
  all: "{{ g.n_items(n) }}（{{ g.rows() }}{{ read | amount }}件のすべて）を対象としました"
  some: "{{ g.n_items(n) }}（{{ g.rows() }}{{ read | amount }}件のうち{{ used | amount }}件）を対象としました"
sizes:
  alike: "{{ g.items() }}ごとの{{ g.rows() }}は{{ most | amount }}件です。"
  between: "{{ g.items() }}ごとの{{ g.rows() }}は{{ fewest | amount }}～{{ most | amount }}件です。"
mixed: "両方のクラスの{{ g.rows() }}を含む{{ g.n_items(n) }}は、{{ g.positive() }}として数えます。"
summed: 列{{ g.quotes(columns) }}の金額は、その費用が生じる{{ g.rows() }}について合計します。
partly_pending: 各{{ g.items() }}は、ラベルが未確定の{{ g.rows() }}を除いて判定しています。
where: "{{ g.name(name) }}は、{% for column, values in where.items() %}{{ g.quoted(column) }}が{{ g.any_of(values) }}{{ 'で、かつ' if not loop.last }}{% endfor %}のものに絞り込んでいます。"
unweighted: この表の件数には重みを付けていません。
dataset: データ
tuning: （閾値の選択用）
row:
  read: 読み込んだ{{ g.items() }}
  used: 対象とした{{ g.items() }}
  units: 判定した{{ g.items() }}
  positive: うち{{ g.positive() }}
  negative: うち{{ g.negative() }}
  weightless: うち重みが0のもの
reason:
  filtered: 除外：絞り込みの条件に該当しない
  selected: 除外：対象のクラスの物体がない
  pending: 保留：日が浅くラベルが未確定
  dropped: 除外：欠損値がある
  left_out: 除外：ラベルが{{ g.quotes(labels) }}
  unsampled: 除外：試行で抽出されなかった
rule:
  mean: "{{ g.rows() }}のスコアの平均で判定します"
  any: "{{ g.rows() }}が1件でも陽性判定なら陽性と判定します"
  all: "{{ g.rows() }}がすべて陽性判定の場合に限り陽性と判定します"
majority: 判定だけを返すモデルでは、半数以上が陽性判定なら陽性と判定します。
by_majority: "{{ g.rows() }}の半数以上が陽性判定なら陽性と判定します"
used: "{{ g.n_items(d.read) }}{{ 'のすべて' if all_used else 'のうち' ~ g.k(d.used) }}を使用しました。"
made_up: これを列{{ g.quoted(d.aggregate.by) }}でまとめると{{ g.n_items(d.rows) }}になり、うち{{ g.k(d.positive_rows) }}が{{ g.positive() }}です。
