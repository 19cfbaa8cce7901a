"""Pictures of the classes with the most mistakes, from the best-scored to the worst."""

import numpy as np

from evalreport.analysis.evaluation_input import EvaluationInput
from evalreport.data.classification import ClassificationData
from evalreport.document.blocks import Block, Caption, Figure, Heading, Part, Section
from evalreport.document.drawings import Picture
from evalreport.document.parts import pictures
from evalreport.document.text import Styled, Text, sentences
from evalreport.models.predictions import Scores
from evalreport.tasks.multiclass.sections import MulticlassView

MOST_CLASSES = 10


def section(
    e: MulticlassView, test: EvaluationInput[ClassificationData, Scores], count: int
) -> list[Block]:
    source, truth, model = test.truth.pictures, test.truth.truth, e.focus
    if source is None or count == 0:
        return []
    scores, names = test.predictions[model.name], list(map(e.class_name, model.classes))
    picked = scores.picked
    right = (picked == truth) | scores.missing

    def label(index: int) -> Text:
        value = float(scores.values[index, truth[index]])
        score = e.say("examples.score", score=value, model=model) if model.has_scores else None
        name = names[picked[index]]
        if right[index]:
            return sentences(score, Styled("bold", e.say("examples.picked.tp", name=name)))
        return sentences(score, Styled("mistake", e.say("examples.picked.fn", name=name)))

    blocks: list[Block] = []
    most, worst_first = 0, sorted(np.unique(truth), key=lambda k: right[truth == k].mean())
    for k in worst_first[:MOST_CLASSES]:
        members = np.flatnonzero((truth == k) & ~scores.missing)
        ranked = members[np.argsort(-scores.sign * scores.values[members, k], kind="stable")]
        title = e.say("examples.labelled", name=names[k])
        shown = [
            Picture(pictures.thumbnail(source.open(index)), title, label(index))
            for index in pictures.evenly(ranked, count)
        ]
        blocks += pictures.titled_rows(title, shown)
        most = max(most, len(shown))

    order = e.say("examples.caption.several" if most > 1 else "examples.caption.one")
    caption = Caption(sentences(e.say("examples.caption.classes"), order))
    heading = Heading(e.say("examples.heading.plain", model=model), e.say("examples.topic"))
    if not model.has_scores:
        caption = Caption(e.say("labels.examples.caption"))
        heading = Heading(e.say("labels.examples.heading", model=model), e.say("examples.topic"))
    return [
        Part("class_examples", [Section([heading, Figure([*blocks, caption], "breakable")])], e)
    ]
