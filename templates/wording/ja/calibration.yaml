heading:
  consistent: スコアと実際の確率に、明確なずれはありません
  off: "{{ g.names(models) if models | length <= 2 else models | length ~ 'モデル' }}のスコアは、そのまま確率とはみなせません"

intro:
  binary: スコアが0.3前後の{{ g.items() }}のうち約30%が実際に陽性であれば、スコアは確率として信頼できます。これはスコアをリスクの大きさとして示す場合に重要です。曲線には影響しません。
  multiclass: スコアが0.8前後の予測のうち約80%が正しければ、スコアは確率として信頼できます。これはスコアを確率として示す場合に重要です。正解率には影響しません。
example: "{{ g.name(model.name) }}が平均{{ bin.score | percent }}と見積もった{{ g.n_items(bin.rows) }}のうち、{{ '実際の陽性' if e.task == 'binary' else '正しい予測' }}は{{ bin.observed.value | percent }}でした。"
other_mix: これはテストデータの陽性の割合での結果であり、運用時には変わります。
alt: スコアの範囲ごとの、予測確率と実際の割合の対比です。
caption: 各点はスコアの範囲ごとの値で、縦線は95%信頼区間です。点線上にあれば、予測確率と実際の割合が一致しています。範囲の数が多いため、偶然に点線を外れるものもあります。
