topic: モデルの比較と確からしさ

heading:
  all: "{{ g.measure(area) }}では、{{ g.name(model.name) }}が{{ g.names(beaten) if only_one else 'ほかのすべてのモデル' }}を明確に上回ります"
  some: "{{ g.measure(area) }}では、{{ g.name(model.name) }}が{{ g.names(beaten) if only_one else beaten | length ~ 'モデル' }}を上回りますが、ほかのモデルとの差は偶然の範囲内です"
  none: "{{ g.measure(area) }}では、明確に優位なモデルはありません"
  points: 二値だけを返すモデルとは、陽性判定の数をそろえて比較します
  few: "{{ g.items() }}が少なすぎるため、比較の結果は信頼できません"
intro: テストデータが替われば数値も多少変わるため、小さな差は偶然かもしれません。ここでは同じ{{ g.items() }}を使い、すべての閾値にわたって比較します。差の95%信頼区間が0を含まない場合に限り、差があるとみなします。
in_use: 平均適合率は、運用時に見込まれる陽性の割合{{ e.advice.prevalence | share }}に換算しています。
shared_classes: 比較には、両方のモデルが出力できるクラスだけを使います。
points: 二値だけを返すモデルは曲線の面積では過小評価されるため、面積では優劣を決めません。代わりに、もう一方のモデルの陽性判定を同じ数にそろえ、再現率を比べます。
overruled: ただし目標の達成を優先するため、結論では{{ g.name(e.conclusion.model) }}を選んでいます。

column:
  pair: "{% if first %}{{ g.name(first) }}の{% endif %}{{ g.measure(name) }}"
  lead: 差
  p: p 値
  verdict: 判定
against: 対 {{ g.name(row.second) }}
pair: "{{ g.name(row.first) }} 対 {{ g.name(row.second) }}"
numbered: "{{ first }} 対 {{ second }}"
at_alerts: 陽性判定{{ g.k(n) }}のとき
range: ({{ ends[0] }}～{{ ends[1] }})

verdict:
  ahead: 上回る
  behind: 下回る
  open: 判断保留
  unfair: 対象外
bar: 横棒は95%信頼区間、縦線は0を示します。
footnote: p 値は、実際には同等のモデルの間で、これ以上の差が偶然に生じる確率です。差は丸める前の値から計算しています。
adjusted: p 値は組み合わせの数に応じて補正し、0.05未満を条件としています。そのため、区間がわずかに0を外れるだけでは差があると判定しないことがあります。
