"""Building a torchvision detector from published weights or from a file."""

import argparse
import http.client
from pathlib import Path
from typing import Any

import torch
import torchvision
from PIL.Image import Image
from torchvision.ops import FrozenBatchNorm2d
from torchvision.transforms.functional import to_tensor

from evalreport.errors import InputError, Problem, SetupError, display, quote, suggest
from evalreport.inference.device import as_output, best_device
from evalreport.inference.runner import Output
from evalreport.models.adapters.network import Network
from evalreport.models.predictions import Details
from evalreport.spec.models.running import TorchvisionSettings

_SAVE_AGAIN = "Save the weights with torch.save(model.state_dict(), path)."


def load(settings: TorchvisionSettings, file: Path | None) -> Network:
    choices = torchvision.models.get_model_weights(settings.name)
    name = "DEFAULT" if file else settings.weights
    if name not in choices.__members__:
        cause = f"{settings.name} has no weights named {quote(name)}."
        remedy = suggest(name, list(choices.__members__), "names")
        raise InputError(Problem(cause, remedy, key=("weights",)))
    published = choices[name]
    classes = dict(enumerate(published.meta["categories"]))
    if file:
        outputs = max(settings.output_classes or classes) + 1
        model = _from_file(settings.name, file, outputs)
    else:
        model = _published(settings.name, published)

    # Set as attributes: the builders differ in their keywords, and swallow the wrong ones.
    head = getattr(model, "roi_heads", model)
    if settings.min_score is not None:
        head.score_thresh = settings.min_score
    device = best_device()
    if device.type == "mps":  # torchvision's box operators are not dependable there
        device = torch.device("cpu")
    model.to(device).eval()

    def detect(images: list[Image]) -> list[Output]:
        with torch.inference_mode():
            return list(map(as_output, model([to_tensor(image).to(device) for image in images])))

    details: Details = {
        "name": settings.name,
        "weights": None if file else published.name,
        "min_score": head.score_thresh,
        "max_boxes": head.detections_per_img,
        "run_with": f"torchvision {torchvision.__version__}, {device.type}",
    }
    return Network(detect, classes, details, on_gpu=device.type == "cuda")


def _published(name: str, weights: Any) -> Any:
    try:
        return torchvision.models.get_model(name, weights=weights)
    except (OSError, RuntimeError, http.client.HTTPException) as error:
        raise SetupError(
            f"Cannot fetch the weights {weights.url}: {error}.\n"
            "  Download that file another way, and give its path as the model's 'weights'."
        ) from None


def _from_file(name: str, file: Path, outputs: int) -> Any:
    state = _state(file)
    with torch.random.fork_rng(devices=[]):
        model = torchvision.models.get_model(
            name, weights=None, weights_backbone=None, num_classes=outputs
        )
    if not any(key.endswith("num_batches_tracked") for key in state):
        # Published weights, and all tuned from them, have frozen normalisation. torchvision gives
        # these four architectures' published weights an epsilon of 0.
        _freeze(model, zero_eps=name.endswith("resnet50_fpn") and not name.startswith("fcos"))

    own = model.state_dict()
    for key, value in state.items():
        scores_classes = "cls_" in key or "classification" in key
        if scores_classes and key in own and own[key].shape != value.shape:
            held = outputs * len(value) / len(own[key])
            if held.is_integer() and held != outputs:
                cause = f"{display(file)} has {held:.0f} outputs, and {outputs} are named."
                remedy = "List them all in 'output_classes', starting with the background."
                raise InputError(Problem(cause, remedy, key=("weights",)))
    try:
        model.load_state_dict(state)
    except RuntimeError as error:
        first = " ".join(str(error).splitlines()[1:2]).strip()[:120]
        cause = f"{display(file)} does not fit {name}: {first}..."
        remedy = "Set 'name' to the architecture that these weights were trained in."
        raise InputError(Problem(cause, remedy, key=("weights",))) from None
    return model


def _state(file: Path) -> dict[str, torch.Tensor]:
    try:
        # Training scripts save their arguments beside the weights.
        with torch.serialization.safe_globals([argparse.Namespace]):
            state = torch.load(file, map_location="cpu", weights_only=True)
    except Exception:  # A damaged or foreign file can raise nearly anything.
        cause = f"{display(file)} is damaged, or holds code as well as weights."
        raise InputError(Problem(cause, _SAVE_AGAIN, key=("weights",))) from None
    for wrapper in ("model", "state_dict", "model_state_dict"):
        if isinstance(state, dict) and isinstance(state.get(wrapper), dict):
            state = state[wrapper]
    if not isinstance(state, dict) or not all(map(torch.is_tensor, state.values())):
        raise InputError(
            Problem(f"{display(file)} holds no state_dict.", _SAVE_AGAIN, key=("weights",))
        )
    for prefix in ("module.", "model.", "_orig_mod."):
        torch.nn.modules.utils.consume_prefix_in_state_dict_if_present(state, prefix)
    return state


def _freeze(module: torch.nn.Module, zero_eps: bool) -> None:
    for name, child in module.named_children():
        if isinstance(child, torch.nn.BatchNorm2d):
            setattr(
                module, name, FrozenBatchNorm2d(child.num_features, 0.0 if zero_eps else child.eps)
            )
        else:
            _freeze(child, zero_eps)
