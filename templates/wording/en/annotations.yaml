moved: >-
  The folder that the dataset names was not found, so the {{ g.n_items(count) }} in a folder of another name
  {{ g.plural(count, 'was', 'were') }} used. Check that this is the intended test set.
training_images: >-
  The dataset lists {{ count | amount }} of its test images for training. A model that was trained on
  {{ g.plural(count, 'it', 'them') }} looks better here than it will in use.
boxes_outside: >-
  {{ g.counted(count, 'labelled box', 'labelled boxes') }} {{ g.plural(count, 'lies', 'lie') }} mostly outside the image.
  The annotations may be in another format or scale, which would make every figure wrong.
other_size: >-
  {{ g.n_items(count) }} {{ g.plural(count, 'differs', 'differ') }} in size from what the annotations state. If the images
  were resized after labelling, a model's boxes may not line up with the labelled ones.
rotated: >-
  The boxes on {{ g.counted(count, 'rotated photo') }} were assumed to be drawn before the photo was turned upright. If
  they were drawn after, right boxes there count as mistakes.
images_left_out: >-
  {{ g.n_items(count) }} without an annotation file {{ g.plural(count, 'was', 'were') }} left out. False alarms on such
  images go unseen, which can flatter precision.
files_left_out: >-
  {{ g.counted(count, 'annotation file') }} {{ g.plural(count, 'belongs', 'belong') }} to no image of the test set, and
  {{ g.plural(count, 'was', 'were') }} left out.
shapes_left_out: >-
  {{ g.counted(count, 'annotation') }} that no box can stand for, such as lines, points or tags,
  {{ g.plural(count, 'was', 'were') }} left out.
no_label_file: >-
  {{ g.n_items(count) }} without an annotation file {{ g.plural(count, 'was', 'were') }} taken to hold no objects. If nobody
  labelled {{ g.plural(count, 'it', 'them') }}, right boxes there count as false alarms.
reordered: >-
  {{ g.counted(count, 'labelled box', 'labelled boxes') }} had a negative width or height, and
  {{ g.plural(count, 'its', 'their') }} corners were put in order.
repeated: >-
  {{ g.counted(count, 'label') }} exactly repeated another, and {{ g.plural(count, 'was', 'were') }} left out.
