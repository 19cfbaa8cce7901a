"""`--cluster`, on real Dask processes that cannot see the build's folder."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import clusters
import numpy as np
import pytest
from boxes import box_spec, slice_folder, thing, voc_dataset
from PIL import Image
from support import build, cli, colour_folders, refusal, save_colour_model, scored, write

from evalreport import SetupError
from evalreport.inference import cluster as coordinator
from evalreport.inference import runner

REDNESS = """
import json, os, sys
from pathlib import Path
from helper import bend

weights = json.loads(Path("weights/w.json").read_text())
assert (Path(__file__).parent / "helper.py").is_file()
print("loaded", Path(__file__).stem, flush=True)

def predict(images):
    return [bend(weights["red"] * image.getpixel((0, 0))[0] / 255) for image in images]
"""
ROWS = """
import time; print("loaded", flush=True)
def predict(frame):
    print("scoring", *frame["x"], flush=True)
    time.sleep(0.05)
    return frame["x"] / 100
"""


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with clusters.running(tmp_path_factory) as cluster:
        for threads in (1, 3):
            installed(cluster.add_worker(threads=threads) / "site", "ranker", "1.0")
        cluster.wait_for_workers()
        yield cluster


@pytest.fixture
def own(tmp_path_factory):
    """For a test that harms its cluster."""
    with clusters.running(tmp_path_factory) as cluster:
        yield cluster


def installed(site, name, version):
    write(site / f"{name}.py", "")
    write(site / f"{name}-{version}.dist-info/METADATA", f"Name: {name}\nVersion: {version}\n")
    write(site / f"{name}-{version}.dist-info/top_level.txt", name)


def logs(cluster):
    return [path.read_text() for path in sorted(cluster.folder.glob("worker*/log"))]


def outputs(cache):
    """Every item's saved output, by its model's folder and its hash."""
    found = {}
    for folder in {path.parent for path in Path(cache).rglob("shard-*.npz")}:
        digests = {d.decode() for p in folder.glob("shard-*") for d in np.load(p)["digests"]}
        for digest, output in runner._stored(folder, digests).items():
            found[folder.relative_to(cache), digest] = output.names.tolist(), output.values.tolist()
    return found


def is_as_in_one_process(spec, cluster):
    there = build(spec, cluster=cluster.address, cache="there").results["evaluations"]
    assert there == build(spec, cache="here").results["evaluations"]
    assert outputs("there") == outputs("here") != {}


def redness(power=2):
    write("code/redness.py", REDNESS)
    write("code/helper.py", f"def bend(value): return value ** {power}")
    write("weights/w.json", {"red": 0.9})
    model = {"type": "python", "function": "code/redness.py:predict", "batch_size": 2}
    return colour_folders() | {"models": {"m": model | {"depends": ["code/helper.py", "weights"]}}}


def on_rows(code=ROWS, rows=40, **keys):
    write("model.py", code)
    spec = scored(
        np.arange(rows) % 2, extra={"x": range(rows), "t": ["a" * n for n in range(1, rows + 1)]}
    )
    model = {"type": "python", "function": "model.py:predict", "batch_size": 1} | keys
    return spec | {"models": {"m": {key: v for key, v in model.items() if v is not None}}}


def failure(spec, **options):
    with pytest.raises(SetupError) as caught:
        build(spec, **options)
    return str(caught.value)


def test_a_function_gets_its_files_and_pictures_and_leaves_nothing_behind(shared, monkeypatch):
    monkeypatch.setattr("evalreport.inference.shipping._PIECE_BYTES", 50)
    is_as_in_one_process(redness(), shared)
    assert shared.copies() == []

    # The workers live on, and must not answer with the module that they imported before.
    build(redness(power=3), cluster=shared.address, cache="cubed")
    squares, cubes = (
        {d: v[0][0] for (_, d), (_, v) in outputs(c).items()} for c in ("here", "cubed")
    )
    assert cubes == pytest.approx({digest: square**1.5 for digest, square in squares.items()})


def test_each_worker_loads_each_model_once_for_all_its_datasets(shared):
    spec = redness()
    spec["datasets"]["tuning"] = colour_folders("others", test=7)["datasets"]["d"]
    for name in ("first", "second"):
        write(f"code/{name}.py", f"{REDNESS}# {name}")
        spec["models"][name] = spec["models"]["m"] | {"function": f"code/{name}.py:predict"}
    evaluation = {"dataset": "d", "models": ["first", "second"], "tune_on": "tuning"}
    build(
        spec | {"evaluations": {"e": evaluation | {"threshold": {"recall": 0.5}}}},
        cluster=shared.address,
    )
    for name in ("first", "second"):
        assert max(log.count(f"loaded {name}") for log in logs(shared)) == 1


@pytest.mark.parametrize("batch_size", [3, None])
def test_rows(shared, batch_size):
    is_as_in_one_process(on_rows(batch_size=batch_size), shared)


def test_texts_and_a_functions_warning(shared):
    code = "import warnings\ndef predict(texts):\n warnings.warn('Old')\n return map(len, texts)"
    spec = on_rows(code)
    spec["datasets"]["d"]["text"] = "t"
    with pytest.warns(UserWarning, match="Old") as raised:
        build(spec, cluster=shared.address)
    assert len(raised) == 1
    with pytest.warns(UserWarning, match="Old"):
        is_as_in_one_process(spec, shared)


def test_detr_reaches_workers_that_have_no_hub(shared, unpacked):
    pytest.importorskip("transformers")
    photos = sorted(slice_folder(unpacked).glob("VOCdevkit/VOC2012/JPEGImages/*"))[:4]
    dataset = voc_dataset(range(4), [thing(n, "person", 1, 1, 90, 40) for n in range(4)])
    Path("voc/JPEGImages").mkdir()
    for number, photo in enumerate(photos):  # DETR is quick on a strip.
        Image.open(photo).crop((0, 100, 400, 140)).save(f"voc/JPEGImages/{number}.jpg")
    model = {"type": "huggingface", "name": "facebook/detr-resnet-50", "min_score": 0}
    is_as_in_one_process(box_spec(dataset, detr=model), shared)


def test_weights_in_a_file_and_weights_that_the_build_trained(shared):
    torch, torchvision = map(pytest.importorskip, ["torch", "torchvision"])
    is_as_in_one_process(colour_folders(), shared)

    name = "ssdlite320_mobilenet_v3_large"
    network = torchvision.models.get_model(name, weights=None, weights_backbone=None, num_classes=2)
    torch.save(network.state_dict(), "random.pth")
    dataset = voc_dataset([0, 1], [thing(0, "dent", 1, 1, 90, 40)], pictures=True)
    model = {"type": "torchvision", "name": name, "weights": "random.pth"}
    is_as_in_one_process(box_spec(dataset, m=model | {"output_classes": ["-", "dent"]}), shared)


def test_an_onnx_graph_whose_weights_lie_in_another_file(shared):
    save_colour_model("m.onnx", 4, save_as_external_data=True, location="m.data", size_threshold=0)
    model = {"type": "onnx", "path": "m.onnx", "output_classes": ["blue", "red"]}
    is_as_in_one_process(
        colour_folders() | {"models": {"m": model | {"mean": 0, "std": 1}}}, shared
    )


def test_a_text_classifier_in_a_folder(shared):
    transformers = pytest.importorskip("transformers")
    sizes = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    config = transformers.BertConfig(vocab_size=8, id2label={0: "0", 1: "1"}, **sizes)
    transformers.BertForSequenceClassification(config).save_pretrained("random")
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "a", "##a"]
    tokenizer = transformers.BertTokenizer(vocab={token: i for i, token in enumerate(tokens)})
    tokenizer.save_pretrained("random")
    spec = on_rows(rows=8) | {"models": {"m": {"type": "huggingface", "name": "random"}}}
    spec["datasets"]["d"]["text"] = "t"
    is_as_in_one_process(spec, shared)


def test_a_run_begun_here_ends_on_the_cluster_and_a_rebuild_needs_none(shared, monkeypatch):
    spec = on_rows(ROWS.replace("scoring", "resuming"))
    build(spec, limit=25)
    build(spec, cluster=shared.address)
    assert "".join(logs(shared)).count("resuming") == 15
    monkeypatch.setitem(sys.modules, "distributed", None)
    build(spec, cluster=shared.address)


def test_a_functions_fault_reads_as_in_one_process_and_finished_work_is_kept(shared):
    spec = on_rows(
        "class Own(Exception): pass\n"
        + ROWS.replace("time.sleep(0.05)", "if 30 in frame['x']: raise Own('No')")
    )
    message = refusal(spec, cluster=shared.address)
    assert "model.py, line 6: your code raised Own on the rows from t.csv, line 32: No" in message
    assert len(outputs("cache")) > 0
    assert message == refusal(spec, cache="here")


def test_a_damaged_picture_is_named(shared):
    spec = redness()
    write("pictures/test/red/red0.png", b"no picture")
    assert refusal(spec, cluster=shared.address).startswith(
        "pictures/test/red/red0.png: this image cannot be read: its format is not recognised."
    )


def test_what_depends_leaves_out_is_explained(shared):
    spec = redness()
    spec["models"]["m"]["depends"] = ["code/helper.py"]
    assert "A worker has only the files under 'depends'" in refusal(spec, cluster=shared.address)
    spec["models"]["m"]["depends"] = ["weights"]
    assert re.fullmatch(
        r"The worker tcp://127.0.0.1:\d+ lacks 'helper', which the model 'm' imports. .*",
        failure(spec, cluster=shared.address),
    )


def test_another_version_of_a_package_that_the_function_imports(shared, monkeypatch):
    installed(Path("site"), "ranker", "2.0")
    monkeypatch.syspath_prepend("site")
    write("out/results.json", "last week's")
    spec = write("spec.yaml", on_rows(f"import ranker\n{ROWS}"))
    done = cli("build", spec, "--cache=cache", "--out=out", "--cluster", shared.address)
    assert done.exit_code == 1
    assert re.fullmatch(
        r"error: The worker \S+ has ranker 1.0, and this build has 2.0. Install the same .*\n",
        done.stderr,
    )
    assert Path("out/results.json").read_text() == "last week's"


def test_a_workers_address_is_no_schedulers(shared):
    address = re.findall(r"Start worker at: +(\S+)", logs(shared)[0])[0]
    assert failure(on_rows(), cluster=address).endswith(": that is a worker's address.")


def test_other_code_under_the_same_version(shared, monkeypatch):
    monkeypatch.setattr("evalreport.inference.worker._CODE", "edited")
    assert "this build has 0.1.0 (code edited)" in failure(on_rows(), cluster=shared.address)


@contextmanager
def started(spec, cluster):
    """A build in a process of its own, once it has saved something."""
    command = [sys.executable, "-m", "evalreport", "build", write("spec.yaml", spec)]
    command += ["--format=json", "--out=out", "--cache=cache", "--cluster", cluster.address]
    saved = len(outputs("cache"))
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            clusters.until(lambda: len(outputs("cache")) > saved or process.poll() is not None)
            assert process.poll() is None, process.stderr.read()
            yield process
        finally:
            process.kill()


def test_a_killed_build_keeps_its_shards_and_the_next_one_tidies_the_workers(shared):
    spec = on_rows(ROWS.replace("scoring", "killed"), rows=80)
    with started(spec, shared) as process:
        process.kill()
    saved = outputs("cache")
    assert 0 < len(saved) < 80 and shared.copies()
    build(spec, cluster=shared.address)
    runs = re.findall(r"killed (\d+)", "".join(logs(shared)))
    assert all(runs.count(str(round(100 * values[0][0]))) == 1 for _, values in saved.values())
    assert len(outputs("cache")) == 80 and shared.copies() == []


def test_a_scheduler_that_freezes_in_mid_run_does_not_hang_the_build(own, monkeypatch):
    monkeypatch.setattr(coordinator, "SILENT_SECONDS", 5)
    monkeypatch.setattr(coordinator, "CONNECT_SECONDS", 3)
    own.add_worker()
    own.wait_for_workers()
    pass_on = coordinator.Cluster._pass_on

    def freezing(cluster, reply):
        if reply.predicted:
            own.scheduler.send_signal(signal.SIGSTOP)
        pass_on(cluster, reply)

    monkeypatch.setattr(coordinator.Cluster, "_pass_on", freezing)
    said = failure(on_rows(rows=400), cluster=own.address)
    assert said.startswith(f"The cluster at {own.address} has stopped answering.")
    assert outputs("cache")


def test_a_cluster_from_empty_to_dead(own, monkeypatch):
    """In one test, since each process takes seconds to start."""
    monkeypatch.setattr(coordinator, "FIRST_WORKER_SECONDS", 0)
    assert "has had no running worker" in failure(on_rows(), cluster=own.address)

    # The only worker is killed, and one that joins later is sent the function and finishes.
    own.add_worker()
    own.wait_for_workers()
    with started(spec := on_rows(), own) as process:
        own.workers[0].kill()
        own.add_worker()
        assert process.wait() == 0, process.stderr.read()
    assert all("scoring" in log and log.count("loaded") == 1 for log in logs(own))
    found = json.loads(Path("out/results.json").read_text())["evaluations"]
    assert sorted(values[0][0] for _, values in outputs("cache").values()) == pytest.approx(
        np.arange(40) / 100
    )
    assert found["d"]["models"]["m"]["metrics"]["roc_auc"]["value"] == pytest.approx(0.525)

    own.add_worker(preload="sys.modules['evalreport'] = None")
    own.wait_for_workers()
    assert "cannot run evalreport" in failure(spec, cluster=own.address, cache="empty")
    own.workers[2].kill()

    report = Path("out/results.json").read_bytes()
    with started(on_rows(rows=400), own) as process:
        saved, began = outputs("cache"), time.monotonic()
        own.scheduler.kill()
        assert process.wait() == 1 and time.monotonic() - began < 30
        said = process.stderr.read()
    assert f"error: The cluster at {own.address} has stopped answering." in said
    assert "Traceback" not in said, said
    assert Path("out/results.json").read_bytes() == report
    assert outputs("cache").items() >= saved.items()


@pytest.mark.parametrize("listens", [False, True])
def test_an_address_at_which_no_scheduler_answers(monkeypatch, listens):
    monkeypatch.setattr(coordinator, "CONNECT_SECONDS", 0.5)
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if listens:
            port.listen()
        address = f"tcp://127.0.0.1:{port.getsockname()[1]}"
        message = failure(on_rows(), cluster=address)
    assert message.startswith(f"Cannot reach a Dask scheduler at {address}: ")
    assert "\n" not in message


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"workers": 0}, "--workers: a build cannot have 0 workers."),
        ({"workers": "2"}, "--workers: a build cannot have '2' workers."),
        ({"workers": 1000}, "--workers: this asks for 1,000 workers, and the limit is 256."),
        ({"workers": 2, "cluster": "127.0.0.1:1"}, "--workers: this does not go with --cluster."),
        ({"cluster": ""}, "--cluster: '' is not the address of a Dask scheduler."),
        ({"cluster": "http://127.0.0.1:1/status"}, "is not the address of a Dask scheduler."),
    ],
)
def test_bad_options(options, said, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert said in refusal(on_rows(), **options)


def test_without_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "pip install '.[dask]'" in failure(on_rows(), workers=2)


LOCAL = """
import os, time
from pathlib import Path
import psutil

