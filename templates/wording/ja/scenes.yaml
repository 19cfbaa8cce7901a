heading: "{{ g.name(model.name) }}の{% for kind in kinds %}{{ t('outcomes.plain.' ~ kind) }}{{ '・' if not loop.last }}{% endfor %}の例です"
intro: 各組の左が正解、右がモデルの検出枠で、1つのクラスだけを示しています。注目していただきたい枠を太線で示しています。青の実線は一致、オレンジ色の破線は見逃しまたは誤検知です。{% if e.dataset.set_aside %}白い枠はどちらにも数えません。{% endif %}例は一定の規則で選んだもので、それぞれの頻度を表すものではありません。

title:
  tp: 典型的な検出
  fp: スコアが最も高い誤検知
  fn: 典型的な見逃し

rule:
  tp: （スコアが中央値に近いもの）
  fp: （ラベルの付け漏れの場合もあります）
  fn: （大きさが中央値に近いもの）
detail: （拡大）

side:
  truth: 正解
  predicted: モデル

alt:
  truth: 正解の{{ name }}を枠で囲んだ写真です。
  predicted: 同じ写真に、モデルが{{ name }}と判定した検出枠を重ねたものです。

label:
  tp: 検出：{{ g.name(scene.name) }}（スコア {{ scene.score | score(model.threshold.value, probability) }}）
  fp: 誤検知：{{ t('scenes.cause.' ~ scene.cause) }}（スコア {{ scene.score | score(model.threshold.value, probability) }}）
  fn: 見逃し：{{ g.name(scene.name) }}
cause:
  background: ここに{{ g.name(scene.name) }}のラベルはありません
  duplicate: この{{ g.name(scene.name) }}は検出済みです
  badly_placed: "{{ g.name(scene.name) }}との重なりが足りません"
  wrong_class: "{{ g.name(scene.name) }}ではない物体です"
