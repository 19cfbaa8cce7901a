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
    leading_metric: "{{ g.name(model.name) }}は、{{ g.names(rivals) if e.pair else 'ほかのどのモデル' }}よりも明確に優れています"
    policy: "{{ demand }}閾値があるのは、{{ g.name(model.name) }}だけです"
    others_no_better_than_guessing: ランダム判定より優れているといえるのは、{{ g.name(model.name) }}だけです
    at_threshold: "{{ g.names(rivals) if e.pair else 'ほかのどのモデル' }}よりも明確に優れた{{ g.name(model.name) }}を、{{ g.at_threshold(model) }}使用することを推奨します"
    moved: "{{ g.name(model.name) }}のほうが優れていますが、閾値を{% if model.counts %}{{ model.threshold.printed | exact }}から{{ needed | exact }}に変える{% else %}{{ needed | exact }}に設定する{% endif %}必要があります"
    others_unusable: 現在の設定のままで使えるのは、{{ g.name(model.name) }}だけです
  accuracy: "{{ g.name(model.name) }}は、{{ g.items() }}の{{ model.metrics.accuracy.value | percent }}を正しく分類します"
  area: "{{ g.name(model.name) }}の{{ g.measure(area) }}は{{ model.use.metrics[area] | estimate }}です{% if chance %}（ランダム判定は{{ chance | measure }}、最高は1）{% endif %}"
  counts: "{{ g.name(model.name) }}は{{ g.n_positives(c.positives) }}のうち{{ g.kp(c.tp) }}を検出し、誤検知は{{ g.kp(c.fp) ~ 'です' if c.fp else 'ありません' }}"
  expected: "{{ g.n_items(e.production.volume) }}あたり、{{ g.name(model.name) }}は{{ g.positives() }}{{ g.some(c.positives) }}のうち{{ g.expected_catches(model) }}を検出し、誤検知は{{ g.expected_alarms(model) }}の見込みです"
  use: "{{ g.name(model.name) }}を{{ g.at_threshold(model) }}使用することを推奨します"
  but_not_yet: "{{ decision }}が、{{ g.places([place], more) }}ではまだ使えません"
  all_weak: "{{ decision }}（そこでは{{ 'どちら' if e.pair else 'いずれ' }}のモデルも不十分です）"
  but_weak: "{{ decision }}が、{{ g.places([place], more) }}では成績が大きく下がります"
  but_misses: "{{ decision }}。{{ 'その閾値では、' if there }}{% if named %}{{ g.name(named) }}は、{% endif %}{{ g.places([place], more) }}では目標に届きません"
  but_worse: "{{ decision }}。{{ 'その閾値では、' if there }}{% if named %}{{ g.name(named) }}は、{% endif %}{{ g.places([place], more) }}では、ほかに比べて成績が大きく下がります"
  missed_in: "{{ g.places([place], more) }}で、{{ decision }}"
  partial: "{{ g.name(model.name) }}は有望ですが、除外した{{ g.items() }}が多すぎるため推奨はできません"
  mendable:
    one: "{{ g.name(model.name) }}は{{ g.at_threshold(model) }}{{ g.measures(missed) }}の目標に届かないため、閾値{{ needed | exact }}をお試しください"
    several: 現在の閾値で{{ g.all_targets() }}を満たすモデルはないため、{{ g.name(model.name) }}を閾値{{ needed | exact }}でお試しください
  flags_nothing:
    one: "{{ g.name(model.name) }}は{{ g.at_threshold(model) }}{{ g.flags() }}を1件も出しません"
  flags_everything:
    one: "{{ g.name(model.name) }}は{{ g.at_threshold(model) }}すべてを陽性と判定します"
  not_cheaper:
    one: "{{ g.name(model.name) }}で損失が減るとは、このデータではいえません"
    several: どのモデルも、モデルを使わない場合より損失が少ないとはいえません
  none_usable: 現在の設定のままで使えるモデルはありません
  too_few_negatives: "{{ g.negatives() }}が少なすぎて指定の条件を確認できないため、結論は出せません"
  box_limit: 評価手順の検出枠数の上限により、密集した画像の物体を数えられないため、結論は出せません
  needs_threshold: "{{ g.name(model.name) }}のほうが優れていますが、現在の閾値では使えないため、閾値{{ needed | exact }}をお試しください"
  none_confirmed: このデータでは、{{ g.all_targets() }}の達成を確認できたモデルはありません
  equivalent: "{{ g.few_models(e.conclusion.contenders) }}の成績は、実質的に同じです"
  same_ranking: "{{ g.few_models(e.conclusion.contenders) }}は順位付けが同じで、違いは閾値だけです"
  trade: "{{ g.few_models(e.conclusion.contenders) }}の選択は、見逃しと誤検知のどちらを重く見るかで決まります"
  switch:
    yes: "{{ g.name(baseline) }}から{{ g.name(model.name) }}に切り替え、{{ g.at_threshold(model) }}使用することを推奨します"
    moved: 閾値を{% if model.counts %}{{ model.threshold.printed | exact }}から{{ needed | exact }}に変えた{% else %}{{ needed | exact }}に設定した{% endif %}うえで、{{ g.name(baseline) }}から{{ g.name(model.name) }}に切り替えることを推奨します
    no_worse: "{{ g.name(model.name) }}は{{ '全体では' if overall }}{{ g.name(baseline) }}に劣らず、{{ g.measure(name) }}の{{ '低下' if lower else '上昇' }}は{{ points | exact ~ 'ポイント' if points else margin | exact(unit) }}以内です"
    unconfirmed: "{{ decision }}が、{{ g.measures(open) }}の目標の達成はまだ確認できません"
    unconfirmed_margin: "{{ decision }}が、{{ g.measures(open) }}が劣らないことはまだ確認できません"
    to_one_of: "{{ g.name(baseline) }}からの切り替えを推奨しますが、{{ g.names(challengers) }}の優劣は判断できません"
    no: "{{ g.names(challengers) if e.pair else 'ほかのモデル' }}に切り替える理由はないため、{{ g.name(baseline) }}の継続を推奨します"
    unsure: "{{ g.name(baseline) }}から{{ g.few_models(challengers) }}に切り替えるべきかどうかは、このデータではまだ判断できません"
    unsure_no_worse: "{{ g.few_models(challengers) }}が{{ g.name(baseline) }}に劣らないかどうかは、このデータではまだ判断できません"
  cannot_output: テストデータの一部のクラスを出力できないモデルがあるため、結論は出せません
  cannot_be_tuned: スコアの段階が少ないモデルは指定の条件に合わせられないため、結論は出せません
  split: "{{ g.few_models(e.conclusion.contenders) }}のどちらを選ぶかは、少数のクラスをどれだけ重視するかによります"
  but_behind: "{{ decision }}。ただし、{{ 'その閾値では、' if there }}{% if named %}{{ g.name(named) }}は、{% endif %}{{ g.places([place], more) }}では{{ g.name(baseline) }}に劣ります"

