# The imbalanced example. Needs the vision extra. The first build downloads 2 GB of images and
# 160 MB of weights, and takes hours without a GPU: try it with --limit 20 first.
title: Finding people in Pascal VOC with Faster R-CNN

datasets:
  voc:
    type: voc
    path: ../data/voc
    download: true
    split: val
    classes: [person]
    select: with_classes
    difficult: count
    description: Pascal VOC2012, labelled by Everingham, Van Gool, Williams, Winn and Zisserman, with photos by Flickr users.

models:
  faster-rcnn:
    type: torchvision
    name: fasterrcnn_resnet50_fpn
