"""The PDF's pages, measured as they are laid out."""

import re
from collections import defaultdict
from itertools import pairwise

import layout
import numpy as np
import openpyxl
import polars as pl
import pytest
from layout import MM, classes, laid_out, tagged, text
from support import binormal, build, html_text, many_classes, ready, scored
from weasyprint.formatting_structure import boxes

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

LONG = ["Surface_crack_on_the_outer_weld_seam_", "Porosity along the inner root of weld"]
SHORT = ("candidate", "Two years")
CIFAR = "airplane automobile bird cat deer dog frog horse ship truck".split()


def named_classes(names, **more):
    spec, *_ = many_classes(50 * len(names), len(names), 2)
    renamed = {f"class {k}": name for k, name in enumerate(names)}
    pl.read_csv("t.csv").with_columns(pl.col("y").replace(renamed)).write_csv("t.csv")
    model = spec["models"]["m0"]
    model["columns"] = {renamed[name]: column for name, column in model["columns"].items()}
    return spec | more


def long_names():
    y, a, b = binormal(900, 0.3, 2, 1.6)
    column, models = "name_of_the_production_line_or_centre", [f"{LONG[0]}{i}" for i in "ab"]
    spec = scored(
        [LONG[1 - hit] for hit in y],
        {"slices": [column], "fairness": {"by": column, "measures": ["recall"]}},
        {"positive": LONG[0]},
        {column: LONG * 450},
        **dict(zip(models, (a, b), strict=True)),
    )
    return spec | {"sections": ["fairness", "threshold", "slices"]}


def billions():
    y, a, b = binormal(900, 0.3, 2, 1.6)
    asked = {"slices": "plan", "baseline": "current", "targets": {"recall": {"min": 0.5}}}
    asked["costs"] = {"currency": "USD", "miss": 300, "flag": 40}
    columns = {"n": 10**7 + np.arange(900), "plan": ["Month-to-month", "Two years"] * 450}
    spec = scored(y, asked, {"count": "n"}, columns, candidate=a.round(1), current=b.round(1))
    return spec | {"sections": ["summary", "threshold", "slices"]}


REPORTS = {
    "quickstart": lambda: ready("quickstart"),
    "business case": lambda: ready("business-case", language="ja", paper="Letter"),
    "clinical": lambda: ready("clinical-validation", paper="Letter"),
    "regression": lambda: ready("regression", paper="Letter", sections=["errors", "sizes"]),
    "long names": long_names,
    "billions": billions,
    "long classes": lambda: named_classes([*LONG, *CIFAR[2:]], sections=["confusion", "classes"]),
}


@pytest.fixture(scope="module", params=REPORTS)
def pages(request, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("pages"))
        return laid_out(REPORTS[request.param]())


def test_a_heading_is_on_the_page_of_its_first_figure_or_table(pages):
    checked = 0
    for page in pages:
        here = {box.element for box in tagged(page, "h2", "figure", "table", "div")}
        for section in tagged(page, "section"):
            shown = [own for own in section.element if own.tag in ("figure", "table", "div")]
            if shown and section.element.find("h2") in here:
                assert shown[0] in here, text(section)[:60]
                checked += 1
    assert checked >= 2


def test_wherever_a_page_ends_between_two_headings_it_is_at_most_a_quarter_blank(pages):
    inner = [
        run
        for page in pages
        for run in layout.runs(page)
        if run.opens_with not in layout.HEADINGS and not is_page_one(page)
    ]
    assert inner
    assert [run for run in inner if run.share > 0.25] == []
    for page, following in pairwise(pages):
        if layout.opens_with(following) not in layout.HEADINGS:
            assert layout.blank(page) <= 0.25, text(following)[:60]


def is_page_one(page):
    return any("summary" in classes(section) for section in tagged(page, "section"))


def test_a_table_that_splits_leaves_four_rows_on_each_page(pages):
    parts = defaultdict(list)
    for page in pages:
        for table in tagged(page, "table"):
            parts[table.element].append(sum(len(body.children) for body in tagged(table, "tbody")))
    split = {table: rows for table, rows in parts.items() if len(rows) > 1}
    assert parts
    # Rows under one name stay together instead.
    assert [r for t, r in split.items() if min(r) < (2 if "grouped" in t.get("class") else 4)] == []


def test_no_text_leaves_its_box_and_no_name_is_squeezed(pages):
    assert [words for page in pages for words in layout.overflowing(page)] == []
    names = [cell for page in pages for cell in tagged(page, "td", "th") if text(cell) in SHORT]
    assert all(sum(map(is_line, layout.within(cell))) == 1 for cell in names)
    heads = [cell for page in pages for cell in tagged(page, "th") if len(text(cell)) > 30]
    across = [cell for cell in heads if "upright" not in classes(cell)]
    assert [text(cell) for cell in across if cell.border_width() < 20 * MM] == []