tested:
  both: 目的は、{{ g.positives() }}{% if not e.nameless %}（以下「陽性」）{% endif %}を見つけることです。テストデータ{{ g.k(e.dataset.rows) }}のうち、陽性は{{ g.k(e.positives) }}（{{ e.prevalence | share(rare) }}）です。
  weighted: 目的は、{{ g.positives() }}{% if not e.nameless %}（以下「陽性」）{% endif %}を見つけることです。テストデータ{{ g.k(e.dataset.rows) }}は重み付けにより{{ g.k(total) }}に相当し、そのうち陽性は{{ g.k(e.positives) }}（{{ e.prevalence | share(rare) }}）です。
  one_class: 目的は{{ g.positives() }}を見つけることですが、{% if e.positives %}テストデータは{{ g.k(e.dataset.positive_rows) }}すべてがそれに該当し、区別する相手がありません{% else %}テストデータ{{ g.k(e.dataset.negative_rows) }}の中に該当するものがありません{% endif %}。
  multiclass: 目的は、{{ g.items() }}を{{ e.dataset.classes | length | amount }}クラスに分類することです。テストデータは{{ g.k(e.dataset.rows) }}です。{% if e.dataset.weight %}件数は、重み付け後の{{ g.k(total) }}に対する値です。{% endif %}
  detection: 目的は、{{ e.dataset.classes | length ~ 'クラスの物体' if e.averaged else g.positives() }}を見つけて枠で囲むことです。テスト用の{{ g.n_items(e.images) }}には、対象が{{ g.kp(e.positives) ~ '含まれています' if e.positives else '含まれていません' }}。

