kind: 誤判定
errors: 誤差
pairs: 1行が、1件のデータの1つのラベルにあたります。
heading: "{{ kind }}：{{ g.name(model.name) }}{% if model.threshold.is_set %}（{{ g.threshold(model) }}）{% endif %}"
hardest_labels:
  fn: 最も付きにくい正解のラベル
  fp: 最も付きやすい誤ったラベル
extent:
  none: テストデータ{{ g.quoted(e.dataset.name) }}には1件もありません。
  all: テストデータ{{ g.quoted(e.dataset.name) }}には{{ total | amount }}件あり、すべてを示します。
  some: テストデータ{{ g.quoted(e.dataset.name) }}には{{ total | amount }}件あり、そのうち{{ shown | amount }}件を示します。
order:
  score: モデルの確信が強い順です。
  error: 誤差の絶対値が大きい順です。誤差は、予測値から実際の値を引いたものです。
  cost: コストの大きい順です。
  none: このモデルはスコアを出さないため、無作為な順です。
  objects: どのスコアでも検出できない物体を大きい順に、続いてスコアの低い順に示します。スコアは、閾値を緩めれば残る検出枠のものです。
counted: 同じ内容のものは1行にまとめ、その数を「件数」の列に示します。
unweighted: 報告書の件数は重み付けや運用時の件数への換算をしている場合がありますが、ここではしていません。
check_labels: ラベルもご確認ください。モデルの誤りに見えても、ラベルの誤りである場合があります。
boxes:
  pixels: 枠の位置は、左上の角からのピクセル数です。
  shares: 枠の位置は、画像の幅と高さに対する割合です。
  every: 閾値が決まっていないため、モデルのすべての検出枠を対象にしています。
column:
  rank: 順位
  row: 見出しを除く行番号
  file: ファイル
  count: 件数
  image: 画像
  score: スコア
  cost: "コスト{{ '（' ~ currency ~ '）' if currency }}"
  labelled: 正解
  picked: 判定
  class: クラス
  label: ラベル
  truth: "実際の値{{ '（' ~ unit ~ '）' if unit }}"
  estimate: "予測値{{ '（' ~ unit ~ '）' if unit }}"
  error: "誤差{{ '（' ~ unit ~ '）' if unit }}"
  cause: 原因
  left: 左
  top: 上
  right: 右
  bottom: 下
