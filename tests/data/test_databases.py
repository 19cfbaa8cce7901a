"""`type: sql`, on SQLite and on a real PostgreSQL server."""

import datetime
import re
import socket
import sys
import traceback
from pathlib import Path

import openpyxl
import polars as pl
import postgres
import pytest
import sqlalchemy
from counted_tables import differences
from support import (
    ROOT,
    binormal,
    build,
    cli,
    evaluate,
    imported_by,
    refusal,
    scored,
    table_spec,
    write,
)

from evalreport import SetupError, limits
from evalreport.data.tables import databases

Y, S = binormal(200, 0.3, 1.5)
ROWS = pl.DataFrame({"y": Y, "s": S, "month": ["2026-02", "2026-03"] * 100})
_TYPES = {pl.Int64: "bigint", pl.Float64: "double precision", pl.String: "text"}


@pytest.fixture(scope="module")
def server():
    with postgres.running() as address:
        yield address


class Database:
    def __init__(self, address, monkeypatch):
        monkeypatch.setenv("WAREHOUSE", address)
        self.address = address
        self.engine = sqlalchemy.create_engine(address, poolclass=sqlalchemy.NullPool)
        self.put("t", ROWS)

    def put(self, name, frame):
        columns = ", ".join(f"{c} {_TYPES[kind]}" for c, kind in frame.schema.items())
        insert = f"INSERT INTO {name} VALUES ({', '.join(f':{c}' for c in frame.columns)})"
        with self.engine.begin() as connection:
            connection.exec_driver_sql(f"DROP TABLE IF EXISTS {name}")
            connection.exec_driver_sql(f"CREATE TABLE {name} ({columns})")
            connection.execute(sqlalchemy.text(insert), frame.to_dicts())


@pytest.fixture
def postgresql(server, monkeypatch):
    return Database(server, monkeypatch)


@pytest.fixture
def sqlite(monkeypatch):
    return Database("sqlite:///scores #1 ü.db", monkeypatch)


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    return request.getfixturevalue(request.param)


def sql_spec(query="SELECT * FROM t", models=("s",), evaluation=None, **dataset):
    keys = {"type": "sql", "url_env": "WAREHOUSE", "query": query, **dataset}
    spec = table_spec(models=models, evaluation=evaluation, **keys)
    del spec["datasets"]["d"]["path"]
    return spec


def test_a_query_gives_what_its_rows_give_from_a_file(database, monkeypatch):
    monkeypatch.setattr(databases, "_BATCH", 64)
    asked = {"slices": "month", "threshold": {"recall": 0.8}}
    of_file = evaluate(scored(Y, asked, extra={"month": ROWS["month"]}, s=S))
    found = evaluate(sql_spec("SELECT * FROM t;", evaluation=asked))
    assert found.pop("dataset") | {"type": "table", "sha256": ""} == of_file.pop("dataset") | {
        "sha256": ""
    }
    assert found == of_file


@pytest.mark.parametrize("written", ["{period}", "'{period}'"])
def test_the_period_is_a_parameter(database, written):
    sent = []

    def record(connection, cursor, statement, *rest):
        sent.append(statement)

    query = (
        f"-- it's for {{period}}\nSELECT * FROM t WHERE month = {written} AND ' :a%' LIKE '%:a_'"
    )
    sqlalchemy.event.listen(sqlalchemy.Engine, "before_cursor_execute", record)
    try:
        e = evaluate(sql_spec(query) | {"period": "2026-03"})
    finally:
        sqlalchemy.event.remove(sqlalchemy.Engine, "before_cursor_execute", record)
    assert (e["dataset"]["rows"], e["positives"]) == (100, Y[1::2].sum())
    assert sent and not any("2026-03" in statement for statement in sent)


@pytest.mark.parametrize("written", ["'{period}-01'", "t_{period}", '"{period}"'])
def test_the_period_cannot_be_part_of_a_text_or_a_name(written):
    assert f"cannot be part of {written}" in refusal(sql_spec(f"SELECT {written}"))


def test_the_types_of_postgresql(postgresql):
    query = """
        SELECT y = 1 AS y, round(s::numeric, 1) AS s, ARRAY[1 - s, s] AS both_classes,
            gen_random_uuid() AS id, '2026-03-02 23:00+00'::timestamptz AS made,
            (12345678901234567890 + y)::numeric AS lot, NULL AS blank, '{"a": 1}'::jsonb AS more
        FROM t WHERE {period}::date > '2026-01-01' AND current_date - 9999 < {period}
    """
    spec = sql_spec(query, ["s", "both_classes"], {"slices": "lot"}, id="id", time="made")
    spec["models"]["both_classes"]["output_classes"] = ["false", "true"]
    e = evaluate(spec | {"period": datetime.date.today().isoformat()})
    of_file = evaluate(scored(Y, s=S.round(1), both_classes=S))
    for name, model in of_file["models"].items():
        assert e["models"][name]["metrics"] == model["metrics"]
    assert list(e["models"]["s"]["slices"]["lot"]) == [f"1234567890123456789{k}" for k in (0, 1)]
    assert e["dataset"]["dates"][0].startswith("2026-03-0")


