"""Photos with the labels beside the leading detector's boxes."""

from dataclasses import replace

from evalreport.document.blocks import Block, Heading, Paragraph, Part, Section, Subheading
from evalreport.document.drawings import Overlay, Photos
from evalreport.document.parts.layout import batches, halves
from evalreport.document.text import Styled, sentences
from evalreport.spec.load import Job
from evalreport.spec.settings import Spec
from evalreport.tasks.detection import gallery
from evalreport.tasks.detection.evaluation import Boxed, matched
from evalreport.tasks.detection.gallery import Scene
from evalreport.tasks.detection.sections import DetectionView


def section(e: DetectionView, spec: Spec, job: Job, test: Boxed) -> list[Block]:
    model, count = e.focus, job.settings.examples
    if not (count and test.truth.on_disk.any()):
        return []
    scenes = gallery.choose(matched(spec, job, test, model.name), model.threshold.value, count)
    if not scenes:
        return []
    blocks = [
        Heading(e.say("scenes.heading", model=model, kinds=list(scenes)), e.say("examples.topic")),
        Paragraph(e.say("scenes.intro", model=model), "lead-in"),
    ]
    for outcome, shown in scenes.items():
        rule = Styled("range", e.say(f"scenes.rule.{outcome}"))
        blocks.append(Subheading(sentences(e.say(f"scenes.title.{outcome}"), rule)))
        for pair in batches(shown, 2):
            blocks.append(halves(_scene(e, outcome, scene) for scene in pair))
    return [Part("scenes", [Section(blocks)], e)]


def _scene(e: DetectionView, outcome: str, scene: Scene) -> list[Block]:
    scene = replace(scene, name=e.class_name(scene.name))
    overlays = [
        Overlay(boxes, e.say(f"scenes.side.{side}"), e.say(f"scenes.alt.{side}", name=scene.name))
        for side, boxes in (("truth", scene.truth), ("predicted", scene.predicted))
    ]
    probability = scene.score is not None and 0 <= scene.score <= 1
    label = sentences(
        e.say(f"scenes.label.{outcome}", scene=scene, model=e.focus, probability=probability),
        Styled("quiet", e.say("scenes.detail")) if scene.detail else None,
    )
    return [Photos(scene.jpeg, scene.aspect, overlays), Paragraph(label, "photo-label")]
