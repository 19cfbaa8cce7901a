"""How inference scales with workers, and when the build's own process becomes the limit.

    python tests/benchmarks/workers.py

A model that waits for each picture stands for one on a GPU or behind an API, so that a small
machine can hold eight workers. Times run from when every worker has loaded the model until the last
output is saved. The limit comes from the processor time of the build's process, which under
--workers holds the scheduler too. The pictures are made-up JPEG files of about 100 kB.
"""

import contextlib
import io
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image

from evalreport.inference.workers import Wanted
from evalreport.pipeline import stages
from evalreport.spec.load import load

WAITS, PICTURES_A_WORKER, INSTANT_PICTURES = (0.2, 0.05), 150, 4000
MODEL = """
import time
def predict(images, wait):
    time.sleep(wait * len(images))
    return [image.getpixel((0, 0))[0] / 255 for image in images]
"""


def make_pictures():
    noise = np.random.default_rng(0).integers(70, 180, (375, 500, 3), np.uint8)
    Image.fromarray(noise).save(jpeg := io.BytesIO(), "JPEG", quality=88)
    for number in range(INSTANT_PICTURES):
        path = Path("pictures", str(number % 2), f"{number}.jpg")
        path.parent.mkdir(parents=True, exist_ok=True)
        # Bytes after a JPEG's end are ignored, and give each file a hash of its own.
        path.write_bytes(jpeg.getvalue() + str(number).encode())
    return jpeg.tell()


def measured(workers, pictures, wait):
    """Pictures a second by the clock, and for each second of this process's processor time."""
    model = {"type": "python", "function": "model.py:predict", "args": {"wait": wait}}
    model["batch_size"] = 1 if wait else 8
    plan = load({"datasets": {"d": {"type": "images", "path": "pictures"}}, "models": {"m": model}})
    rates = []

    @contextlib.contextmanager
    def stopwatch(task, total):
        clock, processor = time.perf_counter(), time.process_time()
        yield lambda amount: None
        if task.startswith("Running"):
            rates.append(total / (time.perf_counter() - clock))
            rates.append(total / (time.process_time() - processor))

    cache = Path(tempfile.mkdtemp(dir="."))
    stages.predict(plan, stages.read(plan, pictures), cache, stopwatch, Wanted(workers))
    return rates


def main():
    Path("model.py").write_text(MODEL)
    print(f"Pictures of {make_pictures() / 1000:.0f} kB")
    print("Workers | Pictures a second | Against one worker | A second of the build's processor")
    for wait in WAITS:
        rates = {count: measured(count, count * PICTURES_A_WORKER, wait) for count in (1, 8)}
        for count, (rate, limit) in rates.items():
            print(f"{count}, {wait} s | {rate:.1f} | {rate / rates[1][0]:.2f} | {limit:,.0f}")
    rate, limit = measured(2, INSTANT_PICTURES, 0)
    print(f"2, with no wait | {rate:.1f} | | {limit:,.0f}")

    began = time.process_time()
    dataset = {"type": "images", "path": "pictures"}
    model = {"type": "python", "function": "model.py:predict"}
    stages.read(load({"datasets": {"d": dataset}, "models": {"m": model}}))
    print(f"Listed and hashed first: {INSTANT_PICTURES / (time.process_time() - began):,.0f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        main()
