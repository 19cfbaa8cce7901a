# The balanced example. Needs the vision extra; the first build downloads 170 MB and trains.
title: Telling airplanes from automobiles in CIFAR-10

datasets:
  cifar:
    type: cifar10
    path: ../data/cifar10
    download: true
    positive: airplane
    negative: automobile
    description: CIFAR-10, collected by Alex Krizhevsky, Vinod Nair and Geoffrey Hinton.

models:
  mlp:
    type: mlp
    hidden: [100]
    description: A deliberately small model, so that its curves have a shape worth reading.
