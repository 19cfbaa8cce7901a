title: 評価指標の解説
standfirst: この章の数値は説明用の例で、テストデータの結果ではありません。

accuracy:
  heading: 正解率が高くても、役に立たないモデルがあります
  text: "正解率は、すべての判定のうち正しいものの割合です。{{ g.example_positives() }}が{{ uneven.counts.fn }}{{ g.example_unit() }}、{{ g.example_negatives() }}が{{ uneven.counts.tn }}{{ g.example_unit() }}の場合を考えます。何も陽性と判定しないモデルは、{{ uneven.counts.fn }}{{ g.example_unit() }}すべてを見逃すのに、正解率が{{ uneven.metrics.accuracy.value | percent }}になります。{{ g.example_positive() }}{{ even.counts.fn }}{{ g.example_unit() }}と{{ g.example_negative() }}{{ even.counts.tn }}{{ g.example_unit() }}なら、同じモデルの正解率は{{ even.metrics.accuracy.value | percent }}です。この数値が表すのはモデルの性能ではなく、データの構成です。"
  title: "{{ g.example_positive() }}{{ case.counts.fn }}{{ g.example_unit() }}、{{ g.example_negative() }}{{ case.counts.tn }}{{ g.example_unit() }}：<b>正解率{{ case.metrics.accuracy.value | percent }}</b>"
  caption: 塗りつぶした点が{{ g.example_positives() }}です。何も陽性と判定しないモデルは、そのすべてを見逃します。

matrix:
  heading: 判定を4通りに分けると、2種類の誤りを区別できます
  terms: "{{ '不良品のように' if guide_alone }}見つけたいクラス{% if named %}（本書では{{ g.positives() }}）{% endif %}を<b>陽性</b>、それ以外を<b>陰性</b>と呼びます。モデルは、それぞれのデータを陽性か陰性のどちらかに判定します。"
  text: 結果は4通りに分かれ、その件数をまとめた表が<b>混同行列</b>です。「真陽性」などの名称では、「陽性」「陰性」がモデルの判定を、「真」「偽」がその判定が正しかったかどうかを表します。
  caption: 行は正解、列はモデルの判定です。

measures:
  heading: 指標によって、混同行列のどこを見るかが異なります
  text: 再現率と偽陽性率は、1つの行、つまり1つのクラスの中だけで計算するため、クラスの大きさに左右されません。適合率は列に沿って両方のクラスを使うため、クラスの比率が変わると値も変わります。また、適合率は真陰性を使いません。ROC 曲線と PR 曲線の違いは、この2点から生じます。
  sum: "{% for cell in cells %}{{ t('outcomes.letters.' ~ cell) }}{{ ' + ' if not loop.last }}{% endfor %}"
  all: 全体
  question:
    recall: 陽性のうち、検出できた割合です。両方の曲線で使います。
    fpr: 陰性のうち、陽性と判定した割合です。ROC 曲線で使います。
    precision: 陽性判定のうち、正しい割合です。PR 曲線で使います。
    specificity: 陰性のうち、陰性と判定した割合です。
    npv: 陰性判定のうち、正しい割合です。
    accuracy: すべての判定のうち、正しい割合です。
  caption: 各指標は、濃い色のセルを、色の付いたセル全体で割った値です。白いセルは使いません。
  others: そのほかの3つの指標です。図の見方は同じです。いずれも、曲線の軸には使いません。

thresholds:
  heading: 閾値を動かした軌跡が、2つの曲線になります
  text: 混同行列は閾値ごとに決まります。下の例では、厳しい閾値 A で陽性{{ n }}件のうち{{ strict.counts.tp }}件を検出し、誤検知は{{ strict.counts.fp }}件です。緩い閾値 C では{{ loose.counts.tp }}件を検出できる代わりに、誤検知が{{ loose.counts.fp }}件になります。すべての閾値について、偽陽性率と再現率を描くと ROC 曲線に、再現率と適合率を描くと PR 曲線になります。
  items: 架空のデータ{{ n }}件を分類スコアの順に並べ、3つの閾値で区切った例です。
  caption: 1つの閾値が、各曲線上の1点に対応します。色を付けた面積が ROC AUC と平均適合率で、点線はランダム判定です。
  alt:
    strip: 架空の陽性と陰性の分類スコアを、閾値 A、B、C で区切った図です。
    roc: 架空のデータの ROC 曲線に、閾値 A、B、C の位置を示した図です。
    pr: 架空のデータの PR 曲線に、閾値 A、B、C の位置を示した図です。

cases:
  heading:
    both: 一方の曲線では隠れる弱点が、もう一方には表れます
    plain: 同じ結果でも、ROC 曲線と PR 曲線の指標では見え方が異なります
  column: 計算例
  name: "{{ {'balanced': '均衡', 'imbalanced': '不均衡'}.get(name, name) }}"
  title: 計算例{{ g.quoted(t('guide.cases.name', name=case.name)) }}：陽性{{ c.positives | amount }}件、陰性{{ c.negatives | amount }}件
  fraction: "{{ whole | amount }}件中{{ part | amount }}件"
  own: 上記の例
  lesson:
    guesses_on_negatives: このモデルの陰性に対する判定は、コイン投げより良いとはいえません。これは ROC 曲線の偽陽性率を見ればすぐにわかります。適合率はまずまずに見えるため、PR 曲線だけでは見落としかねません。
    roc_reveals: このモデルは陰性の{{ m.fpr.value | percent }}を陽性と判定します。これは ROC 曲線の偽陽性率を見ればすぐにわかります。適合率はまずまずに見えるため、PR 曲線だけでは見落としかねません。
    pr_reveals: ROC 曲線の指標は良好ですが、適合率に問題が表れています。陽性判定{{ c.flags | amount }}件のうち{{ c.fp | amount }}件が誤検知です。対策としては、陽性に似た陰性の学習データを増やすことが考えられます。
    plain: ROC 曲線では、陽性の{{ m.recall.value | percent }}を検出し、陰性の{{ m.fpr.value | percent }}を誤検知する点として表れます。PR 曲線では、陽性判定の{{ m.precision.value | percent }}が正しいことがわかります。
    flags_nothing: このモデルは何も陽性と判定しないため、適合率は定義できません。
  swap:
    different:
      heading: これらの例は、陽性の割合だけでなくモデルも異なります
      text: 公平に比べるには、陽性の割合をそろえます。再現率と偽陽性率はそのままで、変わるのは適合率だけです。
    same:
      heading: これらの例は、陽性の割合だけが異なります
      text: 再現率と偽陽性率はどの例でも同じなので、同一のモデルとみなせます。適合率の違いは、陽性の割合だけから生じています。
    moves: "{{ g.quoted(t('guide.cases.name', name=case.name)) }}のモデルを陽性{{ other.prevalence | share }}で使うと、適合率は{{ other.metrics.precision.value | measure }}に{{ '下がります' if falls else '上がります' }}。"

rule:
  heading: どちらの曲線を重視するかは、陽性の割合で決めます
  columns:
    when: 条件
    read: 曲線
    why: 理由
  rare_positives:
    when: 陽性が{{ rare | share }}以下
    read: PR
    why: 陰性が多いため、誤検知が正しい検出を上回っても偽陽性率は小さいままです。
  balanced:
    when: 陽性が{{ rare | share }}超{{ common | share }}未満
    read: ROC
    why: PR 曲線は真陰性を使わないため、陰性に対する弱さが隠れることがあります。
  rare_negatives:
    when: 陽性が{{ common | share }}以上
    read: ROC
    why: ランダム判定でも適合率が高くなります。少数のクラスを陽性とすることもご検討ください。
  one_class:
    when: クラスが1つだけ
    read: なし
    why: 区別する対象がありません。
  multiclass:
    when: クラスが3つ以上
    read: PR
    why: 残りの全クラスと対比すると、各クラスは少数派になります。
  no_true_negatives:
    when: 物体検知
    read: PR
    why: 真陰性を数えられないため、ROC 曲線は描けません。
  text: "{{ rare | share }}という境目は本書の目安であり、絶対的な基準ではありません。曲線が2つある場合は、両方をご確認ください。面積はランダム判定と比べて評価します。ランダム判定の ROC AUC は0.5、平均適合率は陽性の割合と同じ値です。拠点間や週ごとの比較のように陽性の割合が異なる場合、ROC AUC はそのまま比べられますが、平均適合率は比べられません。"
