topic: ほかのデータでの成績
all_of: "{{ g.datasets(sites) }}"
any_of: "{{ g.datasets(sites) }}"
own: "{{ g.plain(e.dataset.name) }}"
headline:
  whole: "{{ t('sites.own') }}での結論：{{ decision }}{% for clause in clauses %}。{{ clause }}{% endfor %}"
  unfit: "{{ t('sites.all_of') }}では{% if fall %}{{ fall }}ため、{% endif %}{% if named %}{{ g.few_models(models) }}を{% endif %}使用しないでください"
  behind: "{{ t('sites.all_of') }}では、{{ g.few_models(models) }}は{{ g.name(e.conclusion.baseline) }}に劣ります"
  much_worse: "{{ t('sites.all_of') }}では{% if fall %}{{ fall }}など、{% endif %}{% if named %}{{ g.few_models(models) }}の{% endif %}成績が大きく下がります"
  unconfirmed: "{{ t('sites.all_of') }}で{% if named %}{{ g.few_models(models) }}を{% endif %}使えるかどうかは、まだ確認できません"
  fall: "{{ g.measure(fall.measure) }}が{{ fall.own | estimate }}から{{ now | estimate }}に下がる"
finding:
  subject: "{{ g.plain(site) }}では、{% if e.several %}{{ g.name(model.name) }}の{% endif %}{{ g.measure(name) }}"
  fall: "{{ t('sites.finding.subject', name=fall.measure) }}が{{ fall.own | estimate }}から{{ now | estimate(goal) }}（95%信頼区間{{ t('document.range', ends=now | limits(goal)) }}）に{% if has_goal %}下がり、目標の{{ goal | exact }}に届きません{% else %}下がります{% endif %}。"
  missed: "{{ t('sites.finding.subject') }}が{{ target.judged | estimate(target.goal) }}（95%信頼区間{{ t('document.range', ends=target.judged | limits(target.goal)) }}）で、目標の{{ target.goal | exact }}を満たしません。"
  undefined: "{{ t('sites.finding.subject') }}を計算できず、目標を満たしません。"
  in_part: "{{ t('sites.finding.subject') }}が一部の区分で目標を満たしません。"
  margin: "{{ t('sites.finding.subject') }}と{{ g.name(e.conclusion.baseline) }}との差が{{ g.gap(margin.difference) }}で、許容幅の{{ margin.margin | exact }}を超えて劣ります。"
  beaten: "{{ g.plain(site) }}では、{{ g.few_models(rivals) }}が{{ g.name(model.name) }}よりも明確に優れています。"
  more: "このほかにも、{{ t('sites.all_of') }}で成績の不足があります。"
  too_small: "{{ t('sites.all_of') }}は、十分に評価するにはデータが足りません。"
  open: "{{ t('sites.all_of') }}では、{{ g.measures(open) }}が条件を満たすかどうかを確認できません。"
  unconfirmed: "{{ t('sites.all_of') }}のデータでは、成績を確認できません。"
  met: "{{ t('sites.all_of') }}では明確な低下は見られず、{{ g.all_targets() }}を満たしています。"
  holds: "{{ t('sites.all_of') }}では、明確な低下は見られません。"
  if_moved: "閾値を{{ value | exact }}にすると、{{ g.name(model.name) }}は{{ t('sites.all_of') }}で使えなくなります。"
  own: "以下は{{ t('sites.own') }}での結果です。"
caution: "{{ g.plain(site) }}：{{ caution }}"
heading:
  unfit: "{{ g.name(model.name) }}は、{{ t('sites.all_of') }}では使えません"
  behind: "{{ g.name(model.name) }}は、{{ t('sites.all_of') }}では{{ g.name(e.conclusion.baseline) }}に劣ります"
  worse: "{{ g.name(model.name) }}は、{{ t('sites.all_of') }}では成績が下がります"
  unconfirmed: "{{ g.name(model.name) }}を{{ t('sites.all_of') }}で使えるかどうかは、まだ確認できません"
  holds: "{{ g.name(model.name) }}の成績が明確に下がるデータはありません"
intro:
  whole: "同じモデルを{{ t('sites.all_of') }}でも評価しました。合算すると一部での不調が隠れるため、データごとに示します。"
  frozen: "閾値は{{ t('sites.own') }}と同じ値に固定しています。"
  in_use: どのデータでも、目標は運用時の陽性率{{ e.advice.prevalence | share }}で判定しています。
footnote: "各値の下は95%信頼区間です。太字は、目標に届かない値、または{{ t('sites.own') }}より偶然の範囲を超えて低い値です。信頼区間が広い場合は、低下が隠れている可能性があります。"
size: "{{ g.k(n) }}"
target: "{{ g.measure(name) }}{{ value }}"
column:
  dataset: データ
  standing: 判定
standing:
  own: 基準
  unfit: 使用不可
  behind: 現行に劣る
  worse: 低下
  unconfirmed: 未確認
  holds: 明確な低下なし
  met: 目標達成
caption:
  subject: "{% if is_set %}閾値{{ value | exact }}での{% endif %}{{ g.name(model.name) }}のデータ別の成績です。"
  own: "横棒は95%信頼区間、縦線は{{ t('sites.own') }}での値です。"
  target: 横棒は95%信頼区間、縦線は目標です。
  both: "横棒は95%信頼区間です。縦線は目標、目標がない指標では{{ t('sites.own') }}での値です。"
