topic: 運用時の見込み

heading:
  nothing: "{{ 'この閾値では、' if model.has_scores }}{{ g.name(model.name) }}は運用時にほとんど何も検出しない見込みです"
  mostly_right: 運用時、{{ g.name(model.name) }}の{{ g.flags() }}は過半数が正しい見込みです
  mostly_false: 運用時、{{ g.name(model.name) }}の{{ g.flags() }}は過半数が誤検知になる見込みです
  share: 運用時、{{ g.name(model.name) }}の{{ g.flags() }}のうち正しいものは約{{ precision.value | percent }}の見込みです{% if wide %}が、{{ precision.low | percent }}まで下がる可能性もあります{% endif %}

counts:
  binary: "{{ g.n_items(p.volume) }}のうち、{{ g.some(p.positives) }}が{{ g.positive() }}と想定されます。{% if flawless %}{{ g.name(model.name) }}はそのうち{{ g.expected_catches(model) }}を検出し、誤検知は{{ g.expected_alarms(model) }}の見込みです。{% elif c.flags %}{{ g.name(model.name) }}は{{ g.some(c.flags) }}を陽性と判定し、そのうち実際の陽性は{{ g.some(c.tp) }}の見込みです。これとは別に、{{ g.some(c.fn) }}を見逃します。{% else %}{{ g.name(model.name) }}はテストで陽性判定を1件も出しませんでした。{% endif %}"
  detection: テストと同様の{{ g.n_items(p.volume) }}には、{{ g.positives() }}が{{ g.some(p.positives) }}含まれると想定されます。{{ g.name(model.name) }}の検出は{{ g.expected_catches(model) }}、見逃しは{{ g.expected_misses(model) }}、誤検知は{{ g.expected_alarms(model) }}の見込みです。

mix:
  rarer: テストデータの陽性の割合（{{ e.prevalence | share }}）は、運用時（{{ p.prevalence | share }}）より高くなっています。このため、陽性判定のうち正しいものの割合は、テスト時の{{ tested | percent }}から{{ precision.value | percent }}に下がる見込みです。
  commoner: テストデータの陽性の割合（{{ e.prevalence | share }}）は、運用時（{{ p.prevalence | share }}）より低くなっています。このため、陽性判定のうち正しいものの割合は、テスト時の{{ tested | percent }}から{{ precision.value | percent }}に上がる見込みです。
caption: "{{ g.name(model.name) }}で{{ g.n_items(p.volume) }}を処理した場合の見込みです。点1つが{{ g.kp(n) }}を表します。{% if e.negatives %}残りは正しく陰性と判定されます。{% endif %}"
footnote: 適合率は、{{ g.flags() }}のうち正しいものの割合です。括弧内は長期的な平均の95%信頼区間で、実際に{{ g.n_items(p.volume) }}を処理したときの数はこの範囲を外れることがあります。
