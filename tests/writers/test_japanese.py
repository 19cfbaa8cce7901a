import re

import pytest
from markupsafe import Markup
from support import binormal, build, html_text, pdf_pages, scored

from evalreport.writers.templates.sources import built_in
from evalreport.writers.text import japanese

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def test_both_languages_have_the_same_messages():
    """Apart from the shared words and a task's own turns of phrase, which differ by language."""
    english, translated = (
        {name for name in built_in(language) if not re.search(r"wording/|:words\.|:tasks\.", name)}
        for language in ("en", "ja")
    )
    assert english == translated


def test_every_message_is_polite_and_none_says_seido():
    for name, source in built_in("ja").items():
        assert not re.search("精度|である。|だ。|ない。", source.text), name


def test_rare_name_characters_print_in_the_packaged_font(caplog):
    for language in ("en", "ja"):
        report = build({"language": language, "client": "髙﨑商事", "sections": "summary"}, "pdf")
        assert "髙﨑商事" in pdf_pages(report)[0]
    assert [r for r in caplog.records if r.levelname != "INFO"] == []


def test_dates_counters_and_honorifics():
    y, s = binormal(400, 0.1, 2)
    names = {"items": "患者", "counter": "名", "positive": "重症"}
    spec = scored(y, dataset={"names": names}, s=s) | {"language": "ja", "sections": "summary"}
    text = html_text(build(spec | {"date": "2026-03-31", "client": "山田 太郎様"}, "html"))
    assert "山田 太郎様 2026年3月31日" in text
    assert f"テストデータ400名のうち、陽性は{y.sum()}名" in text
    assert "重症の患者" in text


def test_headings_break_between_phrases_and_keep_their_text():
    heading = "<h2>陽性が少ないため、PR 曲線を重視します（運用時）&amp;</h2>"
    marked = japanese.in_phrases(heading)
    assert re.findall(r'unbroken">([^<]*)', marked)[:4] == [
        "陽性が",
        "少ないため、",
        "PR 曲線を",
        "重視します",
    ]
    assert Markup(marked).striptags() == Markup(heading).striptags()
