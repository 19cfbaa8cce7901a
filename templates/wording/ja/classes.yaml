topic: クラス別の結果

heading:
  range: "{{ g.name(model.name) }}の{{ t('classes.inline.' ~ area) }}は、{{ g.quoted(worst.name) }}の{{ worst.value | measure }}から{{ g.quoted(best.name) }}の{{ best.value | measure }}まで開きがあります"
  even: "{{ g.name(model.name) }}の{{ t('classes.inline.' ~ area) }}は、クラス間の差が0.01以内です"
why: 各クラスを、残りの全クラスと対比して評価します。すると通常そのクラスは少数派になり、真陰性が非常に多くなるため、苦手なクラスでも ROC AUC は高く出ます。クラス間の差は PR 曲線のほうがよく表れます。

order:
  all: "{% if e.several %}{{ g.name(model.name) }}の{% endif %}成績が低いクラスから順に並べています。信頼区間が大きく重なるクラスどうしの順位は、偶然によるものかもしれません。"
  weakest: "{% if e.several %}{{ g.name(model.name) }}の{% endif %}成績が低い{{ n }}クラスを示します。{{ '全クラスの結果は付録にあります。' if e.has_appendix }}クラスの数が多いため、偶然低く出たものも含まれます。"

inline:
  average_precision: 平均適合率
  roc_auc: "{{ ' ROC AUC ' }}"
  recall: 再現率

column:
  name: クラス
  size: 件数
  average_precision: 平均適合率
  roc_auc: ROC AUC
  recall: 再現率
alt: "{{ name }}の曲線です。"

caption:
  pr: クラスごとの PR 曲線です。横軸は再現率、縦軸は適合率で、どちらも0から1までです。右上に近いほど良好です。
  roc: クラスごとの ROC 曲線です。横軸は偽陽性率、縦軸は再現率で、どちらも0から1までです。左上に近いほど良好です。
