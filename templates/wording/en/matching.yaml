topic: How boxes are judged
heading: An object is found when a box of its class overlaps it by at least {{ e.iou | share }}
rule: >-
  A detector reports boxes, each with a class and a score. Overlap is the area that a box and an object
  share, as a part of the area that they cover together. Each object can be <b>found</b> only once, by
  the highest-scoring box that fits. Any other box is a <b>false alarm</b>, and an object that no box
  finds is <b>missed</b>.
set_aside: >-
  The {{ g.counted(e.dataset.set_aside, 'object') }} labelled as
  {{ 'difficult' if e.difficult else 'a crowd' }} need not be found, and a box on one counts
  neither way.
protocol:
  voc07: This follows the Pascal VOC 2007 protocol{{ g.except_for(departures) }}.
  voc12: This follows the Pascal VOC 2012 protocol{{ g.except_for(departures) }}.
  coco: >-
    This follows the COCO protocol{{ g.except_for(departures) }}. Its average precision is stricter than the counts
    and curves: it is the mean over ten overlaps, from 50% to 95%.
sketch:
  tp: <b>Found.</b> The box overlaps the object enough.
  fp: <b>False alarm, and a miss.</b> The box overlaps too little.
  fn: <b>Missed.</b> No box is reported.
caption: The shaded shape is the labelled object, and the solid outline is the detector’s box.
departure:
  selected_images: only images that hold {{ 'one of the classes' if e.averaged else 'the class' }} are used
  difficult_counted: objects labelled as difficult are counted
  other_overlap: the usual overlap is 50%
  trial: this is a sample of the images