def test_a_sqlite_column_may_hold_several_types(sqlite, monkeypatch):
    monkeypatch.setattr(databases, "_BATCH", 2)
    rows = "(0, NULL), (0, NULL), (0, 0), (1, 0.75), (1, 1), (0, '0.25')"
    e = evaluate(sql_spec(f"WITH r(y, s) AS (VALUES {rows}) SELECT * FROM r", missing="drop"))
    assert e["dataset"]["dropped"] == 2
    assert e["models"]["s"]["metrics"]["brier"]["value"] == pytest.approx(2 * 0.25**2 / 4)


def test_a_query_runs_once_for_all_sites(sqlite, monkeypatch):
    calls, read = [], databases.read
    monkeypatch.setattr(databases, "read", lambda *given: calls.append(given) or read(*given))
    e = evaluate(sql_spec(evaluation={"also_on_each": "month"}, where={"month": "2026-02"}))
    assert (list(e["also_on"]), len(calls)) == (["2026-03"], 1)


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("SELECT * FROM absent", "(datasets.d.query): the query failed: "),
        ("SELEKT 1", "syntax error"),
        ("SELECT * FROM t WHERE month = {period}", "gave no rows for the period '2026-04'."),
        ("SELECT y FROM t", "the query of 'd' has no column 's'"),
        ("SELECT y, NULL AS s FROM t", "the query of 'd', row 1: this row has no value in 's'"),
        ("DROP TABLE t", "the query failed"),
        ("DELETE FROM t RETURNING *", "the query failed"),
        ("SELECT * FROM t; DROP TABLE t", "the query failed"),
    ],
)
def test_a_bad_query_exits_2_and_changes_nothing(database, query, said):
    before = build(sql_spec()).paths["json"].read_bytes()
    spec = write("spec.yaml", sql_spec(query) | {"period": "2026-04"})
    done = cli("build", spec, "--out", "out", "--format", "json")
    assert done.exit_code == 2 and said in done.stderr
    assert Path("out/results.json").read_bytes() == before
    assert evaluate(sql_spec())["dataset"]["rows"] == len(ROWS)


def test_too_many_rows_are_refused_before_all_are_fetched(database, monkeypatch):
    monkeypatch.setattr(limits, "ROWS", 1000)
    endless = "WITH RECURSIVE r(y) AS (SELECT 1 UNION ALL SELECT y FROM r) SELECT y, y AS s FROM r"
    assert "with GROUP BY and the key 'count'" in refusal(sql_spec(endless))


def secrets(address):
    return [postgres.PASSWORD, postgres.USER, "127.0.0.1", f":{sqlalchemy.make_url(address).port}"]


def test_no_output_holds_the_address(postgresql):
    spec = write("spec.yaml", sql_spec() | {"history": "history"})
    done = cli("build", spec, "--out", "out", "--format", "html,md")
    written = [path.read_text() for path in [*Path("out").glob("*.*"), *Path("history").iterdir()]]
    assert done.exit_code == 0 and len(written) >= 4
    assert not [s for s in secrets(postgresql.address)[:3] if s in "".join(written) + done.output]


def test_a_database_that_cannot_be_used_is_one_line_without_the_address(server, monkeypatch):
    monkeypatch.setattr(databases, "CONNECT_SECONDS", 2)
    url, spec = sqlalchemy.make_url(server), sql_spec()
    with socket.create_server(("127.0.0.1", 0)) as silent:
        for changed, said in [
            (url.set(password=postgres.PASSWORD + "x"), "refused the user name or password"),
            (url.set(database="absent"), "does not exist"),
            (url.set(port=postgres.free_port()), "cannot be reached"),
            (url.set(port=silent.getsockname()[1]), "gave no answer in time"),
            (url.set(query={"sslmode": "require"}), "did not agree on an encrypted connection"),
            (url.set(drivername="nosuch"), "needs a driver that is not installed (nosuch)"),
        ]:
            monkeypatch.setenv("WAREHOUSE", changed.render_as_string(hide_password=False))
            with pytest.raises(SetupError) as caught:
                build(spec)
            assert str(caught.value) == f"The database in WAREHOUSE {said}."
            printed = "".join(traceback.format_exception(caught.value))
            assert not [secret for secret in secrets(server) if secret in printed]


