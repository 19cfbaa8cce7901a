per: "{{ g.n_items(room.volume) }}{{ 'あたり' if e.production else 'のうち' }}{{ g.k(room.limit) }}"
limit: 陽性判定の上限は{{ t('capacity.per', room=room) }}です。同じ数を無作為に選んだ場合、検出は{{ g.some(by_luck) }}です。
cut: "{{ g.name(model.name) }}の陽性判定は{{ g.count(model.capacity.flags) }}で、そこから{{ 'スコア順に' if model.has_scores else '無作為に' }}{{ g.k(model.capacity.limit) }}を選ぶと、検出は{{ g.some(model.capacity.catches_if_cut) }}です。"
within: "{{ g.name(model.name) }}は、この上限内で{{ g.count(model.use.counts.tp) }}を検出します。"
compared: 陽性判定は{{ t('capacity.per', room=room) }}までのため、各モデルをその範囲内で比較しています。
row: "{{ g.name(model.name) }}（{{ g.k(model.capacity.limit) }}に限定）"
in_choice: "{{ g.names(models) }}は、陽性判定の中から上限の数だけをスコア順に（スコアがなければ無作為に）選ぶものとして比べています。"
elsewhere: "{{ g.datasets(sites) }}では、同じ閾値での陽性判定が上限の{{ room.share | percent }}を明らかに超えます。"
