topic: 決定曲線
span: "{{ first | share }}～{{ last | share }}"
where: リスク閾値{{ g.joined(parts) }}
heading:
  better: "{{ where }}では、{{ g.name(model.name) }}は全件対応や対応なしより有益です"
  worse: "{{ where }}では、{{ g.name(model.name) }}はモデルを使わない場合より劣ります"
  unclear: このデータでは、{{ g.name(model.name) }}が全件対応や対応なしより有益とは確認できません
also:
  worse: "{{ where }}では、{{ g.name(model.name) }}はモデルを使わない場合より明らかに劣ります。"
  unclear: "{{ where }}では、{{ g.name(model.name) }}がモデルを使わない場合より有益かどうか、このデータでは判断できません。"
intro: <b>リスク閾値</b>は、{{ g.positive() }}である確率がこれ以上なら対応する価値がある、という境目です。<b>純便益</b>は、検出数から、その閾値に応じた重みを付けた誤検知数を引き、{{ g.items() }}の数で割った値です。純便益が全件対応と対応なしの両方を上回る範囲で、モデルを使う価値があります。
example: 閾値{{ point.threshold | share }}は、1件の検出のために{{ flags | amount }}件まで対応してよいことを意味します。このとき{{ g.name(model.name) }}の純便益は{{ point.net_benefit.value | fixed(decimals) }}{% if worth %}で、{{ g.n_items(per) }}あたり{{ g.some(worth) }}を誤検知なしで検出することに相当します{% else %}です{% endif %}。全件対応では{{ point.flagging_everything | fixed(decimals) }}、対応なしでは0です。
in_use: 数値は、運用時に見込まれる陽性の割合{{ e.advice.prevalence | share }}でのものです。
baseline:
  ahead: "{{ where }}では、{{ g.name(name) }}が{{ g.name(baseline) }}を明らかに上回ります。"
  behind: "{{ where }}では、{{ g.name(name) }}が{{ g.name(baseline) }}を明らかに下回ります。"
  unclear: どの閾値でも、{{ g.name(name) }}と{{ g.name(baseline) }}の差はこのデータでは確認できません。
miscalibrated: "{{ g.names(models) }}のスコアは実際の確率と明らかにずれていますが、ここではそのまま確率として扱っています。較正し直すと、純便益が上がる可能性があります。"
unadjusted: スコアは運用時の陽性の割合に合わせて補正していないため、較正し直すと純便益が上がる可能性があります。
labels: "{{ g.names(models) }}は判定だけを出すため、どの閾値でも同じ判定を用いています。"
no_chances: "{{ g.few_models(models) }}のスコアは確率ではないため、曲線はありません。"
not_all: "{{ n }}モデルだけを示しています。"
across: リスク閾値
up: 純便益
everything: 全件対応
nothing: 対応なし
alt: 各モデル、全件対応、対応なしのそれぞれについて、リスク閾値と純便益の関係を示します。
caption: 高いほど良好です。縦の帯は{{ g.name(model.name) }}の95%信頼区間です。縦軸は0の少し下で打ち切っています。
figure: "{{ value | fixed(decimals) }}"
range: ({{ metric.low | fixed(decimals) }}～{{ metric.high | fixed(decimals) }})
footnote: リスク閾値が t のとき、純便益は（検出数 − 誤検知数 × t ÷ (1 − t)）÷ {{ g.items() }}の数です。スコアを出すモデルは、本報告書の他の箇所の閾値にかかわらず、ここでは確率が t 以上のものを陽性と判定します。括弧内は閾値ごとの95%信頼区間です。本文の比較は、表にある閾値だけで行っています。対応のある比較のため、区間が重なっていても差が明らかな場合があります。
