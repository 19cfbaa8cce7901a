title: 付録

tables:
  heading: 評価指標の一覧
  tested: テストデータでの測定値です。括弧内は95%信頼区間です。
  means: テストデータでの測定値です。括弧内は95%信頼区間です。いずれもクラスごとの値の平均で、少数のクラスも多数のクラスと同じ重みを持ちます。
  pairs: すべてのモデルの組み合わせ
  classes: すべてのクラス
  cross_fitted:
    heading: 交差適合による推定値
    text: テストデータを分割し、閾値の選択に使っていない部分で判定した結果です。本書の信頼区間は、これらの値も含むように求めています。
    column: 交差適合の{{ g.measure(name) }}
    cost: 交差適合の損失

inputs:
  heading: データとモデル
  dataset: テストデータ {{ g.name(d.name) }}
  synthetic: 合成データです。
  rows:
    binary: "{{ t('appendix.inputs.evaluated') }}内訳は{{ g.n_positives(d.positive_rows) }}、{{ g.n_negatives(d.negative_rows) }}{% if weightless %}、重みが0のもの{{ g.k(weightless) }}{% endif %}です。"
    multiclass: "{{ t('appendix.inputs.evaluated') }}クラスの数は{{ d.classes | length | amount }}です。"
    detection: "{{ t('appendix.inputs.evaluated') }}検出の対象は{{ g.n_positives(e.positives) }}です。{% if d.split %}使用したデータ分割は{{ g.quoted(d.split) }}です。{% endif %}"
  evaluated: "{{ g.n_items(d.read) }}{{ 'のすべて' if all_used else 'のうち' ~ g.k(d.rows) }}を評価しました。"
  dates: データの日付は{{ d.dates[0] | date }}{% if not one_day %}から{{ d.dates[1] | date }}まで{% endif %}です。
  unsampled: 試行のため{{ g.k(d.unsampled) }}を除きました。
  selected: "{{ g.k(d.filtered) }}には対象のクラスの物体がありませんでした。"
  set_aside: このほか、「{{ '判別困難' if e.difficult else '群集' }}」のラベルが付いた物体{{ d.set_aside | amount }}件は対象外としました。
  filtered: "{% for column, values in d.where.items() %}{{ g.quoted(column) }}が{{ g.any_of(values) }}{{ 'で、かつ' if not loop.last }}{% endfor %}のものに絞り、{{ g.k(d.filtered) }}を除きました。"
  left_out: 別のラベル（{{ g.quotes(d.left_out | list) }}）の{{ g.k(count) }}は除きました。
  dropped: 欠損値のある{{ g.k(d.dropped) }}は除きました。
  positives: ラベルが{{ g.quoted(d.positive) }}のものを陽性としました。
  negatives: ラベルが{{ g.quotes(d.negative) }}のいずれかのものを陰性としました。
  kind:
    scores: "{% if file %}ファイル{{ g.quoted(x.file) }}の{% endif %}{{ '列' ~ g.quoted(x.column) if x.column else 'クラスごとの列' }}に保存されたスコアです。{% if file %}識別子でテストデータと対応付けました。{% endif %}"
    mlp: "{% if x.hidden %}隠れ層が{{ x.hidden | length }}層（ユニット数{{ x.hidden | map('amount') | join('、') }}）の{% else %}隠れ層のない{% endif %}ニューラルネットワークで、標準化した{{ x.side }}×{{ x.side }}画素のカラー画像を入力とします。学習用の画像{{ x.training_images | amount }}枚で{{ x.epochs }}エポック学習しました（Adam、学習率{{ x.learning_rate | exact }}、バッチサイズ{{ x.batch_size }}、乱数シード{{ x.seed }}、{{ x.trained_with }}）。"
    python: ファイル{{ g.quoted(x.file) }}の関数{{ g.quoted(x.function) }}です。
    detections: "{{ g.quoted(x.file) }}に保存された検出枠です。"
    torchvision: 物体検知モデル{{ g.quoted(x.name) }}に、{{ 'ファイル' ~ g.quoted(x.file) ~ 'の重み' if x.file else '公開されている重み' ~ g.quoted(x.weights) }}を用いました（{{ x.run_with }}）。スコアが{{ x.min_score | exact }}を超える検出枠を、画像1枚につき最大{{ x.max_boxes | amount }}件出力します。
    huggingface: 物体検知モデル{{ g.quoted(x.name) }}です（{% if x.revision %}リビジョン {{ x.revision[:10] }}、{% endif %}{{ x.run_with }}）。スコアが{{ x.min_score | exact }}を超える検出枠を出力します。
  scale:
    probability_higher: スコアは、陽性である確率として出力された値です。
    probability_lower: スコアは、陰性である確率として出力された値です。
    score_higher: スコアが高いほど陽性らしいことを表します。
    score_lower: スコアが低いほど陽性らしいことを表します。

