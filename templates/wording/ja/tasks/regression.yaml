# A regression's own messages, and the shared ones that it words differently.
tolerance: >-
  ±{{ e.focus.tolerance.size | exact(e.focus.metrics.within_tolerance.unit if e.focus.tolerance.is_relative else e.unit) }}
measures:
  within_tolerance:
    name: "{{ '誤差' ~ t('tolerance') if e.focus.tolerance else '許容誤差' }}以内の割合"
    inline: 誤差{{ t('tolerance') }}以内
mistakes:
  check_labels: 実際の値もご確認ください。モデルの誤差に見えても、データの誤りである場合があります。
charts:
  guessing: 常に中央値で予測

summary:
  headline:
    error: "{{ g.name(model.name) }}の予測の誤差は、平均{{ model.metrics.mae | estimate }}です"
    only_on_rmse: "{{ g.name(model.name) }}の予測の誤差は平均{{ model.metrics.mae | estimate }}で、常に中央値で予測する場合より小さいとはいえません"
    exact: このテストデータでは、{{ g.name(model.name) }}の予測に誤差はありません
    little_skill: "{{ g.name(model.name) }}の予測の誤差は平均{{ model.metrics.mae | estimate }}で、常に中央値で予測する場合をわずかに下回るだけです"
    behind_the_median: "{{ g.name(model.name) }}の予測の誤差は平均{{ model.metrics.mae | estimate }}で、常に中央値で予測する場合より大きくなります"
    worse_than_guessing:
      one: "{{ g.name(model.name) }}は、常に中央値で予測する方法に劣ります"
      several: どのモデルも、常に中央値で予測する方法に劣ります
    constant_truth: 実際の値がすべて同じため、結論は出せません
    no_better_than_guessing:
      one: このデータでは、{{ g.name(model.name) }}が常に中央値で予測する方法より優れているとはいえません
      several: このデータでは、{{ g.subject(e.models) }}常に中央値で予測する方法より優れているとはいえません
    none_usable: 使えるモデルはありません
    recommended:
      others_unusable: 使えるモデルは{{ g.name(model.name) }}だけです
      others_no_better_than_guessing: 常に中央値で予測する方法より優れているといえるのは、{{ g.name(model.name) }}だけです
    split: "{{ g.few_models(e.conclusion.contenders) }}の優劣は、大きな誤差をどれだけ重く見るかで決まります"
    but_weak: "{{ decision }}が、{{ g.places([place], more) }}では誤差が大幅に増えます"
    but_worse: "{{ decision }}。{% if named %}{{ g.name(named) }}は、{% endif %}{{ g.places([place], more) }}では誤差が大幅に増えます"
  tested:
    values: テストデータは{{ g.n_items(e.dataset.rows) if e.names.many or e.names.item else g.k(e.dataset.rows) }}です。
  grounds:
    error: "{{ g.name(model.name) }}の誤差は平均{{ model.metrics.mae | estimate }}です（{{ g.name(rival.name) }}は{{ rival.metrics.mae | estimate }}）。{% if model.metrics.mae.value %}{{ t('summary.outcome.half') }}{% endif %}"
    clear: モデル間の差は偶然では説明できず、少なくとも{{ gaps.mae.size | limit('low') }}と見込まれます。
    could_be_chance: モデル間の差は偶然の範囲内で、あっても{{ gaps.mae.size | limit('high') }}程度までと見込まれます。
    too_little: 以下の数値は、今回の{{ g.items() }}に限った結果です。結論を出すには、互いに独立なものが10{{ g.unit() }}以上必要です。
    identical: 今回の{{ g.items() }}では、{{ g.names(models) }}の誤差は同じです。
    equivalent: "{{ g.names(models) }}の差は、あっても誤差の2%未満です。本書では、これを実質的な差とはみなしません。"
    split: ただし、大きな誤差を重く見る RMSE では明確に異なる結果となり、{{ g.name(models[0]) }}は{{ e.named[models[0]].metrics.rmse | estimate }}、{{ g.name(models[1]) }}は{{ e.named[models[1]].metrics.rmse | estimate }}です。
    out:
      no_better_than_guessing: "{{ g.few_models(models) }}は、常に中央値で予測する方法より優れているとはいえません。"
  outcome:
    exact: "{{ g.name(model.name) }}の予測は、すべて実際の値と一致しています。"
    error: "{{ g.name(model.name) }}の誤差は平均{{ model.metrics.mae | estimate }}です。"
    overall: 全体では、{{ t('summary.outcome.error') }}
    half: "{% if model.metrics.median_error.value %}予測の半数は、誤差{{ model.metrics.median_error | estimate }}以内に収まります。{% else %}予測の半数以上は、実際の値と一致します。{% endif %}"
    nine_in_ten: "{% if e.several %}{{ g.name(model.name) }}の{% endif %}予測の9割は、{{ '誤差' ~ limit | estimate ~ '以内に収まります' if limit.value else '実際の値と一致します' }}。"
    guessing: 常に中央値（{{ median }}）で予測した場合、誤差は平均{{ mae | estimate }}になります。
  tile:
    range: >-
      {% if range %}95%信頼区間 <span class="unbroken">{{ range }}</span>{% endif %}
  exceptions:
    measure: "{{ place }}では、{{ g.name(model.name) }}の{{ g.measure(found.measure) }}は{{ found.judged | estimate(found.goal) }}（{{ t('document.range', ends=found.judged | limits(found.goal)) }}）です（{% if has_goal %}目標は{{ found.goal | exact(found.judged.unit) }}{% else %}全体では{{ model.metrics[found.measure] | estimate }}{% endif %}）。{{ '' if found.is_clear else 'ただし、区分が多いと偶然に目標を外れることもあります。' }}"
