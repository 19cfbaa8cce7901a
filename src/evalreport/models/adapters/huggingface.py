"""`huggingface`: a detector from the hub or a folder. Torch loads only if an image is new."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from PIL.Image import Image

from evalreport import files
from evalreport.data.classification import Source
from evalreport.data.detection import DetectionData
from evalreport.errors import InputError, Problem, SetupError, quote
from evalreport.inference import cache
from evalreport.inference.runner import Output, Runtime
from evalreport.models import class_names
from evalreport.models.adapters import network
from evalreport.models.adapters.extras import needing
from evalreport.models.predictions import Details, Detections, Prepared
from evalreport.spec.models.running import HuggingfaceSettings

_OFFLINE = "To work offline, save the model with save_pretrained and give the folder as 'name'."


def prepare(settings: HuggingfaceSettings, scenes: DetectionData, dataset: str) -> Prepared:
    scenes.require_images(dataset)
    class_names.check_map(settings.class_map, scenes)
    folder = Path(settings.name)
    if folder.is_absolute() and not (folder / "config.json").is_file():
        raise files.missing(folder / "config.json", "name")
    return lambda runtime: _run(settings, scenes, runtime)


def _run(settings: HuggingfaceSettings, scenes: DetectionData, runtime: Runtime) -> Detections:
    local = Path(settings.name)
    if local.is_absolute():
        source = Source(local.name, files.sha256(local, "name"))
        name, revision, sources = local.name, None, [source]
        key = cache.key(source.sha256, settings.min_score)
    else:
        name, revision, sources = settings.name, _commit(settings.name, runtime), []
        key = cache.key([name, revision], settings.min_score)
    found = network.run(
        runtime.cache / "huggingface" / key,
        lambda: _load(settings, revision, runtime),
        {},
        settings.class_map,
        scenes,
        runtime,
    )
    named: Details = {"name": name, "revision": revision}
    return replace(found, sources=sources, details=found.details | named)


def _commit(name: str, runtime: Runtime) -> str:
    """The commit that the hub's name stands for now or, when offline, last stood for."""
    with needing("huggingface", runtime.name):
        from huggingface_hub import errors, hf_hub_download
    try:
        return Path(hf_hub_download(name, "config.json")).parent.name
    except (errors.RepositoryNotFoundError, errors.HFValidationError):
        cause = f"{quote(name)} is not a folder, and the hub has no such model that you may read."
        raise InputError(
            Problem(cause, "Check the name, or set HF_TOKEN.", key=("name",))
        ) from None
    except OSError as error:
        reason = str(error).strip().splitlines()[0]
        raise SetupError(f"Cannot fetch {name}: {reason}\n  {_OFFLINE}") from None


def _load(settings: HuggingfaceSettings, revision: str | None, runtime: Runtime) -> network.Network:
    options: dict[str, Any] = {"revision": revision, "trust_remote_code": False}
    with needing("huggingface", runtime.name):
        import torch
        import transformers

        from evalreport.inference.device import as_output, best_device

        try:
            with _quiet(transformers.logging):
                processor: Any = transformers.AutoImageProcessor.from_pretrained(
                    settings.name, **options
                )
                model, loading = transformers.AutoModelForObjectDetection.from_pretrained(
                    settings.name, output_loading_info=True, **options
                )
        except ImportError:
            raise
        except Exception as error:  # Each of the libraries beneath has errors of its own.
            cause = f"this cannot be loaded as a detector: {str(error).strip().splitlines()[0]}"
            raise InputError(Problem(cause, _OFFLINE, key=("name",))) from None
    if lacking := sorted(loading["missing_keys"]):
        cause = f"the weights lack {len(lacking)} parts of the detector, such as {lacking[0]}."
        raise InputError(
            Problem(cause, "Those would be random; name a trained detector.", key=("name",))
        )
    device = best_device()
    model.to(device).eval()

    def detect(images: list[Image]) -> list[Output]:
        with torch.inference_mode():
            raw = model(**processor(images=images, return_tensors="pt").to(device))
            sizes = [image.size[::-1] for image in images]
            found = processor.post_process_object_detection(
                raw, threshold=settings.min_score, target_sizes=sizes
            )
        return list(map(as_output, found))

    details: Details = {
        "min_score": settings.min_score,
        "run_with": f"transformers {transformers.__version__}, {device.type}",
    }
    classes = {int(index): name for index, name in model.config.id2label.items()}
    return network.Network(detect, classes, details, on_gpu=device.type != "cpu")


@contextmanager
def _quiet(logging: Any) -> Iterator[None]:
    """Loading prints a table of harmless leftovers. What matters in it is checked afterwards."""
    level, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    if not sys.stderr.isatty():
        logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(level)
        if bars:
            logging.enable_progress_bar()
