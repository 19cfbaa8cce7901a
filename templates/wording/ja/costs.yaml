amount: "{{ value | money(currency, unit) }}"
about: 約{{ amount }}
at_least: 少なくとも{{ amount }}
period:
  hour: 1時間あたり
  shift: 1シフトあたり
  day: 1日あたり
  week: 1週間あたり
  month: 1か月あたり
  quarter: 四半期あたり
  year: 1年あたり
  volume: "{{ g.n_items(e.production.volume) }}あたり"
  tested: テストデータ全体で
inline:
  nothing: 何もしない場合
  everything: 全件を陽性とする場合
row:
  nothing: 何もしない
  everything: 全件を陽性とする
# The model's threshold, in a headline.
at: "{% if moved %}閾値を{{ model.threshold.printed | exact }}から{{ at | exact }}に変更{% else %}閾値{{ at | exact }}{% endif %}"
set: "{{ g.name(model.name) }}{% if model.has_scores %}（{{ t('costs.at') }}）{% endif %}"

headline:
  switch: "{{ period }}{{ saving }}を削減できるため、{{ g.name(baseline) }}から{{ t('costs.set') }}への切り替えを推奨します"
  use: "{{ rival }}より{{ period }}{{ saving }}を削減できるため、{{ t('costs.set') }}の使用を推奨します"
  switch_to_one_of: "{{ g.name(baseline) }}からの切り替えを推奨します。{{ g.name(model.name) }}なら{{ period }}{{ saving }}を削減でき、{{ g.few_models(others) }}も同程度の可能性があります"
  one_of: "{{ t('costs.set') }}は{{ rival }}より{{ period }}{{ saving }}を削減でき、{{ g.few_models(others) }}も同程度の可能性があります"
  and_saves: "{{ decision }}。{{ g.name(model.name) }}は{{ rival }}より{{ period }}{{ saving }}を削減できます"
  though_dearer: "{{ decision }}。ただし、費用は{{ rival }}より{{ period }}{{ saving }}増えます"
  keep: "{{ g.name(model.name) }}に切り替えると費用が{{ period }}{{ saving }}増えるため、{{ g.name(baseline) }}の継続を推奨します"
  keep_for_now: "{{ g.name(model.name) }}は{{ period }}{{ saving }}を削減できるものの条件を満たさないため、当面は{{ g.name(baseline) }}の継続を推奨します"
  forgone: "{{ decision }}。費用だけで見れば、{{ g.name(model.name) }}は{{ rival }}より{{ period }}{{ saving }}を削減できます"
  keep_and_move: "{{ g.name(baseline) }}を継続し、閾値を{{ at | exact }}に変えると、{{ period }}{{ saving }}を削減できます"
  keep_unless_moved: 現在の設定の{{ g.name(model.name) }}への切り替えは推奨しません。閾値を{{ at | exact }}にすれば、{{ period }}{{ saving }}を削減できます
  try: "{{ g.name(model.name) }}は{{ g.at_threshold(model) }}は採算が合うとはいえません。閾値を{{ at | exact }}にすれば、{{ period }}{{ saving }}を削減できます"
  where_it_saves: "{{ decision }}。その閾値なら、{{ period }}{{ saving }}を削減できます"
  unless: "{{ g.name(model.name) }}は{{ rival }}より{{ period }}{{ saving }}を削減できますが、{{ way }}より有利かどうかは判断できません"
  beats_all: "{{ way }}の費用は{{ 'どのモデル' if e.several else g.name(model.name) }}よりも少なく、{{ rival }}より{{ period }}{{ saving }}を削減できます"
  unbeaten: "{{ way }}でも{{ rival }}より{{ period }}{{ saving }}を削減でき、{{ 'どのモデルも' if e.several else g.name(model.name) ~ 'が' }}それを上回るとはいえません"

finding:
  saves: "{{ subject }}の削減額は、{{ rival }}と比べて{{ period }}{{ low }}～{{ high }}です（95%信頼区間）。"
  at_least: "{{ subject }}の削減額は、{{ rival }}と比べて{{ period }}少なくとも{{ low }}です（95%信頼区間の下限）。推定値は{{ estimate }}ですが、少数の高額な事例があるため不確かです。"
  costs_more: "{{ subject }}の費用は、{{ rival }}より{{ period }}{{ low }}～{{ high }}多くなります（95%信頼区間）。"
  unclear: "{{ subject }}の費用は、{{ rival }}と比べて{{ period }}{{ low }}の増加から{{ high }}の削減までの可能性があります（95%信頼区間）。"
  here: "{{ g.name(model.name) }}"
  there: 閾値を{{ at | exact }}にした{{ g.name(model.name) }}
  without_a_model: モデルを使わずに{{ way }}でも、{{ saving }}を削減できます{{ '' if allowed else 'が、指定の条件を満たしません' }}。
  flattered: 閾値の選択に使っていない{{ g.items() }}で測ると、削減額は約{{ amount }}です。
  overtaken: 費用だけで見れば、{{ g.name(name) }}の削減額のほうが大きくなります。
  baseline_moved: "{{ g.name(model.name) }}のまま閾値を{{ at | exact }}に変えた場合は、{{ saving }}を削減できます。"
  baseline_tuned: "{{ g.name(model.name) }}も費用が最小になる閾値{{ model.threshold.printed | exact }}で評価しており、現在の運用とは異なる場合があります。"
  robust: いずれかの単価や陽性の割合が想定の半分または2倍でも、費用を削減できます。
  fragile: ただし、{{ cases | join('、または') }}には、{{ 'この閾値のままでは' if has_scores }}採算が合うとはいえなくなります。
  needless: "{{ cases | join('、または') }}には、{{ rival }}よりは安いものの、{{ 'この閾値のままでは' if has_scores }}モデルを使わないほうがさらに安い可能性があります。"
  would_save: "{{ cases | join('、または') }}には、採算が合います。"

