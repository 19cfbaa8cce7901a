"""Where torch models run, and bringing their output back."""

from collections.abc import Mapping

import numpy as np
import torch

from evalreport.inference.runner import Output


def best_device() -> torch.device:
    if torch.cuda.is_available():
        return torch.device("cuda")
    return torch.device("mps" if torch.backends.mps.is_available() else "cpu")


def as_output(found: Mapping[str, torch.Tensor]) -> Output:
    """From the boxes, labels and scores that torchvision and transformers both return."""
    values = torch.column_stack([found["scores"], found["boxes"]]).cpu().double().numpy()
    return Output(np.array(list(map(str, found["labels"].tolist())), str), values)