labels:
  key:
    ranges: RMSE は大きな誤差を重く見た指標です。バイアスは予測値から実際の値を引いた差の平均で、正なら予測は高めです。括弧内は95%信頼区間です。{{ '区間の全体が目標を満たす場合に「達成」とします。' if e.focus.targets }}
  line: "{{ model.name }}の{{ g.measure(name) }}：{{ metric | estimate }}{% if metric.ends %}（{{ t('document.range', ends=metric | limits) }}）{% endif %}"

notes:
  constant_truth: 実際の値はすべて{{ value | exact(e.unit) }}です。モデルが値の大小を見分けられるかどうかは分からず、決定係数も定義できません。
  constant_estimates: "{{ g.subject(models) }}、すべての{{ g.items() }}に同じ予測値を返しています。"
  perfect: "{{ g.subject(models) }}、誤差がほとんどありません。この結果を採用する前に、実際の値が入力に含まれていないこと、テスト用の{{ g.items() }}が学習に使われていないことをご確認ください。"
  often_exact: "{{ g.name(model) }}の予測は{{ g.items() }}の{{ share | percent }}で実際の値と完全に一致しますが、残りでは誤差が平均{{ without | measure(unit=e.unit) }}です。一致した{{ g.items() }}が学習に使われていないことをご確認ください。"
  placeholder: "{{ g.k(count) }}の{{ g.items() }}では、{{ '実際の値' if is_truth else '予測値' }}がちょうど{{ value | exact(e.unit) }}です。そこでの{{ g.name(model) }}の誤差は平均{{ there | measure(unit=e.unit) }}で、それ以外では{{ without | measure(unit=e.unit) }}です。この値が欠損や上限・下限を表していないかご確認ください。"
  outliers: "{{ g.name(model) }}の誤差の合計の{{ share | percent }}は、わずか{{ g.k(count) }}の{{ g.items() }}によるものです。これを除くと、誤差は平均{{ without | measure(unit=e.unit) }}になります。その実際の値と予測値をご確認ください。どちらにも入力の誤りがなければ、このような誤差の頻度は今回のテストデータでは測れません。"
  heavy_tails: "{{ g.name(model) }}では、誤差の大きい上位{{ worst | percent }}の予測が、二乗誤差の{{ share | percent }}を占めます。RMSE と決定係数は、信頼区間が示す以上に不確かです。"
  only_on_rmse: "{{ g.name(model) }}が一定の値による予測より明確に優れているのは RMSE だけで、平均絶対誤差ではそうといえません。合計や順位付けには役立つ可能性がありますが、個々の予測がより近いとは確認できません。"
  closer_rival: "{{ g.name(rival) }}は候補から外しましたが、誤差は平均{{ e.named[rival].metrics.mae | estimate }}で、{{ g.name(model) }}の{{ e.named[model].metrics.mae | estimate }}より明確に小さくなっています。"
  rmse_differs: 大きな誤差を重視する場合は、{{ g.name(lower) }}のほうが優れて{{ 'います' if clear else 'いる可能性があります' }}。RMSE は{{ e.named[lower].metrics.rmse | estimate }}（{{ g.name(higher) }}は{{ e.named[higher].metrics.rmse | estimate }}）です{{ '' if clear else 'が、この差は偶然の範囲内です' }}。
  biased: "{{ g.name(model) }}の予測は、平均して{{ e.named[model].metrics.bias.size | estimate }}{{ '高め' if is_high else '低め' }}です。この偏りは、合計しても打ち消されません。"
  biased_slice: "{{ place }}では、{{ g.name(model) }}の予測は平均して{{ e.named[model].slices[column][slice].metrics.bias.size | estimate }}{{ '高め' if is_high else '低め' }}です。この偏りは、全体のバイアスからは分かりません。{% if others %}ほかの{{ others | amount }}区分にも偏りがあります。{% endif %}"
  smaller_values: "{{ place }}では、実際の値が平均{{ mean | measure(unit=e.unit) }}と小さいのに対し、{{ g.name(model) }}の誤差は平均{{ e.named[model].slices[column][slice].metrics.mae | estimate }}に上ります。"
  larger_values: "{{ place }}では、実際の値も平均{{ mean | measure(unit=e.unit) }}と大きくなっています（全体では{{ overall | measure(unit=e.unit) }}）。値に対する割合で見ると、{{ g.name(model) }}の誤差は全体と同程度か、それ以下です。"
  little_skill: "{{ g.name(model) }}の誤差は、常に中央値で予測する場合より{{ cut | percent }}小さいだけです。偶然では説明できない差ですが、実用には足りない可能性があります。"
  easy_targets: 常に中央値で予測しても{{ g.all_targets() }}は満たせるため、目標の達成だけではモデルの良さは分かりません。
  no_skill_there: "{{ g.subject(models) }}、常に中央値で予測する方法（誤差は平均{{ guessing | measure(unit=e.unit) }}）より優れているとはいえません。"
  negative_estimates: 実際の値に負のものはありませんが、{{ g.name(model) }}の予測の{{ share | percent }}は負の値です。
  few_items: "{% if is_uneven %}{{ 'グループの大きさ' if e.dataset.groups else '重み' }}の偏りが大きく、テストデータは独立な約{{ g.k(worth) }}分にしか相当しない{% else %}テストデータが{{ count | amount ~ 'グループ' if e.dataset.groups else g.k(count) }}にとどまる{% endif %}ため、別のデータでは数値が大きく変わる可能性があり、信頼区間も狭すぎるおそれがあります。"
  mape_undefined: 実際の値が0の{{ g.items() }}が{{ g.k(count) }}あるため、MAPE は定義できません。
  mape_near_zero: "{{ g.name(model) }}の MAPE は、0に近い実際の値に左右されています。そこでは小さな誤差も極端に大きな割合になるため、ほかの{{ g.items() }}の成績はほとんど表しません。"
  weighted: 数値は、列{{ g.quoted(column) }}の抽出の重みを使って計算しています。
  many_unscored: 実際の値のある範囲では、{{ g.items() }}の{{ share | percent }}を予測値がないため除外しました。モデルが難しい例で失敗している場合、すべての数値が実際より良く出ています。
  repeated_rows: "{{ g.items() }}の{{ share | percent }}は、実際の値も予測値もほかと同じで、重複とみられます。信頼区間では、重複を1件として扱っています。まとまりを示す列があれば、グループとして指定してください。"