assumed:
  prices: 単価は、{{ prices | join('、') }}と想定しています。検出できれば、見逃しの損失は全額防げるものとしています。
  miss: 見逃し1件につき{{ price }}
  flag: 陽性判定1件につき{{ price }}
  false_alarm: 誤検知1件につき{{ 'さらに' if on_top }}{{ price }}
  column: "{{ g.quoted(column) }}の{% if times %}{{ times | exact }}倍{% else %}額{% endif %}{% if mean %}（1件あたり平均{{ mean }}）{% endif %}"
  as_tested: 金額は、{{ period if per }}{{ g.n_items(e.production.volume) }}、陽性の割合はテストデータと同じ{{ e.prevalence | share }}とした値です。
  given: 金額は、{{ period if per }}{{ g.n_items(e.production.volume) }}、陽性の割合を{{ e.production.prevalence | share }}（テストデータでは{{ e.prevalence | share }}）とした値です。

topic: 費用
heading: "{{ period }}の費用は、{{ g.name(model.name) }}が{{ g.at_threshold(model) }}約{{ total }}、{{ rival }}が約{{ theirs }}です"
footnote: 削減額は{{ rival }}との差です。金額は、合計が合うように丸めています。括弧内は、単価が正しいとした場合の長期的な平均の95%信頼区間です。個々の期間の実績は、その前後でばらつきます。
column:
  of: "{{ period }}の費用"
  miss: 見逃し
  flag: 陽性判定
  false_alarm: 誤検知
  total: 合計
  saving: 削減額
  saving_of: "{{ g.name(model.name) }}の削減額"
  saving_per: "{{ period }}の削減額"

chart:
  title: 閾値ごとの費用
  alt: "{{ model.name }}の閾値ごとの費用"
  up: "{{ period }}の費用"
  is_cheapest: このテストデータでは、閾値{{ best | exact }}で費用が最小になります。
  cheapest: このテストデータでは、{{ g.name(model.name) }}の費用は閾値{{ best | exact }}で最小になります。
  near_cheapest: 閾値{{ model.threshold.printed | exact }}より費用が少ないと確認できる閾値は、ほかにありません。
  reading: 曲線は閾値ごとの{{ g.name(model.name) }}の費用で、印は設定した閾値です。低いほど良好です。
  baseline: 色付きの水平線は{{ g.name(name) }}です。
  off:
    nothing: 何もしない場合の費用は、大きすぎるため図の範囲外です。
    everything: 全件を陽性とする場合の費用は、大きすぎるため図の範囲外です。
  logarithmic: 横軸は対数目盛です。

if:
  heading: 想定が外れた場合
  intro: 閾値は変えずに、想定を1つずつ変えた結果です。判定は費用だけによるもので、{% if model.has_scores %}閾値{{ at | exact }}の{% endif %}{{ g.name(model.name) }}を{{ rival }}と比べています。{{ '右端の列は、その場合に費用が最小になる閾値です。' if last }}
  column: 条件
  as_given: 想定どおりの場合
  row: "{{ case }}"
  miss: 見逃しの損失が{{ '半分' if half else '2倍' }}の場合
  flag: 陽性判定の費用が{{ '半分' if half else '2倍' }}の場合
  false_alarm: 誤検知の損失が{{ '半分' if half else '2倍' }}の場合
  prevalence: 陽性の割合が{{ '半分' if half else '2倍' }}の場合
  verdict: 判定
  no_model: モデルなしに勝るかは不明
  cheapest: 最適な閾値
outcome:
  saves: 削減できる
  unclear: 判断できない
  costs_more: 費用が増える
  not_cheaper: 削減できるが
  overtaken: "{{ g.name(name) }}が上回る"

sliders:
  heading: 単価と閾値を動かすと、削減額の変化を確かめられます
  intro: 単価のスライダーは、想定した単価に掛ける倍率です。曲線は{{ g.name(model.name) }}の費用で、点線は{{ rival }}の費用です。
  miss: 見逃しの損失
  flag: 陽性判定の費用
  false_alarm: 誤検知の損失
  cost: "{{ of }}"
  cheapest: 選べる中で最適な閾値
  footnote: 数値は推定値で、信頼区間は示していません。このテストデータで選んだ閾値は、運用時には成績がやや下がります。
