"""Plants faults that mislead a reader, one at a time, and checks that a test fails for each.

Run it from the top of a checkout. It works on a copy, so the checkout is never changed.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DIRECTIONS, CHARTS = "tests/document/test_directions.py", "tests/document/test_chart_data.py"


def snapshot(situation, language="english"):
    test = "test_in_english" if language == "english" else "test_in_japanese_with_no_english_left"
    return f"tests/test_situations.py::{test}[{situation}]"


# The fault, its file, the right text, the wrong text, and the tests that should notice.
FAULTS = [
    ("x and y swapped on every curve", "writers/charts/curves.py",
     "        line.x,\n        line.y,", "        line.y,\n        line.x,", CHARTS),
    ("Ahead and Behind swapped", "document/parts/pairs.py",
     "pair.winner == first", "pair.winner != first", DIRECTIONS),
    ("the best target status shown for the worst", "results/demands.py",
     '("missed", "unclear", "met")', '("met", "unclear", "missed")', DIRECTIONS),
    ("misses and false alarms swapped in a heading", "tasks/binary/sections/threshold.py",
     "all(counts.fn > counts.fp", "all(counts.fn < counts.fp", DIRECTIONS),
    ("the slow-slide warning reversed", "document/sections/change.py",
     "first, last = points[0], points[-1]", "first, last = points[-1], points[0]", DIRECTIONS),
    ("the labels of the axes swapped", "writers/charts/curves.py",
     "frame.across), (axes.yaxis, frame.up)", "frame.up), (axes.yaxis, frame.across)", CHARTS),
    ("the histogram's flagged side swapped", "tasks/binary/sections/threshold.py",
     'direction == "higher"', 'direction == "lower"', CHARTS),
    ("the matrix transposed", "document/parts/matrix.py",
     '(("tp", "fn"), ("fp", "tn"))', '(("tp", "fp"), ("fn", "tn"))', DIRECTIONS),
    ("more false alarms called better", "measures/catalogue.py",
     '"threshold", better="lower"', '"threshold", better="higher"', DIRECTIONS),
    ("overstates for understates", "document/sections/use.py",
     "if is_rarer else", "if not is_rarer else", DIRECTIONS),
    ("rose for fell", "document/sections/change.py",
     "move.latest.known > move.earlier.known", "move.latest.known < move.earlier.known",
     snapshot("got worse")),
    ("the strongest classes listed as the weakest", "document/sections/classes.py",
     "ranked[:_WEAKEST]", "ranked[-_WEAKEST:]", snapshot("a hundred classes")),
    ("the two classes of a mistake swapped", "../../templates/wording/en/confusion.yaml",
     "take {{ g.quoted(pair.truth) }}", "take {{ g.quoted(pair.predicted) }}",
     snapshot("three classes")),
    ("Met for Not met, in Japanese", "../../templates/wording/ja/targets.yaml",
     "missed: 未達", "missed: 達成", snapshot("missed target", "japanese")),
    ("the cautions left off page one", "document/sections/summary.py",
     "_chart(e), cautions.box(e))", "_chart(e))", snapshot("perfect")),
]  # fmt: skip


def main():
    unnoticed = []
    with tempfile.TemporaryDirectory() as folder:
        for part in ("src", "templates", "tests", "pyproject.toml"):
            copy = shutil.copytree if (ROOT / part).is_dir() else shutil.copy
            copy(ROOT / part, Path(folder, part))
        for fault, file, right, wrong, tests in FAULTS:
            path = Path(folder, "src", "evalreport", file)
            text = path.read_text()
            assert right in text, f"{file} has changed: {fault}"
            path.write_text(text.replace(right, wrong))
            done = subprocess.run(
                [sys.executable, "-B", "-m", "pytest", "-x", "-q", tests],
                cwd=folder,
                env=os.environ | {"PYTHONPATH": f"{folder}/src"},
                capture_output=True,
                text=True,
            )
            path.write_text(text)
            is_caught = done.returncode == 1 and "AssertionError" in done.stdout
            print("caught" if is_caught else "MISSED", fault, flush=True)
            if not is_caught:
                unnoticed.append(fault)
    sys.exit(1 if unnoticed else 0)


if __name__ == "__main__":
    main()
