topic: 公平性
limit: "{{ lowest | exact }}～{{ highest | exact }}倍"

group:
  cell: "{{ g.plain(column) }}{{ g.quoted(value) }}"
  blank: "{{ g.plain(column) }}（空欄）"
  cells: "{{ cells | join('かつ') }}"
  values: "{{ values | join(' & ') }}"
over: "{{ group }}対「{{ values | join(' & ') }}」"

headline:
  one: "{{ g.name(model.name) }}は{{ g.at_threshold(model) }}、{{ group }}について公平性の基準を満たしていません"
  several: 公平性の基準を満たすモデルはありません
  none_confirmed: 公平性の基準を満たすと確認できるモデルはありません
  because: "{{ g.few_models(models) }}は公平性の基準を満たさないため、{{ decision }}"
  do_not_switch: "{{ g.name(model.name) }}は{{ group }}について公平性の基準を満たさないため、現時点では切り替えを推奨しません"
  so_does: "{{ decision }}。現行の{{ g.name(model) }}も基準を満たしていません"
  but_misses: "{{ decision }}。{% if there %}閾値{{ at | exact }}では、{% endif %}{% if named %}{{ g.few_models(models) }}は{% endif %}{% if group %}{{ group }}について{% endif %}公平性の基準を満たしません"
  but_unclear: "{{ decision }}。{% if there %}閾値{{ at | exact }}で{% endif %}{% if named %}{{ g.few_models(models) }}が{% endif %}公平性の基準を満たすかどうかは、まだ確認できません"

figure:
  ratio: "{{ g.measure(found.measure) }}は{{ group }}で{{ found.rate.value | percent }}、{{ reference }}で{{ found.reference_rate.value | percent }}となり、比は{{ found.ratio | estimate(goal) }}倍（{{ t('document.range', ends=found.ratio | limits(goal)) }}）です"
  rates: "{{ g.measure(found.measure) }}は{{ group }}で{{ found.rate.value | percent }}、{{ reference }}で{{ found.reference_rate.value | percent }}です"
  undefined: "{{ g.measure(found.measure) }}は、{{ group }}と{{ reference }}の間で比較できません"

finding:
  missed: "{% if is_moved %}閾値{{ at | exact }}では、{% endif %}{{ g.name(model.name) }}は公平性の基準（{{ limit }}）を満たしません。{{ figure }}。"
  unclear: "{{ g.name(model.name) }}が{% if is_moved %}閾値{{ at | exact }}で{% endif %}公平性の基準（{{ limit }}）を満たすかどうかは、このデータでは判断できません{% if why %}（{{ why }}）{% endif %}。{{ figure }}。"
  met: "{% if is_moved %}閾値{{ at | exact }}では、{% endif %}{{ g.name(model.name) }}は公平性の基準（{{ limit }}）を満たします。基準に最も近いところでも、{{ figure }}。"
  met_elsewhere: 判定に十分な{{ g.items() }}がある比較では、すべて基準を満たします。
  more:
    missed: ほかの{{ n | amount }}集団でも基準を満たしません。
    unclear: ほかの{{ n | amount }}集団でも判断を保留します。
  other: "{{ g.name(model.name) }}{{ 'も' if also else 'は' }}、{{ group }}の{{ g.measure(found.measure) }}で基準を満たしません。{% if ratio %}比は{{ ratio }}です。{% endif %}"
  others:
    missed: "{{ g.few_models(models) }}も基準を満たしません。"
    unclear: "{{ g.few_models(models) }}が基準を満たすかどうかは判断できません。"
    met: "{{ g.few_models(models) }}は基準を満たします。"
  there:
    met: その閾値であれば、{{ g.name(model.name) }}は公平性の基準を満たします。
    missed: その閾値では、{{ g.name(model.name) }}は公平性の基準を満たしません。
    unclear: その閾値で{{ g.name(model.name) }}が公平性の基準を満たすかどうかは、確認できません。
  only_here: ほかのデータセットでは公平性を評価していません。
  next_step: 次の対応として、集団間の差の原因を調べ、{{ g.name(model.name) }}を見直して再評価することをお勧めします。
  scope: 公平性は作成者が選んだ{{ g.measures(measures) }}で評価したもので、法的な判断ではありません。

doubt:
  too_few: "{{ g.items() }}が少なすぎるため"
  many_groups: 比較が多いと偶然この程度の差が出るため
  many_models: 複数のモデルがあると僅差の達成は偶然でも起こるため
  many_dropped: 除外した{{ g.items() }}が多すぎるため

column:
  demand: "{% if e.several %}{{ g.name(model.name) }}の{% endif %}公平性（{% if has_threshold %}閾値{{ at | exact }}、{% endif %}基準は{{ limit }}）"
  measure: 指標
  own: 当該集団
  reference: 参照集団
  gap: 差
  ratio: 比

heading:
  missed: "{{ g.name(model.name) }}は、{{ group }}について公平性の基準を満たしていません"
  unclear: "{{ g.name(model.name) }}が{{ group }}について公平性の基準を満たすかどうかは、判断できません"
  met: "{{ g.name(model.name) }}は、すべての集団について公平性の基準を満たしています"
intro: 作成者が選んだ{{ g.measures(measures) }}で集団を比べます。各集団の値を参照集団の値で割った比が{{ limit }}に収まることを基準とします。
unlike: "{{ g.positives() }}の{{ '運用時の' if e.reweighted else '実際の' }}割合は集団によって異なり、{{ group }}では{{ own | share }}、{{ reference }}では{{ theirs | share }}です。"
conflict: "このため、完全なモデルでも陽性判定率は等しくなりません。また、誤りのあるモデルでは、誤りの率と適合率を同時に等しくすることはできません。"
moved: "{{ g.name(model.name) }}は、1ページ目で提案した閾値{{ at | exact }}での値です。"
chart:
  alt: 比とその95%信頼区間、および基準の範囲
  reading: 点は各集団の値を参照集団の値で割った比、横棒はその95%信頼区間です。横棒の全体が灰色の帯の中にあれば達成、全体が外にあれば未達です。
rates: 比のもとになった値
against: 参照集団：{{ reference }}（{{ t('fairness.rows') }}{% if found.rows %}、{{ t('fairness.positive') }}{% endif %}）
rows: "{{ g.k(found.rows) }}"
positive: 陽性{{ found.prevalence | share }}

footnote:
  too_few: "* 独立した{{ g.items() }}が10{{ g.unit() }}に満たない値は判定しません。"
  many_groups: "* 比較が多いと偶然基準を外れるものが出るため、未達の判定には Holm 法の補正を行います。"
  many_models: "* 複数のモデルがあると僅差の達成は偶然でも起こるため、判断を保留します。"
  many_dropped: "* 除外した{{ g.items() }}が多すぎるため、達成は確認できません。"
  undefined: 「–」は、対象がなく計算できない値か、両方の値が0の場合の比です。
  in_use: 値は、運用時に見込まれる陽性の割合（{{ e.advice.prevalence | share }}）に換算しています。
  left_out: ほかのモデルの値は、結果ファイルに収録しています。
  legal: これはテストデータの正解ラベルに基づく統計的な確認です。ラベル自体の偏りや差の原因は分からず、法的な判断でもありません。
