# The whole story: a balanced task, an imbalanced one, the guide and its worked cases.
# It shares its downloads and its cache with cifar-mlp.yaml and voc-faster-rcnn.yaml.
title: "ROC or PR? A balanced and an imbalanced task"

datasets:
  cifar:
    type: cifar10
    path: ../data/cifar10
    download: true
    positive: airplane
    negative: automobile
    description: CIFAR-10, collected by Alex Krizhevsky, Vinod Nair and Geoffrey Hinton.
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
  mlp:
    type: mlp
    hidden: [100]
    description: A deliberately small model, so that its curves have a shape worth reading.
  faster-rcnn:
    type: torchvision
    name: fasterrcnn_resnet50_fpn

evaluations:
  Balanced, airplanes against automobiles: {dataset: cifar, models: [mlp]}
  Imbalanced, finding people: {dataset: voc, models: [faster-rcnn]}
