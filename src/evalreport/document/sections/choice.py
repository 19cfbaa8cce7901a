"""Which model leads, and how sure that is."""

from evalreport.document.blocks import Block, Heading, Paragraph, Section
from evalreport.document.parts import pairs
from evalreport.document.parts.layout import on_one_page
from evalreport.document.text import Styled, sentences
from evalreport.document.view import EvaluationView
from evalreport.measures import MEASURES


def section(e: EvaluationView) -> list[Block]:
    area, tests, conclusion = e.area, e.result.comparisons, e.result.conclusion
    if not (area and tests):
        return []
    # The model with the best area, which the targets may yet have ruled out.
    measured = [model for model in e.models if model.use.metrics[area].value is not None]
    top = max(measured, key=lambda model: MEASURES[area].gain(model.use.metrics[area].known))
    own = [t for t in tests if t.a == top.name] + [t for t in tests if t.b == top.name]
    beaten = [t.rival_of(top.name) for t in own if t.metric == area and t.winner == top.name]
    by_alerts = any(test.alerts is not None for test in own)

    if conclusion.reason == "too_little_data":
        key = "few"
    elif beaten:
        key = "all" if len(beaten) == len(e.models) - 1 else "some"
    else:
        key = "points" if by_alerts else "none"
    heading = e.say(
        f"choice.heading.{key}", model=top, area=area, beaten=beaten, only_one=len(beaten) == 1
    )
    overruled = conclusion.model not in (None, top.name) and e.focus.targets
    intro = sentences(
        None if e.again else e.say("choice.intro"),
        e.say("choice.in_use") if e.reweighted else None,
        e.say("choice.shared_classes") if "cannot_output" in e.noted else None,
        e.say("choice.points") if by_alerts else None,
        e.say("choice.overruled") if overruled else None,
    )
    metrics = sorted(dict.fromkeys(test.metric for test in own), key=lambda name: name != area)
    tables = [pairs.against(e, top.name, [t for t in own if t.metric == name]) for name in metrics]
    footnote = sentences(
        Styled("of_whiskers", e.say("choice.bar")),
        e.say("choice.footnote"),
        None if e.pair else e.say("choice.adjusted"),
    )
    body = on_one_page([*tables, Paragraph(footnote, "footnote")], if_short=len(e.models) <= 3)
    return [Section([Heading(heading, e.say("choice.topic")), Paragraph(intro, "lead-in"), *body])]
