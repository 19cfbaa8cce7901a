topic: ほかのデータでの成績
all_of: "{{ g.datasets(sites) }}"
any_of: "{{ g.datasets(sites) }}"
own: "{{ g.plain(e.dataset.name) }}"
measure: "{% if label %}{{ g.quoted(label) }}の{% endif %}{{ g.measure(name) }}"
headline:
  own_first: "{{ t('sites.own') }}での結論：{{ decision }}{% for clause in clauses %}。{{ clause }}{% endfor %}"
  sites_first: "{% for clause in clauses %}{{ clause }}。{% endfor %}{{ t('sites.own') }}での結果：{{ decision }}"
  unfit: "{{ t('sites.all_of') }}では{% if fall %}{{ fall }}ため、{% endif %}{% if named %}{{ g.names(models) }}を{% endif %}使用しないでください"
  behind: "{{ t('sites.all_of') }}では、{{ g.few_models(models) }}は{{ g.name(e.conclusion.baseline) }}に劣ります"
  much_worse: "{{ t('sites.all_of') }}では{% if fall %}{{ fall }}など、{% endif %}{% if named %}{{ g.few_models(models) }}の{% endif %}成績が明確に悪化します"
  unconfirmed: "{{ t('sites.all_of') }}で{% if named %}{{ g.few_models(models) }}を{% endif %}使えるかどうかは、まだ確認できません"
  untested: "{{ t('sites.all_of') }}では、まだ検証できていません"
  fall: "{{ t('sites.measure') }}が{{ fall.own | estimate }}から{{ fall.here | estimate }}に{{ '上がる' if rises else '下がる' }}"
finding:
  subject: "{{ g.plain(site) }}では、{% if e.several %}{{ g.name(model.name) }}の{% endif %}{{ t('sites.measure') }}"
  fall: "{{ t('sites.finding.subject') }}が{{ fall.own | estimate }}から{{ fall.here | estimate(goal) }}（95%信頼区間{{ t('document.range', ends=fall.here | limits(goal)) }}）に{{ '上がり' if rises else '下がり' }}{% if misses %}、目標の{{ goal | exact(fall.here.unit) }}を満たしません{% else %}ます{% endif %}。"
  missed: "{{ t('sites.finding.subject') }}が{{ target.judged | estimate(target.goal) }}（95%信頼区間{{ t('document.range', ends=target.judged | limits(target.goal)) }}）で、目標の{{ target.goal | exact(target.judged.unit) }}を満たしません。{{ 'ただし、判定の数が多いため偶然の可能性もあります。' if is_luck }}"
  undefined: "{{ t('sites.finding.subject') }}を計算できず、目標を満たしません。"
  in_part: "{{ t('sites.finding.subject') }}が一部の区分で目標を満たしません。"
  margin: "{{ t('sites.finding.subject') }}と{{ g.name(e.conclusion.baseline) }}との差が{{ g.gap(margin.difference) }}で、許容幅の{{ margin.margin | exact(margin.difference.unit) }}を超えて劣ります。"
  beaten: "{{ g.plain(site) }}では、{{ g.few_models(rivals) }}が{{ g.name(model.name) }}よりも明確に優れています。"
  dearer: "{{ g.plain(site) }}では、{{ g.name(model.name) }}は{{ way }}よりも費用がかかります。"
  may_not_pay: "{{ t('sites.all_of') }}では、モデルを使うほうが得かどうかを確認できません。"
  pays: "{{ t('sites.all_of') }}では、モデルを使うほうが得です。"
  more: "このほかにも、{{ g.datasets(sites, 100) }}で成績の不足があります。"
  more_leads: "{{ g.datasets(sites, 100) }}では成績は保たれていますが、モデル間に明確な優劣があります。"
  others_hold: "{{ t('sites.all_of') }}では、{{ g.few_models(models) }}{% if e.focus.targets %}が{{ g.all_targets() }}を満たしています{% else %}には大きな悪化がありません{% endif %}。"
  no_other: "{{ t('sites.all_of') }}で使えると確認できたモデルは、ほかにもありません。"
  too_small: "{{ t('sites.all_of') }}は、十分に評価するにはデータが足りません。"
  open: "{{ t('sites.all_of') }}では、{{ g.measures(open) }}が条件を満たすかどうかを確認できません。"
  too_wide: "{{ t('sites.all_of') }}では、{{ g.measures(open) }}が大きく悪化する可能性を否定できません。"
  unconfirmed: "{{ t('sites.all_of') }}のデータでは、成績を確認できません。"
  met: "{{ t('sites.all_of') }}では、{{ g.all_targets() }}を満たしています。"
  holds: "{{ t('sites.all_of') }}では、成績が保たれています。"
  if_moved: "閾値を{{ value | exact }}にすると、{{ g.name(model.name) }}は{{ t('sites.all_of') }}で使えなくなります。"
  own: "以下は{{ t('sites.own') }}での結果です。"