suspect:
  sign:
    logarithms: 予測値は対数のようです。元に戻すと、実際の値にはるかに近くなります。
    truth_in_logarithms: 実際の値は対数のようですが、予測値はそうなっていません。
    other_units: 予測値は実際の値に合わせて増減していますが、単位が違うかのように尺度がずれています。

choice:
  intro: テストデータが替われば数値も多少変わるため、小さな差は偶然かもしれません。ここでは同じ{{ g.items() }}で比較し、差の95%信頼区間が0を含まない場合に限り、差があるとみなします。RMSE が明確に異なる結果を示さない限り、平均絶対誤差で判断します。差が負であれば、誤差がより小さいことを表します。
  column:
    lead: 差
  footnote: p 値は、実際には同等のモデルの間で、これ以上の差が偶然に生じる確率です。差は丸める前の値から計算しています。
change:
  in_proportion: 実際の値に対する割合で見ると、{% if e.several %}{{ g.name(move.model) }}の{% endif %}誤差は前回が{{ move.earlier | estimate }}、今回が{{ move.latest | estimate }}です。実際の値の水準が変わったことが原因かもしれません。
  reason:
    unit: 実際の値の単位が変わりました。
  slide: "{{ g.name(name) }}の{{ g.measure(trend.metric) }}{{ last | estimate }}は、図の最初の期間（{{ g.period(trend.periods[0]) }}）の{{ first | estimate }}を上回っており、この差は偶然では説明できません。"
