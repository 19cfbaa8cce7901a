"""Japanese has no spaces between sentences, and a short line should break between phrases."""

import re

_KANA, _KANJI = "ぁ-ゖ", "一-鿿々ァ-ヺー"
_AFTER_A_MARK = re.compile(r"([。、：（）「](?:</?(?:b|span)\b[^>]*>)*)[ \n]+")
_BEFORE_A_MARK = re.compile(r" +(?=[。、：（）」])")
_TEXT = re.compile(r"(?:^|(?<=>))[^<]+")
_PHRASE = re.compile(rf"[^{_KANA}、。：（）]*[{_KANA}]*[、。：）]*(?:（(?!.))?|（[^）]*）?")
_LONGEST_PHRASE = 12
_JOINED = re.compile(r"約?\d[\d,.]*(?:[件枚個名組回倍つ]|です。)|(?:[でま](?:す|した)|ません)。")
"""A number keeps its counter, and a paragraph does not end on a line of one character."""


def without_gaps(markup: str) -> str:
    """Sentences are joined with spaces. Japanese punctuation brings its own room."""
    return _BEFORE_A_MARK.sub("", _AFTER_A_MARK.sub(r"\1", markup))


def in_phrases(markup: str) -> str:
    """A phrase ends where its kana ending does. One too long for a narrow cell may still break."""

    def whole(phrase: re.Match[str]) -> str:
        text = phrase[0].strip()
        fits = 1 < len(text) <= _LONGEST_PHRASE and re.search(f"[{_KANA}{_KANJI}]", text)
        return (
            phrase[0].replace(text, f'<span class="unbroken">{text}</span>') if fits else phrase[0]
        )

    return _TEXT.sub(lambda text: _PHRASE.sub(whole, text[0]), markup)


def joined(markup: str) -> str:
    return _TEXT.sub(
        lambda text: _JOINED.sub(r'<span class="unbroken">\g<0></span>', text[0]), markup
    )
