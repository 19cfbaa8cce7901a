headline:
  no_positive: テストデータに{{ g.positives() }}がないため、結論は出せません
  no_negative: テストデータに{{ g.positives() }}しかないため、結論は出せません
  no_negative_class: テストデータにクラスが1つしかないため、結論は出せません
  no_object: テスト画像に対象の{{ g.positives() }}がないため、結論は出せません
  too_little:
    one: "{{ g.name(model.name) }}を評価するには、データが少なすぎます"
    several: モデルを選ぶには、データが少なすぎます
  no_better_than_guessing:
    one: このデータでは、{{ g.name(model.name) }}がランダム判定より優れているとはいえません
    several: このデータでは、{{ g.subject(e.models) }}ランダム判定より優れているとはいえません
  inverted:
    one: "{{ g.name(model.name) }}の成績は、ランダム判定を下回ります"
    several: "{{ g.subject(e.models) }}成績がランダム判定を下回ります"
  finds_nothing:
    one: "{{ g.name(model.name) }}は、{{ g.n_positives(e.positives) }}を1件も検出できません"
    several: どのモデルも、{{ g.n_positives(e.positives) }}を1件も検出できません
  targets_missed:
    one: "{{ g.name(model.name) }}は{{ g.at_threshold(model) }}{{ g.measures(missed) }}の目標を満たしていません"
    several: "{{ g.all_targets() }}を満たす{{ '実用可能な' if some_set_aside }}モデルはありません"
  policy_unsatisfied:
    one: "{{ g.name(model.name) }}には、{{ demand }}閾値がありません"
    several: どのモデルにも、指定の条件を満たす閾値がありません
  cannot_tell:
    two: このデータでは、{{ g.names(e.conclusion.contenders) }}の優劣は判断できません
    more: このデータでは、{{ e.contenders | length }}モデルのどれが最良かは判断できません
  provisional:
    one: "{{ g.name(model.name) }}が{{ g.measures(open) }}の目標を満たすかどうかは、このデータではまだ確認できません"
    several: 現時点の最有力は{{ g.name(model.name) }}ですが、{{ g.measures(open) }}の目標の達成はまだ確認できません
  recommended:
    targets: "{{ g.at_threshold(model) }}{{ g.all_targets() }}を満たす{{ g.name(model.name) }}を推奨します"
    leading_metric: "{{ e.models | length }}モデルのうち、{{ g.name(model.name) }}{{ 'のほうが' if e.pair else 'が最も' }}優れています"
    policy: "{{ demand }}閾値があるのは、{{ g.name(model.name) }}だけです"
    others_no_better_than_guessing: ランダム判定より優れているといえるのは、{{ g.name(model.name) }}だけです
  accuracy: "{{ g.name(model.name) }}は、{{ g.items() }}の{{ model.metrics.accuracy.value | percent }}を正しく分類します"
  area: "{{ g.name(model.name) }}の{{ g.measure(area) }}は{{ model.use.metrics[area] | estimate }}です{% if chance %}（ランダム判定は{{ chance | measure }}、最高は1）{% endif %}"
  counts: "{{ g.name(model.name) }}は{{ g.n_positives(c.positives) }}のうち{{ g.kp(c.tp) }}を検出し、誤検知は{{ g.kp(c.fp) ~ 'です' if c.fp else 'ありません' }}"
  expected: "{{ g.n_items(e.production.volume) }}あたり、{{ g.name(model.name) }}は{{ g.positives() }}{{ g.some(c.positives) }}のうち{{ g.expected_catches(model) }}を検出し、誤検知は{{ g.expected_alarms(model) }}の見込みです"

tested:
  both: 目的は、{{ g.positives() }}{% if not e.nameless %}（以下「陽性」）{% endif %}を見つけることです。テストデータ{{ g.k(e.dataset.rows) }}のうち、陽性は{{ g.k(e.positives) }}（{{ e.prevalence | share(rare) }}）です。
  weighted: 目的は、{{ g.positives() }}{% if not e.nameless %}（以下「陽性」）{% endif %}を見つけることです。テストデータ{{ g.k(e.dataset.rows) }}は重み付けにより{{ g.k(total) }}に相当し、そのうち陽性は{{ g.k(e.positives) }}（{{ e.prevalence | share(rare) }}）です。
  one_class: 目的は{{ g.positives() }}を見つけることですが、{% if e.positives %}テストデータは{{ g.k(e.dataset.positive_rows) }}すべてがそれに該当し、区別する相手がありません{% else %}テストデータ{{ g.k(e.dataset.negative_rows) }}の中に該当するものがありません{% endif %}。
  multiclass: 目的は、{{ g.items() }}を{{ e.dataset.classes | length | amount }}クラスに分類することです。テストデータは{{ g.k(e.dataset.rows) }}です。
  detection: 目的は、{{ e.dataset.classes | length ~ 'クラスの物体' if e.averaged else g.positives() }}を見つけて枠で囲むことです。テスト用の{{ g.n_items(e.images) }}には、対象が{{ g.kp(e.positives) ~ '含まれています' if e.positives else '含まれていません' }}。