def test_the_figures_in_a_column_have_the_same_decimals(pages):
    columns = defaultdict(set)
    for table in (table for page in pages for table in tagged(page, "table")):
        for cell in (cell for cell in tagged(table, "td") if "figure" in classes(cell)):
            figures = re.findall(r"\d\.(\d+)", text(cell))
            if len(figures) == 3 and len(figures[0]) < len(figures[1]) == len(figures[2]):
                del figures[1:]  # A range that nears a target takes more digits by itself.
            if not re.match("[≥≤<]", text(cell)):  # A threshold is a setting, and prints as set.
                columns[table.element, cell.grid_x, text(table)[:40]] |= set(map(len, figures))
    assert any(columns.values())
    assert [column for column, decimals in columns.items() if len(decimals) > 1] == []


def on_page_one(spec):
    """Its chart's printed width in millimetres, and the points of its labels."""
    (page,) = laid_out(spec | {"sections": ["summary"]})
    (chart,) = [box for box in tagged(page, "img") if "chart" in classes(box)]
    drawn = float(re.search(r"([\d.]+)pt", chart.element.get("style"))[1]) * 25.4 / 72
    return chart.width / MM, 8 * chart.width / MM / drawn


@pytest.mark.parametrize(("language", "paper"), [("en", "Letter"), ("ja", "A4")])
def test_the_quickstart_has_one_page_one_with_a_large_curve(language, paper):
    width, points = on_page_one(ready("quickstart", language=language, paper=paper))
    assert width > 75
    assert points >= 8


@pytest.mark.parametrize("name", ["business-case", "quickstart"])
def test_a_crowded_page_one_keeps_its_charts_labels_legible(name):
    width, points = on_page_one(ready(name, language="ja", paper="Letter"))
    assert width < 100
    assert points >= 7


@pytest.mark.parametrize(
    "names",
    [CIFAR, [f"{LONG[0][:34]}{i:02}" for i in range(20)], LONG + CIFAR[:1]],
    ids=["ten", "twenty long", "three long"],
)
def test_a_confusion_matrix_names_each_column_within_its_cell(names):
    pages = laid_out(named_classes(names, sections=["confusion"]))
    table = next(t for page in pages for t in tagged(page, "table") if "square" in classes(t))
    heads = tagged(tagged(table, "tr")[1], "th")[1:]
    rows = [tagged(row, "th")[0] for row in tagged(tagged(table, "tbody")[0], "tr")]
    letters = [[text(cell).replace(" ", "") for cell in cells] for cells in (heads, rows)]
    assert letters[0] == letters[1]
    assert sorted(letters[0]) == sorted(name.replace(" ", "") for name in names)
    for cell in heads:
        lines = [box for box in layout.within(tagged(cell, "span")[0]) if is_line(box)] or [cell]
        across, down = max(line.width for line in lines), sum(line.height for line in lines)
        if "upright" in classes(cell):
            across, down = down, across
        assert across <= cell.border_width() + 1
        assert down <= cell.border_height() + 1


def is_line(box):
    return isinstance(box, boxes.LineBox)


def sliced(columns, values):
    """The model misses most positives in store 7 of the first column."""
    y, s = binormal(100 * values, 0.5, 3)
    random = np.random.default_rng(0)
    extra = {
        f"c{k}": [f"store {v}" for v in random.permutation(len(y)) % values] for k in range(columns)
    }
    s = np.where(np.array(extra["c0"]) == "store 7", s / 2.01, s)
    return scored(y, {"slices": list(extra)}, extra=extra, s=s)


def first_cells(pages):
    """Of each table of slices."""
    tables = defaultdict(list)
    for table in (t for page in pages for t in tagged(page, "table") if "grouped" in classes(t)):
        tables[table.element] += [text(tagged(body, "th")[0]) for body in tagged(table, "tbody")]
    return list(tables.values())


def test_a_thousand_slices_show_the_worst_and_leave_the_rest_to_the_workbook():
    spec = sliced(10, 100) | {"sections": ["slices", "appendix"]}
    pages = laid_out(spec, "pdf,xlsx")
    (shown,) = first_cells(pages)
    assert len(pages) <= 4
    assert len(shown) == 10
    assert shown[0] == "c0: store 7"

    table = pl.read_csv("t.csv").filter(y=1)
    recall = {
        f"{column}: {value}": share
        for column in (f"c{k}" for k in range(10))
        for value, share in table.group_by(column).agg((pl.col("s") >= 0.5).mean()).rows()
    }
    assert sorted(recall[name] for name in shown) == sorted(recall.values())[:10]
    book = openpyxl.load_workbook("out/report.xlsx")
    assert {row[0] for row in book["2 Where it fails"].values} >= set(recall)


@pytest.mark.parametrize(
    ("sections", "where"),
    [(["slices", "appendix"], "The appendix lists every part"), (["slices"], "in results.json")],
)
def test_fewer_slices_are_all_in_the_appendix_if_there_is_one(sections, where):
    said = html_text(build(sliced(1, 40) | {"sections": sections}, "html"))
    body, _, appendix = said.partition("Every part of the data")
    assert "The table shows 10 of the 40 parts. Those that fall short come first" in body
    assert where in body
    assert len(set(re.findall(r"store \d+", body))) == 10
    assert len(set(re.findall(r"store \d+", appendix))) == 40 * ("appendix" in sections)
