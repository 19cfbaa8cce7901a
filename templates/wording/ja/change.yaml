topic: 前回からの変化
first: 初回の評価のため、比較できる過去の結果はまだありません。

heading:
  identical: "{{ g.period(since) }}から、入力も結果も変わっていません"
  alarm: "{{ g.subject(models) }}{{ g.period(since) }}より悪化しています"
  trade: "{{ g.subject(models) }}{{ g.period(since) }}と比べて、悪化した点と改善した点があります"
  dip: "{{ g.subject(models) }}{{ g.period(since) }}より悪化した可能性がありますが、警告の基準には達していません"
  better: "{{ g.subject(models) }}{{ g.period(since) }}より改善しています"
  quiet: "{{ g.period(since) }}と比べて、{{ g.measure(e.conclusion.metric) if e.conclusion.metric else '結果' }}{{ 'にも目標の指標にも' if covers_targets and e.conclusion.metric else 'に' }}明確な変化はありません"
  not_comparable: 今回の結果は{{ g.period(since) }}と比較できません
move: "{% if e.several %}{{ g.name(move.model) }}の{% endif %}{{ g.measure(move.name) }}は{{ move.earlier | estimate }}から{{ move.latest | estimate }}に{{ '上がりました' if rose else '下がりました' }}{% if move.change.prevalence %}（どちらも陽性{{ move.change.prevalence | share }}に換算）{% endif %}。"
counted:
  positives: 同じ{{ g.positives() }}のうち、新たに見逃したものは{{ g.k(change.lost) }}、新たに検出できたものは{{ g.k(change.gained) }}です。
  negatives: 同じ{{ g.negatives() }}のうち、新たに誤検知したものは{{ g.k(change.lost) }}、誤検知しなくなったものは{{ g.k(change.gained) }}です。
  items: 同じ{{ g.items() }}のうち、正解から不正解に変わったものは{{ g.k(change.lost) }}、不正解から正解に変わったものは{{ g.k(change.gained) }}です。
mix: 陽性の割合は{{ e.history.prevalence_before | share }}から{{ e.prevalence | share }}に{{ '増えました' if rose else '減りました' }}。これはデータ側の変化のため、比較ではその影響を除いています。
intro: 数値はデータが替わるたびに多少変動します。変化量の95%信頼区間が0を含まない場合に限り、改善または悪化と判定します。
common: 適合率など陽性の割合に左右される指標は、両期間とも陽性{{ mixes | map('share') | join('または') }}に換算しています。
same_data: テストデータは前回と同じです。ここでは別のデータとみなして検定するため、判定は必要以上に慎重になります。モデルの版を比べるには、両方を並べて評価してください。
paired: "{{ g.items() }}と正解ラベルが前回と同じため、「対応あり」の指標は、個々の判定を前回と突き合わせて比較しています。{% if partly %}ほかの指標は別のデータとみなして検定するため、判定は必要以上に慎重になります。それらを比べるには、両方の版を並べて評価してください。{% endif %}"
is_paired: （対応あり）
gone: "{{ g.names(models) }}は今回の評価対象に含まれません。"

reason:
  task: タスクの種類が変わりました。
  positive: 陽性とするクラスが変わりました。
  protocol: 評価手順が変わりました。
  iou: 重なり率の基準が変わりました。
  difficult: 判別困難な物体の扱いが変わりました。
  aggregate: 複数のデータを1つの判定にまとめる方法が変わりました。
  definition: 指標の定義に使う設定が変わったため、その指標は比較できません。
  new_model: 新しいモデルには、比較できる過去の結果がありません。
  direction: スコアの向きが変わりました。
  classes: テストデータのクラス構成が変わったため、クラス平均は比較できません。
  threshold: 閾値またはその選び方が変わったため、閾値に基づく指標は比較できません。
  mix: 両期間に共通する陽性の割合がないため、割合に左右される指標は比較できません。
  undefined: 前回に定義できなかった指標は比較できません。

column:
  before: "{{ g.period(since) }}"
  now: 今回
  change: 変化量
  verdict: 判定
at_mix: （陽性{{ share | share }}に換算）

status:
  better: 改善
  worse: 悪化
  unclear: 判断保留
  not_comparable: 比較不可
axis: "{{ t('measures.' ~ name ~ '.name') }}{% if unit and unit.name %}（{{ unit.name }}）{% endif %}"
alt: "{{ trend.periods | length }}期間にわたる{{ g.measure(trend.metric) }}の推移です。"
caption: 各期間の{{ g.measure(trend.metric) }}と95%信頼区間です。{% if trend.prevalence %}期間どうしを比べられるよう、すべて陽性{{ trend.prevalence | share }}に換算しています。{% endif %}{{ '高い' if higher else '低い' }}ほど良好です。
footnote: 変化量は丸める前の値から計算しています。「判断保留」は、変化が偶然の範囲内にあることを示します。指標が多いとどれかが偶然に動くため、警告は{{ g.measure(e.conclusion.metric) if e.conclusion.metric else '主指標' }}{{ 'と目標の指標' if e.focus.targets }}{% if also %}、および対応のある{{ g.measures(also) }}{% endif %}だけで判定します。それでも、実際には変化がないのに、多くて40回に1回程度は警告が出ます。
slide: "{{ g.name(name) }}の{{ g.measure(trend.metric) }}{{ last | estimate }}は、図の最初の期間（{{ g.period(trend.periods[0]) }}）の{{ first | estimate }}を下回っており、この差は偶然では説明できません。"