sockets = psutil.Process().net_connections() + psutil.Process().parent().net_connections()
hosts = {own.laddr.ip for own in sockets if own.status == "LISTEN"}
with open("loads", "a") as log:
    print(os.environ["CUDA_VISIBLE_DEVICES"], os.environ["OMP_NUM_THREADS"], *hosts, file=log)

def predict(frame):
    if 20 in frame["x"] and not Path("crashed").exists():
        Path("crashed").touch()
        os._exit(1)
    time.sleep(0.02)
    return frame["x"] / 100
"""


def test_local_workers_take_a_gpu_each_listen_on_loopback_and_outlive_a_crash(monkeypatch, capfd):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "3,5")
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    monkeypatch.setattr("evalreport.inference.local_cluster.CPU_COUNT", 6)
    spec = on_rows(LOCAL)
    found = build(spec, workers=2).results["evaluations"]
    assert set(Path("loads").read_text().splitlines()) == {"3 3 127.0.0.1", "5 3 127.0.0.1"}
    assert Path("crashed").exists() and "OMP_NUM_THREADS" not in os.environ
    assert capfd.readouterr() == ("", "")
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    assert found == build(spec, cache="here").results["evaluations"]


def test_a_batch_that_crashes_every_new_worker_ends_the_build(monkeypatch):
    monkeypatch.setattr(coordinator, "MOST_DEATHS", 1)
    message = failure(on_rows("import os\ndef predict(frame): os._exit(1)", rows=2), workers=1)
    assert message.startswith("The model 'm' has crashed one worker after another")