slices:
  heading:
    one: "{{ place }}では、{{ g.name(model.name) }}{% if found.goal %}は{{ g.measure(found.measure) }}の目標に届きません{% else %}の誤差が大きくなります{% endif %}"
    none: "{{ '評価できる大きさの区分の中に、' if some_small }}{{ g.name(model.name) }}の誤差が際立って大きい区分はありません"
  none: 平均絶対誤差が全体を上回る区分があっても、その差はわずかであるか、実際の値の大きさに見合うか、偶然の範囲内です。ただし、信頼区間が広い区分には弱点が隠れている可能性があります。
  worse: 誤差大
  larger: 実際の値が大きい区分では、誤差も大きくなるのが普通です。
sites:
  finding:
    unconfirmed: "{{ t('sites.all_of') }}のデータでは、成績を確認できません。"
    others_hold: "{{ t('sites.all_of') }}では、{{ g.few_models(models) }}{% if e.focus.targets %}が{{ g.all_targets() }}を満たします{% else %}の誤差に大きな増加は見られません{% endif %}。"
  headline:
    much_worse: "{{ t('sites.all_of') }}では、{% if named %}{{ g.few_models(models) }}の{% endif %}誤差が大幅に増えます{% if fall %}（{{ fall }}）{% endif %}"

estimates:
  topic: 予測値と実際の値
  title: "{% if e.several %}{{ g.name(model.name) }}の{% endif %}予測値と実際の値"
  heading:
    closer: "{{ g.name(model.name) }}の誤差は、常に中央値で予測する場合より{{ cut | percent }}小さくなります"
    exact: "{{ g.name(model.name) }}の予測は、すべて点線上に並びます"
    plain: "{{ g.name(model.name) }}の誤差は、常に中央値で予測する場合より小さいとはいえません"
  about: 予測が完全に正しければ、すべての{{ g.items() }}が点線上に並びます。点線より上は予測が高すぎ、下は低すぎることを表します。
  reading: マス目はその範囲に入る{{ g.items() }}を表し、色が濃いほど多く含まれます。
  outside: "{{ g.items() }}の{{ '最大' if up_to }}{{ share | percent }}は図の範囲外にありますが、数値にはすべて含めています。"
  across: 実際の値{% if e.unit.name %}（{{ e.unit.name }}）{% endif %}
  up: 予測値{% if e.unit.name %}（{{ e.unit.name }}）{% endif %}
  alt: "{{ model.name }}の予測値と実際の値の図です。誤差は平均{{ model.metrics.mae | estimate }}です。"

