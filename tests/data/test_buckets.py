"""Object storage, against moto's S3 server on loopback, with made-up credentials."""

import datetime
import logging
import os
import re
import socket
import sys
import threading
import uuid
from pathlib import Path

import boto3
import moto.settings
import numpy as np
import pytest
import yaml
from boxes import box_spec, thing, voc_dataset, voc_results
from moto.server import DomainDispatcherApplication, create_backend_app
from support import build, case, cli, colour_folders, imported_by, png, refusal, scored, write
from werkzeug.serving import make_server

from evalreport import SetupError
from evalreport.data import buckets
from evalreport.pipeline import stages

SECRET = "made-up-secret"
REDNESS = "def predict(images): return [image.getpixel((0, 0))[0] / 255 for image in images]"


@pytest.fixture(scope="module")
def server():
    """Its address, and the requests that it has had."""
    requests, s3 = [], DomainDispatcherApplication(create_backend_app)

    def logged(request, respond):
        requests.append((request["REQUEST_METHOD"], request["PATH_INFO"], request["QUERY_STRING"]))
        return s3(request, respond)

    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    running = make_server("127.0.0.1", 0, logged, threaded=True)
    threading.Thread(target=running.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{running.port}", requests
    running.shutdown()


class Bucket:
    def __init__(self, endpoint, requests):
        self.name, self.requests = f"b{uuid.uuid4().hex[:8]}", requests
        self.client = boto3.client("s3", endpoint_url=endpoint)
        self.client.create_bucket(Bucket=self.name)
        self.url = f"s3://{self.name}"

    def put(self, key, content):
        self.client.put_object(Bucket=self.name, Key=key, Body=content)

    def holding(self, spec):
        """Uploads the working folder's data, and returns the spec with its paths in the bucket."""
        for path in Path().rglob("*"):
            if path.is_file() and path.parts[0] not in ("out", "cache"):
                self.put(path.as_posix(), path.read_bytes())
        return self._moved(spec)

    def _moved(self, part):
        if not isinstance(part, dict):
            return part
        return {
            key: f"{self.url}/{own}" if key in ("path", "image_dir") else self._moved(own)
            for key, own in part.items()
        }

    def fetched(self, suffix):
        """Since this was last asked."""
        found = [path for method, path, _ in self.requests if method == "GET"]
        self.requests.clear()
        return sorted(path.split("/", 2)[2] for path in found if path.endswith(suffix))


@pytest.fixture(autouse=True)
def bucket(server, monkeypatch):
    """No client is left to look for an endpoint, a profile or a machine's credentials."""
    for name in [name for name in os.environ if name.startswith(("AWS_", "FSSPEC_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setattr("fsspec.config.conf", {})
    for name, value in {
        "AWS_ENDPOINT_URL": server[0],
        "AWS_ACCESS_KEY_ID": "made-up-key",
        "AWS_SECRET_ACCESS_KEY": SECRET,
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
        "NO_PROXY": "127.0.0.1",
        "MOTO_S3_DEFAULT_MAX_KEYS": "7",
        "XDG_CACHE_HOME": str(Path("cache").absolute()),
    }.items():
        monkeypatch.setenv(name, value)
    server[1].clear()
    return Bucket(*server)


def found(spec):
    results = build(spec).results
    return results["evaluations"], results["provenance"]["inputs"]


def table():
    return scored([0, 1, 0, 1], s=[0.1, 0.9, 0.6, 0.4])


def with_a_function(spec):
    write("model.py", REDNESS)
    return spec | {"models": {"m": {"type": "python", "function": "model.py:predict"}}}


def failure(spec):
    with pytest.raises(SetupError) as caught:
        build(spec)
    return str(caught.value)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "name",
    ["coco-label-studio-exif", "cvat-xml", "yolo-with-classes-txt"],
)
def test_an_export_gives_the_results_and_hashes_that_it_gives_on_disk(bucket, name):
    spec = yaml.safe_load(Path(case(name, "inputs")).read_text())
    if name == "cvat-xml":
        spec["datasets"]["test"]["type"] = "cvat"
    assert found(bucket.holding(spec)) == found(spec)


def test_a_pattern_is_listed_page_by_page_and_afresh(bucket):
    for day in range(20):
        write(f"2026-W52/day {day}.csv", f"y,s\n{day % 2},{day / 20}\n")
    write("2026-W52/notes.txt", "not a table")
    spec = table() | {"period": "2026-W52"}
    spec["datasets"]["d"]["path"] = "{period}/*.csv"
    there = bucket.holding(spec)
    assert found(there) == found(spec)
    assert sum("continuation-token" in query for *_, query in bucket.requests) >= 2
    assert bucket.fetched(".txt") == []

    bucket.client.delete_object(Bucket=bucket.name, Key="2026-W52/day 0.csv")
    assert found(there)[1][0]["name"] == "*.csv (×19)"
    assert not any(Path("cache/objects").iterdir())


def test_the_markers_of_an_export_are_seen_though_the_pattern_passes_over_them(bucket):
    spec = table()
    bucket.put("out/day=1/part-00000-a1-c000.csv", Path("t.csv").read_bytes())
    spec["datasets"]["d"]["path"] = f"{bucket.url}/out/day=1/*.csv"
    bucket.put("out/day=1/part-00001-a1-c000.csv", b"")
    bucket.put("out/_SUCCESS", b"")
    assert found(spec)[0]["d"]["dataset"]["rows"] == 4
    bucket.put("out/_temporary/0/task/day=1/part-00002-a1-c000.csv", b"y,s")
    assert f"{bucket.url}/out holds _temporary" in refusal(spec)


def test_pictures_are_fetched_only_when_the_cache_lacks_them(bucket):
    spec = with_a_function(colour_folders(train=0))
    spec["datasets"]["d"]["negative"] = "blue"
    write("pictures/test/green/left out.png", png((0, 200, 0)))
    write("pictures/test/red/film.mp4", "large")
    there = bucket.holding(spec)
    bucket.put("pictures/test/red/", b"")
    assert found(there) == found(spec)
    assert len(bucket.fetched((".png", ".mp4"))) == 10

    build(there)
    assert bucket.fetched(".png") == []

    for key, seed in (("pictures/test/red/red0.png", 1), ("pictures/test/red/new.png", 2)):
        bucket.put(key, write(key, png((0, 0, 0), seed=seed)).read_bytes())
    damaged = max(
        Path("cache/objects").glob("*/*"),
        key=lambda p: p.read_bytes() == Path("pictures/test/blue/blue0.png").read_bytes(),
    )
    damaged.write_bytes(b"cut")
    assert found(there) == found(spec)
    assert [Path(key).stem for key in bucket.fetched(".png")] == ["blue0", "new", "red0"]


@pytest.mark.parametrize("cell", ["../photos/{}.png", "{url}/photos/{}.png", "{}"])
def test_a_table_gets_only_the_pictures_that_it_names(bucket, cell):
    for number in range(10):
        write(f"photos/{number}.png", png((25 * number, 0, 0), seed=number))
    rows = "".join(f"{int(n > 4)},{cell.format(n, url=bucket.url)}\n" for n in (1, 3, 7, 9))
    dataset = {"type": "table", "path": str(write("tables/t.csv", f"y,file\n{rows}"))}
    dataset |= {"label": "y", "image": "file"} | ({"image_dir": "photos"} if cell == "{}" else {})
    there = bucket.holding(spec := with_a_function({"datasets": {"d": dataset}}))
    evaluations, _ = found(spec if "url" in cell else there)
    assert evaluations["d"]["models"]["m"]["metrics"]["roc_auc"]["value"] == 1
    assert bucket.fetched(".png") == [f"photos/{n}.png" for n in (1, 3, 7, 9)]


@pytest.mark.parametrize("path", ["voc", "voc/Annotations"])
def test_only_the_split_is_fetched_and_rendering_asks_for_nothing(bucket, monkeypatch, path):
    truth = [thing(n, "dent", 10, 10, 90, 90) for n in range(4)]
    dataset = voc_dataset(range(4), truth, pictures=True) | {"path": path}
    write("voc/ImageSets/Main/val.txt", "0\n1\n")
    voc_results([truth[0] | {"score": 0.9}], ["dent"], "d-results")
    write("meta.csv", "image,line\n0,a\n1,b\n")
    dataset["metadata"] = {"path": "meta.csv", "id": "image"}
    spec = box_spec(dataset, {"examples": 2}, m={"type": "detections", "path": "{dataset}-results"})
    on_disk = found(spec)[0]
    predict, asked = stages.predict, []
    monkeypatch.setattr(stages, "predict", lambda *a: asked.extend(bucket.requests) or predict(*a))
    report = build(bucket.holding(spec), "html")
    assert asked == bucket.requests
    assert bucket.fetched(".png") == ["voc/JPEGImages/0.png", "voc/JPEGImages/1.png"]
    page = report.paths["html"].read_text()
    assert "data:image/jpeg" in page and bucket.name not in page
    assert report.results["evaluations"] == on_disk


def test_a_table_keeps_the_time_at_which_it_was_saved(bucket):
    from moto.s3.models import s3_backends

    days = [f"2020-01-{day:02}" for day in range(1, 21)]
    dataset = {"time": "day", "mature_after": "5d"}
    spec = bucket.holding(scored(np.arange(20) % 2, None, dataset, {"day": days}, s=range(20)))
    (backend,) = [own["aws"] for own in s3_backends.values() if bucket.name in own["aws"].buckets]
    backend.get_object(bucket.name, "t.csv").last_modified = datetime.datetime(2020, 1, 20, 12)
    os.utime("t.csv", (0, datetime.datetime(2020, 1, 20, 12, tzinfo=datetime.UTC).timestamp()))
    evaluations = found(spec)[0]
    assert "2020-01-20" in str(evaluations) and "pending" in str(evaluations)
    spec["datasets"]["d"]["path"] = "t.csv"
    assert evaluations == found(spec)[0]


def test_set_validate_and_messages_take_the_address(bucket):
    spec = write("spec.yaml", table())
    bucket.put("bad.csv", "y,s\n1,0.5\n0,high\n")
    done = cli("validate", spec, "--set", f"datasets.d.path={bucket.url}/bad.csv")
    assert done.exit_code == 2
    assert f"{bucket.url}/bad.csv, line 3: 's' is 'high'" in done.stderr


@pytest.mark.parametrize(
    ("path", "said"),
    [
        ("{url}/absent.csv", "{url}/absent.csv does not exist.\n  Check the names of the bucket"),
        ("s3://no-bucket/t.csv", "s3://no-bucket/t.csv does not exist."),
        ("s3://no-bucket/*.csv", "no file matches s3://no-bucket/*.csv."),
        ("{url}/*.parquet", "no file matches {url}/*.parquet."),
        ("https://127.0.0.1/t.csv", "write an address as s3://bucket/key"),
        ("s3://", "write an address as s3://bucket/key"),
        (f"s3://key:{SECRET}@bucket/t.csv", "an address holds no credentials"),
    ],
)
def test_a_wrong_address(bucket, path, said):
    spec = bucket.holding(table())
    spec["datasets"]["d"]["path"] = path.format(url=bucket.url)
    message = refusal(spec)
    assert said.format(url=bucket.url) in message and SECRET not in message


def test_what_cannot_be_an_address(bucket):
    url, spec = f"{bucket.url}/x", write("spec.yaml", table())
    for arguments in (
        ["build", spec, "--out", url],
        ["build", spec, "--history", url],
        ["init", url],
    ):
        assert "cannot be an address" in cli(*arguments).stderr
    assert "only data and saved predictions" in refusal(table() | {"history": url})
    onnx = {"type": "onnx", "path": url, "output_classes": ["a"]}
    assert "Download it first" in refusal(table() | {"models": {"m": onnx}})
    assert "Remove 'download'" in refusal(
        box_spec({"type": "voc", "path": url, "download": True}, m=voc_results([], []))
    )
    assert not Path("s3:").exists()


def test_a_file_past_the_limit_is_not_fetched(bucket, monkeypatch):
    spec = bucket.holding(table())
    monkeypatch.setattr("evalreport.limits.FILE_BYTES", 10)
    assert "and the limit is 10." in refusal(spec)
    assert bucket.fetched(".csv") == []


def test_wrong_credentials_leave_the_previous_report(bucket, monkeypatch):
    spec = write("spec.yaml", bucket.holding(table()))
    before = build(spec).paths["json"].read_bytes()
    monkeypatch.setattr(moto.settings, "INITIAL_NO_AUTH_ACTION_COUNT", 0)
    done = cli("build", spec, "--out=out", "--cache=cache")
    assert done.exit_code == 1
    assert re.fullmatch(
        rf"error: Cannot fetch {bucket.url}/t.csv: .*Check the credentials.*\n", done.stderr
    )
    assert Path("out/results.json").read_bytes() == before and SECRET not in done.stderr


@pytest.mark.parametrize(("listens", "said"), [(False, "Could not connect"), (True, "not answer")])
def test_a_store_that_is_not_there(bucket, monkeypatch, listens, said):
    spec = bucket.holding(table())
    monkeypatch.setattr(buckets, "ANSWER_SECONDS", 0.5 if listens else 20)
    monkeypatch.setenv("AWS_MAX_ATTEMPTS", "1")
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if listens:
            port.listen()
        monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{port.getsockname()[1]}")
        message = failure(spec)
    assert re.fullmatch(rf"Cannot fetch {bucket.url}/t.csv: .*{said}.*", message)


def test_without_the_extra(bucket, monkeypatch):
    spec = bucket.holding(table())
    monkeypatch.setitem(sys.modules, "fsspec", None)
    assert "pip install '.[s3]'" in failure(spec)


def test_a_local_build_pays_nothing():
    spec = write("spec.yaml", table())
    assert not {"fsspec", "dask"} & imported_by("build", spec, "--format=json", "--cache=cache")
    assert not Path("cache").exists()