methods:
  heading: 評価方法と限界
  heading_guide: 評価方法
  curves: <b>曲線と面積：</b>スコアはそのまま順位付けし、同点のスコアには同じ閾値を適用します。閾値と等しいスコアは陽性と判定します。ROC AUC は台形則による面積、平均適合率は補間をしない階段状の和です。点の多い曲線は、描画のときだけ間引いています。
  balance: <b>陽性の割合の変更：</b>データは捨てず、クラスごとに重みを付け直します。陽性の割合が p のとき、適合率は <span class="unbroken">p × 再現率 ÷ (p × 再現率 + (1 − p) × 偽陽性率)</span> です。この式は、各クラス内のスコアの分布が変わらない場合に限って成り立ちます。
  choice: <b>曲線の選び方：</b>専門家の間でも見解が分かれています。Davis &amp; Goadrich（2006）と Saito &amp; Rehmsmeier（2015）は、クラスが不均衡な場合に PR 曲線を推奨しています。McDermott ら（2024）と Richardson ら（2024）は、不均衡というだけで ROC 曲線が不適切になるわけではないと示しています。本書では、誤検知の負担が最もよく表れる曲線を選びます。
  ranges: <b>信頼区間：</b>いずれも95%信頼区間で、テストデータの抽出による偶然のばらつきだけを表します。割合には Wilson の区間を用います。ROC AUC には DeLong の分散、平均適合率には影響関数を用い、どちらもロジット尺度で求め、100件以下のクラスがあれば区間を広げます。陽性の割合を変えたときの適合率には、再現率と偽陽性率の比の対数を用います。陽性の割合を大きく下げたときの平均適合率は少数の陰性に左右されるため、区間はほかより大まかです。
  box_ranges: <b>物体検知の信頼区間：</b>いずれも95%信頼区間で、テストデータの抽出による偶然のばらつきだけを表します。平均適合率には、画像単位の再標本化を200回行います。再現率と適合率には Wilson の区間を用い、同じ画像内の物体が似通う分だけ広げます。
  protocol:
    voc07: <b>Pascal VOC 2007：</b>検出枠をスコアの高い順に、最もよく重なる物体に対応付けます。次点の物体には振り替えません。平均適合率は、11段階の再現率それぞれについて、その再現率以上での最大の適合率を求めて平均した値です。曲線にはこの平滑化を施していません。
    voc12: <b>Pascal VOC 2012：</b>検出枠をスコアの高い順に、最もよく重なる物体に対応付けます。次点の物体には振り替えません。平均適合率は、各再現率以上での最大の適合率を結んだ線の下の面積です。曲線にはこの平滑化を施していません。
    coco: <b>COCO：</b>検出枠をスコアの高い順に、未対応の物体のうち最もよく重なるものに対応付けます（画像・クラスごとに100件まで）。平均適合率は、101段階の再現率と10段階の重なり率について、その再現率以上での最大の適合率を平均した値です。曲線にはこの平滑化を施していません。小さい物体は32×32画素以下、大きい物体は96×96画素以上です。
  means: <b>クラス平均：</b>各クラスを同じ重みで平均します。陽性がないクラスと、指標を定義できないクラスは平均から除きます。
  sampling: <b>重みとグループ：</b>重みは抽出の重みとして扱うため、全体を定数倍しても信頼区間は変わりません。分散はグループごとに集計してから求め、グループの大きさの偏りに応じて広げます。割合には有効標本サイズを用います。2クラスで重みがスコアに応じて変わる場合は、標本に現れなかった重みの大きい見逃しの分も区間に含めます。
  comparisons: "<b>モデルの比較：</b>同じデータで2モデルずつ両側検定を行います。件数には Bonett &amp; Price の対応のある区間を用い、条件から選んだ閾値のばらつきの分だけ広げます。ROC AUC には DeLong 検定、平均適合率には対応のある影響関数を用います。組み合わせの数は Holm 法で補正します。"
  box_comparisons: <b>物体検知モデルの比較：</b>同じ画像の再標本で2モデルずつ、正規近似による両側検定を行います。p 値は組み合わせの数に応じて Holm 法で補正します。
  cross_fitting: "<b>条件から選んだ閾値：</b>数値は、実際に使う閾値を全データに適用した結果です。信頼区間を求める際は、同じグループや画像を分けないようにデータを10分割し、それぞれを残りの9つで選んだ閾値でも判定して、両方の結果を含む区間とします。"
  targets: "<b>結論の導き方：</b>目標に届かないモデルと、ランダム判定より優れているとはいえないモデルを除きます。残りは実際に使う閾値で、損失、閾値の条件が固定していない側の件数、または両方の誤りを2モデルずつ比べます。曲線の面積で判断するのは、閾値がない場合と、閾値での差が不明確で逆の傾向もない場合だけです。推奨するモデルは、ほかのすべてを明確に上回る必要があります。誤りの2%以内の差は、本書の取り決めとして差がないものとします。独立したデータが10件に満たないクラスがある場合、どのモデルも推奨しません。"
  slices: <b>区分別の結果：</b>各区分を全体と比べて検定し、すべての区分と指標にわたって Holm 法で補正します。
  change: <b>前回との比較：</b>2つの期間を独立な標本とみなし、それぞれの信頼区間を合成します。閾値を毎回選び直す場合は、動作点が曲線上を移動する分も区間に含めます。警告は、重視する曲線の面積と目標の指標にわたる Holm 法の補正を経て出します。
  paired_change: <b>同じデータでの前回との比較：</b>対応のある割合には McNemar 検定（中間 p 値）と Bonett–Price の区間を用い、重みやグループがある場合は対応のある影響関数を用います。そのほかの対応のある指標は再現率と偽陽性率の区間を合成して求め、残りの指標は2つの期間を独立とみなします。閾値を毎回選び直す場合は、動作点が曲線上を移動する分も区間に含めます。警告は、対象となるすべての指標にわたる Holm 法の補正を経て出します。
  scope: <b>前提：</b>正解ラベルは正しいものとしています。結果が実運用に当てはまるのは、テストデータが運用時のデータと似ており、モデルの学習にも閾値の選択にも使われていない場合に限られます。

glossary:
  heading: 用語集
  entry: "{{ term }}："
  flag:
    term: 陽性判定・陰性判定
    text: モデルがデータを陽性、または陰性とみなすことです。
  prevalence:
    term: 陽性の割合
    text: 全データに占める陽性の割合です。発生率、有病率とも呼ばれます。
  score:
    term: 分類スコア
    text: モデルが各データに付ける数値で、陽性らしさの度合いを表します。
  range:
    term: 95%信頼区間
    text: テストデータから見て妥当な値の範囲です。この方法で求めた区間は、およそ20回に19回の割合で真の値を含みます。
  overlap:
    term: 重なり率
    text: 2つの枠の共通部分の面積を、両者を合わせた領域の面積で割った値です。IoU とも呼ばれます。
  threshold:
    term: 閾値
    text: 陽性と判定する境目のスコアです。

provenance:
  heading: 作成記録
  built: "{{ p.time | date }}に evalreport {{ p.versions.evalreport }}（Python {{ p.versions.python }}、NumPy {{ p.versions.numpy }}）で作成しました。"
  attached: PDF には、すべての数値を収めた results.json を添付しています。
  inputs: 入力ファイルは、内容の SHA-256 ハッシュ値で特定できます。