errors:
  topic: 誤差の分布
  heading:
    none: "{{ g.name(model.name) }}の予測に誤差はありません"
    nine_in_ten: "{{ g.name(model.name) }}の予測の9割は、{{ '誤差' ~ limit | estimate ~ '以内に収まります' if limit.value else '実際の値と一致します' }}"
    half: "{{ g.name(model.name) }}の予測の半数は、{{ '誤差' ~ limit | estimate ~ '以内に収まります' if limit.value else '実際の値と一致します' }}"
  intro: 誤差は、予測値から実際の値を引いた差です。平均だけでは、誤差がどこまで大きくなるかは分かりません。
  bias:
    high: "{{ g.name(model.name) }}の予測は、平均して{{ size | estimate }}高めです。"
    low: "{{ g.name(model.name) }}の予測は、平均して{{ size | estimate }}低めです。"
    neither: "{{ g.name(model.name) }}の予測に、高め・低めの明確な偏りは見られません。"
  within: "{{ g.name(model.name) }}の予測の{{ share | estimate }}は、実際の値の{{ t('tolerance') }}以内に収まります。"
  caption: 棒は、その大きさの誤差が出た{{ g.items() }}の割合です。両端の棒には、それより大きな誤差も含めています。
  across: 誤差{% if e.unit.name %}（{{ e.unit.name }}）{% endif %}
  up: 割合
  too_low: 予測が低い
  too_high: 予測が高い
  alt: "{{ model.name }}の誤差の分布です。バイアスは{{ model.metrics.bias | estimate }}です。"
  column: "{{ share | percent }}が収まる誤差"
  footnote: 表の誤差は、向きを問わない大きさです。括弧内は95%信頼区間です。

sizes:
  topic: 値の大きさと誤差
  heading:
    uneven: "{{ g.name(model.name) }}の誤差は、実際の値が{{ where }}のときに最も大きくなります"
    even: "{{ g.name(model.name) }}の誤差が、実際の値の大きさで大幅に変わるとはいえません"
  intro: ここでは{{ g.items() }}を、実際の値の大きさで{{ n | amount }}区分に分けています。
  uneven: 平均の誤差は、実際の値が{{ where_least }}では{{ least | estimate }}、{{ where_most }}では{{ most | estimate }}です。
  band: &bands
    up_to: "{{ high }}以下"
    between: "{{ low }}～{{ high }}"
    from: "{{ low }}以上"
    exactly: "{{ low }}"
  row: *bands
  column: 実際の値
  bars: 横棒は95%信頼区間、縦線はバイアス0を示します。
  footnote: 値が極端になる要因の一部は予測できないため、適切なモデルでも、実際の値が小さい区分では高め、大きい区分では低めになります。この傾向だけを理由に予測値を補正する必要はありません。

