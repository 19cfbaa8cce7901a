topic: ROC 曲線か PR 曲線か
in_use: （運用時）
read_first: こちらを重視

heading:
  rare_positives: "{{ g.positives() }}は{{ g.mix(rare) }}と少ないため、PR 曲線を重視します"
  balanced: どちらのクラスも少数ではないため、ROC 曲線を重視します
  rare_negatives: "{{ g.positives() }}が{{ g.mix(rare) }}を占めるため、ROC 曲線を重視します"
  no_true_negatives: 物体検知では真陰性を数えられないため、PR 曲線で評価します
  chosen: 作成者の判断により、{{ t('charts.short.' ~ e.advice.lead) }} 曲線を重視します
intro: どちらの曲線もすべての閾値での成績を1本の線で表し、再現率（陽性のうち検出できた割合）を軸の一つにとります。違いは誤検知の数え方です。ROC 曲線は陰性全体に対する割合として、PR 曲線は陽性判定全体に対する割合として捉えます。

chosen:
  agrees: 本書の通常の基準でも、同じ曲線が選ばれます。
  differs: 本書の通常の基準では、{{ t('charts.short.' ~ e.advice.rule_lead) }} 曲線が選ばれます。
at_hand: 運用時の{{ g.n_items(e.production.volume) }}で考えます。

why:
  rare_positives: "{{ g.n_positives(positives) }}に対して、{{ g.negatives() }}は{{ g.k(negatives) }}あります。陰性のわずか{{ e.advice.break_even_fpr | percent }}を誤って陽性と判定するだけで、誤検知が陽性の総数と同じ数になります。このため ROC 曲線では良好に見えても陽性判定の多くが誤りという場合があり、それは PR 曲線に表れます。"
  balanced: "{{ g.positives() }}は{{ g.k(positives) }}、{{ g.negatives() }}は{{ g.k(negatives) }}で、どちらのクラスも無視できません。PR 曲線は正しく陰性と判定した分を評価しないため、陰性に対する弱さが隠れることがあります。すべてを陽性と判定しても、適合率は{{ e.advice.prevalence | measure }}になります。"
  rare_negatives: "{{ g.n_positives(positives) }}に対して、{{ g.negatives() }}は{{ g.k(negatives) }}にとどまります。すべてを陽性と判定しても適合率は{{ e.advice.prevalence | measure }}になるため、PR 曲線ではモデルの良し悪しがほとんど見分けられません。重要なのが{{ g.negatives() }}であれば、そちらを陽性として評価し直すことをお勧めします。"
  no_true_negatives: ROC 曲線を描くには、正しく陰性と判定した数が必要です。物体検知でこれに当たるのは、出力されずに済んだ誤った枠のすべてで、その数はモデルの設定しだいで変わります。しかも物体の数よりはるかに多いため、物体検知は極端に不均衡な分類と似た性質を持ちます。PR 曲線は、検出、見逃し、誤検知の数だけで描けます。
example: "{{ g.name(model.name) }}の誤検知は{% if e.production %}、運用時の{{ g.n_items(e.production.volume) }}あたり{% endif %}{{ g.some(c.fp) if e.production else g.k(c.fp) }}です。これは ROC 曲線では陰性全体の{{ fpr | percent }}として、PR 曲線では陽性判定{{ g.some(c.flags) if e.production else g.k(c.flags) }}に含まれる誤りとして表れます。"
caption: 優れたモデルほど、ROC 曲線は左上に、PR 曲線は右上に近づきます。ROC AUC と平均適合率は各曲線の下の面積で、最高は1です。{% if e.reweighted %}PR 曲線は、運用時に見込まれる陽性の割合{{ e.advice.prevalence | share }}に換算しています。{% endif %}
