"""Pictures of each class, from the one that the leading model finds easiest to the hardest."""

import numpy as np

from evalreport.analysis.evaluation_input import EvaluationInput
from evalreport.data.classification import ClassificationData
from evalreport.document.blocks import Block, Caption, Figure, Heading, Section
from evalreport.document.drawings import Picture
from evalreport.document.parts import pictures
from evalreport.document.parts.matrix import MISTAKES
from evalreport.document.text import Styled, Text, sentences
from evalreport.models.predictions import Scores
from evalreport.tasks.binary.sections import BinaryView


def section(
    e: BinaryView, test: EvaluationInput[ClassificationData, Scores], count: int
) -> list[Block]:
    source, model = test.truth.pictures, e.focus
    if source is None or count == 0:
        return []
    scores = test.predictions[model.name]

    def of_class(positive: bool) -> list[Picture]:
        members = np.flatnonzero((test.truth.truth == positive) & ~scores.missing)
        hardness = scores.sign * scores.values[members] * (-1 if positive else 1)
        return [
            Picture(
                pictures.thumbnail(source.open(index)),
                alt=e.say("examples.alt", positive=positive),
                label=_label(e, float(scores.values[index]), scores.sign, positive),
            )
            for index in pictures.evenly(members[np.argsort(hardness, kind="stable")], count)
        ]

    positives, negatives = of_class(True), of_class(False)
    most = max(len(positives), len(negatives))
    caption = f"examples.caption.{'several' if most > 1 else 'one'}"
    blocks = [
        *pictures.titled_rows(e.say("examples.positives"), positives),
        *pictures.titled_rows(e.say("examples.negatives"), negatives),
        Caption(e.say(caption if model.has_scores else "labels.examples.caption", model=model)),
    ]
    if counts := model.counts:
        right = counts.tp + counts.tn
        heading = e.say("examples.heading.counted", model=model, right=right, total=e.result.total)
    else:
        heading = e.say("examples.heading.plain", model=model)
    figure = Figure(blocks, "breakable" if most > pictures.IN_A_ROW else "whole")
    return [Section([Heading(heading, e.say("examples.topic")), figure])]


def _label(e: BinaryView, score: float, sign: int, positive: bool) -> Text:
    text, threshold = e.say("examples.score", score=score, model=e.focus), e.focus.threshold.value
    if not e.focus.has_scores:
        threshold = 1  # Labels are 0 and 1.
    if threshold is None:
        return text
    if sign * score >= sign * threshold:
        outcome = "tp" if positive else "fp"
    else:
        outcome = "fn" if positive else "tn"
    word = e.say(f"outcomes.single.{outcome}")
    verdict = Styled("mistake" if outcome in MISTAKES else "bold", word)
    return sentences(text if e.focus.has_scores else None, verdict)
