"""`mlp`: a small network trained on the dataset's own train split. This part needs no torch."""

from types import ModuleType

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from evalreport.datasets.examples import Examples, Pictures, Training
from evalreport.errors import InputError, Problem, quote
from evalreport.models import cache
from evalreport.models.extras import needing
from evalreport.models.predictions import Details, Prepared, Runtime, Scores
from evalreport.spec.settings import MlpSettings

SIDE = 32
RECIPE = {"version": 1, "side": SIDE, "batch_size": 128, "learning_rate": 0.001}
"""Part of the cache key. Raise the version when training changes in any other way."""


def prepare(settings: MlpSettings, examples: Examples, dataset: str) -> Prepared:
    training, pictures = examples.training, examples.pictures
    if training is None or pictures is None:
        cause = f"an mlp trains on images, and the dataset {quote(dataset)} has no training images."
        remedy = "Use a cifar10 dataset, or an images dataset with train/ and test/ folders."
        raise InputError(Problem(cause, remedy))
    if training.positive.all() or not training.positive.any():
        cause = f"the training images of {quote(dataset)} are all of one class."
        raise InputError(Problem(cause, "An mlp needs positives and negatives to learn from."))
    return lambda runtime: _run(settings, training, pictures, runtime)


def _run(settings: MlpSettings, training: Training, test: Pictures, runtime: Runtime) -> Scores:
    chosen = settings.model_dump(include={"hidden", "epochs", "seed"})
    labels = training.positive.tobytes().hex()
    trained = cache.key(RECIPE, chosen, training.pictures.digest, labels)
    folder = runtime.cache / "mlp" / trained

    def network() -> ModuleType:
        with needing("vision", runtime.name):
            from evalreport.models import mlp_network
        return mlp_network

    def train() -> cache.Arrays:
        fit = network().train
        pixels = _pixels(training.pictures, "Reading training images", runtime)
        with runtime.progress(f"Training {runtime.name}", settings.epochs) as advance:
            weights: cache.Arrays = fit(pixels, training.positive, settings, RECIPE, advance)
        return weights

    def predict() -> cache.Arrays:
        # Test images first: a broken one should not cost a training run to discover.
        pixels = _pixels(test, "Reading test images", runtime)
        weights = cache.remembered(folder / "weights.npz", train)
        return {
            "scores": network().predict(pixels, weights, settings.hidden),
            "trained_with": weights["trained_with"],
        }

    stored = cache.remembered(folder / f"{test.digest}.npz", predict)
    details: Details = {
        **chosen,
        **{name: value for name, value in RECIPE.items() if name != "version"},
        "training_images": training.pictures.count,
        "trained_with": str(stored["trained_with"]),
    }
    return Scores(stored["scores"], probability=True, details=details)


def _pixels(pictures: Pictures, task: str, runtime: Runtime) -> NDArray[np.uint8]:
    pixels = np.empty((pictures.count, SIDE, SIDE, 3), np.uint8)
    with runtime.progress(task, pictures.count) as advance:
        for index in range(pictures.count):
            image = pictures.open(index).resize((SIDE, SIDE), Image.Resampling.BILINEAR)
            pixels[index] = np.asarray(image)
            advance(1)
    return pixels