grounds:
  ahead: すべての閾値を通して見ると{{ g.name(model.name) }}が明確に優れており、{{ g.measure(area) }}は{{ model.use.metrics[area] | estimate_beside(rival.use.metrics[area]) }}（{{ g.name(rival.name) }}は{{ rival.use.metrics[area] | estimate_beside(model.use.metrics[area]) }}）です。
  ahead_on_shared: 両方が出力できるクラスで比べると、{{ g.name(model.name) }}が{{ g.name(rival.name) }}を明確に上回ります。
  ranks_better: ただし、すべての閾値を通して見ると、{{ g.measure(area) }}は{{ g.name(other) }}のほうが高くなっています。
  ranks_better_elsewhere: すべての閾値を通した{{ g.measure(area) }}は{{ g.name(other) }}のほうが高いものの、運用時の誤りが少ないとまではいえません。
  tie: すべての閾値を通して見ると、{{ g.names(models) }}の{{ g.measure(area) }}の差は偶然の範囲内で、あっても{{ widest | measure }}程度までと見込まれます。{% if is_open %}費用などほかの観点でお選びください。この差が重要であれば、データを増やした再評価をお勧めします。{% endif %}
  identical: このテストデータでは、{{ g.names(models) }}の成績はまったく同じです。
  untested: このデータでは、{{ g.names(models) }}の優劣を公平に検定できません。
  other_misses: "{{ g.name(other.name) }}は{{ g.measures(missed) }}の目標を満たしていません。"
  too_little: 以下の数値は、今回の{{ g.items() }}に限った結果です。結論を出すには、各クラス10{{ g.unit() }}以上必要です。
  counts: "{% if e.production %}運用時の{{ g.n_items(e.production.volume) }}あたり、{% elif by_default %}既定の閾値では、{% elif as_set %}現在の閾値では、{% else %}今回のテストでは、{% endif %}{% if catches %}{{ g.name(model.name) }}の検出は{{ g.name(rival.name) }}より{{ g.count(catches) }}{{ '多く' if more_catches else '少なく' }}、{% else %}検出はどちらも{{ g.count(c.tp) }}で、{% endif %}{% if alarms %}{% if not catches %}{{ g.name(model.name) }}の{% endif %}誤検知は{% if not catches %}{{ g.name(rival.name) }}より{% endif %}{{ g.count(alarms) }}{{ '多く' if more_alarms else '少なく' }}なります{% else %}誤検知はどちらも{{ g.count(c.fp) }}です{% endif %}。"
  cost: 誤りによる損失は、{{ g.name(model.name) }}が{{ total }}、{{ g.name(rival.name) }}が{{ theirs }}です。
  not_cheaper: "{{ '運用時の' if e.production }}誤りによる損失は{{ g.name(model.name) }}が{{ total }}で、{{ '何も' if nothing else 'すべてを' }}陽性と判定{{ 'しない' if nothing else 'する' }}場合は{{ without }}です。"
  accuracy: 正解率は、{{ g.name(model.name) }}が{{ model.metrics.accuracy.value | percent_beside(rival.metrics.accuracy.value) }}、{{ g.name(rival.name) }}が{{ rival.metrics.accuracy.value | percent_beside(model.metrics.accuracy.value) }}です。
  clear: "{{ 'このテストデータで条件をそろえて比べると、' if was_reset }}{{ g.gaps(quantities) }}は偶然では説明できません。"
  could_lose:
    catches: ただし別のデータでは、検出が最大で{{ g.some(n) }}少なくなる可能性があります。
    false_alarms: ただし別のデータでは、誤検知が最大で{{ g.some(n) }}多くなる可能性があります。
  could_be_chance: "{{ g.gaps(quantities) }}は偶然の範囲内です。{% if is_open %}ほかの観点でお選びいただくか、データを増やした再評価をお勧めします。{% endif %}"
  among_many: モデルの数が多いため、この程度の差は偶然にも生じます。
  curves_decided: この差だけでは偶然の範囲内ですが、この閾値の前後の曲線にも同じ向きの差が見られます。
  moved: "{% if has_threshold %}閾値を{{ move.threshold | exact }}にすると{% else %}検出数を{{ g.name(rival) }}にそろえると{% endif %}、{{ g.name(model.name) }}の検出は{{ g.count(move.catches) }}、誤検知は{{ g.count(move.false_alarms) }}になります（{{ g.name(rival) }}は検出{{ g.count(theirs.tp) }}、誤検知{{ g.count(theirs.fp) }}）。"
  trade: "{% if break_even %}見逃し1件の損失が誤検知{{ break_even | about }}件分を超えるなら、検出の多い{{ g.name(catcher) }}が有利です。{% else %}両方の誤りで明確に優れているモデルはありません。{% endif %}"
  equivalent: "{{ g.names(models) }}の差は、あっても誤りの2%未満です。本書では、これを実質的な差とはみなしません。"
  same_ranking: "{{ g.names(models) }}は{{ g.items() }}を同じ順に並べるため、閾値を変えれば同じ結果になります。"
  confirmed: "{{ g.subject(models) }}{{ g.all_targets() }}を満たしています。"
  margin:
    met: "{{ g.name(model.name) }}の{{ g.measure(name) }}と{{ g.name(baseline) }}との差は{{ g.gap(margin.difference) }}で、許容幅{{ margin.margin | exact(margin.difference.unit) }}を超える悪化はありません。"
    unclear: "{{ g.name(model.name) }}の{{ g.measure(name) }}と{{ g.name(baseline) }}との差は{{ g.gap(margin.difference) }}で、許容幅{{ margin.margin | exact(margin.difference.unit) }}に収まるかどうかはまだ確認できません。"
    missed: "{{ g.name(model.name) }}の{{ g.measure(name) }}と{{ g.name(baseline) }}との差は{{ g.gap(margin.difference) }}で、許容幅{{ margin.margin | exact(margin.difference.unit) }}を超えて劣ります。"
  out:
    behind: "{{ g.few_models(models) }}は明確に劣ります。"
    targets_missed: "{{ g.few_models(models) }}は{{ g.measures(missed) }}の目標を満たしていません。"
    no_better_than_guessing: "{{ g.few_models(models) }}は、ランダム判定より優れているとはいえません。"
    policy_unsatisfied: "{{ g.few_models(models) }}には、指定の条件を満たす閾値がありません。"
    not_cheaper: "{{ g.few_models(models) }}は、モデルを使わない場合より損失が少ないとはいえません。"
    flags_nothing: "{{ g.few_models(models) }}は、設定した閾値では{{ g.flags() }}を1件も出しません。"
    flags_everything: "{{ g.few_models(models) }}は、設定した閾値ではすべてを陽性と判定します。"
    worse_than_allowed: "{{ g.few_models(models) }}は、現行のモデルに許容幅を超えて劣ります。"
  no_leader: "{{ g.few_models(e.conclusion.contenders) }}の中に、ほかのすべてを明確に上回るものはありません。ほかの観点でお選びいただくか、データを増やした再評価をお勧めします。"
  met_there_too: "{{ g.name(model.name) }}は、どちらの閾値でも{{ g.all_targets() }}を満たします。"
  coarse:
    catches: 同じスコアの{{ g.items() }}が多いため、{{ g.name(coarse.model) }}は許容された枠を使い切れません。検出は{{ coarse.count | about }}件ですが、同点を無作為に分ければ約{{ coarse.if_split | about }}件になります。
    false_alarms: 同じスコアの{{ g.items() }}が多いため、{{ g.name(coarse.model) }}は条件を大きく超えて判定せざるをえません。誤検知は{{ coarse.count | about }}件ですが、同点を無作為に分ければ約{{ coarse.if_split | about }}件になります。
  cannot_be_tuned: 公平に比べるには、そのモデルに固有の閾値を指定する必要があります。
  split: ただし、正解の多いほうのモデルは、各クラスを同じ重みで平均した再現率では明確に劣ります。