guide:
  size:
    topic: 平均絶対誤差と RMSE
    heading: モデルの優劣は、大きな誤差の重さによって変わります
    text: 2つのモデルで、同じ5つの値を予測します。一方は毎回20ずれます。もう一方は4回正解し、1回だけ80ずれます。
    truth: 実際の値
    steady: 安定型のモデル
    erratic: むらのあるモデル
    moral: 平均絶対誤差（MAE）は誤差をそのままの大きさで数えるため、むらのあるモデルが有利になります。RMSE は誤差を二乗してから平均するため、安定型のモデルが有利になります。誤差が2倍で損失も2倍になるなら MAE を、それよりはるかに大きくなるなら RMSE をご覧ください。バイアスでは高めと低めの誤差が打ち消し合います。合計を見積もるときに重要ですが、バイアスが小さくても誤差が小さいとは限りません。
  r2:
    topic: 決定係数（R²）
    heading: 決定係数は、テストデータの性質に大きく左右されます
    text: 決定係数は、二乗誤差を実際の値のばらつきと比べた指標です。安定型のモデルの決定係数は{{ usual | measure }}です。誤差がまったく同じでも、実際の値が280～320の範囲にあれば{{ close | measure }}になります。決定係数が高くても誤差が十分に小さいとは限らず、別のテストデータの決定係数と比べることもできません。
  mape:
    topic: MAPE
    heading: 誤差の割合は、小さな値が1つあるだけで跳ね上がります
    text: MAPE は、それぞれの誤差を実際の値で割って平均します。安定型のモデルの MAPE は{{ usual | percent }}です。最初の値が100ではなく2であれば、同じ誤差でも{{ small | percent }}になり、0であれば定義できません。また、0と予測しても誤差は100%にとどまる一方、高めの誤差には上限がないため、低めに予測するモデルが有利になります。

appendix:
  inputs:
    rows:
      values: "{{ t('appendix.inputs.evaluated') }}実際の値の中央値は{{ median }}、平均は{{ mean }}です。"
    kind:
      values: "{% if file %}ファイル{{ g.quoted(x.file) }}の{% endif %}列{{ g.quoted(x.column) }}に保存された予測値です。{% if file %}識別子でテストデータと対応付けました。{% endif %}"
  methods:
    of_values:
      ranges: <b>誤差の信頼区間：</b>いずれも95%信頼区間で、テストデータの抽出による偶然のばらつきだけを表します。平均には、Student の区間と、歪んだ分布向けの Hall の区間の両方を含む区間を用います。RMSE は平均二乗誤差の区間の平方根、決定係数は <span class="unbroken">1 − R²</span> の対数から求めます。中央値などの分位点には Woodruff の区間、割合には Wilson の区間を用います。テストデータに現れなかったまれな大きい誤差は区間に反映できず、その影響は RMSE と決定係数で特に大きくなります。
      sampling: <b>誤差の標本の設計：</b>{{ t('appendix.methods.design') }}
      guessing: <b>一定の値による予測との比較：</b>モデルには、平均絶対誤差で「常に中央値」を、または RMSE で「常に平均値」を明確に上回ることを求めます。どちらの値もテストデータから求めており、一定の値による予測としては最良のため、比較はモデルに厳しめです。
      conclusion: <b>誤差に基づく結論：</b>目標に届かないモデルと、一定の値による予測を上回るといえないモデルは除外します。残りは2つずつ、同じデータの絶対誤差で両側検定し、Holm 法で補正します。推奨するのは、ほかのすべてを明確に上回り、RMSE でも明確に劣らないモデルです。誤差の2%以内の差は、本書の取り決めとして差とみなしません。独立なデータが10件未満の場合は推奨しません。
      change: <b>誤差の前回との比較：</b>2つの期間を独立な標本とみなします。警告は、平均絶対誤差と目標の指標にわたる Holm 法の補正を経て出します。実際の値が大きくなった場合にも、誤差は増えます。
      slices: <b>区分ごとの誤差：</b>各区分の平均絶対誤差を全体と比べ、すべての区分にわたって Holm 法で補正します。1.5倍以上の場合に「大幅に増える」としています。それ未満の超過は、1割に満たない場合や、実際の値の大きさに見合う場合には取り上げません。
      sites: <b>ほかのデータでの誤差：</b>データごとに評価し、基準のデータとは独立な標本として比べて、Holm 法で補正します。目標に届かない場合と、誤差が大幅に増えて一定の値による予測を上回らなくなる場合は、使用不可とします。誤差の増加だけであれば、実際の値が大きいことによる可能性があります。
      scope: <b>前提：</b>実際の値は正しいものとしています。結果が実運用に当てはまるのは、テストデータが運用時のデータと似ており、モデルの作成に使われていない場合に限られます。
