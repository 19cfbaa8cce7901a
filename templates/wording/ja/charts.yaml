title:
  roc: ROC 曲線
  pr: PR 曲線（適合率・再現率）

short:
  roc: ROC
  pr: PR
guessing: ランダム判定
positives: 陽性
negatives: 陰性
score: 分類スコア
one_minus_specificity: 1 − 特異度
flagged: 陽性判定
passed: 陰性判定
letter: "{{ 'ABC'[index] }}"
threshold: "{{ 'ABC'[index] }} 以上を陽性と判定"
pooled: ：全クラス合算
stated: 予測確率
observed: 実際の割合
picked: 予測したクラス
true_class: 正解のクラス

marker:
  threshold: 印は、設定した閾値での位置を示します。
  picks: 印は、最高スコアのクラスを選んだときの位置を示します。
band: 薄い帯（狭いと線に隠れます）は、{{ g.name(e.focus.name) ~ 'の' if e.several }}曲線の上下方向の95%信頼区間です。
late_band: 最初の誤検知より手前は曲線が不確かなため、帯を描いていません。

alt:
  roc: "{% if prevalence %}陽性{{ prevalence | share }}での {% endif %}ROC 曲線です。{% for model in models %}{{ model.name }}の ROC AUC は{{ model.metrics.roc_auc.value | measure }}です。{% endfor %}"
  pr: "{% if prevalence %}陽性{{ prevalence | share }}での {% endif %}PR 曲線です。{% for model in models %}{{ model.name }}の平均適合率は{{ model.metrics.average_precision.value | measure }}です。{% endfor %}"
  histogram: "{{ model.name }}の分類スコアのクラス別ヒストグラムです。"
  key: グラフの線種
  whisker: 値と95%信頼区間を示す横棒