outcome:
  flags: "{{ g.threshold(model) }}で、{{ g.name(model.name) }}は{{ g.k(c.flags) }}を陽性と判定{% if e.negatives %}し、そのうち{{ g.k(c.tp) }}（{{ precision.value | percent }}）が実際に陽性です{% else %}します{% endif %}。見逃しは{{ g.k(c.fn) ~ 'です' if c.fn else 'ありません' }}。"
  boxes: "{{ g.threshold(model) }}で、{{ g.name(model.name) }}の正しい検出は{{ g.kp(c.tp) }}、見逃しは{{ g.kp(c.fn) }}、誤検知は{{ g.kp(c.fp) }}です。"
  in_use: 運用時は、{{ '対象が写っている' if selected }}{{ g.n_items(e.production.volume) }}あたり{{ t('words.sought') }}が{{ c.positives | about }}{{ g.sought() }}あると想定しています。{{ g.threshold(model) }}で、{{ g.name(model.name) }}の正しい検出は{{ g.expected_catches(model) }}、見逃しは{{ g.expected_misses(model) }}、誤検知は{{ g.expected_alarms(model) }}の見込みです。
  no_positives: "{{ g.threshold(model) }}で、{{ g.name(model.name) }}の誤検知は{{ g.kp(c.fp) }}{% if e.negatives %}（全体の{{ model.metrics.fpr.value | percent }}）{% endif %}です。"
  flags_nothing: "{{ g.threshold(model) }}では、{{ g.name(model.name) }}は{{ g.flags() }}を1件も出しません。"
  picks: "{{ g.name(model.name) }}の正解は{{ g.k(model.pooled.counts.tp) }}で、誤りは{{ g.k(model.pooled.counts.fn) ~ 'です' if model.pooled.counts.fn else 'ありません' }}。{% if pair %}最も多い誤りは、{{ g.quoted(pair.truth) }}を{{ g.quoted(pair.predicted) }}と取り違えるもの（{{ g.k(pair.count) }}）です。{% endif %}"
