headline: ラベルが未確定のため、結果はまだありません
age: "{{ m.days | exact }}日"
why: "{{ g.n_items(count) }}が保留中です。ラベルの確定には{{ t('pending.age') }}かかりますが、ラベルの基準日（{{ m.as_of | date }}）の時点で、その日数を経たものはありません。"
meaning: モデルの評価は行っていないため、本書は過去の結果を裏づけるものでも、否定するものでもありません。
next: "{{ m.next | date }}以降にラベルを出力し直すと、最初の結果が得られます。"
only: このページの結果は{{ g.name(e.name) }}だけのものです。
line: "<b>{{ g.name(e.name) }}の結果はまだありません。</b>{{ g.n_items(e.dataset.pending) }}は{{ m.as_of | date }}の時点で{{ t('pending.age') }}を経ておらず、ラベルが未確定です。"
counted: 日が浅くラベルが未確定の{{ g.k(d.pending) }}は保留としました。