def test_a_connection_that_breaks_during_the_query(postgresql):
    with pytest.raises(SetupError, match="broke the connection"):
        build(sql_spec("SELECT pg_terminate_backend(pg_backend_pid())"))


def test_a_misspelt_sqlite_file_is_not_made(monkeypatch):
    monkeypatch.setenv("WAREHOUSE", "sqlite:///absent.db")
    with pytest.raises(SetupError, match="does not exist"):
        build(sql_spec())
    assert not Path("absent.db").exists()


@pytest.mark.parametrize(
    ("variable", "address", "said"),
    [
        ("WAREHOUSE", "", "WAREHOUSE is not set"),
        ("WAREHOUSE", "password=s3cret", "does not hold the address"),
        ("WAREHOUSE", "nosuch://me:a@s3cret@127.0.0.1:1/d", "In a password, @ is %40"),
        ("nosuch://me:s3cret@127.0.0.1:1/d", "", "not the name of an environment variable"),
    ],
)
def test_a_wrong_address_is_not_repeated(variable, address, said, monkeypatch):
    monkeypatch.setenv("WAREHOUSE", address)
    message = refusal(sql_spec(url_env=variable))
    assert said in message and "s3cret" not in message


GROUPED = "SELECT y, round(s, 2) AS s, COUNT(*) AS n FROM t GROUP BY 1, 2"
N = {"count": "n"}


@pytest.mark.parametrize(
    ("query", "keys", "said"),
    [
        (GROUPED, {}, "add 'count: n'"),
        (f"{GROUPED} UNION {GROUPED}", N, "Write UNION ALL"),
        (f"{GROUPED} HAVING count(*) > 1", N, "HAVING leaves out"),
        ("SELECT y, avg(s) s, count(*) n FROM t GROUP BY y, round(s, 1)", N, "'s' is the avg()"),
        (GROUPED.replace("AS n", "AS n, round(sum(s), 2) AS fee"), N, "'fee' is the sum()"),
    ],
)
def test_a_result_that_is_not_the_items_is_refused(sqlite, query, keys, said):
    assert said in refusal(sql_spec(query, **keys))


def test_subtotals_are_refused(postgresql):
    query = "SELECT y, s, month, count(*) AS n FROM t GROUP BY y, s, ROLLUP (month)"
    assert "ROLLUP adds rows of subtotals" in refusal(sql_spec(query, **N))


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize(
    ("query", "keys"),
    [
        ("SELECT *, 'group by' AS \"union\" FROM t /* LIMIT 200 */ LIMIT 201 -- HAVING", {}),
        ("SELECT rowid AS k, max(y) y, avg(s) s, count(*) FROM t GROUP BY 1", {"id": "k"}),
        ("SELECT * FROM t WHERE month IN (SELECT DISTINCT month FROM t GROUP BY 1)", {}),
        (GROUPED.replace("AS n", "AS n, avg(s) AS fee, sum(s) / count(*) AS w, max(month)"), N),
        (GROUPED.replace("round(s, 2)", "min(max(round(s, 2), 0), 1)"), N),
        (GROUPED.replace("round(s, 2)", "round(s)"), N),
        (f"SELECT y, s, sum(n) AS n FROM ({GROUPED}) GROUP BY 1, 2", N),
    ],
)
def test_a_query_that_only_looks_so_is_read(sqlite, query, keys):
    assert evaluate(sql_spec(query, **keys))["dataset"]["rows"] == len(ROWS)


@pytest.mark.parametrize(
    ("query", "keys", "said"),
    [
        (f"SELECT * FROM ({GROUPED}) AS chosen", {}, "each row that it gives is taken as one item"),
        (GROUPED, {"weight": "n"}, "add 'count: n'"),
        ("SELECT DISTINCT y, round(s, 1) AS s FROM t", {}, "merges rows that are alike"),
        ("SELECT y, s FROM t UNION SELECT y, s FROM t", {}, "merges rows that are alike"),
        (GROUPED.replace("FROM t", "FROM t, (VALUES (1), (2))"), N, "is a multiple of 2"),
        ("SELECT * FROM t ORDER BY s DESC\nLIMIT 50;", {}, "stops at its limit of 50 rows"),
        (f"{GROUPED} LIMIT 5, 20", N, "stops at its limit of 20 rows"),
        ("SELECT * FROM (SELECT * FROM t LIMIT 50) AS chosen", {}, "its limit of 50 rows"),
        (GROUPED.replace("FROM t", "FROM (SELECT * FROM t LIMIT 150)"), N, "its limit of 150 rows"),
    ],
)
def test_what_may_be_meant_is_only_warned_of(sqlite, query, keys, said):
    with pytest.warns(UserWarning, match=said):
        build(sql_spec(query, **keys))


