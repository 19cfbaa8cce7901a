"""`huggingface`: a detector from the hub or a folder. This part needs no torch."""

import warnings
from dataclasses import replace
from pathlib import Path

from evalreport import files
from evalreport.data.classification import Source
from evalreport.data.detection import DetectionData
from evalreport.errors import InputError, Problem, SetupError, quote
from evalreport.inference import cache
from evalreport.inference.runner import Runtime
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
    options = settings.min_score, bool(settings.pixel_mask)
    if local.is_absolute():
        source = Source(local.name, files.sha256(local, "name"))
        name, revision, sources = local.name, None, [source]
        key = cache.key(source.sha256, *options)
    else:
        name, revision, sources = settings.name, _commit(settings.name, runtime), []
        key = cache.key([name, revision], *options)

    def load() -> network.Network:
        with needing("huggingface", runtime.name):
            from evalreport.models.adapters import huggingface_network

            loaded = huggingface_network.load(settings, revision)
        if sources:
            files.confirm(local, sources[0].sha256, "name")
        return loaded

    folder = runtime.cache / "huggingface" / key
    found = network.run(folder, load, {}, settings.class_map, scenes, runtime)
    if "pad_size" in found.details and settings.pixel_mask is None:
        warnings.warn(
            f"{quote(name)} pads its images, and does not record whether it was trained with "
            "their pixel_mask. It is run without, as transformers' example scripts train. The "
            "wrong choice can shift its boxes; set 'pixel_mask' to true or false.",
            stacklevel=1,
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
