topic: 混同行列

heading:
  pair: 今回のテストでは、{{ g.name(model.name) }}は{{ g.quoted(pair.truth) }}を{{ g.quoted(pair.predicted) }}と取り違える誤りが最多です
  tied: "{{ g.name(model.name) }}の誤りに、単独で最も多いものはありません"
  none: 今回のテストでは、{{ g.name(model.name) }}に誤りはありません
intro: モデルは{{ g.items() }}ごとに全クラスの分類スコアを計算し、最も高いクラスを選びます。混同行列はその予測を正解と突き合わせて数えたもので、対角線の外が誤りです。
commonest: 件数の多い誤り
truth: 正解のクラス
picked: 予測したクラス
taken_for: 予測したクラス
share: クラス内の割合
alt: 混同行列を色の濃さで示した図です。対角線上が正しい予測です。

caption:
  table: 青いセルは正しい予測です。オレンジ色が濃いほど、誤りの件数が多いことを示します。
  map: 各行が正解のクラスです。{{ '番号は付録の表に対応します。' if e.has_appendix }}対角線上は、青が濃いほど正しく予測できた割合が高いことを示します。対角線の外は、オレンジ色が濃いほど取り違えた割合が高いことを示します。
