"""Finding image files and opening them as a viewer would show them."""

import os
from pathlib import Path

import numpy as np
from PIL import Image, ImageFile, ImageOps

from evalreport.errors import InputError, Problem, display

# Formats that Pillow cannot open are listed too, so that they are refused and not skipped.
SUFFIXES = frozenset(
    ".jpg .jpeg .jpe .jfif .png .bmp .gif .tif .tiff .webp .ppm .pgm .avif .heic .heif".split()
)


def is_hidden(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "@eaDir")


def find(folder: Path) -> list[str]:
    """The images in or under `folder`, as sorted relative paths with forward slashes."""

    def fail(error: OSError) -> None:
        raise error

    found = []
    for parent, folders, names in os.walk(folder, onerror=fail, followlinks=True):
        folders[:] = [name for name in folders if not is_hidden(name)]
        prefix = "".join(f"{part}/" for part in Path(parent).relative_to(folder).parts)
        found += [
            prefix + name
            for name in names
            if not is_hidden(name) and name[name.rfind(".") :].lower() in SUFFIXES
        ]
    return sorted(found)


def open_rgb(path: Path) -> Image.Image:
    # Importing WeasyPrint turns this on for the whole process, and half an image would then pass.
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        with Image.open(path) as stored:
            image = ImageOps.exif_transpose(stored)
            if image.mode.startswith("I;16"):
                # Pillow's own conversion clips 16-bit grey at 255, which leaves it nearly white.
                image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
            return image.convert("RGB")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        reason = "its format is not recognised" if str(path) in str(error) else str(error)
        remedy = "Replace it with a whole JPEG or PNG file, or remove it."
        cause = f"this image cannot be read: {reason.rstrip('.')}."
        raise InputError(Problem(cause, remedy, display(path))) from None
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient
