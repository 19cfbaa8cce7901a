"""Files in, ground truth out. One module a format, and one line in READERS."""

from collections.abc import Callable
from typing import Any

from evalreport.datasets import cifar10, images, table
from evalreport.datasets.download import Archive
from evalreport.datasets.examples import Examples

READERS: dict[str, Callable[[Any], Examples]] = {
    "table": table.read,
    "cifar10": cifar10.read,
    "images": images.read,
}
ARCHIVES: dict[str, Callable[[Any], Archive | None]] = {"cifar10": cifar10.archive_needed}
"""For the formats that can be downloaded: the archive that is wanted and not there yet, if any."""