grounds:
  ahead: "{{ g.measure(area) }}は{{ g.name(model.name) }}が{{ model.use.metrics[area] | estimate }}、{{ g.name(rival.name) }}が{{ rival.use.metrics[area] | estimate }}で、この差は偶然では説明できません。"
  ahead_on_shared: 両方が出力できるクラスで比べると、{{ g.name(model.name) }}が{{ g.name(rival.name) }}を上回り、この差は偶然では説明できません。
  at_equal_flags: 陽性判定を{{ g.k(pair.alerts) }}にそろえると、{{ g.name(model.name) }}は{{ g.name(other) }}より多くを検出し、この差は偶然では説明できません。
  ranks_better: ただし、{{ g.measure(area) }}は{{ g.name(other) }}のほうが高いため、そちらの閾値を見直す価値はあります。
  tested: 同じ{{ g.items() }}で比べると、どのモデルにも明確には劣らないのは{{ g.name(model.name) }}だけです。
  tie: すべての閾値を通して見ると、{{ g.names(e.conclusion.contenders) }}の{{ g.measure(area) }}の差は偶然の範囲内で、あっても{{ widest | measure }}程度までと見込まれます。費用などほかの観点でお選びください。この差が重要であれば、データを増やした再評価をお勧めします。
  identical: このテストデータでは、{{ g.names(e.conclusion.contenders) }}の成績はまったく同じです。
  untested: このデータでは、{{ g.names(e.conclusion.contenders) }}の優劣を公平に検定できません。
  ruled_out: "{{ g.the_others(others) }}は、{{ '目標の達成状況で劣る、または' if e.focus.targets }}成績が明確に低い{{ '、またはランダム判定より優れているとはいえない' if guessing }}ため、候補から外しました。"
  other_misses: "{{ g.name(other.name) }}は{{ g.measures(missed) }}の目標を満たしていません。"
  only_recommended: "{{ g.all_targets() }}の達成を確認できたモデルは、ほかにありません。"
  only_provisional: "{{ 'もう一方のモデルは' if e.pair else 'ほかのモデルはいずれも' }}条件を満たしていません。"
  policy: "{{ 'もう一方' if e.pair else 'ほか' }}のモデルには、指定の条件を満たす閾値がありません。"
  others_no_better_than_guessing: このため、{{ 'もう一方' if e.pair else 'ほか' }}のモデルは候補から外しました。
  too_little: 以下の数値は、今回の{{ g.items() }}に限った結果です。結論を出すには、各クラス10{{ g.unit() }}以上必要です。

outcome:
  flags: "{{ g.threshold(model) }}で、{{ g.name(model.name) }}は{{ '約' if model.cross_fitted }}{{ g.k(c.flags) }}を陽性と判定{% if e.negatives %}し、そのうち{{ g.k(c.tp) }}（{{ precision.value | percent }}）が実際に陽性です{% else %}します{% endif %}。見逃しは{{ g.k(c.fn) ~ 'です' if c.fn else 'ありません' }}。"
  boxes: "{{ g.threshold(model) }}で、{{ g.name(model.name) }}の正しい検出は{{ g.kp(c.tp) }}、見逃しは{{ g.kp(c.fn) }}、誤検知は{{ g.kp(c.fp) }}です。"
  in_use: 運用時は、{{ '対象が写っている' if selected }}{{ g.n_items(e.production.volume) }}あたり{{ t('words.sought') }}が{{ c.positives | about }}{{ g.sought() }}あると想定しています。{{ g.threshold(model) }}で、{{ g.name(model.name) }}の正しい検出は{{ g.expected_catches(model) }}、見逃しは{{ g.expected_misses(model) }}、誤検知は{{ g.expected_alarms(model) }}の見込みです。
  no_positives: "{{ g.threshold(model) }}で、{{ g.name(model.name) }}の誤検知は{{ g.kp(c.fp) }}{% if e.negatives %}（全体の{{ model.metrics.fpr.value | percent }}）{% endif %}です。"
  flags_nothing: "{{ g.threshold(model) }}では、{{ g.name(model.name) }}は{{ g.flags() }}を1件も出しません。"
  picks: "{{ g.name(model.name) }}の正解は{{ g.k(model.pooled.counts.tp) }}で、誤りは{{ g.k(model.pooled.counts.fn) ~ 'です' if model.pooled.counts.fn else 'ありません' }}。{% if pair %}最も多い誤りは、{{ g.quoted(pair.truth) }}を{{ g.quoted(pair.predicted) }}と取り違えるもの（{{ g.k(pair.count) }}）です。{% endif %}"
