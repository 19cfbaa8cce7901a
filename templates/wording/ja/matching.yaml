topic: 検出枠の判定方法
heading: 同じクラスの検出枠が{{ e.iou | share }}以上重なれば、その物体を検出できたとみなします
rule: 物体検知モデルは、クラスとスコアの付いた検出枠を出力します。重なり率は、検出枠と物体を合わせた領域のうち、両者が重なる部分の割合です。1つの物体を<b>検出</b>したと認めるのは、条件を満たす枠のうちスコアが最も高い1つだけです。それ以外の枠は<b>誤検知</b>、どの枠にも検出されない物体は<b>見逃し</b>になります。
set_aside: 「{{ '判別困難' if e.difficult else '群集' }}」のラベルが付いた物体{{ e.dataset.set_aside | amount }}件は検出の対象外で、そこに出た枠は検出にも誤検知にも数えません。

protocol:
  voc07: 判定は Pascal VOC 2007 の評価手順に従います。{{ g.except_for(departures) }}
  voc12: 判定は Pascal VOC 2012 の評価手順に従います。{{ g.except_for(departures) }}
  coco: 判定は COCO の評価手順に従います。{{ g.except_for(departures) }}この手順の平均適合率は、50%から95%までの10段階の重なり率で平均するため、件数や曲線よりも厳しい評価になります。

sketch:
  tp: <b>検出：</b>枠が物体と十分に重なっています。
  fp: <b>誤検知と見逃し：</b>枠の重なりが足りません。
  fn: <b>見逃し：</b>枠が出力されていません。
caption: 色を付けた四角が正解の物体、実線がモデルの検出枠です。
departure:
  selected_images: 対象のクラスを含む画像だけを使う点
  difficult_counted: 「判別困難」の物体も数える点
  other_overlap: 重なり率の基準が通常の50%ではない点
  trial: 画像の一部だけを使う点
