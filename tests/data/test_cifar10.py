import hashlib
import io
import json
import pickle
import tarfile
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support import ROOT, build, cli, evaluate, refusal, values, write

import evalreport
from evalreport.data.images import cifar10
from evalreport.spec.dataset_settings import Cifar10Settings

CLASSES = {"positive": "airplane", "negative": "automobile"}


def pack(folder, layout, name, labels, images):
    planes = np.asarray(images, np.uint8).transpose(0, 3, 1, 2).reshape(len(labels), -1)
    if layout == "bin":
        content = np.column_stack([np.array(labels, np.uint8), planes]).tobytes()
        return write(f"{folder}/cifar-10-batches-bin/{name}.bin", content)
    content = pickle.dumps({b"labels": list(labels), b"data": planes}, protocol=2)
    return write(f"{folder}/cifar-10-batches-py/{name}", content)


def small(folder="c", layout="bin"):
    images = np.random.default_rng(0).integers(0, 256, (4, 32, 32, 3), np.uint8)
    return pack(folder, layout, "test_batch", [0, 1, 2, 0], images), images


def spec(**settings):
    write("scores.csv", "id,s\n0,0.9\n1,0.2\n3,0.4\n")
    return {
        "datasets": {"d": {"type": "cifar10", "path": "c", **CLASSES, **settings}},
        "models": {"m": {"type": "scores", "path": "scores.csv", "column": "s"}},
    }


@pytest.mark.parametrize("layout", ["bin", "py"])
def test_both_layouts_give_the_same_pixels(layout):
    _, images = small(layout=layout)
    examples = cifar10.read(Cifar10Settings(type="cifar10", path="c", **CLASSES))
    assert examples.truth.tolist() == [1, 0, 1]
    assert examples.classes.left_out == {"bird": 1}
    np.testing.assert_array_equal(examples.pictures.open(2), images[3])


def test_a_pickle_cannot_run_code():
    class MakesAFolder:
        def __reduce__(self):
            return Path.mkdir, (Path("made"),)

    write("c/test_batch", pickle.dumps(MakesAFolder()))
    assert "not a CIFAR-10 batch" in refusal(spec())
    assert not Path("made").exists()


@pytest.mark.parametrize("layout", ["bin", "py"])
def test_a_cut_off_batch_is_named(layout):
    path, _ = small(layout=layout)
    path.write_bytes(path.read_bytes()[:-500])
    assert path.name in refusal(spec())


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    small("source")
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as tar:
        tar.add("source/cifar-10-batches-bin", "cifar-10-batches-bin")
    write("served/cifar.tar.gz", buffer.getvalue())
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "served")
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield {
            "url": f"http://127.0.0.1:{server.server_port}/cifar.tar.gz",
            "sha256": hashlib.sha256(buffer.getvalue()).hexdigest(),
        }
        server.shutdown()


def test_a_download_shows_progress_and_happens_once(mirror):
    path = write("spec.yaml", spec(download=mirror))
    assert "a build will download" in cli("validate", path).stdout
    assert "Downloading cifar.tar.gz: 100%" in cli("build", path, "--format", "json").stderr
    Path("served/cifar.tar.gz").unlink()
    assert evaluate(path)["positives"] == 2


def test_a_wrong_checksum_keeps_nothing(mirror):
    assert "has the checksum" in refusal(spec(download=mirror | {"sha256": "0" * 64}))
    assert list(Path("c").iterdir()) == []


def test_a_failed_download_says_how_to_do_without(mirror):
    with pytest.raises(evalreport.SetupError, match=r"(?s)404.*unpack it in c"):
        build(spec(download=mirror | {"url": mirror["url"] + ".gone"}))


@pytest.mark.parametrize("layout", ["images", "bin", "py"])
def test_the_default_mlp_on_the_real_images(unpacked, layout, tmp_path_factory):
    pytest.importorskip("torch")
    (root,) = {path.parent for path in unpacked("cifar10-images").rglob("train")}
    if layout == "images":
        changes = [f"path={root}", "type=images", "download="]
    else:
        for split, name in (("train", "data_batch_1"), ("test", "test_batch")):
            paths = sorted((root / split).glob("*/*.jpg"))
            labels = [cifar10.CLASSES.index(path.parent.name) for path in paths]
            pack("c", layout, name, labels, [np.array(Image.open(path)) for path in paths])
        changes = ["path=c", "download=false"]
    options = [part for change in changes for part in ("--set", f"datasets.cifar.{change}")]
    cache = tmp_path_factory.getbasetemp() / "cifar-cache"
    ready = ROOT / "reports" / "cifar-mlp.yaml"
    assert cli("build", ready, "--format", "json", "--cache", cache, *options).exit_code == 0
    e = json.loads(Path("build/cifar-mlp/results.json").read_text())["evaluations"]["cifar"]
    assert (e["positives"], e["negatives"], e["advice"]["lead"]) == (1000, 1000, "roc")
    assert e["models"]["mlp"]["details"]["training_images"] == 10_000
    assert values(e["models"]["mlp"])["roc_auc"] >= 0.94