area_line: "{{ model.name }}の{{ g.measure(e.area) }}：{{ metric | estimate }}（{{ t('document.range', ends=metric | limits) }}）"
per_volume: 運用時の{{ g.n_items(e.production.volume) }}あたり{% if e.production.prevalence %}（陽性{{ e.production.prevalence | share }}）{% endif %}

key:
  binary: スコアが閾値に達した{{ g.items() }}を陽性と判定し、そのうち実際は陰性だったものを誤検知と呼びます。
  detection: スコアが閾値以上の検出枠を数え、誤った枠を誤検知と呼びます。
  none: ""
  ranges: "{{ t('measures.' ~ e.area ~ '.name') }}はすべての閾値を通した成績で、最高は1です。括弧内は95%信頼区間です。{{ '区間の全体が目標を満たす場合に「達成」とします。' if e.focus.targets }}"
see_notes: 留意事項が{{ n }}件あります。この評価の章の冒頭をご覧ください。

advice:
  rare_positives: "{{ g.positives() }}が少ない（{{ g.mix(rare) }}）ため、陽性判定の正しさがわかる PR 曲線を重視します。"
  balanced: どちらのクラスも少数ではない（陽性は{{ g.mix(rare) }}）ため、両方のクラスの誤りがわかる ROC 曲線を重視します。
  rare_negatives: 陽性が多く（{{ g.mix(rare) }}）、ランダム判定でも適合率が高くなるため、ROC 曲線を重視します。
  multiclass: 残りの全クラスと対比すると各クラスは通常少数派になるため、PR 曲線を重視します。
  no_true_negatives: PR 曲線で評価します。ROC 曲線には物体がない場所を正しく見送った数が必要ですが、物体検知ではこれを数えられません。
  chosen: 作成者の判断により、{{ t('charts.short.' ~ e.advice.lead) }} 曲線を重視します。

tile:
  of_positives: "{{ g.n_positives(e.focus.counts.positives) }}中"
  of_negatives: "{{ g.n_negatives(e.negatives) }}中"
  in_images: "{{ g.n_items(e.images) }}中"
  in_use: "{{ g.k(e.production.volume) }}あたり<br>95%信頼区間 {{ range.low | about }}～{{ range.high | about }}"
  range: >-
    {{ '全閾値の成績、' if all_thresholds }}最高は1<br>95%信頼区間 <span class="unbroken">{{ range }}</span>

reading:
  pr: 曲線上の各点が1つの閾値に対応します。右へ行くほど多くの{{ t('words.sought') }}を検出でき、上へ行くほど{{ g.flags() }}のうち正しいものが増えます。
  roc: 曲線上の各点が1つの閾値に対応します。上へ行くほど多くの陽性を検出でき、右へ行くほど誤検知が増えます。
  short_pr: PR 曲線です。各点が1つの閾値に対応し、右上に近いほど良好です。
  short_roc: ROC 曲線です。各点が1つの閾値に対応し、左上に近いほど良好です。

guide:
  headline: 陽性が少なければ PR 曲線を、それ以外では ROC 曲線を重視します
  account: 分類モデルは、不良品などの陽性とみなしたデータを選び出します。その性能は1つの数値では表せません。ROC 曲線は、クラスの大きさによらず、それぞれのクラスをどれだけ正しく扱えるかを示します。PR 曲線は陽性判定のうちどれだけが正しいかを示し、これは陽性の少なさに左右されます。本書では4つの件数から両方の曲線を導き、それぞれが見落としやすい点を説明します。
  cases: 計算例は説明用のものです。本書の作成にあたってモデルは実行していません。
  terminal: データセットとモデルの指定がないため、解説だけを作成しました。
