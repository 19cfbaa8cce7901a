"""The torchvision adapter with seeded random weights, and DETR with its real ones."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from boxes import box_spec, slice_folder, thing, voc_dataset
from PIL import Image
from support import build, evaluate, imported_by, refusal, values, write

import evalreport
from evalreport.pipeline import stages
from evalreport.progress import silent
from evalreport.spec.load import load

torch = pytest.importorskip("torch")
torchvision = pytest.importorskip("torchvision")
detection = torchvision.models.detection
to_tensor = torchvision.transforms.functional.to_tensor

SMALL = "fasterrcnn_mobilenet_v3_large_320_fpn"


def built(name, **options):
    torch.manual_seed(0)
    return torchvision.models.get_model(name, weights=None, weights_backbone=None, **options)


def like_published():
    """Frozen normalisation with an epsilon of 0, which is how COCO_V1 is loaded."""
    torch.manual_seed(0)
    backbone = detection.backbone_utils.resnet_fpn_backbone(backbone_name="resnet50", weights=None)
    model = detection.FasterRCNN(backbone, num_classes=91)
    detection._utils.overwrite_eps(model, 0.0)
    for name, variance in model.named_buffers():
        if name.endswith("running_var"):
            variance.fill_(2.0)  # Keeps a random network's activations from blowing up.
    return model


@pytest.mark.parametrize(
    ("name", "make", "photos"),
    [
        ("fasterrcnn_resnet50_fpn", like_published, 2),
        ("ssdlite320_mobilenet_v3_large", None, 3),
        (SMALL, None, 3),
    ],
)
def test_the_adapter_equals_a_direct_call(unpacked, name, make, photos):
    direct = (make() if make else built(name)).eval()
    torch.save(direct.state_dict(), "random.pth")
    getattr(direct, "roi_heads", direct).score_thresh = 0.001
    source = slice_folder(unpacked) / "VOCdevkit/VOC2012/JPEGImages"
    paths = sorted(source.iterdir())[:photos]
    categories = torchvision.models.get_model_weights(name).DEFAULT.meta["categories"]
    names = [c for c in categories[1:] if c != "N/A"]
    dataset = voc_dataset(
        [p.stem for p in paths], [thing(paths[0].stem, n, 1, 1, 9, 9) for n in names]
    )
    shutil.copytree(source, "voc/JPEGImages")

    settings = {"type": "torchvision", "name": name, "weights": "random.pth", "min_score": 0.001}
    if make is like_published:
        settings["batch_norm_eps"] = 0
    plan = load(box_spec(dataset, m=settings))
    inputs = stages.read(plan)
    ours = stages.predict(plan, inputs, Path("cache"), silent)["d", "m"]
    for index, path in enumerate(paths):
        with torch.inference_mode():
            (expected,) = direct([to_tensor(Image.open(path).convert("RGB"))])
        labels = np.array([categories[label] for label in expected["labels"]])
        own, real = ours.image == index, labels != "N/A"
        assert own.sum() > 0
        assert [inputs.datasets["d"].names[k] for k in ours.label[own]] == labels[real].tolist()
        np.testing.assert_array_equal(ours.score[own], expected["scores"][real])
        np.testing.assert_array_equal(ours.boxes[own], expected["boxes"][real])


def tuned(**settings):
    dataset = voc_dataset(["a"], [thing("a", "weld", 1, 1, 99, 99)], pictures=True)
    return box_spec(
        dataset, m={"type": "torchvision", "name": SMALL, "weights": "tuned.pth", **settings}
    )


def test_fine_tuned_weights_in_a_checkpoint_and_a_rebuild_without_torch():
    state = {
        f"module.{key}": value for key, value in built(SMALL, num_classes=3).state_dict().items()
    }
    torch.save({"epoch": 3, "model": state}, "tuned.pth")
    assert "has 3 outputs, and 91 are named" in refusal(tuned())
    assert "does not fit ssdlite320" in refusal(tuned(name="ssdlite320_mobilenet_v3_large"))
    spec = tuned(output_classes=["background", "weld", "spatter"], synthetic=True)
    e = evaluate(spec)
    assert list(e["models"]["m"]["classes"]) == ["weld"]
    assert e["notes"][0]["code"] == "synthetic_model"
    assert "torch" not in imported_by(
        "build", write("s.yaml", spec), "--format", "json", "--cache", "cache"
    )


def test_a_missing_or_damaged_weights_file():
    assert "tuned.pth does not exist" in refusal(tuned())
    write("tuned.pth", "not weights")
    assert "tuned.pth is damaged" in refusal(tuned())


def test_published_weights_that_cannot_be_fetched(monkeypatch):
    def offline(*args, **options):
        raise OSError("no route to host")

    monkeypatch.setattr(torchvision.models._api, "load_state_dict_from_url", offline)
    with pytest.raises(evalreport.SetupError, match=r"(?s)\.pth: no route.*model's 'weights'"):
        build(tuned(weights="COCO_V1"))


def test_published_weights_name_vocs_classes_unaided(monkeypatch, unpacked):
    state = built(SMALL).state_dict()
    monkeypatch.setattr(torchvision.models._api, "load_state_dict_from_url", lambda *a, **k: state)
    spec = box_spec(
        {"type": "voc", "path": slice_folder(unpacked)}, m={"type": "torchvision", "name": SMALL}
    )
    model = evaluate(spec, limit=2)["models"]["m"]
    assert len(model["classes"]) == 20
    assert (model["details"]["weights"], model["details"]["min_score"]) == ("COCO_V1", 0.05)


def test_detr_on_real_photos(unpacked):
    dataset = {
        "type": "voc",
        "path": slice_folder(unpacked),
        "classes": ["person"],
        "select": "with_classes",
    }
    spec = box_spec(dataset, detr={"type": "huggingface", "name": "facebook/detr-resnet-50"})
    e = evaluate(spec)
    assert (e["images"], e["protocol"]) == (41, "voc12")
    assert values(e["models"]["detr"])["average_precision"] == pytest.approx(0.889, abs=0.01)
