in_use: 陽性{{ e.advice.prevalence | share }}の場合
rest: ほかの{{ n }}指標は付録に示します。
own: "{{ g.plain(e.dataset.name) }}での結果"
mix: "{{ g.measures(measures) }}は、{{ '運用時の想定' if e.reweighted else 'このテストデータ' }}と同じく{{ g.positives() }}が{{ e.advice.prevalence | share }}の場合にだけ当てはまります。"
figure: "{{ g.measure(name) }} {{ figure }}"
line: "{{ model.name }}{% if has_mix %}（陽性{{ e.advice.prevalence | share }}）{% endif %}：{{ figures | join('、') }}"