def test_a_truncated_time_is_named_as_its_day(postgresql):
    query = "SELECT y, s, date_trunc('month', (month || '-09')::date) AS m FROM t"
    e = evaluate(sql_spec(query, evaluation={"slices": "m"}))
    assert list(e["models"]["s"]["slices"]["m"]) == ["2026-02-01", "2026-03-01"]


def test_mistakes_are_named_by_columns_and_not_by_their_place_in_the_result(sqlite):
    assert "or give the dataset an 'id'" in refusal(sql_spec(evaluation={"mistakes": {"top": 3}}))
    report = build(sql_spec(evaluation={"mistakes": {"columns": "month"}}))
    rows = openpyxl.load_workbook(report.paths["mistakes"]).worksheets[0].values
    assert next(row for row in rows if row[0] == "Rank")[:3] == ("Rank", "Score", "month")


def test_the_keys_of_a_file_are_refused():
    assert "'sheet' describes a file" in refusal(sql_spec(sheet="one"))


def test_validate_runs_the_query(sqlite):
    assert cli("validate", write("spec.yaml", sql_spec())).exit_code == 0
    assert cli("validate", write("spec.yaml", sql_spec("SELECT 1 AS y"))).exit_code == 2


def test_the_extra_is_needed_only_for_sql(monkeypatch):
    assert "sqlalchemy" not in imported_by("validate", write("spec.yaml", scored(Y, s=S)))
    monkeypatch.delattr("evalreport.data.tables.databases")
    monkeypatch.delitem(sys.modules, databases.__name__)
    monkeypatch.setitem(sys.modules, "sqlalchemy", None)
    with pytest.raises(SetupError, match=r"pip install '.\[sql\]'"):
        build(sql_spec())


def test_the_manuals_group_by_gives_what_the_rounded_rows_give(postgresql):
    y, *exact = binormal(2000, 0.1, 1.5, 2)
    old, new = (0.001 + 0.9 * own.round(1) + 1e-7 * own for own in exact)  # So that rows merge.
    columns = {"old_model": old, "new_model": new}
    regions = {"region": ["north", "south"] * 1000, "month": ["2026-03"] * 2000}
    postgresql.put("payments", pl.DataFrame({"is_fraud": y, **columns, **regions}))
    page = (ROOT / "docs" / "databases.md").read_text()
    first, grouped = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    found = evaluate(write("spec.yaml", grouped))
    rounded = {name: pl.Series(scores).round_sig_figs(3) for name, scores in columns.items()}
    expected = evaluate(scored(y, {"slices": "region"}, extra=regions, **rounded))
    for key in ("comparisons", "head_to_head", "conclusion", "notes"):
        assert list(differences(found[key], expected[key])) == []
    assert evaluate(write("spec.yaml", first.replace("ORDER BY id", "")))["positives"] == y.sum()


def test_asah_as_counts_gives_what_proc_gives(postgresql, data):
    postgresql.put("asah", pl.read_csv(data / "asah.csv"))
    areas = {
        "s100b": (0.731368563686, 0.05165929207),
        "ndka": (0.61195799458, 0.0564872600627),
        "wfns": (0.823678861789, 0.0383394667259),
    }
    ps = {
        ("s100b", "ndka"): 0.164295175223,
        ("s100b", "wfns"): 0.0271757822292,
        ("ndka", "wfns"): 0.00514557970691,
    }
    # With all three markers nearly every patient is alone in a row, so each pair is counted too.
    for markers in [tuple(areas), *ps]:
        columns = ", ".join(["outcome", *markers])
        query = f"SELECT {columns}, count(*) AS n FROM asah GROUP BY {columns}"
        e = evaluate(sql_spec(query, markers, label="outcome", positive="Poor", count="n"))
        assert (e["positives"], e["negatives"]) == (41, 72)
        for name in markers:
            area = e["models"][name]["metrics"]["roc_auc"]
            assert (area["value"], area["se"]) == pytest.approx(areas[name], abs=1e-9)
        found = {(c["a"], c["b"]): c["p"] for c in e["comparisons"] if c["metric"] == "roc_auc"}
        expected = {pair: p for pair, p in ps.items() if set(pair) <= set(markers)}
        assert found == pytest.approx(expected, abs=1e-9)
