"""A model that raises more flags than the `top` policy allows, cut down to that many."""

from collections.abc import Iterator, Sequence

from evalreport.document.tables import Cell as TableCell
from evalreport.document.tables import Row, number
from evalreport.document.text import Message, Number
from evalreport.document.view import EvaluationView
from evalreport.results.model import ModelResult
from evalreport.results.numbers import Cell


def compared(e: EvaluationView, models: Sequence[ModelResult]) -> Iterator[Message]:
    yield e.say("capacity.compared", room=models[0].capacity)
    for model in models:
        yield e.say("capacity.cut" if model.is_cut else "capacity.within", model=model)


def cut_row(e: EvaluationView, model: ModelResult, cells: Sequence[Cell], columns: int) -> Row:
    """For page one's table, under the model's own row."""
    room, counts = model.capacity, model.use.counts
    assert room and counts and room.catches_if_cut is not None
    caught = room.catches_if_cut
    expected = counts.model_copy(
        update={"tp": caught, "fn": counts.positives - caught, "fp": room.limit - caught}
    ).adding_up()
    name = TableCell(e.say("capacity.row", model=model), "row", columns=2 if e.has_scores else 1)
    row = [name, *(number(Number(expected.of(cell), "about")) for cell in cells)]
    rest = columns - name.columns - len(cells)
    return Row([*row, TableCell(columns=rest)] if rest else row)