caution: "{{ g.plain(site) }}：{{ caution }}{% if sites %}{{ t('sites.all_of') }}にも同様の留意事項があります。{% endif %}"
evaluated: "{{ g.n_items(n) }}を評価しました。"
heading:
  own: "{{ heading }}（{{ t('sites.own') }}）"
  subject: "{{ g.few_models(models) }}"
  unfit: "{{ t('sites.heading.subject') }}は、{{ t('sites.all_of') }}では使えません"
  behind: "{{ t('sites.heading.subject') }}は、{{ t('sites.all_of') }}では{{ g.name(e.conclusion.baseline) }}に劣ります"
  much_worse: "{{ t('sites.heading.subject') }}は、{{ t('sites.all_of') }}では成績が明確に悪化します"
  unconfirmed: "{{ t('sites.heading.subject') }}を{{ t('sites.all_of') }}で使えるかどうかは、まだ確認できません"
  worse: "{{ t('sites.heading.subject') }}は、{{ t('sites.all_of') }}では成績がやや悪化します"
  holds: "{{ t('sites.heading.subject') }}は、{{ t('sites.all_of') }}でも成績を保っています"
intro:
  only_here: "ほかの節の成績は、{{ t('sites.own') }}だけのものです。"
  whole: "同じモデルを{{ t('sites.all_of') }}でも評価しました。合算すると一部での不調が隠れるため、データごとに示します。"
  frozen: "閾値は{{ t('sites.own') }}と同じ値に固定しています。"
  in_use: どのデータでも、目標は運用時の陽性率{{ e.advice.prevalence | share }}で判定しています。
  saving: "削減額は{{ reference }}との差で、{% if e.production %}運用時の件数に換算しています{% else %}各データの件数での金額です{% endif %}。"
footnote: "各値の下は95%信頼区間です。太字は、{{ '目標を満たさない値、または' if e.focus.targets }}{{ t('sites.own') }}より偶然の範囲を超えて悪い値です。{% if untested %}{{ g.measures(untested) }}は検定していません。{% endif %}信頼区間が広い場合は、差が隠れている可能性があります。"
mix: "{{ g.measures(measures) }}は陽性の割合によって変わります。この割合は、データにより{{ lowest | share }}から{{ highest | share }}までの幅があります。"
unconfirmed: 「判断保留」は、そこで使えるとも使えないとも、データからは言えないことを表します。
size: "{{ g.k(n) }}"
target:
  missed: "{{ g.measure(name) }}{{ value }}：未達"
  unclear: "{{ g.measure(name) }}{{ value }}：判断保留"
column:
  dataset: データ
  saving: 削減額
  standing: 判定
standing:
  own: 比較元
  unfit: 使用不可
  behind: 現行に劣る
  much_worse: 明確に悪化
  unconfirmed: 判断保留
  worse: やや悪化
  holds: 成績を維持
  met: 目標達成
caption:
  threshold:
    same: "{{ g.few_models(models) }}のデータ別の成績です。"
    shared: "閾値{{ value | exact }}での{{ g.few_models(models) }}のデータ別の成績です。"
    each: "{{ g.few_models(models) }}のデータ別の成績です。閾値はモデルごとに固定しています。"
  own: "横棒は95%信頼区間、縦線は{{ t('sites.own') }}での値です。"
  target: 横棒は95%信頼区間、縦線は目標です。
  both: "横棒は95%信頼区間です。縦線は目標、目標がない指標では{{ t('sites.own') }}での値です。"
  more: "判定がこれより悪くない{{ n | amount }}件のデータは省略しています。"