area_line: "{{ model.name }}の{{ g.measure(e.area) }}：{{ metric | estimate }}（{{ t('document.range', ends=metric | limits) }}）"
moved_row: "{{ g.name(model.name) }}（閾値変更後）"
per_volume: 運用時の{{ g.n_items(e.production.volume) }}あたり{% if e.production.prevalence %}（陽性{{ e.production.prevalence | share }}）{% endif %}

key:
  binary: スコアが閾値に達した{{ g.items() }}を陽性と判定し、そのうち実際は陰性だったものを誤検知と呼びます。
  detection: スコアが閾値以上の検出枠を数え、誤った枠を誤検知と呼びます。
  none: ""
  ranges: "{{ t('measures.' ~ e.area ~ '.name') }}はすべての閾値を通した成績で、最高は1です。括弧内は95%信頼区間です。{{ '区間の全体が目標を満たす場合に「達成」とします。' if e.focus.targets }}"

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
  costs: 誤りによる損失
  cost: 指定の単価による<br>95%信頼区間 {{ range.low | about }}～{{ range.high | about }}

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
exceptions:
  place:
    slice: "{% if column %}{{ g.plain(column) }}が{% endif %}{{ g.quoted(value) }}の区分"
    people: "{{ g.plain(column) }}が{{ g.quoted(value) }}の区分"
    blank: "{{ g.plain(column) }}が空欄の区分"
    class: クラス{{ g.quoted(name) }}
  catches: "{{ place }}では、{{ g.name(model.name) }}が検出できる{{ g.positives() }}は{{ t('summary.exceptions.only', share=found.judged.value) }}（{{ found.judged.low | percent }}～{{ found.judged.high | percent }}）にとどまります（{% if has_goal %}目標は{{ found.goal | share }}{% else %}全体では{{ found.overall | percent }}{% endif %}）。{{ '' if found.is_clear else '区分が複数あるため、偶然の可能性もあります。' }}"
  measure: "{{ place }}では、{{ g.name(model.name) }}の{{ g.plain_measure(found.measure) }}は{{ found.judged | estimate(found.goal) }}（{{ t('document.range', ends=found.judged | limits(found.goal)) }}）です（{% if has_goal %}目標は{{ found.goal | exact(found.judged.unit) }}{% else %}全体では{{ found.overall | measure(unit=found.judged.unit) }}{% endif %}）。{{ '' if found.is_clear else '区分が複数あるため、偶然の可能性もあります。' }}"
  rival: "同じ対象で、{{ g.name(model.name) }}は{{ found.judged.value | percent if catches else found.judged | estimate }}です。"
  only: "{{ share | percent }}"
  if_moved: 閾値を{{ value | exact }}にした場合、{{ g.name(model.name) }}には次の不足があります。
  more: 同様の不足が、ほかに{{ n | amount }}件あります。
  unconfirmed: "{{ g.measure(name) }}の目標は全体では満たしていますが、{{ g.places(places, more) }}では確認できていません。"
  behind: "{{ place }}では、{{ g.name(model.name) }}の{{ g.plain_measure(found.measure) }}は{{ found.judged | estimate }}（{{ t('document.range', ends=found.judged | limits) }}）で、{{ g.name(found.baseline) }}の{{ found.overall | measure(unit=found.judged.unit) }}に劣ります。"
forward:
  figure: "{{ g.measure(name) }}{{ value }}"
  better_threshold: 閾値を{{ better.value | exact }}にすると、{{ g.name(model.name) }}は{{ g.all_targets() if every else '閾値に左右される目標' }}を満たします（{{ figures | join('、') }}）。そのときの検出は{{ g.count(better.counts.tp) }}、誤検知は{{ g.count(better.counts.fp) }}です。
  goal_given_up: ただし、{{ g.measure(name) }}は{{ value | estimate(goal) }}となり、閾値を選んだときの条件（{{ goal | exact }}）を満たしません。
  no_threshold: "{{ g.all_targets() }}を満たすと確認できる閾値は、ほかにもありません。"
