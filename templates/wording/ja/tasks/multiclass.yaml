# How a multiclass report words the messages that it shares with other tasks.
appendix:
  tables:
    means: テストデータでの測定値です。括弧内は95%信頼区間です。正解率{{ 'とカッパ係数' if e.shows_kappa }}を除き、いずれもクラスごとの値の平均で、少数のクラスも多数のクラスと同じ重みを持ちます。
calibration:
  example: "{{ g.name(model.name) }}が平均{{ bin.score | percent }}と見積もった{{ g.n_items(bin.rows) }}のうち、正しい予測は{{ '重み付きで' if e.dataset.weight }}{{ bin.observed.value | percent }}でした。"
notes:
  perfect: "{{ g.subject(models) }}クラスを{{ '' if exactly else 'ほぼ' }}完全に区別しています。この結果を採用する前に、テスト用の{{ g.items() }}とそのラベルが学習に使われていないことをご確認ください。"
