heading: 留意事項
trial: "{{ g.n_items(of) }}から無作為に選んだ{{ g.k(count) }}による試行です。意思決定には使えません。"
synthetic_model: "{{ g.subject(models) }}重みが乱数であるか、予測が架空のものです。数値は実在のモデルを表していません。"
synthetic: 合成データを使用しています。数値は報告書の見本であり、実在のモデルを表していません。
one_class: クラスが1つしかないため{{ '曲線は描けず' if e.has_scores }}、{{ '陽性をどれだけ検出できるか' if of_positives else '誤検知がどれだけ出るか' }}はわかりません。結論を出すには、両方のクラスを含むテストデータが必要です。
few_items: テストデータの{{ g.positives() if of_positives else g.negatives() }}は{{ count | amount ~ 'グループ分' if e.dataset.group else g.k(count) }}にとどまるため、別のデータでは数値が大きく変わる可能性があります。
absent_kinds: "{{ g.quotes(classes) }}の{{ g.items() }}は評価に含まれていないため、その種類については何も言えません。"
rare_kinds: "{{ g.quotes(classes) }}は{{ g.each(classes) }}10{{ 'グループ' if e.dataset.group else g.unit() }}未満しかないため、全体の数値がその種類にも当てはまるとは限りません。"
constant_scores: "{{ g.subject(models) }}すべての{{ g.items() }}に同じスコアを付けるため、どの閾値でもクラスを区別できません。"
inverted: "{{ g.subject(models) }} ROC AUC がランダム判定の0.50を下回っています。スコアの向きが逆の可能性がありますが、そのまま評価しています。"
below_chance: "{{ g.subject(models) }}一部の陽性に最上位のスコアを付けていますが、ROC AUC はランダム判定の0.50を下回っています。"
near_chance: このデータでは、{{ g.subject(models) }} ROC AUC がランダム判定の0.50を上回るとはいえません。
perfect: "{{ g.subject(models) }}{{ '' if exactly else 'ほぼ' }}すべての陽性をすべての陰性より上位に並べています。この結果を採用する前に、テスト用の{{ g.items() }}とそのラベルが学習に使われていないことをご確認ください。"
two_scores: "{{ g.subject(models) }}スコアが2通りしかありません。この場合は曲線ではなく1点になり、面積では過小評価されることがあります。"
mostly_tied: "{{ g.subject(models) }}大半の{{ g.items() }}にまったく同じスコアを付けるため、それらはどの閾値でも区別できません。スコアが保存前に丸められていた場合、曲線と面積では過小評価されることがあります。"
no_threshold: "{% if only_some %}{{ g.names(models) }}には{% endif %}閾値が設定されていないため、検出と誤検知の数は求められません。スコアが確率ではないため、既定の閾値も適用しません。"
flags_nothing: "{{ g.subject(models) }}{{ 'この閾値では' if e.has_scores }}{{ g.flags() }}を1件も出さないため、適合率は定義できません。"
flags_everything: "{{ g.subject(models) }}{{ 'この閾値では' if e.has_scores }}すべての{{ g.items() }}を陽性と判定します。"
weighted: 件数は、列{{ g.quoted(column) }}の抽出の重みを合計して丸めた値です。
dropped: 欠損値のある{{ g.n_items(count) }}は、{{ 'すべてのモデルで共通に' if e.several }}除外しました。
left_out: ラベルが{{ g.quotes(e.dataset.left_out | list) }}の{{ g.n_items(count) }}は除外しました。これらに対する性能はわかりません。
aggregated: "{{ g.items() }}ごとにまとめ、{{ rule }}。{% if majority %}{{ majority }}{% endif %}{% if mixed %}{{ g.positive() }}の{{ g.rows() }}が1件でもあれば{{ g.positive() }}として数えます。{% endif %}"
size_tells: "{{ g.items() }}ごとの{{ g.rows() }}の件数がクラスによって異なり、それだけで数値が良くなります。{{ g.name(model) }}の{{ 'スコア' if e.named[model].has_scores else '判定' }}を無作為に並べ替えても、{{ g.measure('roc_auc' if e.named[model].has_scores else 'balanced_accuracy') }}は0.50ではなく{{ area | measure }}になります。"
pending: "{{ e.dataset.maturity.as_of | date }}の時点で{{ t('pending.age', m=e.dataset.maturity) }}を経ていない{{ g.n_items(count) }}は、ラベルが未確定のため保留としました。{% if elsewhere %}ほかのテストデータの{{ g.k(elsewhere) }}も同様です。{% endif %}結果は{{ e.dataset.dates[1] | date }}までのもので、その後の変化はわかりません。"
mature: "ラベルは{{ e.dataset.maturity.as_of | date }}時点のものとしています。すべての{{ g.items() }}が{{ t('pending.age', m=e.dataset.maturity) }}を経ており、保留はありません。"
pending_elsewhere: "{{ g.quoted(dataset) }}は、{{ g.n_items(count) }}のラベルがすべて未確定のため評価していません。結論の対象外です。"
unsettled_labels: "{{ g.positive() }}の割合は、{{ e.dataset.maturity.unsettled.since | date }}以降の{{ g.items() }}では{{ e.dataset.maturity.unsettled.share | percent }}で、それ以前の{{ e.dataset.maturity.unsettled.before | percent }}を下回ります。ラベルがまだ出そろっていない場合、誤検知の一部は実際には正しい検出であり、すべての数値がずれている可能性があります。"
grouped: "{{ g.items() }}は{{ g.quoted(column) }}で{{ count | amount }}グループに分かれます。信頼区間は、同じグループの{{ g.items() }}が似通うことを考慮しています。"
unsatisfied: "{% for name in models %}{{ g.name(name) }}には、{{ demands[loop.index0] }}閾値がありません。{% endfor %}別の閾値で代用はしていないため、件数は示しません。"
dwarfing_amount: 1件で{{ amount }}という、突出した金額があります。この金額をご確認ください。正しければ削減額と最適な閾値は少数の高額な事例に左右されるため、推定値ではなく信頼区間の下限を目安にしてください。
cross_fitted: 閾値はこの同じテストデータで選んだため、件数は実際より良く出ている可能性があります。信頼区間と判定は、その分も考慮しています。
areas_disagree: 2つの曲線で優劣が分かれます。ROC AUC は{{ g.name(pairs[0][0]) }}が、平均適合率は{{ g.name(pairs[0][1]) }}が高い値です。{% if other_pairs %}ほかの{{ other_pairs }}組も同様です。{% endif %}
curves_cross: "{{ g.names(pairs[0]) }}{% if other_pairs %}（ほか{{ other_pairs }}組）{% endif %}の曲線は交差しており、どちらが優れるかは閾値によって変わります。"
unscored_group: "{{ g.plain(column) }}{{ g.quoted(value) if value else '（空欄）' }}の{{ g.items() }}の{{ share | percent }}は、モデルがスコアを返さなかったため除外しました。この集団の公平性は確認できません。"
small_groups: "{{ g.quotes(columns) }}の{{ count | amount }}集団では、当該集団または参照集団に10{{ g.unit() }}未満の{{ g.items() }}に基づく値があるため、公平性を十分に判定できません。"
blank_groups: "{{ g.quoted(column) }}が空欄の{{ g.n_items(count) }}は、独立した1つの集団として判定しています。空欄が特定の集団に偏っている場合、その集団の値は実態とずれるおそれがあります。"
undecided_images: 対象の物体がすべて{{ t('image_level.undecided') }}とされている画像{{ count | amount }}枚は除外しました。これらに対する性能はわかりません。
no_box: 陽性の画像{{ of | amount }}枚のうち、{% for name in models %}{{ g.name(name) }}は{{ counts[loop.index0] | amount }}枚で、{% endfor %}検出枠を1つも出していません。これらは、検出枠の閾値を下げても検出できません。
flags_without_a_box: "{{ g.name(model) }}の閾値を{{ floor | exact }}にすると、検出枠がない画像まで陽性と判定します。これは検出器の設定では実現できず、全数を確認することを意味します。"
blind_to_classes: "{{ g.name(model) }}は{{ g.quotes(classes) }}を出力できません。該当するクラスが写っている画像も、陽性に数えています。"
no_objects: 対象の物体がないため、再現率も曲線も求められません。数えられるのは誤検知だけです。
few_objects: 対象の物体を含む{{ g.items() }}は{{ g.k(count) }}にとどまるため、別のデータでは数値が大きく変わる可能性があります。
no_detections: "{{ g.subject(models) }}検出枠を1件も出力しませんでした。"
different_cuts: "{{ g.name(models[0]) }}にはスコアが{{ cuts[0] | measure }}未満の検出枠がありませんが、{{ g.name(models[1]) }}は{{ g.down_to(cuts[1]) }}まで出力しています。前者の出力がそこで打ち切られている場合、その平均適合率は実際より低く出ています。"
cannot_output: "{{ g.name(model) }}は{{ g.quotes(classes) }}を出力できません。このモデルの数値と比較からは、該当するクラスを除いています。"
foreign_classes: テストデータに{{ g.quotes(classes) }}のクラスがないため、{{ g.name(model) }}の検出枠{{ count | amount }}件を除外しました。
empty_classes: テストデータに{{ g.quotes(classes) }}の{{ t('words.members') }}がないため、該当するクラスは平均から除いています。
small_classes: "{{ g.few_classes(classes) }}は{{ t('words.members') }}が{{ g.each(classes) }}{{ g.kp(least) }}未満で、単独で評価するには少なすぎます。"
borrowed_threshold: "{{ g.few_classes(classes) }}は閾値を選ぶにはデータが足りないため、全クラスを合算して選んだ閾値を使っています。"
annotations: "{{ t('annotations.' ~ kind) }}"
selected_images: "{{ '対象のクラス' if e.averaged else g.positives() }}を含まない{{ g.n_items(count) }}は除外しました。そこで生じる誤検知は数えていないため、適合率が実際より高く出ている可能性があります。"
difficult_counted: 公式の手順では対象外となる「判別困難」の物体も数えています。公表されている数値とは比較できません。
other_overlap: 重なり率の基準は{{ iou | share }}です（公式の手順では50%）。
background_alarms: 誤検知の多くは、どの正解の物体にも一致しません。実際には写っているのに、正解ラベルが付いていない物体かもしれません。
same_input: 入力が{{ g.period(period) }}とまったく同じです。新しいデータを予定していた場合は、まだ届いていません。
many_dropped: 欠損値のある{{ g.n_items(count) }}（全体の{{ share | percent }}）を除外しました。未確定のラベルのように、これらが残りのデータと異なる場合、すべての数値が大きくずれている可能性があります。
tuning_overlap: テストデータのうち{{ g.k(count) }}（または同じグループのデータ）が、閾値の調整に使った{{ g.quoted(on) }}にも含まれています。独立したテストにはならないため、その分だけ信頼区間を広げています。
seen_before: "{{ g.n_items(count) }}は、ID、グループ、内容のいずれかが、基準のデータか閾値の調整に使ったデータと一致します。同じものであれば、独立した検証にはなりません。"
fewer_classes: "{{ g.quotes(classes) }}が含まれないため、そのクラスは検証できていません。クラス平均の比較も行っていません。"
rarer_here: 陽性の割合が{{ here | share }}と、基準のデータの{{ own | share }}より低いため、{{ g.name(model) }}の陽性判定のうち正しいものは{{ precision | percent }}にとどまります（基準のデータでは{{ before | percent }}）。
not_elsewhere: 固定する閾値がないため、ほかのデータでは評価していません。
other_scale: "{{ g.names(models) }}のスコアは、一方のデータでは0～1に収まり、もう一方では収まりません。別の尺度で保存されている場合、この結果は正しくありません。"
repeated_rows: "{{ g.items() }}の{{ share | percent }}は、ラベルもスコアもほかと同じで、重複とみられます。信頼区間では、重複を1件として扱っています。まとまりを示す列があれば、グループとして指定してください。"
few_negatives: テストデータの{{ g.n_negatives(count) }}では、これほど低い誤検知の割合は確認できません。誤検知が1件もない場合でも、約{{ needed | about }}{{ g.unit() }}が必要です。
easy_targets: "{{ 'すべてを陽性と判定' if everything else '何も陽性と判定しないことに' }}しても{{ g.all_targets() }}は満たせるため、{{ '誤検知' if everything else '見逃し' }}の数もあわせてご確認ください。"
box_limit: "COCO の評価手順は画像・クラスごとに100件までしか数えないため、{{ g.name(model) }}の検出枠{{ count | amount }}件を除外しました。それらが検出した物体は見逃しとして数えています。「protocol: voc12」ではすべての検出枠を数えます。"
many_unscored: あるクラスでは、{{ g.items() }}の{{ share | percent }}をスコアがないため除外しました。モデルが難しい例で失敗している場合、すべての数値が実際より良く出ています。
outside_policy: "{{ g.name(model) }}は判定だけを出すため指定の条件に合わせられず、条件を満たしていません。{{ g.plain_measure(policy) }}は{{ value | percent }}で、条件は{{ goal | share }}です。"
over_capacity: "{{ g.name(model) }}の陽性判定は{{ g.count(flags) }}で、上限（{{ t('capacity.per', room=e.named[model].capacity) }}）を超えています。断りのない件数は、上限を超える分も含みます。{{ '費用は上限内だけに対応した場合のものです。' if is_priced_cut }}"
offer_over_capacity: 閾値{{ threshold | exact }}では、{{ g.name(model) }}の陽性判定は{{ g.count(flags) }}となり、上限（{{ t('capacity.per', room=e.named[model].capacity) }}）を超えます。
unused_capacity: "{{ '別のデータで選んだ閾値のため' if e.named[model].threshold.tuned_on else '閾値をこれ以上緩めると上限を超えるため' }}、{{ g.name(model) }}の陽性判定は上限{{ g.k(limit) }}のうち{{ g.some(flags) }}にとどまります。残りの枠も使えば、検出が増える可能性があります。"
net_harm: リスク閾値{{ g.risks(thresholds) }}では、{{ g.name(model) }}{{ 'のスコアを確率とみなした' if e.named[model].has_scores else 'に従った' }}場合の純便益が、モデルを使わない場合を明らかに下回ります。{{ 'スコアは運用時の陽性の割合に合わせて補正していません。' if e.reweighted and e.named[model].has_scores }}
no_net_benefit: 検討したリスク閾値では、{{ g.name(model) }}の純便益がモデルを使わない場合を上回るとは確認できません。
policy_missed: "{{ g.subject(models) }}閾値を調整したときの条件を、テストデータでは明確に満たしていません。調整用データが少ないか、テストデータと性質が異なる可能性があります。"
like_the_commonest: "{{ g.subject(models) }}最も多いクラスを常に答える場合より正解が多いとは確認できません。"
labels_inverted: "{{ g.subject(models) }}ランダム判定を下回っています。回答とクラスの対応が誤っている可能性がありますが、そのまま評価しています。"
labels_near_chance: このデータでは、{{ g.names(models) }}の回答がランダム判定より優れているとはいえません。
labels_perfect: "{{ g.subject(models) }}誤りがほとんど、またはまったくありません。この結果を採用する前に、正解ラベルが独立に付けられ、回答の際に参照されていないことをご確認ください。"
abstained: "{{ g.name(model) }}は{{ g.n_items(count) }}（{{ share | percent }}）に回答しませんでした。{% if e.averaged %}これらは誤りとして数えています。{% elif e.named[model].has_scores %}これらには、0.5をわずかに下回るスコアを与えています。{% else %}これらは陰性判定として数えて{% if positives %}おり、うち{{ g.k(positives) }}が見逃しになります{% else %}います{% endif %}。{% endif %}"
no_column: "{{ g.name(model) }}には{{ g.quotes(classes) }}のスコアがないため、該当する{{ g.n_items(count) }}はすべて誤りになります。"
unlisted_columns: "{{ g.name(model) }}のスコアは列{{ g.quotes(columns) }}を加えて初めて合計が1になるため、評価に含めていないクラスがあるようです。そのクラスを選べない分、成績が実際より良く出ている可能性があります。"
few_tagged: タグを持つ{{ 'グループは' ~ count ~ '個' if e.dataset.group else g.items() ~ 'は' ~ g.k(count) }}しかないため、別のデータでは数値が大きく変わるおそれがあります。
never_found: "{{ g.name(model) }}は、{% if classes[4:] %}{{ g.quotes(classes[:3]) }}など{{ classes | length | amount }}ラベル{% else %}{{ g.quotes(classes) }}{% endif %}を一度も検出できていません（正解のタグの{{ share | percent }}）。{% if never_given %}一度も付けない{{ never_given | amount }}ラベルは、適合率の平均から除いています。{% endif %}"
like_every_label: "{{ g.name(model) }}の F1 スコアのラベル平均は{{ e.named[model].metrics.f1 | estimate }}で、すべての{{ g.items() }}にすべてのラベルを付けた場合の{{ level | measure }}を上回るとはいえません。"
guessed_labels: "{% if classes[4:] %}{{ g.quotes(classes[:3]) }}など{{ classes | length | amount }}ラベル{% else %}{{ g.quotes(classes) }}{% endif %}では、{{ g.name(model) }}がランダム判定より優れているとはいえません。"
better_by_label: 現在の設定では、F1 スコアのラベル平均は{{ g.name(rival) }}が{{ e.named[rival].metrics.f1 | estimate }}で、{{ g.name(model) }}の{{ e.named[model].metrics.f1 | estimate }}を明確に上回ります。どのラベルも同じく重要な場合は、この点もご考慮ください。
better_pooled: "全ラベルを合算した F1 スコアは、{{ g.name(rival) }}（{{ e.named[rival].metrics.pooled_f1 | estimate }}）が{{ g.name(model) }}（{{ e.named[model].metrics.pooled_f1 | estimate }}）を明確に上回ります。どのタグも同じだけ重要なら、この点もご考慮ください。"
flattered: 閾値の選択に使わなかった{{ g.items() }}では、{{ g.name(model) }}の F1 スコアのラベル平均は{{ shown | measure }}ではなく{{ fair | measure }}です。運用時は、低いほうの値に近いとお考えください。
one_label_each: "{{ g.name(model) }}のスコアは全ラベルの合計が1で、ラベルが1つだけ付く前提になっています。複数のラベルに同時に高いスコアを付けられない分、成績が低く出ます。"
untagged: "{{ g.n_items(count) }}（{{ share | percent }}）は空欄のため、タグなしとして扱いました。ラベル付けが済んでいないだけなら、誤検知の一部は実際には正しいタグです。"
rare_labels: "{{ g.few_classes(classes) }}は{{ g.each(classes) }}{{ least ~ 'グループ' if e.dataset.group else g.k(least) }}未満で、単独で評価するには少なすぎます。{% if without %}これを除くと、{{ g.name(model) }}の{{ g.measure(measure) }}は{{ without | measure }}になります。{% endif %}"
on_every_item: "{{ g.quotes(classes) }}はすべての{{ g.items() }}に付いているため、誤って付けることがあるかどうかは分かりません。その分、F1 スコアのラベル平均は高く出ます。"
